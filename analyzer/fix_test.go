package analyzer_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/opvet/opvet/analyzer"
)

// fixCase is one `-- case: NAME --` section of an archive in testdata/fixes. As in testdata/cases,
// it has the files that follow it over those that precede the first case. A line of a file that
// starts with ⊖ is there only before the fix, and one that starts with ⊕ only after it. The case's
// own text lists the findings that are left, as CHECK OP, and says `broken` if the code does not compile.
type fixCase struct {
	name          string
	left          []string
	broken        bool
	before, after files
}

func readFixCases(t *testing.T) []fixCase {
	t.Helper()
	var cases []fixCase
	for _, c := range readArchives(t, "testdata/fixes") {
		fc := fixCase{name: c.name, before: files{}, after: files{}, broken: slices.Contains(c.want, "broken")}
		fc.left = slices.DeleteFunc(c.want, func(line string) bool { return line == "broken" })
		for name, text := range c.files {
			for line := range strings.Lines(strings.TrimRight(text, "\n") + "\n") {
				if !strings.HasPrefix(line, "⊕") {
					fc.before[name] += strings.TrimPrefix(line, "⊖")
				}
				if !strings.HasPrefix(line, "⊖") {
					fc.after[name] += strings.TrimPrefix(line, "⊕")
				}
			}
		}
		cases = append(cases, fc)
	}
	return cases
}

func TestFix(t *testing.T) {
	for _, c := range readFixCases(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.verify(t, func(text string) string { return text })
			if !c.broken {
				if err := errors.Join(compile(c.before), compile(c.after)); err != nil {
					t.Error(err)
				}
			}
			for name, text := range c.before {
				if isFormatted(text) && !isFormatted(c.after[name]) && path.Ext(name) == ".go" {
					t.Errorf("%s is no longer formatted", name)
				}
			}
		})
		t.Run(c.name+" from Windows", func(t *testing.T) {
			t.Parallel()
			c.verify(t, func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") })
		})
	}
}

func (c fixCase) verify(t *testing.T, save func(string) string) {
	t.Helper()
	saved := func(project files) files {
		all := files{}
		for name, text := range project {
			if all[name] = text; name != "go.mod" {
				all[name] = save(text)
			}
		}
		return all
	}
	dir := saved(c.before).write(t)
	isFixable := func(f analyzer.Finding) bool { return len(f.Edits) > 0 }
	if offered := slices.ContainsFunc(mustCheck(t, dir, analyzer.Options{}).Findings, isFixable); offered == maps.Equal(c.before, c.after) {
		t.Errorf("a fix is offered: %v", offered)
	}
	report := mustFix(t, dir)
	got := c.before.reread(t, dir)
	for name, want := range saved(c.after) {
		if got[name] != want {
			t.Errorf("%s (-want +got):\n%s", name, cmp.Diff(strings.Split(want, "\n"), strings.Split(got[name], "\n")))
		}
	}
	again := mustCheck(t, dir, analyzer.Options{})
	if diff := cmp.Diff(again.Findings, report.Findings); diff != "" || slices.ContainsFunc(again.Findings, isFixable) {
		t.Errorf("a second run would differ, or fix more:\n%s", diff)
	}
	var left []string
	for _, f := range report.Findings {
		left = append(left, strings.TrimSpace(f.Check+" "+f.Op))
	}
	if slices.Sort(left); !slices.Equal(left, slices.Sorted(slices.Values(c.left))) {
		t.Errorf("left: %q, want %q", left, c.left)
	}
}

// reread returns what the project's files now hold.
func (f files) reread(tb testing.TB, dir string) files {
	tb.Helper()
	now := files{}
	for name := range f {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			tb.Fatal(err)
		}
		now[name] = string(text)
	}
	return now
}

