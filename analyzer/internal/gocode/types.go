package gocode

import (
	"go/ast"
	"go/token"
	"slices"
)

// The types here are read off declarations, which is enough to tell whose method a call is. Where
// that fails the type is unknown, and callers keep the call.

// asType returns the named type that a type expression means, seeing through pointers and aliases.
func (r Ref) asType(depth int) *Object {
	o := r.To(bare(r.Expr)).object(depth + 1)
	if o == nil || o.Kind != Type && o.Kind != External {
		return nil
	}
	if spec, ok := o.Node.(*ast.TypeSpec); ok && spec.Assign.IsValid() {
		if target := o.ref(o.typ).asType(depth + 1); target != nil && target.Kind == Type {
			return target
		}
	}
	return o
}

// namedType returns the named type of a value. A type stands for itself, as in a method expression.
func (r Ref) namedType(depth int) *Object { return r.typeOf(depth).asType(depth) }

// underlying returns the type literal behind a type expression.
func (r Ref) underlying(depth int) Ref {
	for ; depth < maxDepth; depth++ {
		o := r.asType(depth)
		if o == nil || o.Kind == External {
			break
		}
		r = o.ref(o.typ)
	}
	return r.To(bare(r.Expr))
}

// typeOf returns an expression for a value's type. A value from a package that is not at hand
// stands for its own type, which is as foreign as it is.
func (r Ref) typeOf(depth int) Ref {
	if depth++; depth > maxDepth {
		return Ref{}
	}
	switch e := r.Expr.(type) {
	case *ast.ParenExpr:
		return r.To(e.X).typeOf(depth)
	case *ast.StarExpr:
		return r.To(e.X).typeOf(depth)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return r.To(e.X).typeOf(depth)
		}
	case *ast.TypeAssertExpr:
		return r.To(e.Type)
	case *ast.CompositeLit:
		if e.Type == nil && r.elided != nil {
			return *r.elided
		}
		return r.To(e.Type)
	case *ast.CallExpr:
		return r.resultType(e, depth)
	case *ast.IndexExpr:
		if r.object(depth) == nil {
			return r.To(e.X).typeOf(depth).elementType(depth)
		}
	}
	switch o := r.object(depth); {
	case o == nil:
	case o.Kind == Type || o.Kind == External:
		return r
	case o.typ != nil:
		return o.ref(o.typ)
	case o.value != nil:
		return o.ref(o.value).typeOf(depth)
	case o.Kind == loopVariable:
		if loop, _ := o.Node.(*ast.RangeStmt); loop.Value == ast.Expr(o.Ident) {
			return o.ref(loop.X).typeOf(depth).elementType(depth)
		}
	}
	return Ref{}
}

func (r Ref) resultType(call *ast.CallExpr, depth int) Ref {
	if (isBuiltin(call.Fun, "new") || isBuiltin(call.Fun, "make")) && len(call.Args) > 0 {
		return r.To(call.Args[0])
	}
	callee := r.To(call.Fun).typeOf(depth)
	signature, ok := callee.Expr.(*ast.FuncType)
	if !ok {
		return callee // a conversion
	}
	if results := fieldsOf(signature.Results); len(results) > 0 {
		return callee.To(results[0].Type)
	}
	return Ref{}
}

func (r Ref) elementType(depth int) Ref {
	container := r.underlying(depth)
	switch t := container.Expr.(type) {
	case *ast.ArrayType:
		return container.To(t.Elt)
	case *ast.Ellipsis:
		return container.To(t.Elt)
	case *ast.MapType:
		return container.To(t.Value)
	}
	return Ref{}
}

func isBuiltin(e ast.Expr, name string) bool {
	ident, ok := e.(*ast.Ident)
	return ok && ident.Name == name
}

// Constants returns the constants of a type that its package declares.
func (o *Object) Constants() []*Object {
	target := o.ref(o.Ident).asType(0)
	var constants []*Object
	for _, candidate := range target.File.Package.Objects() {
		if candidate.Kind == Const && candidate.constantType(0) == target {
			constants = append(constants, candidate)
		}
	}
	return constants
}

// ConstantType returns the named type of a constant, or nil if it has none.
func (o *Object) ConstantType() *Object { return o.constantType(0) }

// Block returns the constants that are declared in one pair of parentheses with this one.
func (o *Object) Block() []*Object {
	return slices.DeleteFunc(slices.Clone(o.File.Objects()), func(other *Object) bool { return other.Node != o.Node })
}

// constantType keeps its answer in typ, since each constant may be defined by the one before it.
func (o *Object) constantType(depth int) *Object {
	if o.typ != nil {
		return o.ref(o.typ).asType(0)
	}
	found := o.ref(o.value).constantType(depth + 1)
	if found != nil && found.File == o.File {
		o.typ = found.Ident
	}
	return found
}

func (r Ref) constantType(depth int) *Object {
	if depth > maxDepth {
		return nil
	}
	switch e := ast.Unparen(r.Expr).(type) {
	case *ast.CallExpr:
		return r.To(e.Fun).asType(0)
	case *ast.UnaryExpr:
		return r.To(e.X).constantType(depth + 1)
	case *ast.BinaryExpr:
		if e.Op.Precedence() == token.EQL.Precedence() {
			return nil
		}
		// Doubling the depth bounds the work on constants that branch.
		if left := r.To(e.X).constantType(2 * depth); left != nil || e.Op == token.SHL || e.Op == token.SHR {
			return left
		}
		return r.To(e.Y).constantType(2 * depth)
	case *ast.Ident:
		if o := r.Object(); o != nil && o.Kind == Const {
			return o.constantType(depth)
		}
	}
	return nil
}

// HasMember reports whether a value's type has a field or method of this name.
func (r Ref) HasMember(name string) bool {
	return slices.Contains(r.FieldNames(), name) || r.namedType(0).Member(name) != nil
}

// LacksMember reports whether a value's type is in sight, with all that it embeds, and has no field
// or method of this name.
func (r Ref) LacksMember(name string) bool {
	named := r.namedType(0)
	if named == nil || named.Kind == External || r.HasMember(name) {
		return false
	}
	structure, ok := named.typ.(*ast.StructType)
	return ok && !slices.ContainsFunc(structure.Fields.List, func(field *ast.Field) bool { return len(field.Names) == 0 })
}
