package gocode

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"strconv"
)

// Name is what a key comes to. It is unresolved if it has neither a string nor an identifier.
type Name struct {
	String   string
	IsString bool
	Idents   []string // the identifier, then those that it is an alias of
	Constant *Object  // the last of them, if it is a constant
	Opaque   bool     // the identifier may stand for a string that cannot be seen from here
	Variable bool     // the identifier is that of a variable
}

// maxName bounds the length of a concatenated name.
const maxName = 4096

func (ev *eval) name(r Ref) Name {
	var variable *Object // the last package-level variable on the way
	for {
		if o := r.Object(); o != nil && o.Kind == Var && !o.local {
			variable = o
		}
		next, moved := ev.step(r)
		if !moved {
			break
		}
		r = next
	}
	name := ev.simpleName(r)
	if variable != nil && len(name.Idents) == 0 {
		_, isCall := r.Expr.(*ast.CallExpr)
		_, isSum := r.Expr.(*ast.BinaryExpr)
		name.Idents, name.Variable = []string{variable.Name}, true
		name.Opaque = !name.IsString && (isCall || isSum || r.Expr == nil || r.Object() != nil)
	}
	return name
}

func (ev *eval) simpleName(r Ref) Name {
	switch e := r.Expr.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(e.Value); err == nil {
			return Name{String: text, IsString: true}
		}
		return Name{Idents: []string{e.Value}}
	case *ast.UnaryExpr:
		if number, ok := e.X.(*ast.BasicLit); ok {
			return Name{Idents: []string{e.Op.String() + number.Value}}
		}
		// Some machines mark an opcode's other form by its sign.
		if o := r.To(e.X).Object(); e.Op == token.SUB && o != nil && o.Kind == Const {
			return Name{Idents: []string{"-" + o.Name}, Constant: o}
		}
	case *ast.BinaryExpr:
		// An array may be indexed from the first of a range of constants.
		if x, y := r.To(e.X).Object(), r.To(e.Y).Object(); e.Op == token.SUB && x != nil && x.Kind == Const && y != nil && y.Kind == Const {
			return ev.constant(x)
		}
		if e.Op != token.ADD {
			break
		}
		ev.joined = true
		if x := ev.name(r.To(e.X)); x.IsString {
			if y := ev.name(r.To(e.Y)); y.IsString && len(x.String)+len(y.String) <= maxName {
				return Name{String: x.String + y.String, IsString: true}
			}
		}
	case *ast.CallExpr:
		// OpAdd.String() is taken to spell OpAdd.
		if method, ok := e.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "String" && len(e.Args) == 0 && r.To(method.X).importName() == nil {
			return Name{Idents: ev.name(r.To(method.X)).Idents}
		}
		return ev.spelled(r, e)
	case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr, *ast.IndexListExpr:
		_, indexed := e.(*ast.IndexExpr)
		switch o := r.Object(); {
		case o == nil && indexed, o == nil && types.Universe.Lookup(lastName(e)) != nil:
		case o == nil || o.Kind == External:
			return Name{Idents: []string{lastName(e)}, Opaque: true}
		case o.Kind == Const:
			return ev.constant(o)
		case o.Kind == Func || o.Kind == Type:
			return Name{Idents: []string{o.Name}}
		}
	}
	return Name{}
}

func (ev *eval) constant(o *Object) Name {
	joined := ev.joined
	value := ev.name(o.ref(o.value))
	ev.joined = joined
	name := Name{String: value.String, IsString: value.IsString, Idents: []string{o.Name}, Constant: o, Opaque: value.Opaque && o.typ == nil}
	if sum, ok := o.value.(*ast.BinaryExpr); ok && sum.Op == token.ADD && !value.IsString && o.typ == nil {
		name.Opaque = !hasNumber(sum)
	}
	if o.AliasOf() != nil {
		name.Idents, name.Constant = append(name.Idents, value.Idents...), value.Constant
	}
	return name
}

func hasNumber(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		if literal, ok := n.(*ast.BasicLit); ok && literal.Kind != token.STRING {
			return true
		}
		if name, ok := n.(*ast.Ident); ok && name.Name == "iota" {
			return true
		}
	}
	return false
}

// Value returns the name that a constant stands for.
func (o *Object) Value() Name { return newEval(nil).constant(o) }

// AliasOf returns the constant that this one is merely another name for, or nil.
func (o *Object) AliasOf() *Object {
	target := o.ref(o.value).Object()
	if target == nil || target.Kind != Const && target.Kind != External {
		return nil
	}
	if o.typ != nil && (target.Kind == External || target.constantType(0) != o.constantType(0)) {
		return nil
	}
	return target
}

// origin returns the folder of the package whose member an expression is, or calls, or makes.
func (ev *eval) origin(r Ref) Name {
	for moved := true; moved && r.Expr != nil; r, moved = ev.step(r) {
		e := r.Expr
		switch whole := e.(type) {
		case *ast.CallExpr:
			e = whole.Fun
		case *ast.CompositeLit:
			e = whole.Type
		}
		if selector, ok := bare(e).(*ast.SelectorExpr); ok {
			if from := r.To(selector.X).importName(); from != nil {
				return Name{String: path.Base(from.Owner), IsString: true}
			}
		}
	}
	return Name{}
}

// maker returns the type of a literal, or the function of a call. Anything else has its own name.
func (ev *eval) maker(r Ref) Name {
	for moved := true; moved && r.Expr != nil; r, moved = ev.step(r) {
		made := r.Expr
		switch e := made.(type) {
		case *ast.CompositeLit:
			made = e.Type
		case *ast.CallExpr:
			if made = e.Fun; isBuiltin(made, "new") && len(e.Args) == 1 {
				made = e.Args[0]
			} else if r.isConversion(e) && !isBuiltin(e.Args[0], "nil") {
				continue
			} else if inner, chained := builderOf(e); chained {
				return ev.maker(r.To(inner))
			}
		case *ast.Ident, *ast.SelectorExpr:
			if o := r.Object(); o == nil || o.local || o.Kind == Field {
				continue
			}
		default:
			continue
		}
		if name := lastName(made); name != "" {
			return Name{Idents: []string{name}}
		}
	}
	return Name{}
}

// builderOf returns the call that a method is called on, as NewRelu() is in NewRelu().InPlace().
func builderOf(call *ast.CallExpr) (ast.Expr, bool) {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return nil, false
	}
	_, chained := method.X.(*ast.CallExpr)
	return method.X, chained
}
