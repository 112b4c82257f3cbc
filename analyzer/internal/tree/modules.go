package tree

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/opvet/opvet/manifest/source"
)

const maxModFile = 16 << 20

// module maps an import path to a folder.
type module struct {
	path, dir string
	replaced  []*module // the modules that its go.mod finds in local folders
}

// WorkspaceUses returns the folders that dir's go.work uses, as it writes them, and whether there is such a file.
// One that does not parse uses none.
func WorkspaceUses(dir string) (uses []string, found bool) {
	text, err := source.Read(filepath.Join(dir, "go.work"), maxModFile)
	if err != nil {
		return nil, false
	}
	if work, err := modfile.ParseWork("go.work", text, nil); err == nil {
		for _, use := range work.Use {
			uses = append(uses, use.Path)
		}
	}
	return uses, true
}

func (t *Tree) readWorkspace() {
	for dir := t.Root; ; dir = filepath.Dir(dir) {
		uses, found := WorkspaceUses(dir)
		for _, use := range uses {
			if m := t.moduleOf(t.join(dir, use)); m != nil {
				t.workspace = append(t.workspace, m)
			}
		}
		if found || dir == filepath.Dir(dir) {
			return
		}
	}
}

// join returns the tree's name for a path written in a go.mod or go.work in the absolute folder dir.
func (t *Tree) join(dir, written string) string {
	if filepath.IsAbs(written) {
		return t.Rel(written)
	}
	return t.Rel(filepath.Join(dir, written))
}

// moduleOf returns the module that holds a folder, or nil.
func (t *Tree) moduleOf(dir string) *module {
	m, known := t.modules[dir]
	if known {
		return m
	}
	abs := t.Abs(dir)
	if text, err := source.Read(filepath.Join(abs, "go.mod"), maxModFile); err == nil {
		m = &module{path: modfile.ModulePath(text), dir: dir}
		if file, err := modfile.Parse("go.mod", text, nil); err == nil {
			for _, replace := range file.Replace {
				if replace.New.Version == "" {
					m.replaced = append(m.replaced, &module{path: replace.Old.Path, dir: t.join(abs, replace.New.Path)})
				}
			}
		}
	} else if abs != filepath.Dir(abs) {
		m = t.moduleOf(t.Rel(filepath.Dir(abs)))
	}
	t.modules[dir] = m
	return m
}

// isOtherModule reports whether a folder starts a module that is no part of the project. A root
// that is neither a module nor a workspace owns every module under it.
func (t *Tree) isOtherModule(dir string) bool {
	if !slices.Contains(t.Dir(dir).Files, "go.mod") || len(t.workspace) == 0 && t.moduleOf(".") == nil {
		return false
	}
	return !slices.Contains(t.workspace, t.moduleOf(dir))
}

// Import returns the folder of the package that a file in the folder from imports, if its source is at hand.
func (t *Tree) Import(from, importPath string) (dir string, found bool) {
	own := t.moduleOf(from)
	candidates := t.workspace
	if own != nil {
		candidates = slices.Concat([]*module{own}, t.workspace, own.replaced)
	}
	longest := -1
	for _, m := range candidates {
		rest, ok := strings.CutPrefix(importPath+"/", m.path+"/")
		if ok = ok || m.path == "std"; ok && len(m.path) > longest && t.hasGoFiles(path.Join(m.dir, rest)) {
			dir, longest = path.Join(m.dir, rest), len(m.path)
		}
	}
	if longest >= 0 || own != nil && !strings.HasPrefix(own.dir, "..") && t.moduleOf(".") != nil {
		return dir, longest >= 0
	}
	// With no go.mod to say, the longest end of the import path that is a package here is taken for it.
	for rest, more := importPath, true; more && rest != ""; _, rest, more = strings.Cut(rest, "/") {
		if t.hasGoFiles(rest) {
			return path.Clean(rest), true
		}
	}
	return "", false
}

// Project returns the folders in which code can use what dir declares: those of the project, and
// those of dir's own module if it is outside the project.
func (t *Tree) Project(dir string) []string {
	dirs := t.Dirs("**")
	if slices.Contains(dirs, dir) {
		return dirs
	}
	if m := t.moduleOf(dir); m != nil && m.dir != "." && (dir == m.dir || strings.HasPrefix(dir, m.dir+"/")) {
		dirs = append(dirs, t.Dirs(m.dir+"/**")...)
	}
	dirs = append(dirs, dir)
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// IsModule reports whether the root has a go.mod or a go.work to say what imports mean.
func (t *Tree) IsModule() bool {
	files := t.Dir(".").Files
	return slices.Contains(files, "go.mod") || slices.Contains(files, "go.work")
}

// ImportPath returns the path by which code in the folder from imports the folder dir. It is empty
// unless both are in one module or workspace, and the rule on internal folders allows the import.
func (t *Tree) ImportPath(from, dir string) string {
	own, m := t.moduleOf(from), t.moduleOf(dir)
	if m == nil || m != own && (!slices.Contains(t.workspace, m) || !slices.Contains(t.workspace, own)) {
		return ""
	}
	pathOf := func(m *module, dir string) string {
		inside, _ := filepath.Rel(t.Abs(m.dir), t.Abs(dir))
		return path.Join(m.path, filepath.ToSlash(inside))
	}
	imported := pathOf(m, dir)
	if at := strings.LastIndex(imported+"/", "/internal/"); at >= 0 && !strings.HasPrefix(pathOf(own, from)+"/", imported[:at+1]) {
		return ""
	}
	return imported
}
