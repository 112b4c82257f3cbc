package gocode

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"
)

// Constant returns the string, integer or boolean that an expression is in every build, or nil. A
// package-level variable that never changes counts, unless it is a boolean and so may be a setting.
func (r Ref) Constant() constant.Value { return r.constant(nil, 0) }

func (r Ref) constant(within *Object, depth int) constant.Value {
	if depth > 4*maxDepth {
		return nil
	}
	switch e := ast.Unparen(r.Expr).(type) {
	case *ast.BasicLit:
		if v := constant.MakeFromLiteral(e.Value, e.Kind, 0); v.Kind() == constant.String || v.Kind() == constant.Int {
			return v
		}
	case *ast.CallExpr:
		if r.To(e).IsConversion() {
			return r.To(e.Args[0]).constant(within, depth+1)
		}
	case *ast.BinaryExpr:
		// Doubling the depth bounds the work on constants that branch.
		return Combine(r.To(e.X).constant(within, 2*depth+1), e.Op, r.To(e.Y).constant(within, 2*depth+1))
	case *ast.Ident, *ast.SelectorExpr:
		switch o := r.Object(); {
		case o == nil && within != nil && isBuiltin(e, "iota"):
			return constant.MakeInt64(int64(within.line()))
		case o == nil && (isBuiltin(e, "true") || isBuiltin(e, "false")):
			return constant.MakeBool(isBuiltin(e, "true"))
		case o == nil || len(o.Others) > 0:
		case o.Kind == Const:
			return o.ref(o.value).constant(o, depth+1)
		case o.Kind == Var && !o.local:
			if v := o.ref(o.value).constant(nil, depth+1); v != nil && v.Kind() != constant.Bool && !token.IsExported(o.Name) && !o.Changes() {
				return v
			}
		}
	}
	return nil
}

// line returns the value of iota for a constant.
func (o *Object) line() int {
	decl, _ := o.Node.(*ast.GenDecl)
	return slices.IndexFunc(decl.Specs, func(spec ast.Spec) bool { return spec.End() > o.Ident.Pos() })
}

// Combine returns the sum, difference or comparison of two constants, or nil.
func Combine(x constant.Value, op token.Token, y constant.Value) constant.Value {
	switch {
	case x == nil || y == nil || x.Kind() != y.Kind() || x.Kind() == constant.Bool:
	case op.Precedence() == token.EQL.Precedence():
		return constant.MakeBool(constant.Compare(x, op, y))
	case op == token.ADD && len(x.ExactString()) < maxName, op == token.SUB && x.Kind() == constant.Int:
		return constant.BinaryOp(x, op, y)
	}
	return nil
}

// IsLocal reports whether a function declares the object.
func (o *Object) IsLocal() bool { return o.local }

// IsPackage reports whether the expression is the name of an import.
func (r Ref) IsPackage() bool { return r.importName() != nil }

// IsConversion reports whether a call is known to only convert its argument.
func (r Ref) IsConversion() bool {
	call, ok := r.Expr.(*ast.CallExpr)
	if !ok || !r.isConversion(call) {
		return false
	}
	o := r.To(call.Fun).Object()
	return o == nil || o.Kind != External
}

// MayBe reports whether the expression may name a function or method. One of an interface may be
// that of any type, and the reverse.
func (r Ref) MayBe(o *Object) bool {
	found := r.Object()
	switch {
	case r.Name() != o.Name:
		return false
	case o.Kind == External:
		return found == nil || found.Kind == External && found.Owner == o.Owner
	case o.Owner == "":
		return found == o
	}
	return r.To(bare(r.Expr)).mayBe(o)
}

// Function returns the function with a body that the expression is, or nil.
func (r Ref) Function() *Object { return newEval(nil).function(r) }
