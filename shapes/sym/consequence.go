package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// Consequence returns a plainer condition that c implies and that assuming c would not reveal:
// what it says of the inputs, given the limits of its unknowns, or that the factors of a product are positive.
func (c Cond) Consequence() Cond {
	switch {
	case c.decided() || c.op == neOp:
		return Cond{}
	case c.op == andOp:
		return And(each.Of(c.args, Cond.Consequence)...)
	case c.unknown:
		return c.knowable()
	case c.op == orOp:
		return Cond{}
	}
	e := c.e
	if c.op == eqOp {
		e = e.withLeadPositive()
	}
	if factors, rest, ok := e.asProduct(); ok && rest < 0 {
		return allPositive(factors)
	}
	return Cond{}
}

func (c Cond) knowable() Cond {
	if !c.HasUnknown() {
		return c
	}
	switch c.op {
	case geOp:
		return knowablyNonNegative(c.e, maxFlattened)
	case eqOp:
		return And(knowablyNonNegative(c.e, maxFlattened), knowablyNonNegative(c.e.Neg(), maxFlattened))
	case neOp:
		return Cond{}
	default:
		return join(c.op, each.Of(c.args, Cond.knowable))
	}
}

// knowablyNonNegative weakens e >= 0 by putting each unknown at its most favourable.
func knowablyNonNegative(e Expr, steps int) Cond {
	i := slices.IndexFunc(e.terms(), func(t term) bool { return t.atom.unknown })
	if i < 0 {
		return nonNegative(e.Simplified())
	}
	if steps == 0 {
		return Cond{}
	}
	t := e.sum.terms[i]
	b, end := t.atom.currentBounds(), bit(t.coef > 0)
	var extremes []Expr
	if n := [2]int64{b.lo, b.hi}[end]; n != infinity && n != negInfinity {
		extremes = append(extremes, Int(n))
	}
	if limits := t.atom.self.Limits(); int64(len(limits)) > end && limits[end].sum != nil {
		extremes = append(extremes, limits[end])
	}
	return And(each.Of(extremes, func(extreme Expr) Cond {
		return knowablyNonNegative(e.addScaled(extreme.Sub(t.atom.self), t.coef), steps-1)
	})...)
}

// Pruned returns c without the alternatives that cannot hold, or that hold only where another does.
func (c Cond) Pruned() Cond {
	switch {
	case c.decided() || c.args == nil || len(c.args) > maxFlattened || c.height > maxRewriteHeight || c.isOnOneInput():
		return c
	case c.op == andOp:
		return And(each.Of(c.args, Cond.Pruned)...)
	case !slices.ContainsFunc(c.args, func(arg Cond) bool { return arg.op != eqOp }):
		return c // the commonest, from broadcasting, has nothing to prune
	}
	kept := slices.Clone(c.args)
	for i, arg := range slices.Backward(c.args) {
		others, needless := slices.Concat(kept[:i], kept[i+1:]), true
		c.space.Suppose(arg, func() { needless = Or(each.Of(others, Cond.Simplified)...).IsTrue() })
		if needless {
			kept = others
		}
	}
	return Or(kept...)
}
