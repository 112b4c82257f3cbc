package analyzer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer"
)

var drifted = files{
	"ops.yaml": "- {op: a, interfaces: InferSymbolicShapeInterface}\n- {op: b, interfaces: InferSymbolicShapeInterface}\n",
	"x.go":     "package x\nfunc init() { Register(\"a\", nil); Register(\"a\", nil); Register(name(), nil) }\n",
}

// firstFormat is what the first release writes, which every later one must read.
const firstFormat = `{
  "version": 1,
  "findings": [
    {"registry":"default","check":"duplicate","op":"a","table":"registered"},
    {"registry":"default","check":"missing","op":"b","table":"registered"},
    {"registry":"default","check":"unresolved","table":"registered","subject":"x.go: name()"}
  ]
}
`

func TestWriteBaseline(t *testing.T) {
	dir := drifted.with(files{analyzer.DefaultBaseline: "<<<<<<< HEAD\n" + firstFormat}).write(t)
	if _, err := analyzer.Check(dir, analyzer.Options{}); err == nil || !strings.Contains(err.Error(), "merge conflict") {
		t.Errorf("a spoiled baseline gives the error %v", err)
	}
	report := mustCheck(t, dir, analyzer.Options{NoBaseline: true})
	if n, err := report.WriteBaseline(); n != 3 || err != nil {
		t.Fatalf("wrote %d findings, error %v", n, err)
	}
	if text, _ := os.ReadFile(report.BaselineFile); string(text) != firstFormat {
		t.Errorf("wrote\n%s", text)
	}
	report = mustCheck(t, dir, analyzer.Options{NoBaseline: true, Baseline: filepath.Join(dir, "x.go")})
	if _, err := report.WriteBaseline(); err == nil {
		t.Error("replaced a Go file")
	}
}

func TestBaseline(t *testing.T) {
	project := drifted.with(files{"known.json": firstFormat, ".opvet.yaml": "baseline: known.json"})
	for name, c := range map[string]struct {
		changes files
		want    []string
	}{
		"unchanged":   {},
		"moved lines": {changes: files{"x.go": "\n\n" + drifted["x.go"], "ops.yaml": "- op: z\n" + drifted["ops.yaml"]}},
		"one more of the same": {
			files{"y.go": "package x\nfunc init() { Register(\"a\", nil) }"},
			[]string{"duplicate a @ y.go"},
		},
		"a new finding is not held back by a known one": {
			files{"more_ops.yaml": "- {op: c, interfaces: InferSymbolicShapeInterface}"},
			[]string{"missing c @ op: c"},
		},
		"fixed": {
			files{"y.go": "package x\nfunc init() { Register(\"b\", nil) }"},
			[]string{`unused-ignore b @ known.json:5:5`},
		},
		"a check that is off fixes nothing": {changes: files{".opvet.yaml": "baseline: known.json\ndisable: missing"}},
		"keys from a later release":         {changes: files{"known.json": strings.ReplaceAll(firstFormat, `"check"`, `"note":1,"check"`)}},
		"a later format":                    {files{"known.json": `{"version": 2}`}, []string{"error format version 2"}},
		"no baseline":                       {files{"known.json": `[1]`}, []string{"error not an opvet baseline"}},
		"cut off":                           {files{"known.json": firstFormat[:70]}, []string{"error known.json:"}},
	} {
		t.Run(name, func(t *testing.T) {
			all := project.with(c.changes)
			testCase{want: c.want, files: all}.verify(t, all.write(t))
		})
	}
}
