package load

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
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

func TestFilesAsWindowsSavesThem(t *testing.T) {
	for name, text := range map[string]string{
		"é.shapes": "# größe\r\ninput x: f32[n]\r\n",
		"a.pir":    "{\r\n(%0) = \"pd_op.data\" () {name:\"x\"} : () -> tensor<-1xf32>\r\n}\r\n",
		"b.json":   `{"base_code":{},"program":{"regions":[{"blocks":[{"ops":[` + "\r\n" + `{"#":"1.data"}]}]}]}}`,
	} {
		for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
			data, err := saved.NewEncoder().Bytes([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
				t.Fatal(err)
			}
			fixtures, err := File(Find([]string{dir})[0])
			if err != nil {
				t.Fatalf("%s in %v: %v", name, saved, err)
			}
			if op := fixtures[0].Program.Ops[0]; op.Name != "data" || op.Line != 2 {
				t.Errorf("%s in %v: got %+v", name, saved, op)
			}
		}
	}
}
