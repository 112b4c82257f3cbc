package sym

import "github.com/opvet/opvet/shapes/internal/each"

// Flag returns 1 where c holds and 0 elsewhere.
func (c Cond) Flag() Expr {
	one := Int(1)
	switch {
	case c.IsTrue():
		return one
	case c.IsFalse():
		return Expr{}
	}
	switch c.op {
	case geOp:
		return Min(Max(c.e.plus(1), Expr{}), one)
	case neOp:
		return Min(Max(c.e, c.e.Neg()), one)
	case eqOp:
		return one.Sub(c.negation().Flag())
	case andOp:
		return Min(one, each.Of(c.args, Cond.Flag)...)
	default:
		return Max(Expr{}, each.Of(c.args, Cond.Flag)...)
	}
}

// Select returns a where c holds and b elsewhere.
func Select(c Cond, a, b Expr) Expr {
	switch c = c.Simplified(); {
	case c.IsTrue() || a == b:
		return a
	case c.IsFalse():
		return b
	}
	gap := a.Sub(b)
	then, otherwise := gap.boundsWhere(c), gap.boundsWhere(c.Not())
	// What one side presumes, such as that sizes broadcast, need not hold where the other is chosen.
	switch {
	case otherwise == interval{} && (!gap.isPartial() || !a.isPartial()):
		return a
	case then == interval{} && (!gap.isPartial() || !b.isPartial()):
		return b
	case gap.isPartial():
	case then.lo >= 0 && otherwise.hi <= 0:
		return Max(a, b)
	case then.hi <= 0 && otherwise.lo >= 0:
		return Min(a, b)
	}
	return choose(c, a, b)
}

// boundsWhere returns the bounds of e where c holds, or 0 if it cannot.
func (e Expr) boundsWhere(c Cond) (b interval) {
	switch {
	case e.sum == nil:
		return e.bounds()
	case !c.decided() && c.op == orOp && c.only == nil && len(c.args) <= maxPairs:
		// Supposing a choice of alternatives would teach nothing.
		b = e.boundsWhere(c.args[0])
		for _, alternative := range c.args[1:] {
			b = b.hull(e.boundsWhere(alternative))
		}
	default:
		e.sum.space.Suppose(c, func() { b = e.Simplified().bounds() })
	}
	return b
}

// choose is Select without its reasoning.
func choose(c Cond, a, b Expr) Expr {
	a, _ = a.where(c)
	_, b = b.where(c)
	flag := c.Flag()
	switch {
	case flag.Is(1) || a == b:
		return a
	case flag.Is(0):
		return b
	case a.sum == b.sum:
		return b.Add(a.Sub(b).Mul(flag))
	}
	choice := newAtom(selectAtom, flag, a, b)
	choice.test, c.tested, c.negation().tested = c, true, true
	return choice.self
}

// where returns e where c holds and where it does not, if e is a choice by c, and otherwise e twice.
func (e Expr) where(c Cond) (then, otherwise Expr) {
	if a := e.lone(); a != nil && a.kind == selectAtom && a.test == c {
		return a.args[1], a.args[2]
	}
	return e, e
}

// testOf returns the condition of the first of the expressions that is a simple choice.
func testOf(exprs ...Expr) (Cond, bool) {
	for _, e := range exprs {
		if a := e.lone(); a != nil && a.kind == selectAtom && a.height <= maxRewriteHeight {
			return a.test, true
		}
	}
	return Cond{}, false
}
