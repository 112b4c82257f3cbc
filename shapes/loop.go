package shapes

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

const (
	maxUnrolled = 16 // passes of a loop that are followed one by one
	// A state of size 1 is broadcast on the first pass, and what is made from it grows on the second.
	settlingPasses = 2
	maxShrinking   = 6  // passes of a loop that halves a tensor until it has another's size
	maxGuesses     = 16 // of how its sizes grow, before they are all taken to vary
)

// RunWhile runs an operation that repeats its block, and sets its results. Its operands,
// and the values that the block yields, are a condition and then the values that it carries.
func (c *Ctx) RunWhile() {
	r, op, operator := c.run, c.op, c.operator
	if len(op.Operands) == 0 || len(op.Blocks) != 1 {
		panic(invalid("needs a condition and one block"))
	}
	r.budget.enter(op, r.loops)
	if r.loops == 0 {
		r.outerLoops = append(r.outerLoops, op)
	}
	r.loops++
	defer func() { r.loops-- }()
	l := loop{r, op}
	state := r.readAll(op.Operands)
	pass := 0
	for ; pass < maxUnrolled && r.budget.mayUnroll() && l.goesOn(state).IsTrue(); pass++ {
		state = l.pass(state)
	}
	passes := settlingPasses - min(pass, settlingPasses)
	if r.loops == 1 && r.budget.mayUnroll() && l.endsWithin(state, maxShrinking) {
		passes = maxShrinking
	}
	results := l.settle(state, passes)
	c.op, c.operator, c.results = op, operator, results
}

// A loop's state is its condition followed by the values that it carries.
type loop struct {
	*run
	op *Op
}

func (l loop) goesOn(state []Value) sym.Cond { return l.truth(l.op, state[0]) }

func (l loop) pass(state []Value) []Value {
	return l.runBlock(l.op, &l.op.Blocks[0], state[1:], len(state))
}

// endsWithin reports whether a loop that changes the shape of something on every pass is sure to end after so many.
func (l loop) endsWithin(state []Value, passes int) (ends bool) {
	goesOn := l.goesOn(state)
	if passes == 0 || goesOn.IsFalse() || goesOn.HasUnknown() {
		return goesOn.IsFalse()
	}
	l.trials++
	defer func() { l.trials-- }()
	sameShape := func(a, b Value) bool { return slices.Equal(a.tensor.shape, b.tensor.shape) }
	l.suppose(l.op, goesOn, func() []Value {
		state = each.Of(state, func(v Value) Value { return v.mapSizes(sym.Expr.Simplified) })
		next := l.pass(state)
		ends = l.goesOn(next).IsFalse() || !slices.EqualFunc(state, next, sameShape) && l.endsWithin(next, passes-1)
		return nil
	})
	return ends
}

// settle follows some passes that may or may not run, and then the rest by induction.
func (l loop) settle(state []Value, passes int) []Value {
	return l.branch(l.op, l.goesOn(state), func() []Value {
		if passes == 0 {
			return l.remaining(state)
		}
		return l.settle(l.pass(state), passes-1)
	}, func() []Value { return state[1:] })
}

// A growth guesses that each size of some values changes by the same amount on every pass.
type growth struct {
	cells         []*cell // whose values follow the carried ones
	first, second []Value // before and after one pass; second Varies where the guess has failed
}

// after returns the values after so many passes.
func (g *growth) after(passes sym.Expr) []Value {
	return zip(g.first, g.second, picker(func(a, b sym.Expr) (sym.Expr, bool) {
		return a.Add(b.Sub(a).Mul(passes)), true
	}).values)
}

// correct drops the guesses that a pass did not bear out, and reports whether there were any.
func (g *growth) correct(guessed, got []Value) bool {
	borneOut := zip(guessed, got, picker(pickCommon).values)
	before := g.second
	g.second = zip(g.second, borneOut, picker(func(a, _ sym.Expr) (sym.Expr, bool) { return a, true }).values)
	return !slices.EqualFunc(before, g.second, Value.equal)
}

// try runs one pass from these values of the growth, and undoes it.
func (l loop) try(g *growth, values []Value) outcome {
	carried := len(values) - len(g.cells)
	return l.suppose(l.op, sym.Bool(true), func() []Value {
		values = l.vary(values)
		for i, c := range g.cells {
			l.write(c, values[carried+i])
		}
		return l.pass(slices.Concat([]Value{{}}, values[:carried]))
	})
}

