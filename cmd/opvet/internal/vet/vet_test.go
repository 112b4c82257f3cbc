package vet

import (
	"archive/zip"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/manifest/source"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestStore(t *testing.T) {
	values := map[string]any{}
	setting := Setting{Name: "manifest", List: true}
	setting.Store(values, "a.yaml,{b,c}/*.yaml")
	setting.Store(values, "d.yaml")
	if got, want := values["manifest"].([]string), []string{"a.yaml", "{b,c}/*.yaml", "d.yaml"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseLeavesOtherCfgFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "opvet.cfg")
	must(t, os.WriteFile(path, []byte(`{"manifest": "ops.yaml"}`), 0o666))
	if Parse([]string{"--config", path}) != nil {
		t.Error("took a config for the go command's")
	}
}

func TestFixesOnlyGo(t *testing.T) {
	dir := t.TempDir()
	fset := token.NewFileSet()
	files := driver.NewFiles(fset)
	var diagnostics []analysis.Diagnostic
	for _, name := range []string{"a.go", "a.go", "ops.yaml"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("one\r\nthree\r\n"), 0o666))
		pos := source.Pos{File: name, Line: 2, Column: 1}
		diagnostics = append(diagnostics, files.Diagnostic(dir, analyzer.Finding{Pos: pos, Edits: []analyzer.Edit{{Start: pos, End: pos, NewText: "two\r\n"}}}))
	}
	u := unit{Stdout: filepath.Join(dir, "stdout"), FixArchive: filepath.Join(dir, "fix.zip")}
	stdout := func(o output) string {
		_, err := o.write(u, fset, diagnostics)
		must(t, err)
		text, err := os.ReadFile(u.Stdout)
		must(t, err)
		return string(text)
	}

	if got := stdout(output{json: true}); strings.Count(got, `"new":"two\r\n","start":5}`) != 2 {
		t.Errorf("-json: %s", got)
	}
	if got := stdout(output{fix: true, diff: true}); strings.Count(got, "\n+two") != 1 {
		t.Errorf("-diff: %s", got)
	}
	stdout(output{fix: true})
	archive, err := zip.OpenReader(u.FixArchive)
	must(t, err)
	defer archive.Close()
	if len(archive.File) != 1 || archive.File[0].Name != filepath.Join(dir, "a.go") {
		t.Fatalf("-fix: the archive holds %v", archive.File)
	}
	entry, err := archive.File[0].Open()
	must(t, err)
	if got, _ := io.ReadAll(entry); string(got) != "one\r\ntwo\r\nthree\r\n" {
		t.Errorf("-fix: %q", got)
	}
}
