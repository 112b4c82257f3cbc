package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// byCases restates e >= 0 for each argument of a min or max in e,
// if that is all there is to e or if one of the cases is then decided.
func byCases(e Expr) (Cond, bool) {
	t := e.sum.terms[len(e.sum.terms)-1]
	if !t.atom.isExtremum() || t.atom.height > maxRewriteHeight || len(t.atom.args) > maxFlattened {
		return Cond{}, false
	}
	rest := e.addScaled(t.atom.self, -t.coef)
	cases := each.Of(t.atom.args, func(arg Expr) Expr { return rest.addScaled(arg, t.coef) })
	if rest.sum != nil && !slices.ContainsFunc(cases, func(c Expr) bool { return c.sum == nil }) {
		return Cond{}, false
	}
	if (t.atom.kind == maxAtom) == (t.coef > 0) {
		return Or(each.Of(cases, nonNegative)...), true
	}
	return And(each.Of(cases, nonNegative)...), true
}

// asThreshold restates h - (h + 3)//4 >= 1 as h >= 2, where e's one symbol decides it from some value on.
func asThreshold(e Expr) (Cond, bool) {
	n := e.sum
	if len(n.terms) < 2 || n.only == nil || !n.only.natural || n.partial || n.table() == nil || n.table().step == 0 {
		return Cond{}, false
	}
	t := n.table()
	rising := t.step > 0
	threshold := int64(-1)
	_ = Catch(func() {
		c := cycle{period: 1}.withSignOf(t, mul(e.k, -1))
		if c.start > maxTableCells {
			return
		}
		first := c.start
		for first > 0 && (add(t.at(first-1), e.k) >= 0) == rising {
			first--
		}
		for h := range first {
			if (add(t.at(h), e.k) >= 0) == rising {
				return
			}
		}
		threshold = first
	})
	if threshold < 0 {
		return Cond{}, false
	}
	if rising {
		return Ge(n.only.self, Int(threshold)), true
	}
	return Le(n.only.self, Int(threshold-1)), true
}

// withoutFlag restates 7*h - f >= 20 as h >= 3, for an f of two values that makes no difference.
func withoutFlag(e Expr) (Cond, bool) {
	terms := e.sum.terms
	if len(terms) != 2 || magnitude(terms[0].coef) <= magnitude(terms[1].coef) {
		return Cond{}, false
	}
	b := terms[1].atom.currentBounds()
	if b != (interval{0, 1}) {
		return Cond{}, false
	}
	rest := e.addScaled(terms[1].atom.self, -terms[1].coef)
	c := nonNegative(rest)
	return c, c == nonNegative(rest.plus(terms[1].coef))
}

// byParts restates a bound on a broadcast or a choice as bounds on what it is made of.
func byParts(e Expr) (Cond, bool) {
	t, ok := e.single()
	if !ok || t.atom.height > maxRewriteHeight {
		return Cond{}, false
	}
	a := t.atom
	bound := func(arg Expr) Cond { return nonNegative(arg.times(t.coef).plus(e.k)) }
	switch {
	case a.kind == selectAtom:
		c := a.test.Simplified()
		return And(Or(c.Not(), bound(a.args[1])), Or(c, bound(a.args[2]))), true
	case !a.isShortBroadcast():
		return Cond{}, false
	case t.coef+e.k >= 0: // 1 meets the bound, so every part must
		return And(each.Of(a.args, bound)...), true
	}
	return Or(each.Of(a.args, bound)...), true
}
