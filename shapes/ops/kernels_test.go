package ops_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/sym"
)

const (
	kernelsDir  = "../../testdata/kernels"
	fixturesDir = "../../testdata/fixtures"
)

func glob(tb testing.TB, dir, pattern string) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, pattern))
	if err != nil {
		tb.Fatal(err)
	}
	return paths
}

// families returns the fixtures of each file in dir, by the file's name.
func families(tb testing.TB, dir string) map[string][]*fixture.Fixture {
	tb.Helper()
	all := map[string][]*fixture.Fixture{}
	for _, path := range glob(tb, dir, "*"+fixture.Ext) {
		fixtures, err := fixture.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		all[strings.TrimSuffix(filepath.Base(path), fixture.Ext)] = fixtures
	}
	if len(all) == 0 {
		tb.Fatalf("%s holds no fixtures", dir)
	}
	return all
}

// reasons reads the lines "operator: reason" of the files in a folder beside the recorded cases.
func reasons(t *testing.T, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, path := range glob(t, filepath.Join(kernelsDir, folder), "*.txt") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if name, reason, _ := strings.Cut(strings.TrimSpace(line), ":"); name != "" && name[0] != '#' {
				all[name] = strings.TrimSpace(reason)
			}
		}
	}
	return all
}

// check infers a fixture and reports the expectations that fail.
func check(t *testing.T, f *fixture.Fixture) (result *shapes.Result, ok bool) {
	t.Helper()
	result = shapes.Infer(f.Program, ops.Paddle(), f.Options(shapes.Options{}))
	failures := f.Check(result)
	for _, failure := range failures {
		t.Errorf("%s:%d: %s\n%v", f.Program.File, f.Line, f.Name, failure)
	}
	if result.Unsupported != nil {
		t.Errorf("%s:%d: %s has no rule", f.Program.File, f.Line, result.Unsupported[0].Name)
	}
	return result, failures == nil && result.Unsupported == nil
}

func TestFixtures(t *testing.T) {
	for family, fixtures := range families(t, fixturesDir) {
		t.Run(family, func(t *testing.T) {
			for _, f := range fixtures {
				check(t, f)
			}
		})
	}
}

// TestKernels holds the rules to what Paddle's kernels did: first on the recorded sizes,
// and then with symbols in their place, whose formulas and requirements must say the same.
func TestKernels(t *testing.T) {
	inexact := reasons(t, "inexact")
	for family, fixtures := range families(t, cmp.Or(os.Getenv("KERNEL_CASES"), kernelsDir)) {
		t.Run(family, func(t *testing.T) {
			t.Parallel()
			for _, f := range fixtures {
				concrete, ok := check(t, f)
				exact := inexact[f.Operator] == "" && inexact[strings.TrimSuffix(f.Operator, "_")] == ""
				for _, keep := range []func(n int) bool{
					func(int) bool { return false },
					func(n int) bool { return n%2 == 0 },
					func(n int) bool { return n%3 != 0 },
				} {
					if !ok {
						break
					}
					program, sizes := withSymbols(f.Program, keep)
					run := symbolicRun{shapes.Infer(program, ops.Paddle(), f.Options(shapes.Options{})), sym.NewValuation(sizes), exact}
					if fault := run.disagreement(concrete); fault != "" {
						ok = false
						t.Errorf("%s:%d: %s\non %s: %s", f.Program.File, f.Line, f.Name, run.inputs(), fault)
					}
				}
			}
		})
	}
}
