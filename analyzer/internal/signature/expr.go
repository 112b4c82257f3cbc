package signature

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// eval walks an expression, which may be nil. The caller keeps track of the value, or loses it.
func (w *walker) eval(e ast.Expr) value {
	if e == nil || w.reach == never || !w.spend(1) {
		return value{}
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return w.eval(e.X)
	case *ast.BasicLit:
		return w.constant(e)
	case *ast.Ident:
		return w.identifier(e)
	case *ast.FuncLit:
		return value{kind: closure, closure: w.ref(e).Function()}
	case *ast.SelectorExpr:
		return w.selector(e)
	case *ast.CallExpr:
		return w.call(e, 1)[0]
	case *ast.TypeAssertExpr:
		return w.assertion(e, false)
	case *ast.BinaryExpr:
		return w.binary(e)
	case *ast.UnaryExpr:
		return w.unary(e)
	case *ast.StarExpr:
		v := w.eval(e.X)
		if v.isContext() {
			return v
		}
		w.open(v, e.X)
	case *ast.IndexExpr:
		return w.element(e, false)
	case *ast.SliceExpr:
		w.loseAll(e.X, e.Low, e.High, e.Max)
	case *ast.CompositeLit:
		w.loseAll(e.Elts...)
	case *ast.KeyValueExpr:
		w.loseAll(e.Key, e.Value)
	}
	return value{}
}

// evalAll returns the n values of a list of expressions, or of one that has several.
func (w *walker) evalAll(list []ast.Expr, n int) []value {
	values := make([]value, max(n, len(list)))
	if len(list) == 1 && n > 1 {
		switch e := ast.Unparen(list[0]).(type) {
		case *ast.CallExpr:
			return w.call(e, n)
		case *ast.TypeAssertExpr:
			values[0] = w.assertion(e, true)
			return values
		case *ast.IndexExpr:
			values[0] = w.element(e, true)
			return values
		}
	}
	for i, e := range list {
		values[i] = w.eval(e)
	}
	return values
}

// lose lets a value go where the walk cannot follow, and assumes the best of what happens to it there.
func (w *walker) lose(v value) {
	w.excused |= v.tells
	switch v.kind {
	case context:
		w.setsAny = true
	case operand, length:
		w.excused |= w.bit(v.index)
	case result:
		w.set[v.index] = true
	case closure:
		w.maybe(func() { w.follow(v.closure, value{}, nil, 1) })
	}
}

func (w *walker) loseAll(list ...ast.Expr) {
	for _, e := range list {
		w.lose(w.eval(e))
	}
}

// open is for a value that the code looks inside.
func (w *walker) open(v value, at ast.Node) {
	if v.kind == operand {
		w.use(v, at)
	} else {
		w.lose(v)
	}
}

func (w *walker) constant(e ast.Expr) value { return constantOf(w.ref(e).Constant(), w.pos(e)) }

func (w *walker) identifier(name *ast.Ident) value {
	o := w.ref(name).Object()
	if o == nil && name.Name == "nil" {
		return value{kind: null}
	}
	if o != nil && o.IsLocal() && o.Kind != gocode.Const {
		return w.vars[o]
	}
	return w.constant(name)
}

func (w *walker) selector(e *ast.SelectorExpr) value {
	if w.ref(e.X).IsPackage() {
		return w.constant(e)
	}
	v := w.eval(e.X)
	if !v.isContext() {
		w.open(v, e.X)
		return value{}
	}
	// A method that is not called here is called somewhere else.
	if o := w.ref(e).Object(); o == nil || o.Kind != gocode.Field || w.storage[e.Sel.Name] == getsResult {
		w.setsAny = true
	}
	// So is an accessor that is taken whole.
	if a, ok := w.accessorOf(w.ref(e)); ok {
		w.access(a, e, []value{v}, false)
	}
	w.consult(e.Sel.Name, nil)
	return w.partOf(e.X, e)
}

// partOf returns the value of a context's field or getter. It is the operation only if the function
// has no other way to that: op.Parent() is some other operation.
func (w *walker) partOf(whole, e ast.Expr) value {
	named := w.ref(e).NamedType()
	if named == nil || !w.holders[named.TypeID()] || named == w.ref(whole).NamedType() {
		return value{}
	}
	w.notable++
	for _, p := range append(w.fn.Receiver(), w.fn.Params()...) {
		if p.Type.NamedType() == named {
			return value{}
		}
	}
	return value{kind: context}
}

