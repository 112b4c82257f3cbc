package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/gocode"
)

func (added newImport) String() string {
	if added.aliased {
		return added.name + " " + strconv.Quote(added.path)
	}
	return strconv.Quote(added.path)
}

// addImports returns the edits that add imports where gofmt and goimports would have them.
func (t text) addImports(imports []newImport) []finding.Edit {
	if len(imports) == 0 {
		return nil
	}
	slices.SortFunc(imports, func(a, b newImport) int { return strings.Compare(a.path, b.path) })
	var single *ast.GenDecl
	var listed []*ast.ImportSpec
	for _, decl := range t.Syntax.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.IMPORT {
			for _, spec := range decl.Specs {
				spec, _ := spec.(*ast.ImportSpec)
				if decl.Lparen.IsValid() && t.startsLine(spec.Pos()) && t.endsLine(spec.End(), "") {
					listed = append(listed, spec)
				} else if !decl.Lparen.IsValid() && gocode.PathOf(spec) != "C" && t.endsLine(spec.End(), "") {
					single = decl
				}
			}
		}
	}
	var edits []finding.Edit
	switch {
	case listed != nil:
		for _, added := range imports {
			edits = append(edits, t.listImport(listed, added))
		}
	case single != nil:
		spec, _ := single.Specs[0].(*ast.ImportSpec)
		edits = append(edits, t.replace(single.Pos(), t.lineEnd(spec.End()), importBlock(imports, gocode.PathOf(spec), t.after(spec.Pos()))))
	default:
		// As a replacement, this keeps another fix from adding a second declaration in the same round.
		from, to := t.Syntax.Name.Pos(), t.Syntax.Name.End()
		if t.endsLine(to, "") {
			to = t.lineEnd(to)
		}
		edits = append(edits, t.replace(from, to, t.between(from, to)+"\n\n"+importBlock(imports[1:], imports[0].path, imports[0].String())))
	}
	return edits
}

// importBlock returns a declaration of the imports and one more, which is given with its path.
func importBlock(imports []newImport, otherPath, otherLine string) string {
	if len(imports) == 0 {
		return "import " + otherLine
	}
	lines := map[string]string{otherPath: otherLine}
	paths := []string{otherPath}
	for _, added := range imports {
		if added.path == otherPath { // it is imported as _
			lines[otherPath] += "\n\t" + added.String()
		} else {
			lines[added.path], paths = added.String(), append(paths, added.path)
		}
	}
	slices.Sort(paths)
	groups := map[bool]string{}
	for _, importPath := range paths {
		groups[gocode.IsStandard(importPath)] += "\t" + lines[importPath] + "\n"
	}
	return "import (\n" + strings.Trim(groups[true]+"\n"+groups[false], "\n") + "\n)"
}

// listImport adds an import to a block, beside the one whose path is most like its own.
func (t text) listImport(listed []*ast.ImportSpec, added newImport) finding.Edit {
	shared := func(spec *ast.ImportSpec) int {
		other, n := gocode.PathOf(spec), 0
		for n < min(len(other), len(added.path)) && other[n] == added.path[n] {
			n++
		}
		if gocode.IsStandard(other) != gocode.IsStandard(added.path) {
			return -1
		}
		return n
	}
	nearest := listed[0]
	for _, spec := range listed {
		if shared(spec) > shared(nearest) || shared(spec) == shared(nearest) && (gocode.PathOf(spec) <= added.path || shared(spec) < 0) {
			nearest = spec
		}
	}
	line := t.indent(nearest.Pos()) + added.String() + "\n"
	switch {
	case shared(nearest) < 0 && !gocode.IsStandard(added.path):
		return t.insert(t.nextLine(nearest.End()), "\n"+line)
	case gocode.PathOf(nearest) > added.path:
		return t.insert(t.lineStart(nearest.Pos()), line)
	}
	return t.insert(t.nextLine(nearest.End()), line)
}
