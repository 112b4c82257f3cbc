package fix

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// role says what a part of a unit is to its entry.
type role int

const (
	other    role = iota // any other name, which is spelled anew if the code moves to another file
	key                  // the operator's name, as a string or a constant
	function             // the operator's function, or its variable or type
	method               // the name after the dot, where that function is a method
	member               // something that the operator's own package exports
)

type hole struct {
	gocode.Site
	role   role
	object *gocode.Object
}

// form is a unit with holes for what differs from one operator to the next.
type form struct {
	holes []hole
	// shape is the same for units that differ only in their keys, functions, import names and layout.
	shape string
	// data is the constants and the values in it besides the key and the function, such as a priority.
	data     string
	taken    string // see takes
	hasBody  bool   // it holds a function literal that does more than call the operator's function
	isClosed bool   // it names an unexported field or method, so it cannot leave its package
}

func (f *form) find(roles ...role) *hole {
	for i := range f.holes {
		if slices.Contains(roles, f.holes[i].role) {
			return &f.holes[i]
		}
	}
	return nil
}

// code returns where the unit names the operator's function or package, or nil.
func (f *form) code() *hole { return f.find(function, method, member) }

func (l *list) formOf(u *unit) *form {
	if u.form == nil {
		reader := formReader{unit: u, form: &form{}, function: namedFunction(l.registry, u.entry())}
		ast.PreorderStack(u.Node(), slices.Clone(u.Parent().Stack), reader.visit)
		u.form, reader.form.shape = reader.form, reader.shape.String()
	}
	return u.form
}

// namedFunction returns the one function that an entry names, or nil.
func namedFunction(r *table.Registry, e *table.Entry) *gocode.Object {
	if named := r.Functions(e); len(named) == 1 {
		return named[0].Object
	}
	if fn := e.Go.Function(); fn != nil && fn.Name != "" {
		return fn
	}
	return nil
}

type formReader struct {
	unit     *unit
	function *gocode.Object
	form     *form
	shape    strings.Builder
}

func (fr *formReader) visit(n ast.Node, stack []ast.Node) bool {
	if n.End() < fr.unit.start() {
		return false // the links before it in a chain
	}
	site := gocode.Site{File: fr.unit.File, Stack: append(stack, n)}
	switch n := n.(type) {
	case *ast.CommentGroup:
		return false
	case *ast.FuncLit:
		fr.form.hasBody = fr.form.hasBody || len(n.Body.List) != 1 || fr.function == nil
	case *ast.BasicLit:
		if n.Kind == token.STRING && fr.isKey(gocode.Ref{File: site.File, Expr: n}) {
			fr.add(site, key, nil)
		} else {
			fr.addData(n.Value)
		}
		return false
	case *ast.SelectorExpr:
		if (gocode.Ref{File: site.File, Expr: n.X}).IsPackage() {
			fr.readName(site)
			return false
		}
	case *ast.Ident:
		fr.readIdent(site, n)
		return false
	}
	fmt.Fprintf(&fr.shape, "%T ", n)
	return true
}

func (fr *formReader) add(site gocode.Site, r role, o *gocode.Object) {
	site.Stack = slices.Clone(site.Stack)
	fr.form.holes = append(fr.form.holes, hole{site, r, o})
	fr.shape.WriteString([]string{"", "key ", "code ", "code ", "code "}[r])
}

func (fr *formReader) addData(text string) {
	fr.form.data += text + " "
	fr.shape.WriteString(text + " ")
}

func (fr *formReader) isKey(r gocode.Ref) bool {
	e := fr.unit.entry()
	found, ok := e.Table.KeyOf(r.Static())
	return ok && found.Matches(e.Key)
}

func (fr *formReader) readIdent(site gocode.Site, name *ast.Ident) {
	parent := site.Parent().Node()
	selector, isSelected := parent.(*ast.SelectorExpr)
	switch isSelected = isSelected && selector.Sel == name; {
	case isSelected && fr.function != nil && fr.function.Owner != "" && fr.function.Name == name.Name:
		fr.add(site, method, fr.function)
	case isSelected, isFieldName(site):
		fr.form.isClosed = fr.form.isClosed || !name.IsExported()
		fr.shape.WriteString(name.Name + " ")
	case (name.Name == "true" || name.Name == "false") && !isSetValue(site, fr.unit.entry()):
		fr.addData(name.Name)
	default:
		fr.readName(site)
	}
}

// isFieldName reports whether an identifier is a field's name in a struct literal, or in a type.
func isFieldName(site gocode.Site) bool {
	switch parent := site.Parent().Node().(type) {
	case *ast.Field:
		return parent.Type != site.Node() && site.Node().Pos() < parent.Type.Pos()
	case *ast.KeyValueExpr:
		if parent.Key != site.Node() {
			return false
		}
		switch site.Parent().Parent().LiteralType().Expr.(type) {
		case *ast.StructType:
			return true
		case *ast.MapType, *ast.ArrayType:
			return false
		}
		o := refAt(site).Object()
		return o == nil || o.Kind != gocode.Const
	}
	return false
}

// isSetValue reports whether a site is the `true` that puts a key in a set.
func isSetValue(site gocode.Site, e *table.Entry) bool {
	_, isArgument := site.Parent().Node().(*ast.CallExpr)
	return !isArgument && len(e.Go.Values) == 1 && e.Go.Values[0].Expr == site.Node()
}

func refAt(site gocode.Site) gocode.Ref {
	e, _ := site.Node().(ast.Expr)
	return gocode.Ref{File: site.File, Expr: e}
}

func (fr *formReader) readName(site gocode.Site) {
	r := refAt(site)
	o := r.Object()
	switch {
	case o == nil:
		fr.shape.WriteString(r.Name() + " ")
		if types.Universe.Lookup(r.Name()) == nil && r.Name() != "_" {
			fr.add(site, other, nil)
		}
	case o == fr.function:
		fr.add(site, function, o)
	case o.Kind != gocode.Func && o.Kind != gocode.Type && fr.isKey(r):
		fr.add(site, key, o)
	case o.File != nil && o.File.Package != site.File.Package && path.Base(o.File.Package.Dir) == fr.unit.entry().Name && o.Kind != gocode.Const:
		fr.add(site, member, o)
		fr.shape.WriteString(o.Name + " ")
	default:
		fr.add(site, other, o)
		identity := o.Owner + "." + o.Name
		if o.File != nil && !o.IsLocal() {
			identity = o.File.Package.Dir + identity
		}
		if o.IsLocal() || o.Kind == gocode.Type || isOperand(site) {
			fr.shape.WriteString(identity + " ")
		} else {
			fr.addData(identity)
		}
	}
}

// isOperand reports whether a name is what is called, indexed, appended to or made, and so is no value of the entry.
func isOperand(site gocode.Site) bool {
	switch parent := site.Parent().Node().(type) {
	case *ast.CallExpr:
		return parent.Fun == site.Node() || isNamed(parent.Fun, "append") && parent.Args[0] == site.Node()
	case *ast.CompositeLit:
		return parent.Type == site.Node()
	case *ast.AssignStmt:
		return site.Node().Pos() < parent.TokPos
	case *ast.IndexExpr:
		return parent.X == site.Node()
	case *ast.SelectorExpr, *ast.Field, *ast.StarExpr:
		return true
	}
	return false
}