func (l loop) vary(values []Value) []Value {
	return each.Of(values, func(v Value) Value { return l.instance(l.op, "it changes from one pass of the loop to the next", v) })
}

// reached returns the values of the growth after a pass, and adds the cells that it was the first to change.
func (g *growth) reached(o *outcome) (values []Value, more bool) {
	for _, c := range o.cells {
		if !slices.Contains(g.cells, c) {
			g.cells, g.first, g.second, more = append(g.cells, c), append(g.first, c.Value), append(g.second, o.after[c]), true
		}
	}
	return append(slices.Clone(o.results[1:]), each.Of(g.cells, o.state)...), more
}

// remaining returns the carried values at the end of a loop that has at least one pass to go.
// It guesses their growth from that pass, and proves the guess by induction on the pass's number.
func (l loop) remaining(state []Value) []Value {
	l.trials++
	defer func() { l.trials-- }()
	local := len(l.origins)
	g := &growth{first: slices.Clone(state[1:]), second: slices.Clone(state[1:])}
	o := l.try(g, g.first)
	l.keep(&o, nil)
	g.second, _ = g.reached(&o)

	var limits []sym.Expr
	for guess, mayLimit := 0, true; ; guess++ {
		i := l.unknown(l.op, "it counts the passes of the loop", append([]sym.Expr{sym.Int(0)}, limits...)...)
		if guess >= maxGuesses {
			g.second = zip(g.second, g.second, picker(func(a, _ sym.Expr) (sym.Expr, bool) { return a, false }).values)
		}
		o = l.try(g, g.after(i))
		l.keep(&o, func(Need) []sym.Cond { return nil })
		got, more := g.reached(&o)
		last, counted := l.lastPass(o.results[0], i, local)
		switch {
		case counted && limits == nil && mayLimit && last != sym.Int(0):
			// Knowing that the pass is not past the last can make more sizes regular.
			limits = []sym.Expr{last}
		case limits != nil && (!counted || !sym.Eq(last, limits[0]).IsTrue()):
			limits, mayLimit = nil, false
		case !more && !g.correct(g.after(i.Add(sym.Int(1))), got):
			if !counted {
				last = l.unknown(l.op, "tensor data ends the loop", sym.Int(0))
			}
			return l.conclude(g, i, last, local)
		}
	}
}

// keep requires, for each need of a pass, the conditions that f gives, or the need itself if f is nil.
func (l loop) keep(o *outcome, f func(Need) []sym.Cond) {
	if o.problem != nil {
		panic(stop{problem: *o.problem})
	}
	for _, need := range o.needs {
		conds := []sym.Cond{need.cond}
		if f != nil {
			conds = f(need)
		}
		for _, need.cond = range conds {
			l.require(need)
		}
	}
}

// isLocal reports whether any of the symbols is an unknown that was made since the mark.
func (l loop) isLocal(symbols []sym.Expr, mark int) bool {
	return slices.ContainsFunc(symbols, func(e sym.Expr) bool {
		origin, ok := l.origins[e]
		return ok && origin.serial >= mark
	})
}

// lastPass returns the number of the pass that yields a false condition, given what pass i yields.
func (l loop) lastPass(yielded Value, i sym.Expr, local int) (sym.Expr, bool) {
	goesOn := l.truth(l.op, yielded)
	if goesOn.IsFalse() {
		return sym.Int(0), true
	}
	lastTrue, ok := goesOn.LastTrue(i)
	return sym.Max(lastTrue.Add(sym.Int(1)), sym.Int(0)), ok && !l.isLocal(lastTrue.Symbols(), local)
}

// conclude runs a pass of any number for the record, requires what the last needs, and leaves the loop.
func (l loop) conclude(g *growth, i, last sym.Expr, local int) []Value {
	l.trials--
	o := l.try(g, g.after(i))
	l.trials++
	l.keep(&o, func(need Need) (conds []sym.Cond) {
		if !last.HasUnknown() {
			l.space.Suppose(sym.Eq(i, last), func() { conds = []sym.Cond{need.cond.Simplified()} })
		}
		return slices.DeleteFunc(conds, func(c sym.Cond) bool { return l.isLocal(c.Symbols(), local) })
	})
	values := l.vary(g.after(last.Add(sym.Int(1))))
	carried := len(values) - len(g.cells)
	for n, c := range g.cells {
		l.write(c, values[carried+n])
	}
	return values[:carried]
}
