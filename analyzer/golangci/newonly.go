package golangci

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/manifest/source"
)

// failForHidden returns an error that lists the new findings, if golangci-lint is about to hide any.
// With --new-from-rev and its kin it shows only issues on added lines of Go, but most drift comes
// from deleting a line or editing a manifest. An error is the only thing that passes that filter.
func (p plugin) failForHidden(workDir string, results []result) error {
	change, ok := findChange(workDir, os.Args[1:])
	if !ok {
		return nil
	}
	base, err := os.MkdirTemp("", "opvet")
	if err != nil {
		return err
	}
	defer os.RemoveAll(base)
	// Without the earlier tree every finding counts as new, which is also golangci-lint's way.
	top, _ := change.checkOutBase(workDir, base)

	var messages []string
	hidden := false
	for _, r := range results {
		before := driver.Root{Dir: filepath.Join(base, "none")}
		if inside, err := filepath.Rel(top, r.root.Dir); err == nil && filepath.IsLocal(inside) {
			before.Dir = filepath.Join(base, "tree", inside)
		}
		for _, f := range newFindings(analyzer.Diagnose(before, p.settings), r.findings) {
			messages = append(messages, source.Printable(f.Pos.String())+": "+driver.Message(f))
			hidden = hidden || !onAddedLine(f.Pos, before.Dir, r.root.Dir, workDir)
		}
	}
	if !hidden {
		return nil
	}
	return fmt.Errorf("opvet found new drift outside the changed lines of Go:\n%s", strings.Join(messages, "\n"))
}

// newFindings returns those in now that before lacks, wherever their lines have moved.
func newFindings(before, now []analyzer.Finding) []analyzer.Finding {
	known := map[finding.Cause]int{}
	for _, f := range before {
		known[f.Cause()]++
	}
	return slices.DeleteFunc(slices.Clone(now), func(f analyzer.Finding) bool {
		known[f.Cause()]--
		return known[f.Cause()] >= 0 && f.Check != analyzer.ErrorCheck
	})
}

// onAddedLine reports whether pos is surely on a line of the diff that golangci-lint takes in workDir.
func onAddedLine(pos source.Pos, before, now, workDir string) bool {
	path := driver.Resolve(now, pos.File)
	if inside, err := filepath.Rel(workDir, path); err != nil || !filepath.IsLocal(inside) || !showsIssues(path) {
		return false
	}
	text, _ := os.ReadFile(path)
	old, _ := os.ReadFile(driver.Resolve(before, pos.File))
	lines := strings.Split(string(text), "\n")
	return pos.Line >= 1 && pos.Line <= len(lines) && !strings.Contains(string(old), strings.TrimSpace(lines[pos.Line-1]))
}

// checkOutBase writes the repository as it was before the change to scratch/tree, and returns
// the top of the work tree.
func (c change) checkOutBase(workDir, scratch string) (top string, err error) {
	var env []string
	git := func(args ...string) string {
		if err != nil {
			return ""
		}
		cmd := exec.Command("git", args...)
		cmd.Dir, cmd.Env = workDir, env
		var out []byte
		out, err = cmd.Output()
		return strings.TrimSpace(string(out))
	}
	top = filepath.Join(workDir, git("rev-parse", "--show-cdup"))
	revision := "HEAD"
	switch {
	case c.Patch != "":
	case c.MergeBase != "":
		revision = git("merge-base", "--end-of-options", c.MergeBase, "HEAD")
	case c.Revision != "":
		revision = git("rev-parse", "--verify", "--end-of-options", c.Revision)
	case git("status", "--porcelain") == "":
		revision = "HEAD~"
	}
	patch := driver.Resolve(workDir, c.Patch)
	workDir, env = top, append(os.Environ(), "GIT_INDEX_FILE="+filepath.Join(scratch, "index"))
	git("read-tree", revision)
	if c.Patch != "" {
		git("apply", "--cached", "--reverse", patch)
	}
	git("checkout-index", "--all", "--prefix="+filepath.ToSlash(filepath.Join(scratch, "tree"))+"/")
	return top, err
}
