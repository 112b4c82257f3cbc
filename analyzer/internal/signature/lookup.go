package signature

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest"
)

// access applies an accessor to its receiver and arguments. It does not apply to another operation
// than the function's own. A call is checked if it also returns whether it found anything.
func (w *walker) access(a accessor, at ast.Expr, given []value, checked bool) (v value, applies bool) {
	w.notable++
	for _, v := range given {
		switch {
		case v.kind == operand && a.role == getsOperand:
			return v, true
		case v.kind == operand && (a.role == testsPresent || a.role == testsAbsent):
			return a.answer(w.presence(v.index)), true
		case v.kind == result && a.role == setsResult:
			w.set[v.index] = true
			return value{}, true
		case v.kind == result && a.role != getsAttribute:
			return value{}, true
		}
	}
	key := a.key(given)
	if !slices.ContainsFunc(given, value.isContext) || key.kind != literal {
		// A computed key may be any.
		w.setsAny = w.setsAny || a.role == setsResult || a.role == getsResult && !w.roles[setsResult]
		if a.role == testsPresent || a.role == testsAbsent || a.role == getsOperand && len(given) == 1 {
			w.excused = ^operands(0)
		}
		if a.role == getsOperand {
			v.tells = ^operands(0)
		}
		return v, slices.ContainsFunc(given, value.isContext)
	}
	switch a.role {
	case testsPresent, testsAbsent:
		return a.answer(w.probe(key)), true
	case getsResult, setsResult:
		return w.lookUpResult(key, a.role == setsResult || !w.roles[setsResult]), true
	}
	return w.lookUpArgument(a, at, key, checked), true
}

// key returns the argument that says what to look up: the first that is no context.
func (a accessor) key(given []value) value {
	for _, v := range given[1:] {
		if !v.isContext() {
			return v
		}
	}
	return value{}
}

func (a accessor) answer(present value) value {
	if a.role == testsAbsent {
		return present.negated()
	}
	return present
}

// presence returns the condition that an argument is there.
func (w *walker) presence(arg int) value {
	at := slices.Index(w.optional, arg)
	if at < 0 {
		return value{}
	}
	return conditionOf(truth{withOperand[at], withOperand[at].not()}, 1<<at)
}

func claimOf(noun string, key value) Claim {
	return Claim{key.pos, noun + " " + strings.Trim(key.constant.ExactString(), `"`)}
}

// find returns the place in a list that a name or index stands for, or -1.
func find(list []string, key value) int {
	if key.constant.Kind() == constant.String {
		return slices.Index(list, constant.StringVal(key.constant))
	}
	if at, exact := constant.Int64Val(key.constant); exact && at >= 0 && at < int64(len(list)) {
		return int(at)
	}
	return -1
}

// resolve is like find, and adds a fault for a key that stands for nothing.
func (w *walker) resolve(noun, manifestKey string, list []string, key value, checked bool) int {
	at, claim := find(list, key), claimOf(noun, key)
	var f *Fault
	switch {
	case at >= 0:
		w.Sound = append(w.Sound, claim)
		return at
	case key.constant.Kind() == constant.String:
		f = w.unknown(claim, noun, constant.StringVal(key.constant), manifestKey, list)
	default:
		f = w.fault(claim, "%s has no %s %s: it has %s", w.op.Name, noun, key.constant, count(len(list), noun)).
			because(w.keyPos(manifestKey), "%s has %s", w.op.Name, listOf(noun, list)).
			advise("count the %ss from 0, in the manifest's order", noun)
	}
	f.Conditional = w.conditional || checked
	return -1
}

// operandNames returns the operands in order: the tensors, then the attributes that may come as operands.
func (w *walker) operandNames() []string {
	return append(w.argNames(manifest.Arg.IsOperand), w.argNames(func(arg manifest.Arg) bool { return arg.MayBeOperand() && !arg.IsOperand() })...)
}

// probe answers a test for a name or an operand's index. Asking for what is not there is no fault,
// unless the name looks like a slip.
func (w *walker) probe(key value) value {
	list := w.operandNames()
	if key.constant.Kind() == constant.String {
		list = w.argNames(func(manifest.Arg) bool { return true })
	}
	if at := find(list, key); at >= 0 {
		w.Sound = append(w.Sound, claimOf("argument", key))
		return w.presence(w.argIndex(list[at]))
	}
	if key.constant.Kind() == constant.String {
		if _, near := names.Nearest(constant.StringVal(key.constant), list); near {
			w.resolve("argument", "args", list, key, true)
			w.giveUp() // what the test guards is part of the same fault
		}
	}
	return constantOf(constant.MakeBool(false), key.pos)
}

func (w *walker) lookUpResult(key value, sets bool) value {
	at := w.resolve("result", "output", w.outputNames(), key, false)
	if at < 0 {
		w.setsAny = true // the one that was meant is part of the same fault
		return value{}
	}
	w.set[at] = w.set[at] || sets
	return value{kind: result, index: at}
}

