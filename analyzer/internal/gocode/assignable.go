package gocode

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// AnyType is what [Site.Expected] returns for a place that takes every value.
const AnyType = "any"

// FuncType returns a function's type in a form that is the same in every file. A method's starts with
// its receiver.
func (o *Object) FuncType() string {
	text := o.ref(o.Signature()).canonical(0)
	if decl, ok := o.Node.(*ast.FuncDecl); ok && decl.Recv != nil {
		return o.ref(&ast.FuncType{Params: decl.Recv}).canonical(0) + "." + text
	}
	return text
}

// FirstParameter returns the type of a function's first parameter in the same form, or "".
func (o *Object) FirstParameter() string {
	if params := fieldsOf(o.Signature().Params); len(params) > 0 {
		return o.ref(params[0].Type).canonical(0)
	}
	return ""
}

// canonical spells a type with no parameter names, import names or aliases.
func (r Ref) canonical(depth int) string {
	var text strings.Builder
	ast.Inspect(r.Expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case nil:
			text.WriteString(")")
		case *ast.Field:
			text.WriteString(strings.Repeat(r.To(n.Type).canonical(depth)+",", max(1, len(n.Names))))
			return false
		case *ast.InterfaceType:
			if n.Methods.NumFields() == 0 {
				text.WriteString(AnyType)
			} else {
				text.WriteString(types.ExprString(n))
			}
			return false
		case *ast.Ident, *ast.SelectorExpr:
			e, _ := n.(ast.Expr)
			text.WriteString(r.To(e).canonicalName(depth))
			return false
		case *ast.BasicLit:
			text.WriteString(n.Value + "(")
		default:
			fmt.Fprintf(&text, "%T(", n)
		}
		return true
	})
	return text.String()
}

func (r Ref) canonicalName(depth int) string {
	o := r.Object()
	switch {
	case o == nil || o.local:
		return types.ExprString(r.Expr)
	case o.Kind == External:
		return o.Owner + "." + o.Name
	}
	if spec, ok := o.Node.(*ast.TypeSpec); ok && spec.Assign.IsValid() && depth < maxDepth/4 {
		return o.ref(o.typ).canonical(depth + 1)
	}
	return o.File.Package.Dir + "." + o.Name
}

// Expected returns the type of function that the site's place takes, as [Object.FuncType] spells
// it, or AnyType. It is empty if that cannot be seen.
func (s Site) Expected() string {
	expected := s.expected().underlying(0)
	switch t := expected.Expr.(type) {
	case *ast.FuncType:
		return expected.canonical(0)
	case *ast.Ident, *ast.InterfaceType:
		if expected.To(t).canonical(0) == AnyType {
			return AnyType
		}
	}
	return ""
}

func (s Site) expected() Ref {
	if len(s.Stack) < 3 {
		return Ref{}
	}
	isNode := func(e ast.Expr) bool { return e == s.Node() }
	switch parent := s.Parent().Node().(type) {
	case *ast.CallExpr:
		if params, i := s.ref(parent).Parameters(), slices.IndexFunc(parent.Args, isNode); i >= 0 && i < len(params) {
			return params[i]
		}
	case *ast.AssignStmt:
		if target, _ := storedIn(parent, s.Node()); target != nil {
			return s.ref(target).typeOf(0)
		}
	case *ast.CompositeLit:
		literal := s.Parent().LiteralType()
		if structure, ok := literal.Expr.(*ast.StructType); ok {
			if fields, i := literal.fieldTypes(structure.Fields), slices.IndexFunc(parent.Elts, isNode); i >= 0 && i < len(fields) {
				return fields[i]
			}
		}
		return literal.elementType(0)
	case *ast.KeyValueExpr:
		literal := s.Parent().Parent().LiteralType()
		if structure, ok := literal.Expr.(*ast.StructType); ok {
			for _, field := range structure.Fields.List {
				if slices.ContainsFunc(field.Names, func(name *ast.Ident) bool { return isBuiltin(parent.Key, name.Name) }) {
					return literal.To(field.Type)
				}
			}
		}
		return literal.elementType(0)
	}
	return Ref{}
}

// LiteralType returns the underlying type of the composite literal at a site, written or not.
func (s Site) LiteralType() Ref {
	if literal, ok := s.Node().(*ast.CompositeLit); ok && literal.Type != nil {
		return s.ref(literal.Type).underlying(0)
	}
	return s.expected().underlying(0)
}

// Parameters returns the type of each parameter of the function that a call calls. It is nil if
// that function is out of sight.
func (r Ref) Parameters() []Ref {
	call, _ := r.Expr.(*ast.CallExpr)
	callee := r.To(call.Fun).typeOf(0).underlying(0)
	if signature, ok := callee.Expr.(*ast.FuncType); ok {
		return callee.fieldTypes(signature.Params)
	}
	return nil
}

func (r Ref) fieldTypes(list *ast.FieldList) []Ref {
	all := []Ref{}
	for _, field := range fieldsOf(list) {
		all = append(all, slices.Repeat([]Ref{r.To(field.Type)}, max(1, len(field.Names)))...)
	}
	return all
}

// Registers reports whether a function takes a string and a function like fn, and returns nothing.
func (o *Object) Registers(fn *Object) bool {
	params := o.Ref().fieldTypes(o.Signature().Params)
	return len(params) == 2 && o.Signature().Results == nil && isBuiltin(params[0].underlying(0).Expr, "string") &&
		params[1].underlying(0).canonical(0) == fn.FuncType()
}
