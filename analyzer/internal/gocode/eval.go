package gocode

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// eval works out one value along one route.
type eval struct {
	env  *Env
	fuel int

	needed  *Object // the first loop variable or parameter that it met and that has no value yet
	joined  bool    // the value was being concatenated
	derived bool    // the value was being taken out of a struct or a list
	mutable bool    // the value came out of a local struct that code may fill in
}

// maxSteps ends the evaluation of values that refer to themselves or double at each step.
const maxSteps = 512

func newEval(env *Env) *eval { return &eval{env: env, fuel: maxSteps} }

// zero stands for a field that a literal leaves out.
var zero = &ast.BasicLit{Kind: token.STRING, Value: `""`}

// follow simplifies an expression as far as it goes, stopping at constants.
func (ev *eval) follow(r Ref) Ref {
	for {
		next, moved := ev.step(r)
		if !moved {
			return r
		}
		r = next
	}
}

// step replaces an expression by a simpler one of the same value.
func (ev *eval) step(r Ref) (next Ref, moved bool) {
	if ev.fuel--; ev.fuel < 0 {
		return Ref{}, r.Expr != nil
	}
	switch e := r.Expr.(type) {
	case *ast.ParenExpr:
		return r.To(e.X), true
	case *ast.StarExpr:
		return r.To(e.X), true
	case *ast.UnaryExpr:
		return r.To(e.X), e.Op == token.AND
	case *ast.SliceExpr:
		return r.To(e.X), e.Low == nil && e.High == nil
	case *ast.CallExpr:
		if r.isConversion(e) {
			return r.To(e.Args[0]), true
		}
	case *ast.IndexExpr:
		if index := r.loopKey(); index != nil {
			return ev.bound(index).element, true
		}
	case *ast.SelectorExpr:
		if r.To(e.X).importName() != nil {
			return ev.variable(r.Object())
		}
		if _, named := e.X.(*ast.Ident); named && r.To(e.X).Object() == nil {
			break // a package whose import is missing
		}
		if o := r.Object(); o == nil || o.Kind != Func {
			ev.derived = true
			return ev.field(r.To(e.X), e.Sel.Name), true
		}
	case *ast.Ident:
		return ev.variable(r.Object())
	}
	return r, false
}

// loopKey returns i for an expression v[i] within `for i := range v`, and otherwise nil.
func (r Ref) loopKey() *Object {
	e, _ := r.Expr.(*ast.IndexExpr)
	index := r.To(e.Index).localObject()
	if index == nil || index.Kind != loopVariable || index.assigned {
		return nil
	}
	if loop, _ := index.Node.(*ast.RangeStmt); loop.Key != ast.Expr(index.Ident) || types.ExprString(loop.X) != types.ExprString(e.X) {
		return nil
	}
	return index
}

func (r Ref) localObject() *Object {
	if name, ok := r.Expr.(*ast.Ident); ok {
		return r.File.local(name.Name, name.Pos())
	}
	return nil
}

func (ev *eval) variable(o *Object) (value Ref, known bool) {
	switch {
	case o == nil:
	case o.Kind == parameter || o.Kind == loopVariable:
		if o.assigned {
			return Ref{}, true
		}
		return ev.bound(o).value, true
	case o.Kind == Var && o.value != nil && !o.Changes():
		if address, ok := o.value.(*ast.UnaryExpr); ok && o.local && isLiteral(address.X) {
			ev.mutable = true
		}
		return o.ref(o.value), true
	}
	return Ref{}, false
}

func isLiteral(e ast.Expr) bool {
	_, ok := e.(*ast.CompositeLit)
	return ok
}

func (ev *eval) bound(o *Object) binding {
	b, ok := ev.env.lookup(o)
	if !ok && ev.needed == nil {
		ev.needed = o
	}
	return b
}

// isConversion takes a call into a package that is not at hand for a conversion only if a literal
// is its sole argument, as in ops.Name("relu").
func (r Ref) isConversion(call *ast.CallExpr) bool {
	if len(call.Args) != 1 || call.Ellipsis.IsValid() {
		return false
	}
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.ArrayType, *ast.MapType, *ast.FuncType:
		return true
	case *ast.Ident:
		if _, predeclared := types.Universe.Lookup(fun.Name).(*types.TypeName); predeclared {
			return true
		}
	}
	o := r.To(call.Fun).Object()
	if o != nil && o.Kind == External && !o.IsStandard() {
		_, literal := call.Args[0].(*ast.BasicLit)
		return literal
	}
	return o != nil && o.Kind == Type
}

// field returns a field of a struct that is written as a literal, or that a function returns as one.
func (ev *eval) field(r Ref, name string) Ref {
	for moved := true; moved; {
		if value, isSet := ev.setField(r.localObject(), name); isSet {
			return value
		}
		var next Ref
		if next, moved = ev.step(r); moved {
			r = next
		}
	}
	if call, ok := r.Expr.(*ast.CallExpr); ok {
		if fn := ev.function(r.To(call.Fun)); fn != nil && len(fn.returns()) == 1 {
			ev.env = ev.env.with(Env{bindings: bind(fn.Signature(), r)})
			return ev.field(fn.result(fn.returns()[0]), name)
		}
	}
	literal, ok := r.Expr.(*ast.CompositeLit)
	if !ok {
		return Ref{}
	}
	for _, element := range literal.Elts {
		pair, keyed := element.(*ast.KeyValueExpr)
		if !keyed {
			if i := slices.Index(r.FieldNames(), name); i >= 0 && i < len(literal.Elts) {
				return r.To(literal.Elts[i])
			}
			return ev.promotedField(r, name)
		}
		if isBuiltin(pair.Key, name) {
			return r.To(pair.Value)
		}
	}
	if _, inSight := r.typeOf(0).underlying(0).Expr.(*ast.StructType); inSight && !slices.Contains(r.FieldNames(), name) {
		return ev.promotedField(r, name)
	}
	return r.To(zero)
}

// promotedField returns a field that a literal has through a struct that it embeds.
func (ev *eval) promotedField(r Ref, name string) Ref {
	declared := r.typeOf(0).underlying(0)
	if structure, ok := declared.Expr.(*ast.StructType); ok {
		for _, field := range structure.Fields.List {
			if len(field.Names) == 0 && declared.To(field.Type).asType(0).Member(name) != nil {
				embedded := ev.field(r, lastName(field.Type))
				if embedded.Expr == zero {
					return embedded
				}
				return ev.field(embedded, name)
			}
		}
	}
	return Ref{}
}

// setField returns what a function assigns to a field of its variable. That is unknown unless it
// is the only value that the field is given.
func (ev *eval) setField(local *Object, name string) (value Ref, isSet bool) {
	if local == nil || local.Kind != Var {
		return Ref{}, false
	}
	setters := local.setters[name]
	if len(setters) == 0 {
		return Ref{}, false
	}
	ev.mutable = true
	if len(setters) > 1 || local.assigned || local.unknown {
		return Ref{}, true
	}
	if call, ok := local.value.(*ast.CallExpr); local.value == nil || ok && isBuiltin(call.Fun, "new") || ev.field(local.ref(local.value), name).Expr == zero {
		return local.ref(setters[0]), true
	}
	return Ref{}, true
}

// FieldNames returns the fields of a value's struct type, in order.
func (r Ref) FieldNames() []string {
	structure, ok := r.typeOf(0).underlying(0).Expr.(*ast.StructType)
	if !ok {
		return nil
	}
	var names []string
	for _, field := range structure.Fields.List {
		if len(field.Names) == 0 {
			names = append(names, lastName(field.Type))
		}
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	return names
}
