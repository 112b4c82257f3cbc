package gocode

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/manifest/source"
)

// Package is the Go files of one folder, for every platform.
type Package struct {
	Dir string

	code     *Code
	files    []*File
	objects  map[string]*Object // methods are under Type.Method
	ordered  []*Object
	assigned map[string]bool
	name     string

	commentedCalls map[string]bool
}

// Kind says what an Object is.
type Kind int

// The kinds of object.
const (
	Const Kind = iota
	Var
	Func
	Type
	Field
	External // declared in a package whose source is not at hand

	importName
	parameter
	receiver
	loopVariable
)

// Object is something that has a name. Each has one *Object, so pointers can be compared.
type Object struct {
	Kind  Kind
	Name  string
	Owner string // the type that has this method or field, or the import path of an External
	File  *File
	Ident *ast.Ident
	Node  ast.Node // the declaration; for a parameter its function, and for a loop variable its loop

	// Others holds the declarations of the same name for other platforms.
	Others []*Object

	typ, value ast.Expr
	unknown    bool // it gets its value from a call with several results
	local      bool
	assigned   bool                  // for a local: it changes after its declaration
	setters    map[string][]ast.Expr // for a local: what is assigned to each of its fields
	from, to   token.Pos
	site       Site     // for the parameters of a function literal, where that stands
	imported   *Package // for an import name; nil if the source is not at hand
	members    map[string]*Object
	switches   []*Switch
}

// Pos returns the place of the object's name.
func (o *Object) Pos() source.Pos {
	if o.Ident == nil {
		return o.File.Pos(o.Node.Pos())
	}
	return o.File.Pos(o.Ident.Pos())
}

// Declarations returns the object and its Others.
func (o *Object) Declarations() []*Object { return append([]*Object{o}, o.Others...) }

func (o *Object) ref(e ast.Expr) Ref { return Ref{File: o.File, Expr: e} }

// Lookup returns the package-level object of a name, or the method Type.Method, or nil.
func (p *Package) Lookup(name string) *Object {
	p.load()
	return p.objects[name]
}

// Declared returns the package-level objects of one name in some folders. It loads only the packages that mention it.
func (c *Code) Declared(dirs []string, name string) []*Object {
	mentions := map[*Package]bool{}
	unloaded := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return c.Package(dir).objects != nil })
	for _, f := range c.FilesNaming(unloaded, name) {
		mentions[f.Package] = true
	}
	var found []*Object
	for _, dir := range dirs {
		if p := c.Package(dir); (p.objects != nil || mentions[p]) && p.Lookup(name) != nil {
			found = append(found, p.Lookup(name))
		}
	}
	return found
}

// Objects returns the package-level objects and the methods, in source order.
func (p *Package) Objects() []*Object {
	p.load()
	return p.ordered
}

// Objects returns those of its package's objects that the file is the first to declare.
func (f *File) Objects() []*Object {
	f.Package.load()
	return f.objects
}

// Names returns everything that Lookup finds.
func (p *Package) Names() []string {
	p.load()
	return slices.Sorted(maps.Keys(p.objects))
}

func (p *Package) load() {
	if p.objects != nil {
		return
	}
	p.objects = map[string]*Object{}
	for _, f := range p.code.Files([]string{p.Dir}) {
		for _, o := range f.declared() {
			key := strings.TrimPrefix(o.Owner+"."+o.Name, ".")
			if first := p.objects[key]; first != nil {
				first.Others = append(first.Others, o)
			} else if o.Name != "_" {
				p.objects[key], p.ordered, f.objects = o, append(p.ordered, o), append(f.objects, o)
			}
		}
	}
}

