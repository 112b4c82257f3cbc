package discover

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
)

// symbol spells a name in a package as a config does.
func symbol(dir, name string) string {
	if dir == "." {
		return name
	}
	return dir + "." + name
}

func symbolOf(o *gocode.Object) string {
	return symbol(o.File.Package.Dir, strings.TrimPrefix(o.Owner+"."+o.Name, "."))
}

// isForeign reports whether a folder holds an example, an aid to tests, or a copy of another project's
// code: nobody keeps those in step.
func isForeign(folder string) bool {
	return slices.ContainsFunc(strings.Split(folder, "/"), func(dir string) bool {
		return isOneOf(dir, "third_party thirdparty third-party 3rdparty example examples tests testutil testutils mock mocks e2e benchmarks") ||
			strings.HasSuffix(dir, "test") && dir != "latest"
	})
}

// declAt returns the top-level declaration around a node, with its doc comment, as it is written.
func declAt(f *gocode.File, n ast.Node) []byte {
	i, _ := slices.BinarySearchFunc(f.Syntax.Decls, n, func(decl ast.Decl, n ast.Node) int { return int(decl.End() - 1 - n.Pos()) })
	if i == len(f.Syntax.Decls) {
		return nil
	}
	decl := f.Syntax.Decls[i]
	start := decl.Pos()
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Doc != nil {
			start = decl.Doc.Pos()
		}
	case *ast.GenDecl:
		if decl.Doc != nil {
			start = decl.Doc.Pos()
		}
		for _, spec := range decl.Specs {
			if value, ok := spec.(*ast.ValueSpec); ok && len(decl.Specs) > 1 && spec.Pos() <= n.Pos() && n.Pos() < spec.End() {
				if start = spec.Pos(); value.Doc != nil {
					start = value.Doc.Pos()
				}
				return f.Text[start-f.Syntax.FileStart : min(spec.End(), f.Syntax.FileEnd)-f.Syntax.FileStart]
			}
		}
	}
	return f.Text[start-f.Syntax.FileStart : min(decl.End(), f.Syntax.FileEnd)-f.Syntax.FileStart]
}

func isGlobal(o *gocode.Object) bool {
	return o != nil && o.File != nil && o.File.Package.Lookup(o.Name) == o
}

func escapeGlob(name string) string {
	if !names.IsGlob(name) {
		return name
	}
	return strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`, `{`, `\{`).Replace(name)
}
