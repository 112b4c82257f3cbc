package signature

import (
	"go/ast"
	"go/token"
	"maps"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// target is a statement that break or continue can leave.
type target struct {
	label  string
	isLoop bool
	leaves state
}

// within walks a statement that break can leave.
func (w *walker) within(label string, isLoop bool, code func()) {
	t, conditional, successes := &target{label: label, isLoop: isLoop}, w.conditional, w.successes
	w.targets = append(w.targets, t)
	code()
	w.targets = w.targets[:len(w.targets)-1]
	w.state = w.join(w.state, t.leaves)
	w.conditional = conditional || w.successes > successes
}

// jump takes continue for break: what a loop changes is unknown in any turn of it.
func (w *walker) jump(s *ast.BranchStmt) {
	for _, t := range slices.Backward(w.targets) {
		isMeant := s.Label == nil && (t.isLoop || s.Tok == token.BREAK) || s.Label != nil && s.Label.Name == t.label
		if isMeant && (s.Tok == token.BREAK || s.Tok == token.CONTINUE) {
			t.leaves, w.reach = w.join(t.leaves, w.when(always)), never
			return
		}
	}
	if s.Tok != token.FALLTHROUGH {
		w.giveUp()
	}
}

func (w *walker) switchStatement(s *ast.SwitchStmt, label string) {
	w.statement(s.Init, "")
	tag := w.eval(s.Tag)
	w.within(label, false, func() {
		w.clauses(s.Body.List, func(e ast.Expr) truth {
			if s.Tag == nil {
				return w.test(w.eval(e))
			}
			return w.test(w.combine(tag, token.EQL, w.eval(e), e))
		})
	})
}

func (w *walker) clauses(list []ast.Stmt, matches func(ast.Expr) truth) {
	// Every label is tried before the default is taken, wherever that stands.
	entries := make([]state, len(list))
	for i, s := range list {
		for _, e := range s.(*ast.CaseClause).List {
			t := matches(e)
			entries[i], w.reach = w.join(entries[i], w.when(t.yes)), w.reach.and(t.no)
		}
	}
	after := w.state
	if at := slices.IndexFunc(list, func(s ast.Stmt) bool { return s.(*ast.CaseClause).List == nil }); at >= 0 {
		entries[at], after = after, state{}
	}
	var fallen state
	for i, s := range list {
		body := s.(*ast.CaseClause).Body
		w.state, fallen = w.join(entries[i], fallen), state{}
		w.conditional = true
		w.block(body)
		if jump, ok := lastOf(body).(*ast.BranchStmt); ok && jump.Tok == token.FALLTHROUGH {
			fallen = w.state
		} else {
			after = w.join(after, w.state)
		}
	}
	w.state = after
}

func lastOf(statements []ast.Stmt) ast.Stmt {
	if len(statements) == 0 {
		return nil
	}
	return statements[len(statements)-1]
}

func (w *walker) rangeStatement(s *ast.RangeStmt, label string) {
	over, runs := w.eval(s.X), truth{always, always}
	if over.kind == operand || over.kind == length {
		runs.yes = w.test(w.presence(over.index)).yes
	} else {
		w.lose(over)
	}
	w.loop(s, label, s.Body, func() truth { return runs })
}

// loop walks a loop's body once, for a turn in which nothing is known of what the loop changes.
func (w *walker) loop(s ast.Stmt, label string, body *ast.BlockStmt, runs func() truth) {
	for n := range ast.Preorder(s) {
		if !w.spend(1) {
			return
		}
		for _, name := range gocode.AssignedNames(n) {
			w.forget(name)
		}
	}
	// A closure that the loop calls may change a variable too.
	maps.DeleteFunc(w.vars, func(name *gocode.Object, v value) bool { return v.kind == literal && name.Changes() })
	w.within(label, true, func() { w.branch(runs(), func() { w.block(body.List) }, func() {}) })
}
