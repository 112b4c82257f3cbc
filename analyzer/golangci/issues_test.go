package golangci

import (
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/analyzer/internal/patch"
	"github.com/opvet/opvet/manifest/source"
)

// golangci-lint applies a fix to the issue's file and then drops the issue, so a fix is offered
// only where that is right.
func TestFixes(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a.go", "b.go", "ops.yaml", "go.mod"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("package a\n\n\n\n\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	finding := func(file string, line int, edited string) analyzer.Finding {
		f := analyzer.Finding{Pos: source.Pos{File: file, Line: line, Column: 1}}
		if at := (source.Pos{File: edited, Line: 1, Column: 1}); edited != "" {
			f.Edits = []analyzer.Edit{{Start: at, End: at, NewText: "x"}}
		}
		return f
	}
	var got []string
	pass := &analysis.Pass{Fset: token.NewFileSet()}
	pass.Report = func(d analysis.Diagnostic) {
		edits, position := 0, pass.Fset.Position(d.Pos)
		for _, fix := range d.SuggestedFixes {
			edits += len(fix.TextEdits)
		}
		got = append(got, fmt.Sprintf("%s:%d %d", filepath.Base(position.Filename), position.Line, edits))
	}
	reportIssues(pass, []result{{driver.Root{Dir: dir}, []analyzer.Finding{
		finding("a.go", 1, "a.go"), finding("a.go", 1, "a.go"),
		finding("a.go", 2, "a.go"), finding("a.go", 2, ""),
		finding("a.go", 3, "b.go"),
		finding("a.go", 4, "ops.yaml"),
		finding("ops.yaml", 2, "a.go"),
	}}})
	if want := []string{"a.go:1 2", "a.go:2 0", "a.go:3 0", "a.go:4 0", "go.mod:1 0"}; !slices.Equal(got, want) {
		t.Errorf("issues and their edits: got %q, want %q", got, want)
	}
}

// golangci-lint drops a repeated edit only if no other at its place comes between.
func TestFixesThatMeet(t *testing.T) {
	edit := func(from, to int, text string) []analyzer.Edit {
		return []analyzer.Edit{{Start: source.Pos{File: "a.go", Line: from, Column: 1}, End: source.Pos{File: "a.go", Line: to, Column: 1}, NewText: text}}
	}
	fs := fixes{batch: patch.Batch{}, starts: map[source.Pos][]string{}}
	for i, step := range []struct {
		fix  []analyzer.Edit
		want bool
	}{
		{edit(1, 1, "import a"), true}, {edit(1, 1, "import a"), true}, {edit(1, 1, "import b"), true}, {edit(1, 1, "import a"), false},
		{edit(3, 5, "x"), true}, {edit(4, 4, "y"), false}, {edit(3, 5, "y"), false}, {edit(5, 5, "y"), true},
	} {
		if got := fs.add("root", step.fix); got != step.want {
			t.Errorf("fix %d: got %v", i, got)
		}
	}
}
