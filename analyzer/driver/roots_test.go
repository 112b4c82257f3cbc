package driver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRoots(t *testing.T) {
	t.Setenv("GOWORK", "")
	for _, c := range []struct{ name, files, from, want string }{
		{"no module", "", "a", "a"},
		{"module", "go.mod", "a/b", "."},
		{"config inside the module", "go.mod a/.opvet.yaml", "a/b", "a"},
		{"config above the module", ".opvet.yaml a/go.mod", "a/b", "."},
		{"nested module", "go.mod .opvet.yaml a/go.mod", "a", "a"},
		{"testdata", "go.mod .opvet.yaml", "testdata/a", "testdata/a"},
		{"another repository", ".opvet.yaml a/.git a/go.mod", "a", "a"},
		{"workspace", "go.work a/go.mod b/go.mod", "a/x", "."},
		{"workspace with a module at its top", "go.work go.mod .opvet.yaml a/go.mod", "a", "."},
		{"module that the workspace leaves out", "go.work .opvet.yaml c/go.mod", "c", "c"},
		{"workspace of configured modules", "go.work a/go.mod a/.opvet.yaml b/go.mod", ".", "a b?"},
	} {
		t.Run(c.name, func(t *testing.T) {
			top := t.TempDir()
			for file := range strings.FieldsSeq(".git " + c.files) {
				path := filepath.Join(top, file)
				if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(path, []byte("use ./a\nuse ./b\n"), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			var got []string
			for _, root := range Roots(filepath.Join(top, c.from)) {
				dir, _ := filepath.Rel(top, root.Dir)
				if root.Optional {
					dir += "?"
				}
				got = append(got, filepath.ToSlash(dir))
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
