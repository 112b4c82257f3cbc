package discover

import (
	"go/ast"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// areRelated reports whether two lists are in one package, or in packages of which one imports the other.
func (s *survey) areRelated(a, b *list) bool {
	return a.dir == b.dir || s.imports(a.dir)[b.dir] || s.imports(b.dir)[a.dir]
}

// imports returns the folders of the project's packages that one package imports.
func (s *survey) imports(dir string) map[string]bool {
	found, known := s.imported[dir]
	if !known {
		found = map[string]bool{}
		for _, f := range s.Code.Files([]string{dir}) {
			for _, spec := range f.Syntax.Imports {
				found[s.importedDir(f, spec)] = true
			}
		}
		s.imported[dir] = found
	}
	return found
}

// importedDir returns the folder that an import names, or "" if it is outside the project.
func (s *survey) importedDir(f *gocode.File, spec *ast.ImportSpec) string {
	dir, _ := s.Tree.Import(f.Package.Dir, gocode.PathOf(spec))
	return dir
}
