package analyzer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/config"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	crlf := func(_, text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	isGo := func(name string) bool {
		return strings.HasSuffix(name, ".go") || strings.HasPrefix(filepath.Base(name), "go.")
	}
	for style, save := range map[string]func(name, text string) string{
		"CRLF":             crlf,
		"no last line end": func(_, text string) string { return strings.TrimRight(text, "\n") },
		"byte order mark":  func(_, text string) string { return "\uFEFF" + text },
		"UTF-16": func(name, text string) string {
			if !isGo(name) {
				text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(name, text))
			}
			return text
		},
	} {
		for _, c := range readCases(t) {
			t.Run(style+"/"+c.name, func(t *testing.T) {
				t.Parallel()
				saved := files{}
				for name, text := range c.files {
					saved[name] = save(name, text)
				}
				c.verify(t, saved.write(t))
			})
		}
	}
}

func TestLinks(t *testing.T) {
	dir := files{
		"elsewhere/list.txt": "- {op: a, interfaces: InferSymbolicShapeInterface}\n- {op: b, interfaces: InferSymbolicShapeInterface}\n",
		"ops0/x.go":          `package x; func init() { Register("a", rule); Register("b", rule) }`,
	}.write(t)
	for link, target := range map[string]string{"ops0/loop": "..", "self": "self", "gone.go": "nowhere", "ops.yaml": "elsewhere/list.txt", "../root": dir} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	report := mustCheck(t, filepath.Join(dir, "../root"), analyzer.Options{})
	if rows := len(report.Grids()[0].Rows); len(report.Findings) > 0 || rows != 2 {
		t.Errorf("%d operators, with the findings %v", rows, report.Findings)
	}
}

// Each of these would take forever or all memory if it were worked out in full.
func TestCodeThatExplodes(t *testing.T) {
	var doubling, wrappers strings.Builder
	for i := range 80 {
		fmt.Fprintf(&doubling, "const c%d = c%d + c%[2]d\n", i+1, i)
		fmt.Fprintf(&wrappers, "func w%d(n string) { w%d(n); w%[2]d(n) }\n", i+1, i)
	}
	for name, code := range map[string]string{
		"constants": doubling.String() + `const c0 = "a"; func init() { Register(c80, nil) }`,
		"wrappers":  wrappers.String() + `func w0(n string) { Register(n, nil) }; func init() { w80("a") }`,
		"loops": `var l = []string{` + strings.Repeat(`"a",`, 200) + `}
			func init() { for _, a := range l { for _, b := range l { for _, c := range l { for _, d := range l { Register(a+b+c+d, nil) } } } } }`,
		"nesting": "func init() { Register(" + strings.Repeat("(", 200000),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := files{"ops.yaml": "- {op: a, interfaces: InferSymbolicShapeInterface}", "x.go": "package x\n" + code}.write(t)
			if found := mustCheck(t, dir, analyzer.Options{Enable: []string{"unresolved"}}).Findings; len(found) == 0 {
				t.Error("nothing is unresolved")
			}
		})
	}
}

// FuzzCheck changes the Go source and the config of the cases.
func FuzzCheck(f *testing.F) {
	for _, c := range readCases(f) {
		var code strings.Builder
		for _, name := range []string{"ir/op.go", "ir/tables.go", "x.go", "ops/rnn.go"} {
			_, body, _ := strings.Cut(c.files[name], "\n")
			if strings.HasPrefix(body, "import") {
				_, body, _ = strings.Cut(body, "\n")
			}
			code.WriteString(body)
		}
		f.Add("package x\n"+code.String(), strings.ReplaceAll(c.files[config.FileName], "ir.", ""))
	}
	dir := files{"ops.yaml": "- {op: a, view: (x -> y), interfaces: InferSymbolicShapeInterface}\n- op: rnn"}.write(f)
	f.Fuzz(func(t *testing.T, code, settings string) {
		c, err := config.Parse(config.FileName, []byte(settings))
		if err != nil || strings.Contains(settings, "..") || strings.Contains(settings, "/") {
			return // the check must stay inside dir
		}
		files{"x.go": code}.writeTo(t, dir)
		if report, err := analyzer.Check(dir, analyzer.Options{Config: c}); err == nil {
			report.Grids()
			for _, found := range report.Findings {
				if found.Pos.Line < 1 {
					t.Errorf("no position: %v", found)
				}
			}
		}
	})
}
