package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
	"github.com/opvet/opvet/manifest/source"
)

func newNewCommand() *cobra.Command {
	var write bool
	cmd := &cobra.Command{
		Use:   "new OP [DIR]",
		Short: "Print the skeleton of an operator's function, with its registration",
		Long: `New prints a Go file with an empty function for an operator of the manifest, and the lines
that register it and its in-place variant, in the style of the project's other operators.
Lines that can only stand in another file go to standard error, with their place.
The function is reported as a stub until it is filled in.`,
		Example: `  opvet new gelu > ops/gelu.go
  opvet new gelu --write`,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := newProject(cmd, args[1:])
			if err != nil {
				return err
			}
			skeleton, root, err := p.skeleton(args[0], !write)
			if err != nil {
				return err
			}
			shown := func(pos source.Pos) source.Pos {
				return output.Rebase(source.Pos{File: pos.File, Line: pos.Line}, root, p.shownDir)
			}
			if write {
				err = writeSkeleton(cmd.OutOrStdout(), skeleton, root, shown)
			} else {
				err = printSkeleton(cmd, skeleton, shown)
			}
			for _, note := range skeleton.Notes {
				if note.Pos.File != "" {
					note.Message = shown(note.Pos).String() + ": " + note.Message
				}
				fmt.Fprintln(cmd.ErrOrStderr(), note.Message)
			}
			return err
		},
	}
	addProjectFlags(cmd)
	hideFindingFlags(cmd)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("name an operator of the manifest; 'opvet list --gaps' shows those that lack something")
		}
		return oneFolder(cmd, args[1:])
	}
	cmd.ValidArgsFunction = completeOperators
	cmd.Flags().BoolVar(&write, "write", false, "create the file, and register the function beside its siblings")
	return cmd
}

// skeleton returns that of the first root whose manifests have the operator, and that root.
func (p *project) skeleton(op string, selfContained bool) (s *analyzer.Skeleton, root string, err error) {
	reports, err := p.check(true)
	if err != nil {
		return nil, "", err
	}
	err = analyzer.ErrNothingToCheck
	for _, report := range reports {
		s, err = report.Skeleton(op, selfContained)
		if fault, ok := errors.AsType[*source.Error](err); ok {
			fault.Pos = output.Rebase(fault.Pos, report.Dir, p.shownDir)
		}
		if !errors.Is(err, analyzer.ErrUnknownOperator) {
			return s, report.Dir, err
		}
	}
	return nil, "", err
}

func printSkeleton(cmd *cobra.Command, s *analyzer.Skeleton, shown func(source.Pos) source.Pos) error {
	_, err := cmd.OutOrStdout().Write(s.Text)
	for _, edit := range s.Edits {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: add, or run again with --write:\n%s\n", shown(edit.Start), strings.Trim(edit.NewText, "\r\n"))
	}
	return err
}

// writeSkeleton replaces no file, and leaves none behind if the entries cannot be saved.
func writeSkeleton(out io.Writer, s *analyzer.Skeleton, root string, shown func(source.Pos) source.Pos) error {
	path := driver.Resolve(root, s.Path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(s.Text)
	if err = errors.Join(err, file.Close()); err == nil {
		err = analyzer.Write(s.Changes)
	}
	if err != nil {
		return errors.Join(err, os.Remove(path))
	}
	fmt.Fprintln(out, "created", shown(source.Pos{File: s.Path}))
	for _, change := range s.Changes {
		fmt.Fprintln(out, "changed", shown(source.Pos{File: change.Path}))
	}
	return nil
}

func completeOperators(cmd *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveFilterDirs
	}
	var ops []cobra.Completion
	if p, err := newProject(cmd, nil); err == nil {
		reports, _ := p.check(true)
		for _, report := range reports {
			ops = append(ops, report.Unimplemented()...)
		}
	}
	return ops, cobra.ShellCompDirectiveNoFileComp
}
