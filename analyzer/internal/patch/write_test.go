package patch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteChangesNothingIfAFileHasChanged(t *testing.T) {
	dir := t.TempDir()
	var changes []Change
	for name, saved := range map[string]string{"a.go": "old", "b.go": "edited meanwhile", "c.go": "old"} {
		changes = append(changes, Change{filepath.Join(dir, name), []byte("old"), []byte("new")})
		if err := os.WriteFile(filepath.Join(dir, name), []byte(saved), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := Write(changes); err == nil || !strings.Contains(err.Error(), "b.go has changed") {
		t.Errorf("got error %v", err)
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if text, _ := os.ReadFile(filepath.Join(dir, entry.Name())); string(text) == "new" {
			t.Errorf("%s was written", entry.Name())
		}
	}
	if len(entries) != 3 {
		t.Errorf("the folder holds %v", entries)
	}
}