// Clause returns the package's name and where it is written, with no need to parse a whole file.
// The name is empty if the folder holds no package.
func (p *Package) Clause() (string, source.Pos) {
	files := slices.Clone(p.files)
	if at := slices.IndexFunc(files, func(f *File) bool { return path.Base(f.Path) == path.Base(p.Dir)+".go" }); at > 0 {
		files[0], files[at] = files[at], files[0]
	}
	for _, f := range files {
		f.read()
		fset := token.NewFileSet()
		syntax, _ := parser.ParseFile(fset, f.Path, f.Text, parser.PackageClauseOnly|parser.ParseComments)
		if head := (&File{Path: f.Path, Syntax: syntax, tokens: fset.File(syntax.FileStart)}); syntax.Package.IsValid() && !head.ignored() {
			return syntax.Name.Name, head.Pos(syntax.Package)
		}
	}
	return "", source.Pos{}
}

// IsPackage reports whether the folder holds one.
func (p *Package) IsPackage() bool { return !p.isNamed("") }

func (p *Package) isNamed(name string) bool {
	if p.name == "" {
		p.name, _ = p.Clause()
	}
	return p.name == name
}

// declared returns what a file declares at its top level.
func (f *File) declared() []*Object {
	var objects []*Object
	for _, decl := range f.Syntax.Decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			objects = append(objects, f.specs(decl)...)
		case *ast.FuncDecl:
			o := &Object{Kind: Func, Name: decl.Name.Name, File: f, Ident: decl.Name, Node: decl, typ: decl.Type}
			if decl.Recv != nil && len(decl.Recv.List) > 0 {
				o.Owner = lastName(decl.Recv.List[0].Type)
			}
			objects = append(objects, o)
		}
	}
	return objects
}

func (f *File) specs(decl *ast.GenDecl) []*Object {
	var objects []*Object
	var repeated *ast.ValueSpec // a constant with no value repeats the one before it
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			objects = append(objects, &Object{Kind: Type, Name: spec.Name.Name, File: f, Ident: spec.Name, Node: spec, typ: spec.Type})
		case *ast.ValueSpec:
			kind := Var
			if decl.Tok == token.CONST {
				kind = Const
			}
			if kind == Var || repeated == nil || len(spec.Values) > 0 {
				repeated = spec
			}
			for i, name := range spec.Names {
				o := &Object{Kind: kind, Name: name.Name, File: f, Ident: name, Node: decl, typ: repeated.Type}
				o.initialize(i, len(spec.Names), repeated.Values)
				objects = append(objects, o)
			}
		}
	}
	return objects
}

// initialize gives the object, which is name i of n, its value.
func (o *Object) initialize(i, n int, values []ast.Expr) {
	if len(values) == n || i == 0 && len(values) == 1 {
		o.value = values[i]
	}
	o.unknown = len(values) > 0 && o.value == nil
}

// Changes reports whether a variable gets a value anywhere but in its declaration.
func (o *Object) Changes() bool {
	if o.local {
		return o.assigned
	}
	p := o.File.Package
	if p.assigned == nil {
		p.assigned = map[string]bool{}
		for _, f := range p.code.Files([]string{p.Dir}) {
			for n := range ast.Preorder(f.Syntax) {
				for _, name := range AssignedNames(n) {
					p.assigned[name.Name] = p.assigned[name.Name] || f.local(name.Name, name.Pos()) == nil
				}
			}
		}
	}
	return p.assigned[o.Name]
}

// lastName returns the identifier that names an expression: T for *pkg.T[int].
func lastName(e ast.Expr) string {
	switch e := bare(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// bare strips parentheses, pointers and type arguments.
func bare(e ast.Expr) ast.Expr {
	for {
		switch outer := e.(type) {
		case *ast.ParenExpr:
			e = outer.X
		case *ast.StarExpr:
			e = outer.X
		case *ast.IndexExpr:
			e = outer.X
		case *ast.IndexListExpr:
			e = outer.X
		default:
			return e
		}
	}
}

// Ref returns a reference to the object's own name.
func (o *Object) Ref() Ref { return o.ref(o.Ident) }
