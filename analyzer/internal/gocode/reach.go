package gocode

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"
)

// dead reports whether the route passes through code that never runs on it.
func (e *Env) dead() bool {
	for _, site := range e.sites() {
		is := func(condition ast.Expr, wanted bool) bool {
			value, known := newEval(e).truth(site.ref(condition))
			return known && value == wanted
		}
		for i, n := range site.Stack[:len(site.Stack)-1] {
			next := site.Stack[i+1]
			switch n := n.(type) {
			case *ast.IfStmt:
				if next == n.Body && is(n.Cond, false) || next == n.Else && is(n.Cond, true) {
					return true
				}
			case *ast.BlockStmt:
				for _, exit := range site.File.exitsOf(n) {
					if branch, conditional := exit.(*ast.IfStmt); exit.End() <= next.Pos() && (!conditional || is(branch.Cond, true)) {
						return true
					}
				}
			}
		}
	}
	return false
}

// maxExits keeps the work on each entry of a long block constant.
const maxExits = 8

// exitsOf returns the first statements that skip the rest of a block, always or under a plain `if`.
func (f *File) exitsOf(block *ast.BlockStmt) []ast.Stmt {
	exits, known := f.exits[block]
	if known {
		return exits
	}
	for _, statement := range block.List {
		last := statement
		if branch, ok := statement.(*ast.IfStmt); ok && branch.Init == nil && len(branch.Body.List) > 0 {
			last = branch.Body.List[len(branch.Body.List)-1]
		}
		switch last.(type) {
		case *ast.ReturnStmt, *ast.BranchStmt:
			exits = append(exits, statement)
		case *ast.LabeledStmt:
			exits = nil // a goto may lead past them
		}
	}
	if f.exits == nil {
		f.exits = map[*ast.BlockStmt][]ast.Stmt{}
	}
	f.exits[block] = exits[:min(len(exits), maxExits)]
	return f.exits[block]
}

// settled simplifies a value that is the same in every run. For any other it returns the zero Ref.
func (ev *eval) settled(r Ref) Ref {
	if selector, ok := r.Expr.(*ast.SelectorExpr); ok && r.To(selector.X).importName() == nil {
		if base := r.To(selector.X).localObject(); base == nil || isLiteral(base.value) {
			return Ref{} // a setting, which code may change
		}
	}
	for {
		if o := r.Object(); o != nil && o.Kind == Var && !o.local || ev.mutable {
			return Ref{}
		}
		next, moved := ev.step(r)
		if !moved {
			return r
		}
		r = next
	}
}

// truth returns the value of a condition that is the same in every build.
func (ev *eval) truth(r Ref) (value, known bool) {
	switch r = ev.settled(r); e := r.Expr.(type) {
	case *ast.BasicLit:
		return false, e == zero
	case *ast.UnaryExpr:
		value, known = ev.truth(r.To(e.X))
		return !value, known && e.Op == token.NOT
	case *ast.BinaryExpr:
		if e.Op == token.EQL || e.Op == token.NEQ {
			value, known = equal(ev.settled(r.To(e.X)), ev.settled(r.To(e.Y)))
			return value == (e.Op == token.EQL), known
		}
		if e.Op != token.LAND && e.Op != token.LOR {
			return false, false
		}
		decisive := e.Op == token.LOR
		x, knownX := ev.truth(r.To(e.X))
		y, knownY := ev.truth(r.To(e.Y))
		if knownX && x == decisive || knownY && y == decisive {
			return decisive, true
		}
		return !decisive, knownX && knownY
	}
	if o := r.Object(); o != nil && o.Kind == Const && len(o.Others) == 0 {
		return ev.truth(o.ref(o.value))
	}
	return isBuiltin(r.Expr, "true"), isBuiltin(r.Expr, "true") || isBuiltin(r.Expr, "false")
}

// equal compares two settled values: constants, or a function with nil.
func equal(x, y Ref) (same, known bool) {
	if x.Expr == nil || y.Expr == nil {
		return false, false
	}
	if isBuiltin(y.Expr, "nil") {
		same = x.Expr == zero || isBuiltin(x.Expr, "nil")
		return same, same || x.Function() != nil
	}
	a, b := x.Constant(), y.Constant()
	if x.Expr == zero && b != nil && b.Kind() == constant.Int {
		a = constant.MakeInt64(0)
	}
	result := Combine(a, token.EQL, b)
	return result != nil && constant.BoolVal(result), result != nil
}

// withCommentedCalls makes commented-out entries of those that stand in a function which would be
// called but for a comment, as after `// registerMath()`.
func (c *Code) withCommentedCalls(entries []Entry) []Entry {
	for i, e := range entries {
		for _, site := range e.Env.sites() {
			decl, ok := site.Stack[0].(*ast.FuncDecl)
			if !ok || decl.Recv != nil || IsInit(decl) || decl.Name.Name == "main" || decl.Name.IsExported() ||
				site.File.IsComment() || !site.File.Package.startsComment(decl.Name.Name) {
				continue
			}
			if o := site.File.Declares(decl); o != nil && !slices.ContainsFunc(c.Uses(o), func(use Site) bool { return !use.File.IsComment() }) {
				if calls, _ := c.Calls(c.Uses(o)); len(calls) > 0 {
					entries[i].Env = e.Env.with(Env{site: &calls[0]})
					break
				}
			}
		}
	}
	return entries
}
