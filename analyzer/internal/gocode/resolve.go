package gocode

import (
	"go/ast"
	"path"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
)

// maxDepth ends the resolution of declarations that refer to themselves, which need not compile.
const maxDepth = 24

// Object returns what an identifier or selector refers to, seeing through parentheses and type
// arguments. It is nil for anything else, for what is predeclared, and for what cannot be found.
func (r Ref) Object() *Object { return r.object(0) }

func (r Ref) object(depth int) *Object {
	if depth > maxDepth {
		return nil
	}
	switch e := r.Expr.(type) {
	case *ast.ParenExpr:
		return r.To(e.X).object(depth + 1)
	case *ast.IndexExpr, *ast.IndexListExpr:
		if o := r.To(bare(e)).object(depth + 1); o != nil && (o.Kind == Func || o.Kind == Type || o.Kind == External) {
			return o
		}
	case *ast.Ident:
		return r.File.lookup(e)
	case *ast.SelectorExpr:
		if from := r.To(e.X).importName(); from != nil {
			return from.exported(e.Sel.Name)
		}
		return r.To(e.X).namedType(depth+1).member(e.Sel.Name, depth+1)
	}
	return nil
}

func (f *File) lookup(name *ast.Ident) *Object {
	if o := f.local(name.Name, name.Pos()); o != nil {
		return o
	}
	if f.host != nil {
		f = f.host
	}
	if o := f.importsByName()[name.Name]; o != nil {
		return o
	}
	if o := f.Package.Lookup(name.Name); o != nil {
		return o
	}
	// A package's name need not be that of its folder, and a dot import has none.
	for _, spec := range f.Syntax.Imports {
		switch imported := f.imports[spec.Path.Value].imported; {
		case imported == nil:
		case spec.Name == nil && imported.isNamed(name.Name):
			return f.imports[spec.Path.Value]
		case spec.Name != nil && spec.Name.Name == "." && name.IsExported() && imported.Lookup(name.Name) != nil:
			return imported.Lookup(name.Name)
		}
	}
	return nil
}

// importsByName holds each import under its quoted path, and under the name that it most likely has.
func (f *File) importsByName() map[string]*Object {
	if f.imports != nil {
		return f.imports
	}
	f.imports = map[string]*Object{}
	code := f.Package.code
	for _, spec := range f.Syntax.Imports {
		importPath := PathOf(spec)
		unversioned, _, _ := module.SplitPathVersion(importPath)
		name := strings.TrimSuffix(strings.TrimPrefix(path.Base(unversioned), "go-"), "-go")
		o := &Object{Kind: importName, Name: name, Owner: importPath, File: f, Node: spec}
		if dir, found := code.Tree.Import(f.Package.Dir, importPath); found && dir != f.Package.Dir {
			o.imported = code.Package(dir)
		} else if root := code.Package("."); !o.IsStandard() && root != f.Package && !code.Tree.IsModule() && root.isNamed(name) {
			o.imported = root
		}
		if spec.Name != nil {
			name = spec.Name.Name
		}
		f.imports[name], f.imports[spec.Path.Value] = o, o
	}
	return f.imports
}

func (r Ref) importName() *Object {
	if _, ok := r.Expr.(*ast.Ident); ok {
		if o := r.Object(); o != nil && o.Kind == importName {
			return o
		}
	}
	return nil
}

// exported returns what an import name's package declares under a name.
func (o *Object) exported(name string) *Object {
	if o.imported != nil {
		return o.imported.Lookup(name)
	}
	return &Object{Kind: External, Name: name, Owner: o.Owner}
}

// IsStandard reports whether an External comes from the standard library.
func (o *Object) IsStandard() bool { return IsStandard(o.Owner) }

// IsStandard reports whether an import path is of the standard library.
func IsStandard(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return !strings.Contains(first, ".")
}

// PathOf returns the path that an import names.
func PathOf(spec *ast.ImportSpec) string {
	importPath, _ := strconv.Unquote(spec.Path.Value)
	return importPath
}

// Member returns a type's method or field, its own or an embedded one, or nil.
func (o *Object) Member(name string) *Object { return o.member(name, 0) }

func (o *Object) member(name string, depth int) *Object {
	if o == nil || depth > maxDepth || o.Kind != Type && o.Kind != External {
		return nil
	}
	if o.Kind == External {
		return &Object{Kind: External, Name: name, Owner: o.Owner}
	}
	if found, ok := o.members[name]; ok {
		return found
	}
	if o.members == nil {
		o.members = map[string]*Object{}
	}
	o.members[name] = o.File.Package.Lookup(o.Name + "." + name) // nil also ends a cycle of embedded types
	if o.members[name] == nil {
		o.members[name] = o.field(name, depth)
	}
	return o.members[name]
}

func (o *Object) field(name string, depth int) *Object {
	var fields *ast.FieldList
	kind := Field
	switch t := o.typ.(type) {
	case *ast.StructType:
		fields = t.Fields
	case *ast.InterfaceType:
		kind, fields = Func, t.Methods
	default:
		return o.ref(o.typ).asType(depth+1).member(name, depth+1)
	}
	for _, field := range fields.List {
		for _, ident := range field.Names {
			if ident.Name == name {
				return &Object{Kind: kind, Name: name, Owner: o.Name, File: o.File, Ident: ident, Node: field, typ: field.Type}
			}
		}
	}
	for _, field := range fields.List {
		if len(field.Names) > 0 {
			continue
		}
		// An embedded type from outside, such as a mutex, would seem to have every member.
		if found := o.ref(field.Type).asType(depth+1).member(name, depth+1); found != nil && found.Kind != External {
			return found
		}
	}
	return nil
}

// isAbstract reports whether the object is a method of an interface.
func (o *Object) isAbstract() bool {
	_, inList := o.Node.(*ast.Field)
	return o.Kind == Func && inList
}