func (w *walker) element(e *ast.IndexExpr, checked bool) value {
	key := w.eval(e.Index)
	if field, ok := e.X.(*ast.SelectorExpr); ok {
		if a, ok := w.accessorOf(w.ref(field)); ok {
			v, _ := w.access(a, e, []value{w.eval(field.X), key}, checked)
			return v
		}
	}
	w.lose(key)
	w.open(w.eval(e.X), e.X)
	return value{}
}

func (w *walker) assertion(e *ast.TypeAssertExpr, checked bool) value {
	v := w.eval(e.X)
	switch {
	case v.isContext():
		return v
	case v.kind == attribute && e.Type != nil:
		w.checkType(v, w.ref(e.Type), checked)
	case checked || e.Type == nil:
		w.lose(v)
	default:
		w.open(v, e.X)
	}
	return value{}
}

func (w *walker) unary(e *ast.UnaryExpr) value {
	v := w.eval(e.X)
	switch {
	case e.Op == token.NOT:
		return v.negated()
	case e.Op == token.SUB && v.kind == literal:
		return constantOf(gocode.Combine(constant.MakeInt64(0), e.Op, v.constant), w.pos(e))
	case e.Op == token.AND && v.isContext():
		return v
	}
	if name, ok := e.X.(*ast.Ident); ok && e.Op == token.AND {
		w.forget(name)
	}
	w.lose(v)
	return value{}
}

// test returns the cases in which a branch on a value goes each way.
func (w *walker) test(v value) truth {
	if v.kind != condition {
		w.lose(v)
		return truth{always, always}
	}
	if v.truth.yes == never || v.truth.no == never {
		w.decided++
	}
	return *v.truth
}

func (w *walker) binary(e *ast.BinaryExpr) value {
	x := w.eval(e.X)
	if e.Op != token.LAND && e.Op != token.LOR {
		return w.combine(x, e.Op, w.eval(e.Y), e)
	}
	// x || y is !(!x && !y).
	turn := func(v value) value {
		if e.Op == token.LOR {
			return v.negated()
		}
		return v
	}
	var y value
	first := w.test(turn(x))
	w.branch(first, func() { y = w.eval(e.Y) }, func() {})
	if x.kind != condition && y.kind != condition {
		w.lose(y)
		return value{}
	}
	second := w.test(turn(y))
	return turn(conditionOf(truth{first.yes.and(second.yes), first.no.or(first.yes.and(second.no))}, x.tells|y.tells))
}

// combine applies any operator but && and ||.
func (w *walker) combine(x value, op token.Token, y value, at ast.Node) value {
	isEquality := op == token.EQL || op == token.NEQ
	unequal := func(v value) value {
		if op == token.EQL {
			return v.negated()
		}
		return v
	}
	switch {
	case x.kind == literal && y.kind == literal:
		v := constantOf(gocode.Combine(x.constant, op, y.constant), w.pos(at))
		v.trail = cmp.Or(x.trail, y.trail)
		return v
	case isEquality && x.kind == operand && y.kind == null:
		return unequal(w.presence(x.index))
	case isEquality && x.kind == null && y.kind == operand:
		return unequal(w.presence(y.index))
	case isEquality && x.kind == condition && y.kind == condition:
		a, b := x.truth, y.truth
		return unequal(conditionOf(truth{a.yes.and(b.no).or(a.no.and(b.yes)), a.yes.and(b.yes).or(a.no.and(b.no))}, x.tells|y.tells))
	case isEquality && (x.isContext() || x.kind == result) && y.kind == null:
		return value{}
	case x.kind == length && y.kind == literal:
		return w.lengthTest(x, gocode.Combine(constant.MakeInt64(0), op, y.constant))
	case x.kind == literal && y.kind == length:
		return w.lengthTest(y, gocode.Combine(x.constant, op, constant.MakeInt64(0)))
	}
	w.lose(x)
	w.lose(y)
	return value{}
}

// lengthTest returns a comparison of a list's length, given how it comes out for an absent list.
func (w *walker) lengthTest(list value, whenAbsent constant.Value) value {
	present := w.presence(list.index)
	if whenAbsent == nil || whenAbsent.Kind() != constant.Bool || present.kind != condition {
		w.lose(list)
		return value{}
	}
	onlyIfPresent := conditionOf(truth{present.truth.yes, always}, present.tells)
	if constant.BoolVal(whenAbsent) {
		return onlyIfPresent.negated()
	}
	return onlyIfPresent
}