// Whatever line a project loses or has commented out, the fixes leave it no worse, and leave nothing to fix.
func TestFixAnyDrift(t *testing.T) {
	var projects []fixCase
	for _, c := range readCases(t) {
		projects = append(projects, fixCase{name: c.name, after: c.files})
	}
	for _, c := range append(projects, readFixCases(t)...) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			drifts, sample := driftsOf(c.after), 2
			if os.Getenv("OPVET_TEST_ALL") != "" {
				sample = 20
			}
			rand.New(rand.NewPCG(1, uint64(len(drifts)))).Shuffle(len(drifts), reflect.Swapper(drifts))
			drifts = drifts[:min(len(drifts), sample)]
			dir := t.TempDir()
			for _, drifted := range append(drifts, c.after) {
				drifted.writeTo(t, dir)
				verifyNoHarm(t, dir, drifted)
			}
		})
	}
}

func driftsOf(project files) []files {
	var drifts []files
	for _, name := range slices.Sorted(maps.Keys(project)) {
		forms := map[string][]string{".go": {"%.0s", "// %s\n", "/* %s */\n"}, ".yaml": {"%.0s", "# %s\n"}}[path.Ext(name)]
		lines := slices.Collect(strings.Lines(project[name]))
		for i, line := range lines {
			for _, form := range forms {
				if strings.Contains(line, "interfaces") || strings.Contains(line, `"`) || strings.Contains(line, "Op") {
					changed := slices.Replace(slices.Clone(lines), i, i+1, fmt.Sprintf(form, strings.TrimSuffix(line, "\n")))
					drifts = append(drifts, project.with(files{name: strings.Join(changed, "")}))
				}
			}
		}
	}
	return drifts
}

func verifyNoHarm(t *testing.T, dir string, project files) {
	t.Helper()
	isFixable := func(f analyzer.Finding) bool { return len(f.Edits) > 0 }
	if report, err := analyzer.Check(dir, analyzer.Options{}); err != nil || !slices.ContainsFunc(report.Findings, isFixable) {
		return
	}
	mustFix(t, dir)
	fixed := project.reread(t, dir)
	if mustFix(t, dir); !maps.Equal(project.reread(t, dir), fixed) {
		t.Errorf("a second run changes more:\n%s", fixed)
	}
	if compile(project) == nil {
		if err := compile(fixed); err != nil {
			t.Errorf("%v\n%s", err, cmp.Diff(project, fixed))
		}
		if left := mustCheck(t, dir, analyzer.Options{}).Findings; slices.ContainsFunc(left, isFixable) {
			t.Errorf("a fix is offered, but was taken back: %v\n%s", left, fixed)
		}
	}
	for name, text := range project {
		if path.Ext(name) == ".go" && isFormatted(text) && !isFormatted(fixed[name]) {
			t.Errorf("%s is no longer formatted:\n%s", name, fixed[name])
		}
	}
}

func mustFix(tb testing.TB, dir string) *analyzer.Report {
	tb.Helper()
	var fixer analyzer.Fixer
	report, err := fixer.Fix(dir, analyzer.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	changes, err := fixer.Changes()
	if err == nil {
		err = analyzer.Write(changes)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func isFormatted(text string) bool {
	formatted, err := format.Source([]byte(text))
	return err == nil && string(formatted) == text
}

type importerFunc func(string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// compile type-checks the module example.com/m for Linux.
func compile(project files) error {
	fset, packages := token.NewFileSet(), map[string]*types.Package{}
	var load importerFunc
	load = func(importPath string) (*types.Package, error) {
		dir, own := strings.CutPrefix(importPath, "example.com/m")
		if !own {
			return importer.Default().Import(importPath)
		}
		if loaded, seen := packages[importPath]; seen {
			if loaded == nil {
				return nil, errors.New("an import cycle")
			}
			return loaded, nil
		}
		packages[importPath] = nil
		var syntax []*ast.File
		for _, name := range slices.Sorted(maps.Keys(project)) {
			if path.Ext(name) == ".go" && path.Dir(name) == path.Clean("."+dir) && !strings.HasSuffix(name, "_windows.go") {
				file, err := parser.ParseFile(fset, name, project[name], 0)
				if err != nil {
					return nil, err
				}
				syntax = append(syntax, file)
			}
		}
		loaded, err := (&types.Config{Importer: load}).Check(importPath, fset, syntax, nil)
		packages[importPath] = loaded
		return loaded, err
	}
	for name := range project {
		if _, err := load(path.Join("example.com/m", path.Dir(name))); err != nil {
			return err
		}
	}
	return nil
}
