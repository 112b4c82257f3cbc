package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
)

// runFix makes the safe fixes and reports what is left, or with --diff only prints them.
func (f *checkFlags) runFix(cmd *cobra.Command, p *project) error {
	var fixer analyzer.Fixer
	reports, err := p.run(fixer.Fix, f.noBaseline)
	if err != nil {
		return err
	}
	changes, err := fixer.Changes()
	if err != nil {
		return err
	}
	left := 0
	for _, report := range reports {
		left += len(report.Findings)
	}
	summary := fmt.Sprintf("%s in %s; %d left\n", output.Count(fixer.Fixed, "finding"), output.Count(len(changes), "file"), left)
	if f.diff {
		if err := output.Diff(cmd.OutOrStdout(), p.patchBase(changes), changes); err != nil || fixer.Fixed+left == 0 {
			return err
		}
		fmt.Fprint(cmd.ErrOrStderr(), "would fix ", summary)
		return errFindings
	}
	if err := analyzer.Write(changes); err != nil {
		return err
	}
	err = f.report(cmd, p, reports)
	if fixer.Fixed+left > 0 {
		fmt.Fprint(cmd.ErrOrStderr(), "fixed ", summary)
	}
	return err
}

// patchBase returns the folder in which `git apply` takes the diff: the top of the repository or,
// outside one, the nearest folder that holds every file, from the working folder or DIR up.
func (p *project) patchBase(changes []analyzer.Change) string {
	base, inRepository := gitTop(p.dir)
	if !inRepository {
		base = p.shownDir
	}
	if resolved, err := filepath.EvalSymlinks(base); err == nil {
		base = resolved
	}
	isOutside := func(change analyzer.Change) bool {
		relative, _ := filepath.Rel(base, change.Path)
		return !filepath.IsLocal(relative)
	}
	for slices.ContainsFunc(changes, isOutside) && base != filepath.Dir(base) {
		base = filepath.Dir(base)
	}
	return base
}
