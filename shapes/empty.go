package shapes

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// AssumePositive is for a rule whose kernel accepts a size of 0, but whose formulas would be much longer
// for it. If only an empty input makes the size 0, it takes that input not to be, which the result lists
// under AssumedPositive and not Requirements. It reports whether the size is then positive.
func (c *Ctx) AssumePositive(size sym.Expr) bool {
	one := sym.Int(1)
	positive := sym.Ge(size.Simplified(), one)
	if positive.IsTrue() || positive.IsFalse() || size.HasUnknown() {
		return positive.IsTrue()
	}
	symbols, enough := size.Symbols(), false
	conds := each.Of(symbols, func(symbol sym.Expr) sym.Cond { return sym.Ge(symbol, one) })
	c.run.space.Suppose(sym.And(conds...), func() { enough = positive.Simplified().IsTrue() })
	for i, cond := range conds {
		if enough && !cond.IsTrue() {
			c.run.assumed[symbols[i]] = cond
			c.run.require(Need{Op: c.op, cond: cond, format: "takes %s not to be 0", sizes: symbols[i : i+1], assumed: true})
		}
	}
	return enough
}

// assumeLoopsRun gives a rank to each loop variable that keeps its placeholder only on an empty input.
// It comes last, so that it hides no requirement.
func (r *run) assumeLoopsRun() {
	for _, loop := range r.outerLoops {
		r.ctx.op = loop
		for _, id := range loop.Results {
			if cond, _, _, ok := r.read(id).tensor.Cases(); ok {
				if size, ok := cond.Only(); ok && cond == sym.Ge(size, sym.Int(1)) {
					r.ctx.AssumePositive(size)
				}
			}
		}
	}
}

// confirm makes a requirement of an assumption, which the facts would otherwise hide.
func (r *run) confirm(size, least sym.Expr) {
	if cond, ok := r.assumed[size]; ok && least.Is(1) && r.scopes == 0 {
		delete(r.assumed, size)
		r.needs = append(r.needs, Need{Op: r.ctx.op, cond: cond, format: needsAtLeast, sizes: []sym.Expr{size, least}})
	}
}

// UnlessEmpty runs f, whose requirements the kernel checks only where none of the sizes is 0.
func (c *Ctx) UnlessEmpty(sizes []sym.Expr, f func()) {
	outer := c.excuses
	c.excuses = sizes
	defer func() { c.excuses = outer }()
	f()
}

// excused returns the condition that cond holds, or that a size which excuses it is 0.
func (c *Ctx) excused(cond sym.Cond) sym.Cond {
	for _, size := range c.excuses {
		if cond = cond.Simplified(); cond.IsTrue() {
			break
		}
		empty, needless := sym.Le(size.Simplified(), sym.Int(0)), true
		if !empty.IsFalse() {
			c.run.space.Suppose(empty, func() { needless = cond.Simplified().IsTrue() })
		}
		if !needless && !c.AssumePositive(size.Simplified()) {
			cond = sym.Or(empty, cond)
		}
	}
	return cond
}

// summarize sets the result's requirements, and the assumptions that they do not imply.
func (r *run) summarize() {
	var needs []Need
	var assumed []sym.Expr
	for _, need := range r.needs {
		if need.assumed {
			assumed = append(assumed, need.sizes[0])
		} else {
			needs = append(needs, need)
		}
	}
	alone := map[sym.Expr][]sym.Cond{} // the requirements on each one symbol
	for _, clause := range r.space.Summarize(each.Of(needs, func(n Need) sym.Cond { return n.cond })) {
		from := each.Of(slices.Compact(clause.From), func(i int) Need { return needs[i] })
		r.Requirements = append(r.Requirements, Requirement{Cond: clause.Cond, Enough: clause.Enough, Needs: from})
		if symbol, ok := clause.Cond.Only(); ok {
			alone[symbol] = append(alone[symbol], clause.Cond)
		}
	}
	listed := map[sym.Expr]bool{}
	for _, size := range assumed {
		name, _ := size.Name()
		empty := sym.NewValuation(map[string]int64{name: 0})
		refusesEmpty := func(cond sym.Cond) bool {
			holds, decided := empty.Holds(cond)
			return decided && !holds
		}
		if !listed[size] && !slices.ContainsFunc(alone[size], refusesEmpty) {
			r.AssumedPositive, listed[size] = append(r.AssumedPositive, size), true
		}
	}
}
