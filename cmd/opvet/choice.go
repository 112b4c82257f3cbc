package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// choiceFlag adds a flag that takes one of some words, and stores it in into. The first is its default.
func choiceFlag(cmd *cobra.Command, into *string, name, usage string, words ...string) {
	*into = words[0]
	cmd.Flags().Var(&choice{into, words}, name, usage+": "+strings.Join(words, ", "))
	completeFlag(cmd, name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the flag does not exist
	}
}

type choice struct {
	value *string
	words []string
}

func (c *choice) String() string { return *c.value }

func (*choice) Type() string { return "string" }

func (c *choice) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("it takes one of %s", strings.Join(c.words, ", "))
	}
	*c.value = word
	return nil
}
