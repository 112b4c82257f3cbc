package signature

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/manifest/source"
)

// walker goes through a function's statements once, in order, taking both sides of each branch.
type walker struct {
	*comparison
	state
	*frame
	effects

	isRule   func(*gocode.Object) bool
	fuel     int
	optional []int    // the arguments that are optional operands, by their bit in operands
	excused  operands // tested in a way that the walk cannot follow
	demanded operands // on some path, their absence ends the function
	set      map[int]bool
	notable  int // counts what makes one call of a helper differ from the next
	decided  int // counts the branches of which a constant hid one side

	lastHidden ast.Expr // the latest call that was not followed, and may not return
}

// effects are what code that the walk could not follow may have done.
type effects struct {
	setsAny     bool // code that may set any result has run
	callsHidden bool // a method of the context has, whose body is out of sight
	mayStop     bool // a call has that may never return
}

// frame is one call of a function.
type frame struct {
	function *gocode.Object
	caller   *frame
	depth    int

	returns   state   // where all the return statements so far meet
	values    []value // what they return
	successes int     // how many of them may be no failure
	targets   []*target
}

// maxSteps bounds the statements and expressions that one walk goes through.
const maxSteps = 1 << 17

func (m *comparison) walk(params []value, isRule func(*gocode.Object) bool) *walker {
	w := &walker{comparison: m, state: state{reach: always}, isRule: isRule, fuel: maxSteps, set: map[int]bool{}}
	for i, arg := range m.op.Args {
		if arg.Optional && arg.IsOperand() && len(w.optional) < maxTested {
			w.optional = append(w.optional, i)
		}
	}
	if len(m.accessors)+len(w.optional) > 0 {
		w.run(m.fn, value{kind: context}, params, map[*gocode.Object]value{})
	}
	return w
}

// bit returns the set that holds an argument, if it is an optional operand.
func (w *walker) bit(arg int) operands {
	if at := slices.Index(w.optional, arg); at >= 0 {
		return 1 << at
	}
	return 0
}

func (w *walker) ref(e ast.Expr) gocode.Ref { return gocode.Ref{File: w.function.File, Expr: e} }

func (w *walker) pos(n ast.Node) source.Pos { return w.function.File.Pos(n.Pos()) }

// spend reports whether the walk can afford some more steps.
func (w *walker) spend(steps int) bool {
	if w.fuel -= steps; w.fuel <= 0 {
		w.giveUp()
	}
	return w.fuel > 0
}

// giveUp ends the walk, and keeps it from drawing conclusions from what it has not seen.
func (w *walker) giveUp() {
	w.fuel, w.setsAny, w.excused = 0, true, ^operands(0)
	w.notable++
}

func (w *walker) block(statements []ast.Stmt) {
	for _, s := range statements {
		w.statement(s, "")
	}
}

func (w *walker) statement(s ast.Stmt, label string) {
	if w.reach == never || !w.spend(1+len(w.vars)/16) { // a branch copies the variables
		return
	}
	switch s := s.(type) {
	case *ast.BlockStmt:
		w.block(s.List)
	case *ast.LabeledStmt:
		w.statement(s.Stmt, s.Label.Name)
	case *ast.ExprStmt:
		w.callStatement(s)
	case *ast.AssignStmt:
		w.assignment(s)
	case *ast.IncDecStmt:
		w.assign(s.X, value{tells: w.eval(s.X).tells})
	case *ast.DeclStmt:
		w.declaration(s)
	case *ast.DeferStmt:
		w.maybe(func() { w.eval(s.Call) })
	case *ast.GoStmt:
		w.maybe(func() { w.eval(s.Call) })
	case *ast.ReturnStmt:
		w.returnStatement(s)
	case *ast.BranchStmt:
		w.jump(s)
	case *ast.IfStmt:
		w.statement(s.Init, "")
		w.branch(w.test(w.eval(s.Cond)), func() { w.block(s.Body.List) }, func() { w.statement(s.Else, "") })
	case *ast.SwitchStmt:
		w.switchStatement(s, label)
	case *ast.TypeSwitchStmt:
		w.statement(s.Init, "")
		w.statement(s.Assign, "")
		w.within(label, false, func() { w.clauses(s.Body.List, func(ast.Expr) truth { return truth{always, always} }) })
	case *ast.ForStmt:
		w.statement(s.Init, "")
		w.loop(s, label, s.Body, func() truth { return w.test(w.eval(s.Cond)) })
	case *ast.RangeStmt:
		w.rangeStatement(s, label)
	case *ast.SelectStmt, *ast.SendStmt, *ast.BadStmt:
		w.giveUp()
	}
}

// branch walks both sides of a condition, and goes on from where they meet.
func (w *walker) branch(t truth, yes, no func()) {
	before, successes := w.state, w.successes
	split := before.reach.and(t.yes) != never && before.reach.and(t.no) != never
	w.state = before.when(t.yes)
	w.conditional = before.conditional || split
	yes()
	first := w.state
	w.state = state{before.reach.and(t.no), before.conditional || split, before.vars}
	no()
	w.state = w.join(first, w.state)
	w.conditional = before.conditional || split && w.successes > successes
}

// maybe walks code that may not run.
func (w *walker) maybe(code func()) { w.branch(truth{always, always}, code, func() {}) }

// leave ends the operator's function on this path.
func (w *walker) leave() {
	if w.reach != never {
		_, absent := w.reach.settled()
		w.demanded |= absent
	}
	w.reach = never
}

func (w *walker) returnStatement(s *ast.ReturnStmt) {
	results := w.function.Results()
	values := w.evalAll(s.Results, len(results))[:len(results)]
	for i, named := range results {
		if len(s.Results) == 0 && named.Name != nil {
			values[i] = w.eval(named.Name)
		}
	}
	if w.reach == never {
		return
	}
	for i := range w.values {
		values[i] = w.either(w.values[i], w.returns.reach, values[i], w.reach)
	}
	if !w.isFailure(s) {
		w.successes++
	}
	w.values, w.returns = values, w.join(w.returns, w.when(always))
	if w.caller == nil {
		w.leave()
	}
	w.reach = never
}

// isFailure goes by the way in which errors are named. Where that misleads, what follows is merely
// taken for conditional.
func (w *walker) isFailure(s *ast.ReturnStmt) bool {
	if len(s.Results) == 0 || len(w.function.Status()) == 0 {
		return false
	}
	last := s.Results[len(s.Results)-1]
	if call, ok := last.(*ast.CallExpr); ok {
		last = call.Fun
	}
	text := w.function.File.Source(last)
	return text == "false" && w.caller == nil || strings.HasPrefix(text, "err") || strings.Contains(text, "Err")
}
