package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const (
	driftedManifest = "# Größen\n- op : relu\n  interfaces : InferSymbolicShapeInterface\n- op : rnn\n  view : (x -> out) # é"
	fixedManifest   = driftedManifest + "\n  interfaces : InferSymbolicShapeInterface"
	driftedGo       = "package p\n\nfunc same(rank int) int { return rank }\n\nvar Register = map[string]any{\n\t\"relu\": same,\n\t\"rnn\":  same,\n}\n"
)

var fixedGo = strings.Replace(driftedGo, ",\n}", ",\n\t\"rnn_\": same,\n}", 1)

// However the files are saved, --fix and `git apply` of --diff give the same bytes, saved in the same way.
func TestFixKeepsHowFilesAreSaved(t *testing.T) {
	t.Parallel()
	needTool(t, "git")
	for name, saved := range map[string]struct {
		encoding encoding.Encoding
		eol      string
	}{
		"LF":       {encoding.Nop, "\n"},
		"CR":       {encoding.Nop, "\r"},
		"CRLF":     {unicode.UTF8BOM, "\r\n"},
		"UTF-16LE": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "\r\n"},
		"UTF-16BE": {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "\n"},
	} {
		project := func(manifest, code string) map[string]string {
			manifest, err := saved.encoding.NewEncoder().String(strings.ReplaceAll(manifest, "\n", saved.eol))
			must(t, err)
			if saved.eol == "\r\n" {
				code = "\ufeff" + strings.ReplaceAll(code, "\n", saved.eol)
			}
			return map[string]string{"go.mod": "module p\n", "my spécs/ops.yaml": manifest, "sub/ops.go": code}
		}
		for _, way := range []string{"fix", "diff", "diff in a repository"} {
			t.Run(name+" "+way, func(t *testing.T) {
				t.Parallel()
				top := t.TempDir()
				dir := filepath.Join(top, "module")
				for file, text := range project(driftedManifest, driftedGo) {
					writeFile(t, filepath.Join(dir, file), text)
				}
				switch way {
				case "fix":
					mustRun(t, dir, nil, "opvet", "--fix")
				case "diff":
					mustRun(t, top, nil, "sh", "-c", "opvet check --diff module | git -c core.autocrlf=false apply")
				default:
					mustRun(t, top, nil, "sh", "-c", "git init -q && (cd module/sub && opvet check --diff) | git -c core.autocrlf=false apply")
				}
				for file, want := range project(fixedManifest, fixedGo) {
					if got := readFile(t, filepath.Join(dir, file)); got != want {
						t.Errorf("%s:\ngot  %q\nwant %q", file, got, want)
					}
				}
			})
		}
	}
}

func TestFixKeepsLinksAndPermissions(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	dir := t.TempDir()
	target, link, code := filepath.Join(dir, "specs", "all.txt"), filepath.Join(dir, "ops.yaml"), filepath.Join(dir, "ops.go")
	writeFile(t, target, driftedManifest)
	writeFile(t, code, driftedGo)
	must(t, os.Symlink(filepath.Join("specs", "all.txt"), link))
	modes := map[string]os.FileMode{target: 0o640, code: 0o775}
	for file, mode := range modes {
		must(t, os.Chmod(file, mode))
	}
	if patch, _ := runIn(t, dir, nil, "opvet", "--diff"); !strings.Contains(patch, "+++ b/specs/all.txt\n") {
		t.Errorf("the patch is not for the link's target:\n%s", patch)
	}
	mustRun(t, dir, nil, "opvet", "--fix")
	if _, err := os.Readlink(link); err != nil || readFile(t, target) != fixedManifest || readFile(t, code) != fixedGo {
		t.Errorf("the link is gone (%v), or a file is not fixed", err)
	}
	for file, mode := range modes {
		if info, err := os.Stat(file); err != nil || info.Mode() != mode {
			t.Errorf("%s: %v, %v; want %v", file, info, err, mode)
		}
	}
}
