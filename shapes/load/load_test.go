package load

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestFind(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"all/.git/hidden.shapes":        {},
		"all/b.shapes":                  {},
		"all/bare.json":                 {Data: []byte(`{"base_code":{}}`)},
		"all/model/config.json":         {Data: []byte(`{"layers":3}`)},
		"all/model/inference.json":      {},
		"all/model/inference.pdmodel":   {},
		"all/model/inference.pdiparams": {},
		"all/old/model.pdmodel":         {},
		"all/printed.PIR":               {},
		"none/notes.txt":                {},
	}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	_ = os.Symlink("..", "all/loop") // not every system has links
	got := Find([]string{"all", "none", "all/model/inference", "missing"})
	for i := range got {
		got[i] = filepath.ToSlash(got[i])
	}
	want := []string{
		"all/b.shapes", "all/bare.json", "all/model/inference.json", "all/old/model.pdmodel", "all/printed.PIR",
		"none", "all/model/inference.json", "missing",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
