package signature

import (
	"cmp"
	"go/ast"
	"go/constant"
	"maps"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// maxCalls is how deep helpers are followed.
const maxCalls = 8

// call walks a call, and returns n values for it.
func (w *walker) call(e *ast.CallExpr, n int) []value {
	values, fun := make([]value, n), w.ref(ast.Unparen(e.Fun))
	if w.ref(e).IsConversion() {
		values[0] = w.eval(e.Args[0])
		return values
	}
	receiver, callee := w.callee(fun)
	args := w.evalAll(e.Args, len(e.Args))
	if w.reach == never {
		return values
	}
	if a, ok := w.accessorOf(fun); ok {
		if v, applies := w.access(a, e, append([]value{receiver}, args...), n > 1); applies {
			values[0] = v
			return values
		}
		callee = nil
	}
	if fun.Name() == "len" && callee == nil && len(args) == 1 && args[0].kind == operand {
		values[0] = value{kind: length, index: args[0].index}
		return values
	}
	if callee == nil && (receiver.isContext() || slices.ContainsFunc(args, value.isContext)) {
		w.consult(fun.Name(), args)
	}
	if callee != nil && w.canFollow(callee) && (callee.Name == "" || receiver.matters() || slices.ContainsFunc(args, value.matters)) {
		receiver.trail.foreign = cmp.Or(receiver.trail.foreign, w.pos(e))
		for i, arg := range e.Args {
			args[i].trail = w.handTo(callee, args[i].trail, arg)
		}
		return w.follow(callee, receiver, args, n)
	}
	values[0] = w.hiddenCall(e, receiver, args)
	return values
}

func (w *walker) handTo(fn *gocode.Object, t trail, arg ast.Expr) trail {
	switch {
	case w.isRule(fn):
		return trail{} // it answers for itself
	case fn.File.Package != w.fn.File.Package:
		t.foreign = cmp.Or(t.foreign, w.pos(arg))
	default:
		t.call, t.helper = cmp.Or(t.call, w.pos(arg)), cmp.Or(fn.Name, "a closure")
	}
	return t
}

// hiddenCall is for a call that the walk does not follow.
func (w *walker) hiddenCall(e *ast.CallExpr, receiver value, args []value) value {
	// The rest of the standard library returns, except for what gocode.Panics knows.
	if o := w.ref(e.Fun).Object(); o == nil || o.Kind != gocode.External || !o.IsStandard() || o.Name == "Exit" || o.Name == "Goexit" {
		w.lastHidden = e
	}
	for _, arg := range args {
		w.lose(arg)
	}
	if !receiver.isContext() {
		w.open(receiver, e)
		return value{}
	}
	w.callsHidden = true
	if method, ok := e.Fun.(*ast.SelectorExpr); ok && len(args) == 0 {
		return w.partOf(method.X, e)
	}
	return value{}
}

// consult is for a question to the context that is no accessor. It may still be a test for an
// operand, as are op.NumOperands() > 2 and op.Has("bias").
func (w *walker) consult(name string, args []value) {
	if name = strings.ToLower(name); strings.Contains(name, "operand") || strings.Contains(name, "input") {
		w.excused = ^operands(0)
		w.notable++
	}
	for _, arg := range args {
		if arg.kind == literal && arg.constant.Kind() == constant.String {
			w.excused |= w.bit(w.argIndex(constant.StringVal(arg.constant)))
		}
	}
}

// callStatement walks a call that is made for its effect, which may be to end the function.
func (w *walker) callStatement(s *ast.ExprStmt) {
	outer := w.mayStop
	w.mayStop = false
	w.eval(s.X)
	if gocode.Panics(s) {
		w.leave()
	} else if w.mayStop = w.mayStop || w.lastHidden == s.X; w.mayStop && w.reach != never {
		_, absent := w.reach.settled()
		w.excused |= absent
	}
	w.mayStop = w.mayStop || outer
}

// matters reports whether a helper that is handed the value is worth following.
func (v value) matters() bool {
	return v.isContext() || v.kind == operand || v.kind == result || v.kind == closure || v.kind == condition && v.tells != 0
}

// callee returns a call's receiver, if it has one, and its function, if that is known.
func (w *walker) callee(fun gocode.Ref) (receiver value, fn *gocode.Object) {
	o := fun.Object()
	if method, ok := fun.Expr.(*ast.SelectorExpr); ok && !fun.To(method.X).IsPackage() {
		if owner := fun.To(method.X).Object(); owner != nil && owner.Kind == gocode.Type {
			return value{}, nil // a method expression, whose arguments are one off
		}
		if receiver = w.eval(method.X); o != nil && o.Kind == gocode.Field {
			w.open(receiver, method.X)
			return value{}, nil
		}
	} else if o == nil || o.IsLocal() {
		return value{}, w.eval(fun.Expr).closure
	}
	if o == nil || o.Kind != gocode.Func && (o.Kind != gocode.Var || o.Changes()) {
		return receiver, nil
	}
	if fn = o.Function(); fn == nil || fn.Body() == nil || len(fn.Others) > 0 || fn.File.Err != nil {
		return receiver, nil
	}
	return receiver, fn
}

func (w *walker) canFollow(fn *gocode.Object) bool {
	for f := w.frame; f != nil; f = f.caller {
		if f.function.Node == fn.Node {
			return false
		}
	}
	return w.depth < maxCalls
}

// summary is all that a call of a helper does, where the helper looks nothing up. Most methods of a
// context are such, and every function calls them.
type summary struct {
	effects
	returns bool
}

type summaryKey struct {
	function ast.Node
	contexts uint64 // which of its receiver and parameters are contexts
}

// follow walks a helper or a closure, and returns n values for its call.
func (w *walker) follow(fn *gocode.Object, receiver value, args []value, n int) []value {
	if !w.canFollow(fn) {
		w.giveUp()
		return make([]value, n)
	}
	// What another operator's function leaves unset is reported there.
	w.setsAny = w.setsAny || w.isRule(fn)
	key, isPlain := summaryKey{function: fn.Node}, fn.Name != ""
	for i, v := range append([]value{receiver}, args...) {
		if v.kind == context && i < 64 {
			key.contexts |= 1 << i
		} else {
			isPlain = isPlain && !v.matters() && v.tells == 0 && v.kind != length && v.kind != condition
		}
	}
	s, known := w.summaries[key]
	var values []value
	if !known || !isPlain {
		outer, notable, decided := w.effects, w.notable, w.decided
		w.effects = effects{}
		values = w.enter(fn, receiver, args)
		s, w.effects = summary{w.effects, w.reach != never}, outer
		sawAll := w.decided == decided || !slices.ContainsFunc(args, func(v value) bool { return v.kind == literal })
		if isPlain && sawAll && w.notable == notable && !slices.ContainsFunc(values, func(v value) bool { return v.kind != unknown && v.kind != null && v.kind != condition }) {
			w.summaries[key] = s
		}
	}
	w.effects = effects{w.setsAny || s.setsAny, w.callsHidden || s.callsHidden, w.mayStop || s.mayStop}
	if !s.returns {
		w.leave()
	}
	for i := range values {
		values[i].trail = trail{}
	}
	return append(values, make([]value, n)...)[:n]
}

// enter runs a function on variables of its own, or a closure on those around it.
func (w *walker) enter(fn *gocode.Object, receiver value, args []value) []value {
	if fn.Name == "" {
		return w.run(fn, receiver, args, maps.Clone(w.vars))
	}
	outer := w.vars
	values := w.run(fn, receiver, args, map[*gocode.Object]value{})
	w.vars = outer
	return values
}

func (w *walker) run(fn *gocode.Object, receiver value, args []value, vars map[*gocode.Object]value) []value {
	f, conditional := &frame{function: fn, caller: w.frame}, w.conditional
	if f.caller != nil {
		f.depth = f.caller.depth + 1
	}
	w.frame, w.vars = f, vars
	bind := func(p gocode.Param, v value) {
		if p.Name != nil {
			w.assign(p.Name, v)
		}
	}
	for _, p := range fn.Receiver() {
		bind(p, receiver)
	}
	params := fn.Params()
	if fn.IsVariadic() {
		params = params[:len(params)-1]
	}
	for i, v := range args {
		if i < len(params) {
			bind(params[i], v)
		} else {
			w.lose(v)
		}
	}
	for _, p := range fn.Results() {
		bind(p, w.zero(p.Type.Expr))
	}
	w.block(fn.Body().List)
	w.state = w.join(f.returns, w.state)
	if f.caller == nil {
		for _, v := range f.values {
			w.lose(v)
		}
	}
	w.frame, w.conditional = f.caller, conditional
	return f.values
}
