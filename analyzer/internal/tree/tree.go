// Package tree finds the files of the checked folder. It reads a folder only when asked about it,
// and only once. Every path is slash-separated and relative to the root.
package tree

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/opvet/opvet/manifest/source"
)

// Tree is the checked folder. It is not safe for concurrent use.
type Tree struct {
	Root string // absolute
	// Overlay holds, by absolute path, texts that are read in place of those on disk.
	Overlay map[string][]byte

	dirs      map[string]*Dir
	globs     map[string][]string
	modules   map[string]*module // by folder; nil for a folder in no module
	workspace []*module
}

// Dir is what a folder holds, by name and in order. Links to folders are left out, so no walk can loop.
type Dir struct {
	Files, Subdirs []string
}

// New returns the tree at an absolute path.
func New(root string) *Tree {
	t := &Tree{Root: root, dirs: map[string]*Dir{}, globs: map[string][]string{}, modules: map[string]*module{}}
	t.readWorkspace()
	return t
}

// Abs returns the absolute form of a path.
func (t *Tree) Abs(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(t.Root, filepath.FromSlash(name))
}

// Rel returns the tree's name for an absolute path.
func (t *Tree) Rel(abs string) string {
	if rel, err := filepath.Rel(t.Root, abs); err == nil {
		return filepath.ToSlash(rel)
	}
	return abs
}

// Read returns a file's text as UTF-8. An error names the file as the tree does.
func (t *Tree) Read(name string, limit int64) ([]byte, error) {
	if text, ok := t.Overlay[t.Abs(name)]; ok {
		return text, nil
	}
	text, err := source.Read(t.Abs(name), limit)
	if positioned, ok := errors.AsType[*source.Error](err); ok {
		positioned.Pos.File = name
	}
	return text, err
}

// Dir lists a folder. One that cannot be read is empty.
func (t *Tree) Dir(name string) *Dir {
	if dir, ok := t.dirs[name]; ok {
		return dir
	}
	dir := &Dir{}
	folder := t.Abs(name)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		switch mode := entry.Type(); {
		case mode.IsDir():
			dir.Subdirs = append(dir.Subdirs, entry.Name())
		case mode.IsRegular(), mode&fs.ModeSymlink != 0 && isFile(t.Abs(path.Join(name, entry.Name()))):
			dir.Files = append(dir.Files, entry.Name())
		}
	}
	for abs := range t.Overlay {
		if !strings.HasPrefix(abs, folder) || filepath.Dir(abs) != folder {
			continue
		}
		if at, listed := slices.BinarySearch(dir.Files, filepath.Base(abs)); !listed {
			dir.Files = slices.Insert(dir.Files, at, filepath.Base(abs))
		}
	}
	t.dirs[name] = dir
	return dir
}

func isFile(abs string) bool {
	info, err := os.Stat(abs)
	return err == nil && info.Mode().IsRegular()
}

// Reach says how far `**` goes.
type Reach bool

const (
	// ThisProject stops at nested modules, unless go.work uses them.
	ThisProject Reach = false
	// AllModules enters them.
	AllModules Reach = true
)

// Dirs returns the folders that match a glob.
func (t *Tree) Dirs(glob string) []string {
	glob = path.Clean(glob)
	if !strings.ContainsAny(glob, "*?[{") {
		return []string{glob}
	}
	if _, known := t.globs[glob]; !known {
		t.walk(glob, ThisProject, func(dir string) {
			if glob == "**" || dir != "." && doublestar.MatchUnvalidated(glob, dir) {
				t.globs[glob] = append(t.globs[glob], dir)
			}
		})
	}
	return slices.Clone(t.globs[glob])
}

// Files returns the files that match a glob.
func (t *Tree) Files(glob string, reach Reach) []string {
	glob = path.Clean(glob)
	if isFile(t.Abs(glob)) {
		return []string{glob}
	}
	// Matching is slow, and most files fail on the end of their name.
	suffix := glob[strings.LastIndexAny(glob, "*?]}/")+1:]
	var files []string
	t.walk(glob, reach, func(dir string) {
		for _, name := range t.Dir(dir).Files {
			if strings.HasSuffix(name, suffix) && doublestar.MatchUnvalidated(glob, path.Join(dir, name)) {
				files = append(files, path.Join(dir, name))
			}
		}
	})
	return files
}

// walk visits the folders in which a glob can match. A wildcard passes over those that the go
// command does, and over node_modules; a glob that names one enters it.
func (t *Tree) walk(glob string, reach Reach, visit func(dir string)) {
	base, rest := doublestar.SplitPattern(glob)
	deep := strings.Contains(rest, "**")
	named := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune("/{},", r) })
	var enter func(dir string, levels int)
	enter = func(dir string, levels int) {
		visit(dir)
		if levels == 0 && !deep {
			return
		}
		for _, name := range t.Dir(dir).Subdirs {
			sub := path.Join(dir, name)
			if slices.Contains(named, name) || !isSkipped(name) && (!deep || reach == AllModules || !t.isOtherModule(sub)) {
				enter(sub, levels-1)
			}
		}
	}
	enter(base, strings.Count(rest, "/")+1)
}

func isSkipped(name string) bool {
	return name == "testdata" || name == "vendor" || name == "node_modules" || name[0] == '.' || name[0] == '_'
}

// GoFiles returns the paths of the Go files in a folder, less tests and those that the go command ignores by name.
func (t *Tree) GoFiles(dir string) []string {
	var files []string
	for _, name := range t.Dir(dir).Files {
		if isGoSource(name) {
			files = append(files, path.Join(dir, name))
		}
	}
	return files
}

func (t *Tree) hasGoFiles(dir string) bool { return slices.ContainsFunc(t.Dir(dir).Files, isGoSource) }

func isGoSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !IsGoTest(name) && name[0] != '.' && name[0] != '_'
}

// IsGoTest reports whether a file is a Go test, which no source counts.
func IsGoTest(name string) bool { return strings.HasSuffix(name, "_test.go") }
