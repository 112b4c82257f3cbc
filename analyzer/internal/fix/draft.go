package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// draft is code that is being written for one place. It spells names as they must be spelled there,
// and fails if one cannot be.
type draft struct {
	*planner
	file    text
	pos     token.Pos
	run     *run // the one that the place is in, if any
	imports []newImport
	failed  bool
}

type newImport struct {
	name, path string
	aliased    bool
}

type importName struct {
	file *gocode.File
	name string
}

func (p *planner) draftAt(f *gocode.File, pos token.Pos) *draft {
	return &draft{planner: p, file: text{f}, pos: pos, failed: !text{f}.isEditable()}
}

func (p *planner) draftBeside(u *unit) *draft {
	d := p.draftAt(u.File, u.start())
	d.run = u.run
	return d
}

func (d *draft) fail() string {
	d.failed = true
	return ""
}

// finish returns the edits with those for the imports that they need, or nil if the draft has failed.
func (d *draft) finish(edits ...finding.Edit) []finding.Edit {
	if d.failed {
		return nil
	}
	for _, added := range d.imports {
		d.planner.imports[importName{d.file.File, added.name}] = added.path
	}
	return append(d.file.addImports(d.imports), edits...)
}

// spell returns how to name an object. alias is the import name to use if its package needs one, or "".
func (d *draft) spell(o *gocode.Object, alias string) string {
	switch {
	case o == nil:
		return d.fail()
	case o.IsLocal():
	case o.Kind == gocode.External:
		return d.qualifier(o.Owner, nil, alias) + o.Name
	case !d.canUse(o):
		return d.fail()
	case o.File.Package != d.file.Package:
		qualifier := d.qualifier(d.project.Tree.ImportPath(d.file.Package.Dir, o.File.Package.Dir), o.File.Package, alias)
		if qualifier != "" {
			return qualifier + o.Name
		}
	}
	if d.file.Visible(o.Name, d.pos) != o {
		return d.fail()
	}
	return o.Name
}

// canUse reports whether code at the place may refer to an object in every build, however it is spelled.
func (d *draft) canUse(o *gocode.Object) bool {
	return (o.File.Package == d.file.Package || token.IsExported(o.Name)) &&
		gocode.Covers(o.Files(), d.file.File) && !o.WouldCycle(d.file.File, d.pos)
}

// qualifier returns what goes before a package's names, and imports it if need be. target is nil
// if its source is not at hand.
func (d *draft) qualifier(importPath string, target *gocode.Package, alias string) string {
	own := alias
	if target != nil {
		own, _ = target.Clause()
	}
	imported := false
	for _, spec := range d.file.Syntax.Imports {
		if d.file.PackageOf(spec) != target || target == nil && pathOf(spec) != importPath {
			continue
		}
		name := own
		if imported, importPath = true, pathOf(spec); spec.Name != nil {
			name = spec.Name.Name
		}
		if name == "." {
			return ""
		}
		if visible := d.file.Visible(name, d.pos); name != "_" && visible != nil && visible.Node == ast.Node(spec) {
			return name + "."
		}
	}
	if alias == "" {
		alias = own
	}
	if importPath == "" || own == "main" || !d.isFree(alias, importPath) || target != nil && !imported && d.dependsOn(target, d.file.Package) {
		return d.fail()
	}
	added := newImport{alias, importPath, alias != own || target == nil && alias != path.Base(importPath)}
	if !slices.Contains(d.imports, added) {
		d.imports = append(d.imports, added)
	}
	return alias + "."
}

// isFree reports whether an import may take a name in the file.
func (d *draft) isFree(name, importPath string) bool {
	taken, ok := d.planner.imports[importName{d.file.File, name}]
	return (!ok || taken == importPath) && token.IsIdentifier(name) && types.Universe.Lookup(name) == nil && d.file.Visible(name, d.pos) == nil
}

// dependsOn also counts the imports that earlier fixes add, of which two could close a cycle.
func (p *planner) dependsOn(from, on *gocode.Package) bool {
	pair := [2]*gocode.Package{from, on}
	if _, known := p.depends[pair]; !known {
		if p.depends[pair] = from.DependsOn(on); !p.depends[pair] {
			p.depends[[2]*gocode.Package{on, from}] = true
		}
	}
	return p.depends[pair]
}

func pathOf(spec *ast.ImportSpec) string {
	importPath, _ := strconv.Unquote(spec.Path.Value)
	return importPath
}

func (added newImport) String() string {
	if added.aliased {
		return added.name + " " + strconv.Quote(added.path)
	}
	return strconv.Quote(added.path)
}

func isStandard(importPath string) bool {
	return (&gocode.Object{Owner: importPath}).IsStandard()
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
				} else if !decl.Lparen.IsValid() && pathOf(spec) != "C" && t.endsLine(spec.End(), "") {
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
		edits = append(edits, t.replace(single.Pos(), t.lineEnd(spec.End()), importBlock(imports, pathOf(spec), t.after(spec.Pos()))))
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
		groups[isStandard(importPath)] += "\t" + lines[importPath] + "\n"
	}
	return "import (\n" + strings.Trim(groups[true]+"\n"+groups[false], "\n") + "\n)"
}

// listImport adds an import to a block, beside the one whose path is most like its own.
func (t text) listImport(listed []*ast.ImportSpec, added newImport) finding.Edit {
	shared := func(spec *ast.ImportSpec) int {
		other, n := pathOf(spec), 0
		for n < min(len(other), len(added.path)) && other[n] == added.path[n] {
			n++
		}
		if isStandard(other) != isStandard(added.path) {
			return -1
		}
		return n
	}
	nearest := listed[0]
	for _, spec := range listed {
		if shared(spec) > shared(nearest) || shared(spec) == shared(nearest) && (pathOf(spec) <= added.path || shared(spec) < 0) {
			nearest = spec
		}
	}
	line := t.indent(nearest.Pos()) + added.String() + "\n"
	switch {
	case shared(nearest) < 0 && !isStandard(added.path):
		return t.insert(t.nextLine(nearest.End()), "\n"+line)
	case pathOf(nearest) > added.path:
		return t.insert(t.lineStart(nearest.Pos()), line)
	}
	return t.insert(t.nextLine(nearest.End()), line)
}
