package sym

import "github.com/opvet/opvet/shapes/internal/each"

// Simplified returns e in the light of the present facts.
func (e Expr) Simplified() Expr {
	n := e.sum
	if n == nil {
		return e
	}
	if n.simpleEpoch != n.space.epoch {
		n.simple = n.simplified()
		n.simpleEpoch = n.space.epoch
	}
	if e.k == 0 {
		return n.simple
	}
	return n.simple.plus(e.k)
}

func (n *sum) simplified() Expr {
	for _, t := range n.terms {
		if t.atom.simplified() != t.atom.self {
			return Sum(each.Of(n.terms, func(t term) Expr { return t.atom.simplified().times(t.coef) })...)
		}
	}
	return Expr{sum: n}
}

func (a *atom) simplified() Expr {
	if a.rewriting {
		return a.self
	}
	if a.simpleEpoch != a.space.epoch {
		a.rewriting = true
		defer func() { a.rewriting = false }()
		a.simple = a.rewritten()
		a.simpleEpoch = a.space.epoch
	}
	return a.simple
}

func (a *atom) rewritten() Expr {
	if n, ok := a.currentBounds().point(); ok {
		return Int(n)
	}
	if a.replacement != nil {
		return a.replacement.Simplified()
	}
	if a.kind == symbolAtom || a.isAnchor() || a.height > maxDepth {
		return a.self
	}
	e := a.with(each.Of(a.args, Expr.Simplified))
	if e != a.self {
		return e.Simplified()
	}
	return e
}

// with returns the atom's function of other arguments.
func (a *atom) with(args []Expr) Expr {
	switch a.kind {
	case divAtom:
		if args[1].Is(0) {
			return a.self // the requirement that it is not 0 fails, and is what to report
		}
		return args[0].Div(args[1])
	case selectAtom:
		return choose(a.test.Simplified(), args[1], args[2])
	case productAtom:
		return Product(args...)
	case broadcastAtom:
		return broadcast(args)
	default:
		return extremum(a.kind, args)
	}
}

// Simplified returns c in the light of the present facts.
func (c Cond) Simplified() Cond {
	if c.decided() {
		return c
	}
	if c.simpleEpoch != c.space.condEpoch {
		c.simple = c.simplified()
		c.simpleEpoch = c.space.condEpoch
	}
	return c.simple
}

func (c Cond) simplified() Cond {
	if c.holds || c.fails {
		return Bool(c.holds)
	}
	switch c.op {
	case geOp:
		return nonNegative(c.e.Simplified())
	case eqOp:
		return isZero(c.e.Simplified())
	case neOp:
		return isNotZero(c.e.Simplified())
	default:
		return join(c.op, each.Of(c.args, Cond.Simplified))
	}
}

func isNotZero(e Expr) Cond {
	zero := isZero(e)
	switch b := e.bounds(); {
	case zero.decided():
		return Bool(zero.IsFalse())
	case b.lo == 0:
		return nonNegative(e.plus(-1))
	case b.hi == 0:
		return nonNegative(e.Neg().plus(-1))
	}
	return zero.negation().settled()
}

// Tidy returns e simplified and written for people: 4*(h//16) as h//4, once h % 16 == 0 is a fact.
// It is the last step, because [Expr.Simplified] undoes it.
func (e Expr) Tidy() Expr { return e.Simplified().unanchored() }

func (e Expr) unanchored() Expr {
	n := e.sum
	if n == nil || !n.space.anchored || n.height > maxDepth {
		return e
	}
	if n.tidyEpoch != n.space.epoch {
		n.tidy = Sum(each.Of(n.terms, term.unanchored)...)
		n.tidyEpoch = n.space.epoch
	}
	return n.tidy.plus(e.k)
}

func (t term) unanchored() Expr {
	product := Int(1)
	for _, factor := range t.atom.factors() {
		switch a := factor.lone(); {
		case a.isAnchor() && a.only.replacement.Sub(a.self.times(a.divisor())).sum == nil:
			g := gcd(t.coef, a.divisor())
			t.coef /= g
			if g > 1 {
				factor = a.only.self.plus(-a.only.replacement.k).over(a.divisor() / g)
			}
		case a.kind != symbolAtom:
			factor = a.with(each.Of(a.args, Expr.unanchored))
		}
		product = product.Mul(factor)
	}
	return product.times(t.coef)
}
