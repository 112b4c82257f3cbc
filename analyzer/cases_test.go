package analyzer_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/opvet/opvet/analyzer"
)

// files is a project: the text of each file, by path.
type files map[string]string

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) write(tb testing.TB) string {
	tb.Helper()
	dir := filepath.Join(tb.TempDir(), "my project")
	f.writeTo(tb, dir)
	return dir
}

func (f files) writeTo(tb testing.TB, dir string) {
	tb.Helper()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
}

// testCase is one `-- case: NAME --` section of an archive in testdata/cases. It has the files that
// follow it, over those that precede the first case. Each line of its own text is one of:
//
//	CHECK OP @ TEXT   a finding, on a line that contains TEXT; OP is - if it has none
//	says TEXT         the finding above has TEXT in its message, advice or related messages
//	error TEXT        the check fails, with TEXT in its error
type testCase struct {
	name  string
	want  []string
	files files
}

func readCases(tb testing.TB) []testCase {
	tb.Helper()
	return readArchives(tb, "testdata/cases")
}

func readArchives(tb testing.TB, dir string) []testCase {
	tb.Helper()
	paths, _ := filepath.Glob(dir + "/*.txtar")
	if len(paths) == 0 {
		tb.Fatal("no cases")
	}
	var cases []testCase
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		shared := files{}
		current := shared
		for _, file := range archive.Files {
			if name, ok := strings.CutPrefix(file.Name, "case: "); ok {
				current = maps.Clone(shared)
				want := strings.FieldsFunc(string(file.Data), func(r rune) bool { return r == '\n' })
				cases = append(cases, testCase{strings.TrimSuffix(filepath.Base(path), ".txtar") + "/" + name, want, current})
			} else {
				current[file.Name] = string(file.Data)
			}
		}
	}
	return cases
}

func TestCases(t *testing.T) {
	for _, c := range readCases(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.verify(t, c.files.write(t))
		})
	}
}

func (c testCase) verify(t *testing.T, dir string) {
	t.Helper()
	report, err := analyzer.Check(dir, analyzer.Options{})
	if len(c.want) > 0 && strings.HasPrefix(c.want[0], "error ") {
		for _, want := range c.want {
			if err == nil || !strings.Contains(err.Error(), want[len("error "):]) {
				t.Errorf("got error %v, want %s", err, want)
			}
		}
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	left := slices.Clone(report.Findings)
	var last analyzer.Finding
	for _, want := range c.want {
		if text, ok := strings.CutPrefix(want, "says "); ok {
			if words := fmt.Sprint(last.Message, "\n", last.Advice, "\n", last.Related); !strings.Contains(words, text) {
				t.Errorf("the finding does not say %q:\n%s", text, words)
			}
			continue
		}
		head, text, _ := strings.Cut(want, " @ ")
		i := slices.IndexFunc(left, func(f analyzer.Finding) bool {
			return strings.TrimSuffix(head, "-") == f.Check+" "+f.Op && strings.Contains(c.lineOf(f), text)
		})
		if i < 0 {
			t.Errorf("not found: %s", want)
			continue
		}
		if last = left[i]; last.Advice == "" {
			t.Errorf("no advice: %s", want)
		}
		left = slices.Delete(left, i, i+1)
	}
	for _, f := range left {
		t.Errorf("unexpected: %s %s @ %s\n%s", f.Check, f.Op, c.lineOf(f), f.Message)
	}
}

// lineOf returns a finding's position and the line there.
func (c testCase) lineOf(f analyzer.Finding) string {
	return f.Pos.String() + " " + strings.Split(c.files[f.Pos.File], "\n")[f.Pos.Line-1]
}

func TestExamplesInTheDocs(t *testing.T) {
	for _, check := range analyzer.Checks() {
		for example, want := range map[string][]string{check.Bad: {check.Name}, check.Good: nil} {
			project := files{}
			for _, file := range txtar.Parse([]byte(example)).Files {
				project[file.Name] = string(file.Data)
			}
			var got []string
			for _, f := range mustCheck(t, project.write(t), analyzer.Options{}).Findings {
				got = append(got, f.Check)
			}
			if got = slices.Compact(got); !slices.Equal(got, want) {
				t.Errorf("%s: an example has the findings %v, want %v", check.Name, got, want)
			}
		}
	}
}

func mustCheck(tb testing.TB, dir string, options analyzer.Options) *analyzer.Report {
	tb.Helper()
	report, err := analyzer.Check(dir, options)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}
