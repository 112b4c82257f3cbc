package gocode

import (
	"go/ast"
	"go/token"
	"slices"
)

// The questions here are those of code that is yet to be written: what a name would mean at a
// place, and whether naming it there would close a cycle.

// Visible returns what a name would mean at a position in the file, or nil.
func (f *File) Visible(name string, pos token.Pos) *Object {
	return f.lookup(&ast.Ident{Name: name, NamePos: pos})
}

// IsUnset reports whether the object is a package's variable that never gets a value.
func (o *Object) IsUnset() bool {
	return o.Kind == Var && !o.local && o.value == nil && !o.unknown && !o.Changes()
}

// Files returns the files that declare the object, for every platform.
func (o *Object) Files() []*File {
	var files []*File
	for _, declaration := range o.Declarations() {
		files = append(files, declaration.File)
	}
	return files
}

// PackageOf returns the package that one of the file's imports brings in, or nil if it is not at hand.
func (f *File) PackageOf(spec *ast.ImportSpec) *Package {
	return f.importsByName()[spec.Path.Value].imported
}

// NameOf returns the name that one of the file's imports most likely has, if it is not renamed.
func (f *File) NameOf(spec *ast.ImportSpec) string { return f.importsByName()[spec.Path.Value].Name }

// Static returns the name that an expression comes to wherever it stands.
func (r Ref) Static() Name { return newEval(nil).name(r) }

// DependsOn reports whether a package imports another in any build, directly or not.
func (p *Package) DependsOn(other *Package) bool {
	reached := []*Package{p}
	for i := 0; i < len(reached); i++ {
		for _, f := range p.code.Files([]string{reached[i].Dir}) {
			for _, spec := range f.Syntax.Imports {
				if next := f.PackageOf(spec); next != nil && !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return slices.Contains(reached, other)
}

// IsInit reports whether a node is an init function.
func IsInit(n ast.Node) bool {
	fn, ok := n.(*ast.FuncDecl)
	return ok && fn.Recv == nil && fn.Name.Name == "init" && fn.Body != nil
}

// InInit reports whether a position is in an init function.
func (f *File) InInit(pos token.Pos) bool { return IsInit(f.declAt(pos)) }

// WouldCycle reports whether naming the object at a position would make an initialization cycle:
// the object leads back to the declaration there, and a variable is on the way.
func (o *Object) WouldCycle(f *File, pos token.Pos) bool {
	if f.InInit(pos) {
		return false
	}
	type step struct {
		object     *Object
		byVariable bool
	}
	seen := map[step]bool{}
	var leadsBack func(o *Object, byVariable bool) bool
	leadsBack = func(o *Object, byVariable bool) bool {
		if o == nil || o.local || o.Kind != Func && o.Kind != Var || o.File.Package != f.Package || seen[step{o, byVariable}] {
			return false
		}
		seen[step{o, byVariable}], byVariable = true, byVariable || o.Kind == Var
		return slices.ContainsFunc(o.Declarations(), func(o *Object) bool {
			root := o.Node
			if o.Kind == Var {
				root = o.value
			}
			if root == nil {
				return false
			}
			if byVariable && o.File == f && root.Pos() <= pos && pos < root.End() {
				return true
			}
			for n := range ast.Preorder(root) {
				switch n.(type) {
				case *ast.Ident, *ast.SelectorExpr:
					if e, _ := n.(ast.Expr); leadsBack(o.ref(e).Object(), byVariable) {
						return true
					}
				}
			}
			return false
		})
	}
	return leadsBack(o, false)
}

// Host returns the file whose comment holds this code, and where in it the code lies.
func (f *File) Host() (host *File, start, end token.Pos) {
	start = token.Pos(f.shift + 1 + len(f.form.prefix))
	return f.host, start, start + token.Pos(len(f.Text)-len(f.form.prefix)-len(f.form.suffix))
}

// Commented returns the statement, declaration, element or case clause that commented-out code is.
// It is nil if the code is anything else.
func (f *File) Commented() ast.Node {
	start := token.Pos(1 + len(f.form.prefix))
	for n := range ast.Preorder(f.Syntax) {
		if n.Pos() == start {
			return n
		}
	}
	return nil
}

// WholeClause returns a commented-out case clause with the commented-out statements that follow it, or nil.
func (f *File) WholeClause() *File {
	host, start, end := f.Host()
	var whole *File
	open := false
	at, _ := slices.BinarySearchFunc(host.Syntax.Comments, start, func(g *ast.CommentGroup, pos token.Pos) int { return int(g.Pos() - pos) })
	group := host.Syntax.Comments[at-1]
	text := host.uncomment(group)[start-group.Pos():]
	host.commentLines(group.Pos()-1, group.Pos()+1, "", func(rest []byte, at token.Pos) int {
		switch {
		case at == start:
			open = true
			return int(end - start)
		case !open:
			return 0
		}
		length := statementForm.extent(rest)
		if open = length > 0 && host.snippet(statementForm, rest[:length], at) != nil; !open {
			return 0
		}
		whole = host.snippet(caseForm, text[:int(at-start)+length], start)
		return length
	})
	return whole
}

// Qualified returns what name.exported would mean at the file's top level, or nil.
func (f *File) Qualified(name, exported string) *Object {
	if from := f.Visible(name, token.NoPos); from != nil && from.Kind == importName {
		return from.exported(exported)
	}
	return nil
}
