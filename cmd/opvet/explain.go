package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
)

func newExplainCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "explain [CHECK]",
		Short: "Say what a check means, with examples, and how to silence it",
		Example: `  opvet explain          list the checks
  opvet explain variant`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeChecks,
		RunE: func(cmd *cobra.Command, args []string) error {
			checks := analyzer.Checks()
			text := output.CheckList(checks)
			if all {
				text = output.CheckPage(checks)
			} else if len(args) == 1 {
				at := slices.IndexFunc(checks, func(check analyzer.CheckDoc) bool { return check.Name == args[0] })
				if at < 0 {
					return fmt.Errorf("there is no check %q; the checks are:\n%s", args[0], text[:len(text)-1])
				}
				text = output.Explain(checks[at])
			}
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "explain every check")
	return cmd
}

func completeChecks(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	for _, check := range analyzer.Checks() {
		names = append(names, cobra.CompletionWithDesc(check.Name, check.Summary))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
