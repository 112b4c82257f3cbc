package gocode

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// AnyType is what [Site.Expected] returns for a place that takes every value.
const AnyType = "any"

// Interchange returns a text that two functions, variables or types share if one compiles wherever the
// other does, or "" if that cannot be told. A method's starts with its receiver.
func (o *Object) Interchange() string {
	switch fn := o.Function(); {
	case fn != nil && fn.Owner != "":
		return spellParams(fn.Receiver()) + "." + fn.ref(fn.typ).funcID()
	case fn != nil:
		return fn.ref(fn.typ).funcID()
	case o.Kind == Type:
		return o.methodSetID()
	}
	if t := o.Ref().typeOf(0); t.IsFuncType() {
		return t.underlying(0).funcID()
	} else if id := t.TypeID(); id != "" {
		return o.addressOf() + id
	}
	return ""
}

// addressOf returns a star for a variable that holds &T{} or new(T), whose type typeOf gives as T.
func (o *Object) addressOf() string {
	_, isAddress := o.value.(*ast.UnaryExpr)
	if call, ok := o.value.(*ast.CallExpr); o.typ == nil && (isAddress || ok && isBuiltin(call.Fun, "new")) {
		return "*"
	}
	return ""
}

// FirstParameter returns the type of a function's first parameter, or "".
func (o *Object) FirstParameter() string {
	params := o.Params()
	return spellParams(params[:min(1, len(params))])
}

// funcID is like TypeID for a function type. A type parameter stands for its name.
func (r Ref) funcID() string {
	signature, _ := r.Expr.(*ast.FuncType)
	o := &Object{File: r.File}
	return fmt.Sprintf("func[%s](%s)(%s)",
		spellParams(o.paramsOf(signature.TypeParams)), spellParams(o.paramsOf(signature.Params)), spellParams(o.paramsOf(signature.Results)))
}

func spellParams(params []Param) string {
	var text strings.Builder
	for _, param := range params {
		if _, variadic := param.Type.Expr.(*ast.Ellipsis); variadic {
			text.WriteString("...")
		}
		id := SpellType(param.Type.Expr, param.Type.File.topLevelID)
		text.WriteString(cmp.Or(id, types.ExprString(param.Type.Expr)) + ",")
	}
	return text.String()
}

// topLevelID looks a type's name up outside any function, which spares working out that function's scopes.
func (f *File) topLevelID(name ast.Expr) string {
	o := f.Visible(lastName(name), token.NoPos)
	if selector, ok := name.(*ast.SelectorExpr); ok {
		o = f.Qualified(lastName(selector.X), selector.Sel.Name)
	}
	if o != nil {
		return cmp.Or(o.TypeID(), types.ExprString(name))
	}
	return cmp.Or(PredeclaredID(name), types.ExprString(name))
}

// interfaceMethods returns a type's own methods that an interface may ask for.
func (o *Object) interfaceMethods() []*Object {
	var methods []*Object
	asked := map[string]bool{}
	for _, other := range o.File.Package.Objects() {
		if other.Owner == o.Name {
			methods = append(methods, other)
		} else if other.Kind == Type {
			for _, method := range other.Methods() {
				asked[method.Name] = true
			}
		}
	}
	return slices.DeleteFunc(methods, func(method *Object) bool { return !token.IsExported(method.Name) && !asked[method.Name] })
}

func (o *Object) methodSetID() string {
	spec, _ := o.Node.(*ast.TypeSpec)
	parts := []string{fmt.Sprintf("%T[%s]", o.ref(o.typ).underlying(0).Expr, spellParams(o.paramsOf(spec.TypeParams)))}
	if structure, ok := o.typ.(*ast.StructType); ok {
		embedded := slices.DeleteFunc(o.paramsOf(structure.Fields), func(field Param) bool { return field.Name != nil })
		parts = append(parts, spellParams(embedded))
	}
	for _, method := range o.interfaceMethods() {
		_, byPointer := method.Receiver()[0].Type.Expr.(*ast.StarExpr)
		parts = append(parts, fmt.Sprint(method.Name, byPointer, method.ref(method.typ).funcID()))
	}
	slices.Sort(parts)
	return strings.Join(parts, ";")
}

// Expected returns the type of function that the site's place takes, as [Object.Interchange] spells
// it, or AnyType. It is empty if that cannot be seen.
func (s Site) Expected() string {
	expected := s.expected().underlying(0)
	switch t := expected.Expr.(type) {
	case *ast.FuncType:
		return expected.funcID()
	case *ast.Ident, *ast.InterfaceType:
		if expected.To(t).TypeID() == AnyType {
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
	var all []Ref
	for _, field := range (&Object{File: r.File}).paramsOf(list) {
		all = append(all, field.Type)
	}
	return all
}

// Registers reports whether the object takes just a string and a function like fn: as a function
// that returns nothing, or as a map that its declaration makes.
func (o *Object) Registers(fn *Object) bool {
	var key, value Ref
	if o.Kind == Func && len(o.Params()) == 2 && len(o.Results()) == 0 {
		key, value = o.Params()[0].Type, o.Params()[1].Type
	} else if t := o.Ref().typeOf(0).underlying(0); o.Kind == Var && o.value != nil {
		if m, ok := t.Expr.(*ast.MapType); ok {
			key, value = t.To(m.Key), t.To(m.Value)
		}
	}
	return isBuiltin(key.underlying(0).Expr, "string") && value.IsFuncType() && value.underlying(0).funcID() == fn.Interchange()
}
