package skeleton

import (
	"go/ast"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/tree"
)

// imports gathers what the new file has to import.
type imports struct {
	home   *gocode.Package
	tree   *tree.Tree
	byName map[string]string // the path of each
}

// add imports a package under a name, or under the name that it has already, and returns that.
func (im *imports) add(name, importPath string) string {
	for _, other := range slices.Sorted(maps.Keys(im.byName)) {
		if im.byName[other] == importPath {
			return other
		}
	}
	for im.byName[name] != "" {
		name += "2"
	}
	im.byName[name] = importPath
	return name
}

// name returns how the new file names a type. written is the qualifier that other code uses for it.
func (im *imports) name(o *gocode.Object, written string) string {
	if o.Kind == gocode.External {
		return im.add(written, o.Owner) + "." + o.Name
	}
	if o.File.Package == im.home {
		return o.Name
	}
	return im.add(o.File.Syntax.Name.Name, im.pathTo(o.File.Package)) + "." + o.Name
}

// pathTo prefers the path by which the package is imported already, which needs no go.mod.
func (im *imports) pathTo(target *gocode.Package) string {
	for _, o := range im.home.Objects() {
		for _, spec := range o.File.Syntax.Imports {
			if o.File.PackageOf(spec) == target {
				return gocode.PathOf(spec)
			}
		}
	}
	return im.tree.ImportPath(im.home.Dir, target.Dir)
}

// copied returns code of another file, with each name spelled for the new file.
func (im *imports) copied(f *gocode.File, n ast.Node) string {
	text, from := f.Source(n), n.Pos()
	var code strings.Builder
	ast.Inspect(n, func(part ast.Node) bool {
		e, _ := part.(ast.Expr)
		written := ""
		switch e := e.(type) {
		case *ast.SelectorExpr:
			written = f.Source(e.X)
		case *ast.Ident:
		default:
			return true
		}
		if o := (gocode.Ref{File: f, Expr: e}).Object(); o != nil && (o.Kind == gocode.Type || o.Kind == gocode.External) {
			code.WriteString(text[from-n.Pos():e.Pos()-n.Pos()] + im.name(o, written))
			from = e.End()
		}
		return false
	})
	return code.String() + text[from-n.Pos():]
}

// declaration returns the imports, with those of the standard library in a group of their own.
func (im *imports) declaration() string {
	groups := map[bool]string{}
	for name, importPath := range im.byName {
		line := strconv.Quote(importPath) + "\n"
		if name != path.Base(importPath) {
			line = name + " " + line
		}
		groups[gocode.IsStandard(importPath)] += line // gofmt sorts them
	}
	switch len(im.byName) {
	case 0:
		return ""
	case 1:
		return "import " + groups[true] + groups[false]
	}
	return "import (\n" + groups[true] + "\n" + groups[false] + ")\n"
}
