package main

import (
	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
)

func newSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of " + config.FileName + ", for editors",
		Example: "  opvet schema > opvet.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return output.WriteJSON(cmd.OutOrStdout(), config.Schema(), "  ")
		},
	}
}
