package golangci

import (
	"os"
	"path/filepath"
	"testing"
)

func TestFindChangeInEachKindOfConfig(t *testing.T) {
	for name, text := range map[string]string{
		".golangci.yml":  "\ufeffissues:\r\n  new-from-rev: main\r\n",
		".golangci.json": "{\n\t\"issues\": {\"new-from-rev\": \"main\"}\n}",
		".golangci.toml": "version = '2'\r\n[issues]\r\nnew-from-rev = 'main'\r\n",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		above, _ := findChange(filepath.Join(dir, "below"), nil)
		named, _ := findChange(t.TempDir(), []string{"run", "-c", path})
		if want := (change{Revision: "main"}); above != want || named != want {
			t.Errorf("%s: got %+v from below it and %+v by name", name, above, named)
		}
	}
}
