package sym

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
		return Min(one, mapped(c.args, Cond.Flag)...)
	default:
		return Max(Expr{}, mapped(c.args, Cond.Flag)...)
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
	// gap returns the bounds of a - b where the condition holds.
	gap := func(where Cond) (d interval) {
		c.space.Suppose(where, func() { d = a.Sub(b).Simplified().bounds() })
		return d
	}
	then, otherwise := gap(c), gap(c.Not())
	switch {
	case otherwise == interval{}:
		return a
	case then == interval{}:
		return b
	case then.lo >= 0 && otherwise.hi <= 0:
		return Max(a, b)
	case then.hi <= 0 && otherwise.lo >= 0:
		return Min(a, b)
	}
	return choose(c, a, b)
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
