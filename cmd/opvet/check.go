package main

import (
	"bufio"
	"fmt"
	"io"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
	"github.com/opvet/opvet/manifest/source"
)

type checkFlags struct {
	format, color             string
	writeBaseline, noBaseline bool
	fix, diff                 bool
}

func newCheckCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Report operators that are declared but not implemented or registered",
		Long: `Check reports where a project's lists of operators differ: its manifests, functions
and registrations, or the tables that .opvet.yaml names. It parses Go and does not
build it, so the code need not compile.`,
		Example: `  opvet check
  opvet check --fix
  opvet check --format json path/to/module
  opvet check --manifest specs/kernels.yaml --func '{Op}Kernel' --interface ''
  opvet check --write-baseline`,
		RunE: flags.run,
	}
	addProjectFlags(cmd)
	choiceFlag(cmd, &flags.format, "format", "how to print findings", "text", "json", "sarif", "github")
	choiceFlag(cmd, &flags.color, "color", "when to colour text", "auto", "always", "never")
	cmd.Flags().BoolVar(&flags.writeBaseline, "write-baseline", false, "record today's findings as the baseline, in place of what it held")
	cmd.Flags().BoolVar(&flags.noBaseline, "no-baseline", false, "report the findings that the baseline holds too")
	cmd.Flags().BoolVar(&flags.fix, "fix", false, "make the fixes that are certain, and report what is left")
	cmd.Flags().BoolVar(&flags.diff, "diff", false, "print what --fix would change as a patch, and write nothing")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	if f.writeBaseline && (cmd.Flags().Changed("enable") || cmd.Flags().Changed("disable")) {
		return fmt.Errorf("with --enable or --disable, --write-baseline would drop the other checks' entries")
	}
	if f.writeBaseline && (f.fix || f.diff) {
		return fmt.Errorf("--write-baseline does not go with --fix or --diff: fix first, and then record what is left")
	}
	if f.diff && f.format != "text" {
		return fmt.Errorf("--diff prints a patch, so it takes no --format")
	}
	p, err := newProject(cmd, args)
	if err != nil {
		return err
	}
	if f.fix || f.diff {
		return f.runFix(cmd, p)
	}
	reports, err := p.check(f.writeBaseline || f.noBaseline)
	if err != nil {
		return err
	}
	if f.writeBaseline {
		return writeBaselines(cmd.ErrOrStderr(), p, reports)
	}
	return f.report(cmd, p, reports)
}

// report prints the findings, and returns errFindings if there are any.
func (f *checkFlags) report(cmd *cobra.Command, p *project, reports []*analyzer.Report) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	if err := f.print(out, p, reports); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	for _, report := range reports {
		if len(report.Findings) > 0 {
			return errFindings
		}
	}
	return nil
}

func (f *checkFlags) print(out io.Writer, p *project, reports []*analyzer.Report) error {
	switch f.format {
	case "json":
		return output.NewFindings(p.dir, reports).JSON(out)
	case "sarif":
		return output.NewFindings(p.repository(), reports).SARIF(out, version())
	case "github":
		return output.NewFindings(p.repository(), reports).GitHub(out)
	default:
		colored := f.color == "always" || f.color == "auto" && !color.NoColor
		return output.NewFindings(p.shownDir, reports).Text(out, colored)
	}
}

func writeBaselines(log io.Writer, p *project, reports []*analyzer.Report) error {
	if _, named := p.settings.Values["baseline"]; named && len(reports) > 1 {
		return fmt.Errorf("the workspace's modules are checked apart, so they cannot share one --baseline")
	}
	for _, report := range reports {
		count, err := report.WriteBaseline()
		if err != nil {
			return err
		}
		file := output.Rebase(source.Pos{File: report.BaselineFile}, "", p.shownDir)
		fmt.Fprintf(log, "wrote %s to %s\n", output.Count(count, "finding"), file)
	}
	return nil
}
