package analyzer_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/txtar"

	"github.com/opvet/opvet/analyzer"
)

// complaints collects what analysistest objects to.
type complaints struct{ strings.Builder }

func (c *complaints) Errorf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func TestAnalyzers(t *testing.T) {
	if err := analysis.Validate(analyzer.Analyzers()); err != nil {
		t.Fatal(err)
	}
	project, err := os.ReadFile("testdata/passes.txtar")
	if err != nil {
		t.Fatal(err)
	}
	// analysistest reads no expectations from YAML, so it calls the diagnostics there unexpected.
	inManifest := map[string]string{
		"missing":    `ops.yaml:1:8: unexpected diagnostic: absent .*\n\tfix: .*\n`,
		"undeclared": `ops.yaml:2:8: unexpected diagnostic: quiet .*\n(\t.*\n)+`,
	}
	for _, pass := range analyzer.Analyzers() {
		t.Run(pass.Name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			files, err := txtar.FS(txtar.Parse(bytes.ReplaceAll(project, []byte("//"+pass.Name+":"), []byte("// want"))))
			if err == nil {
				err = os.CopyFS(dir, files)
			}
			if err != nil {
				t.Fatal(err)
			}
			var got complaints
			analysistest.Run(&got, dir, pass, "./...")
			want := `^$`
			if pattern, ok := inManifest[pass.Name]; ok {
				want = `^\S*` + pattern + `$`
			}
			if !regexp.MustCompile(want).MatchString(got.String()) {
				t.Errorf("analysistest says:\n%s\nwant %s", &got, want)
			}
		})
	}
}
