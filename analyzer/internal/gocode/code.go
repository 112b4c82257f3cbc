// Package gocode answers questions about a project's Go source without building it: what a name
// refers to, where it is used, and which names a list or a series of calls holds.
//
// It needs no dependencies and no code that compiles. A file is parsed only if its bytes mention a
// name that is being looked for, or if its package is asked for a declaration.
package gocode

import (
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/opvet/opvet/analyzer/internal/tree"
)

// Code is the Go source under a checked folder. It is not safe for concurrent use.
type Code struct {
	Tree *tree.Tree
	// SwitchedOff collects the names of entries that are absent only because their value is false
	// or their branch is never taken.
	SwitchedOff []Name

	files      map[string]*File
	packages   map[string]*Package
	uses       map[*Object][]Site
	maxNesting int
	index      *index
	budget     int // how many more loop turns and calls may be followed
	nesting    int
}

// maxExpansions ends the work on loops within loops, whose product has no bound.
const maxExpansions = 1 << 17

// deadEnd is what a route that leads to no name costs. Code in which many do is no list of
// operators, and is given up on early.
const deadEnd = 64

// New returns the code in a tree.
func New(t *tree.Tree) *Code {
	return &Code{Tree: t, maxNesting: maxRoute, files: map[string]*File{}, packages: map[string]*Package{}, uses: map[*Object][]Site{}}
}

// Files parses and returns those Go files in the folders that contain one of the words, or all of
// them if no word is given. Files that every build ignores are left out.
func (c *Code) Files(dirs []string, words ...string) []*File {
	return c.filesWhere(dirs, func(f *File) bool { return len(words) == 0 || slices.ContainsFunc(words, f.contains) })
}

// FilesNaming is like Files, for one whole identifier.
func (c *Code) FilesNaming(dirs []string, name string) []*File {
	return c.filesWhere(dirs, func(f *File) bool { return f.hasWord(name) })
}

func (c *Code) filesWhere(dirs []string, test func(*File) bool) []*File {
	var files []*File
	for _, dir := range dirs {
		files = append(files, c.Package(dir).files...)
	}
	return sift(files, test)
}

// sift reads the files, and parses those that pass a test of their bytes, on every core.
func sift(files []*File, test func(*File) bool) []*File {
	wanted := make([]bool, len(files))
	var group errgroup.Group
	workers := min(runtime.GOMAXPROCS(0), len(files))
	for worker := range workers {
		group.Go(func() error {
			for i := worker; i < len(files); i += workers {
				f := files[i]
				f.read()
				if f.Text == nil || test(f) && !f.isSurveyedData() {
					f.parse()
					wanted[i] = !f.ignored()
				}
			}
			return nil
		})
	}
	_ = group.Wait()
	var found []*File
	for i, f := range files {
		if wanted[i] {
			found = append(found, f)
		}
	}
	return found
}

// Seen parses and returns the files that have been read so far and contain a word.
func (c *Code) Seen(word string) []*File {
	return sift(c.filter(func(f *File) bool { return f.Text != nil }), func(f *File) bool { return f.contains(word) })
}

// Broken returns the files that were needed and could not be read or parsed.
func (c *Code) Broken() []*File {
	return c.filter(func(f *File) bool { return f.Err != nil && !f.ignored() })
}

func (c *Code) filter(keep func(*File) bool) []*File {
	var files []*File
	for _, f := range c.files {
		if keep(f) {
			files = append(files, f)
		}
	}
	slices.SortFunc(files, func(a, b *File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// Package returns the package in a folder, which is empty if the folder has no Go files.
func (c *Code) Package(dir string) *Package {
	p, ok := c.packages[dir]
	if !ok {
		p = &Package{Dir: dir, code: c}
		for _, name := range c.Tree.GoFiles(dir) {
			c.files[name] = &File{Path: name, Package: p}
			p.files = append(p.files, c.files[name])
		}
		c.packages[dir] = p
	}
	return p
}