func (w *walker) lookUpArgument(a accessor, site ast.Expr, key value, checked bool) value {
	list, v := w.operandNames(), value{kind: operand, pos: key.pos, trail: key.trail}
	if a.role == getsAttribute {
		list, v.kind = w.argNames(func(arg manifest.Arg) bool { return !arg.IsOperand() }), attribute
	}
	at := w.resolve(string(a.role), "args", list, key, checked)
	if at < 0 {
		return value{}
	}
	v.index = w.argIndex(list[at])
	arg := w.op.Args[v.index]
	if checked {
		w.excused |= w.bit(v.index)
	}
	if v.kind == operand && !arg.IsOperand() {
		return value{} // a tensor, whatever the attribute's type, and no more to be said
	}
	if call, ok := site.(*ast.CallExpr); ok && v.kind == attribute {
		if instance, ok := ast.Unparen(call.Fun).(*ast.IndexExpr); ok {
			w.checkType(v, w.ref(instance.Index), checked)
			return value{}
		}
	}
	declared := a.gives()
	switch {
	case !w.listed[declared.TypeID()] || v.kind == operand && !w.isOperandType(declared.TypeID()):
	case !w.checkType(v, declared, checked) || v.kind == attribute:
		return value{}
	case !w.allows(arg.Type, arg.Optional, declared.TypeID()):
		// The accessor has no way to say that the operand is absent.
		w.use(v, site)
		return value{}
	}
	if v.kind == operand && !w.canTest(declared) {
		return value{}
	}
	return v
}

// checkType holds the Go type as which an argument is read to the manifest's.
func (w *walker) checkType(v value, as gocode.Ref, checked bool) (fits bool) {
	w.notable++
	arg, id := w.op.Args[v.index], as.TypeID()
	claim := Claim{v.pos, "type of " + arg.Name}
	if id == "" || id == "any" || !w.listed[id] && w.Types(arg.Type, false) == nil {
		return true
	}
	if w.allows(arg.Type, false, id) || w.allows(arg.Type, true, id) {
		w.Sound = append(w.Sound, claim)
		return true
	}
	f := w.fault(claim, "%s's %s is declared as %s, but read as %s", w.op.Name, arg.Name, arg.Type, types.ExprString(as.Expr)).
		because(arg.Pos, "%s is declared here", arg.Name).
		advise("%s", typeAdvice(w.Types(arg.Type, arg.Optional), arg.Type))
	f.Conditional, f.attempt = w.conditional || checked, checked
	return false
}

// use is for code that needs an operand to be there.
func (w *walker) use(v value, at ast.Node) {
	arg, bit := w.op.Args[v.index], w.bit(v.index)
	claim := Claim{cmp.Or(v.trail.foreign, w.pos(at)), "use of " + arg.Name}
	atCall := claim
	if v.trail.helper != "" {
		atCall.Pos, claim.Subject = v.trail.call, "use in "+v.trail.helper
	}
	present, absent := w.reach.settled()
	// Where its absence has ended the function under some condition, this may be under the same one.
	if bit&^(present|w.excused) == 0 || bit&w.demanded&^absent != 0 && w.conditional {
		w.Sound = append(w.Sound, claim, atCall)
		return
	}
	how := "without a test"
	if bit&absent != 0 {
		how = "where it is absent"
	}
	f := w.fault(claim, "%s's %s is optional, but is used %s", w.op.Name, arg.Name, how).
		because(w.keyPos("optional"), "%s is optional", arg.Name).
		advise("test it first: against nil, or with a function that the config lists under `present` or `absent`")
	f.Conditional, f.AtCall = w.conditional, atCall
}

// reportUnset adds a fault for the required results that no path sets.
func (w *walker) reportUnset() {
	var unset []string
	for i, out := range w.op.Outputs {
		if !w.set[i] && !out.Optional {
			unset = append(unset, out.Name)
		}
	}
	// A hidden method is trusted to set none only if the config says which do, and the function uses those.
	setsSome := slices.ContainsFunc(w.op.Outputs, func(out manifest.Output) bool { return w.set[slices.Index(w.op.Outputs, out)] })
	if len(unset) == 0 || w.setsAny || w.callsHidden && (!setsSome || !w.roles[setsResult]) {
		return
	}
	what := "result " + unset[0] + " is"
	if len(unset) > 1 {
		what = "results " + strings.Join(unset, ", ") + " are"
	}
	w.fault(Claim{w.fn.Pos(), "unset results"}, "%s's %s never set", w.op.Name, what).
		because(w.keyPos("output"), "%s has %s", w.op.Name, listOf("result", w.outputNames())).
		advise("set every result that is not optional")
}
