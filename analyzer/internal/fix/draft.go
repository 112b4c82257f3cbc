package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"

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
		if d.file.PackageOf(spec) != target || target == nil && gocode.PathOf(spec) != importPath {
			continue
		}
		name := own
		if imported, importPath = true, gocode.PathOf(spec); spec.Name != nil {
			name = spec.Name.Name
		} else if target == nil {
			name = d.file.NameOf(spec)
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
