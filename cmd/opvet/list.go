package main

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/cmd/opvet/internal/output"
)

func newListCommand() *cobra.Command {
	var format string
	var grids output.Grids
	cmd := &cobra.Command{
		Use:   "list [DIR]",
		Short: "Show which tables hold each operator",
		Long: `List prints, for each registry, the grid of its operators against its tables, with
totals. A gap is an operator for which a rule fails. Gaps do not change the exit status.`,
		Example: `  opvet list --gaps
  opvet list --format markdown > docs/operators.md`,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := newProject(cmd, args)
			if err != nil {
				return err
			}
			reports, err := p.check(true)
			if err != nil {
				return err
			}
			for _, report := range reports {
				grids.List = append(grids.List, report.Grids()...)
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			switch format {
			case "markdown":
				err = grids.Markdown(out)
			case "json":
				err = grids.JSON(out)
			default:
				err = grids.Text(out)
			}
			if err != nil {
				return err
			}
			return out.Flush()
		},
	}
	addProjectFlags(cmd)
	hideFindingFlags(cmd)
	choiceFlag(cmd, &format, "format", "how to print the grid", "text", "markdown", "json")
	cmd.Flags().BoolVar(&grids.OnlyGaps, "gaps", false, "show only the operators for which a rule fails")
	return cmd
}
