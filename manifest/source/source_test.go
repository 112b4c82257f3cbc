package source_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opvet/opvet/manifest/source"
)

func TestRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for saved, want := range map[string]string{
		"":                       "",
		"a":                      "a",
		"é\r\n":                  "é\r\n",
		"\xff\x00":               "\xff\x00",
		"\uFEFFé":                "é",
		"\xff\xfe\xe9\x00a\x00":  "éa",
		"\xfe\xff\x00\xe9\x00a":  "éa",
		strings.Repeat("x", 1e5): strings.Repeat("x", 1e5),
	} {
		if err := os.WriteFile(path, []byte(saved), 0o644); err != nil {
			t.Fatal(err)
		}
		if got, err := source.Read(path, 1e5); err != nil || string(got) != want {
			t.Errorf("%.10q: got %.10q, %v", saved, got, err)
		}
	}
}

func TestReadRefusesALargeFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, make([]byte, 1<<20+1), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := source.Read(path, 1<<20); err == nil || err.Error() != path+": the file is larger than the limit of 1 MiB" {
		t.Errorf("got %v", err)
	}
}
