package gocode

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// SpellType writes a type with what name makes of each type name in it. It returns "" if name does for any.
func SpellType(e ast.Expr, name func(ast.Expr) string) string {
	join := func(before, between, after string, parts ...ast.Expr) string {
		spelled := make([]string, len(parts))
		for i, part := range parts {
			if spelled[i] = SpellType(part, name); spelled[i] == "" {
				return ""
			}
		}
		return before + strings.Join(spelled, between) + after
	}
	switch e := e.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return name(e)
	case *ast.ParenExpr:
		return SpellType(e.X, name)
	case *ast.StarExpr:
		return join("*", "", "", e.X)
	case *ast.Ellipsis:
		return join("[]", "", "", e.Elt)
	case *ast.ArrayType:
		if e.Len != nil {
			return join("["+types.ExprString(e.Len)+"]", "", "", e.Elt)
		}
		return join("[]", "", "", e.Elt)
	case *ast.MapType:
		return join("map[", "]", "", e.Key, e.Value)
	case *ast.IndexExpr:
		return join("", "[", "]", e.X, e.Index)
	case *ast.IndexListExpr:
		if generic := SpellType(e.X, name); generic != "" {
			return join(generic+"[", ", ", "]", e.Indices...)
		}
	case *ast.InterfaceType, *ast.StructType, *ast.FuncType, *ast.ChanType:
		return strings.ReplaceAll(types.ExprString(e), "interface{}", "any")
	}
	return ""
}

// TypeID returns a text that two type expressions share if they mean one type, whatever the names of
// imports and aliases. It is "" for a type that cannot be told, such as a type parameter.
func (r Ref) TypeID() string { return r.typeID(0) }

func (r Ref) typeID(depth int) string {
	return SpellType(r.Expr, func(name ast.Expr) string {
		if o := r.To(name).Object(); o != nil {
			return o.typeID(depth)
		}
		return PredeclaredID(name)
	})
}

// TypeID is [Ref.TypeID] for a named type.
func (o *Object) TypeID() string { return o.typeID(0) }

func (o *Object) typeID(depth int) string {
	spec, _ := o.Node.(*ast.TypeSpec)
	switch {
	case o.Kind == External:
		return o.Owner + "." + o.Name
	case spec == nil || depth > maxDepth:
		return ""
	case spec.Assign.IsValid() && spec.TypeParams == nil:
		return o.ref(o.typ).typeID(2*depth + 1) // doubling bounds the work on aliases that branch
	}
	return "./" + o.File.Package.Dir + "." + o.Name
}

// PredeclaredID is [Ref.TypeID] for a name that no declaration hides.
func PredeclaredID(e ast.Expr) string {
	if name, ok := e.(*ast.Ident); ok {
		if predeclared, ok := types.Universe.Lookup(name.Name).(*types.TypeName); ok {
			if basic, ok := predeclared.Type().(*types.Basic); ok {
				return types.Typ[basic.Kind()].Name() // uint8 for byte
			}
			return name.Name
		}
	}
	return ""
}

// NamedType returns the named type of a value or a type expression, less any pointer, or nil.
func (r Ref) NamedType() *Object { return r.namedType(0) }

// Element returns the type of the elements of a field that is a slice or map. Its Expr is nil for anything else.
func (o *Object) Element() Ref {
	if o.Kind != Field {
		return Ref{}
	}
	return o.ref(o.typ).elementType(0)
}

// Param is a function's parameter, result or receiver. Its Name is nil if it has none.
type Param struct {
	Name *ast.Ident
	Type Ref
}

// Params returns a function's parameters.
func (o *Object) Params() []Param { return o.paramsOf(o.Signature().Params) }

// Results returns a function's results.
func (o *Object) Results() []Param { return o.paramsOf(o.Signature().Results) }

// Status returns a function's last result, as a list of one, if that only says whether it succeeded.
func (o *Object) Status() []Param {
	results := o.Results()
	if last := len(results) - 1; last >= 0 && slices.Contains([]string{"error", "bool"}, results[last].Type.TypeID()) {
		return results[last:]
	}
	return nil
}

// TakesFunc returns a function with no body, of the type that a map holds or that a function's last
// parameter has. It is nil if that is no function type.
func (o *Object) TakesFunc() *Object {
	taken := o.Ref().typeOf(0).elementType(0)
	if o.Kind == Func && len(o.Params()) > 0 {
		taken = o.Params()[len(o.Params())-1].Type
	}
	if taken = taken.underlying(0); !taken.IsFuncType() {
		return nil
	}
	return &Object{Kind: Func, File: taken.File, Node: taken.Expr, typ: taken.Expr}
}

// Receiver returns a method's receiver, as a list of one.
func (o *Object) Receiver() []Param {
	if decl, ok := o.Node.(*ast.FuncDecl); ok {
		return o.paramsOf(decl.Recv)
	}
	return nil
}

func (o *Object) paramsOf(list *ast.FieldList) []Param {
	var params []Param
	for _, field := range fieldsOf(list) {
		if len(field.Names) == 0 {
			params = append(params, Param{Type: o.ref(field.Type)})
		}
		for _, name := range field.Names {
			params = append(params, Param{name, o.ref(field.Type)})
		}
	}
	return params
}

// IsBasicType reports whether a type expression is that of a number, a string or a boolean.
func (r Ref) IsBasicType() bool {
	id := PredeclaredID(r.underlying(0).Expr)
	return id != "" && id != "any" && id != "error"
}

// IsStructType reports whether a type expression is that of a struct, and no pointer to one.
func (r Ref) IsStructType() bool {
	_, ok := r.underlying(0).Expr.(*ast.StructType)
	return ok && !strings.HasPrefix(r.TypeID(), "*")
}

// IsFuncType reports whether a type expression is that of a function.
func (r Ref) IsFuncType() bool {
	_, ok := r.underlying(0).Expr.(*ast.FuncType)
	return ok
}
