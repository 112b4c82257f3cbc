package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// Div returns e // f, rounded down. The result presumes that f is not 0.
func (e Expr) Div(f Expr) Expr {
	if f.sum == nil {
		return e.over(f.k)
	}
	if e.Is(0) {
		return e
	}
	if f.startsNegative() {
		e, f = e.Neg(), f.Neg()
	}
	g := gcd(f.content(), f.k)
	if quotient, ok := exactQuotient(e, f.shrink(g)); ok {
		return quotient.over(g)
	}
	if common := commonFactors(e, f); len(common) > 0 {
		return e.without(common).Div(f.without(common))
	}
	if e.bounds().lo >= 0 && f.Sub(e).bounds().lo > 0 {
		return Expr{}
	}
	g = gcd(g, gcd(e.content(), e.k))
	return newAtom(divAtom, e.shrink(g), f.shrink(g)).self
}

// Mod returns e % f, which has the sign of f.
func (e Expr) Mod(f Expr) Expr { return e.Sub(f.Mul(e.Div(f))) }

// Divisible is the condition that e is a multiple of a positive f.
func Divisible(e, f Expr) Cond {
	quotient := e.Div(f)
	// A quotient may be a division that e held, or one merged with it, and its remainder is then another.
	if a := quotient.lone(); a != nil && a.kind == divAtom && a.args[0].Mul(f) == a.args[1].Mul(e) {
		e, f = a.args[0], a.args[1] // without the factors that they share
		if atLeast(e, Expr{}) && atLeast(f, e) {
			return Or(Eq(e, f), Eq(e, Expr{}))
		}
	}
	return Eq(quotient.Mul(f), e)
}

// CeilDiv returns e / f, rounded up.
func (e Expr) CeilDiv(f Expr) Expr { return e.Neg().Div(f).Neg() }

// over returns e // c.
func (e Expr) over(c int64) Expr {
	switch {
	case e.sum == nil || c == 0:
		return Int(floorDiv(e.k, c))
	case c < 0:
		return e.Neg().over(mul(c, -1))
	case c == 1:
		return e
	}
	whole, rest := make([]term, 0, 4), make([]term, 0, 4)
	for _, t := range e.sum.terms {
		if t.coef%c == 0 {
			whole = append(whole, term{t.coef / c, t.atom})
		} else {
			rest = append(rest, t)
		}
	}
	return fromTerms(whole, floorDiv(e.k, c)).Add(fraction(fromTerms(rest, floorMod(e.k, c)), c))
}

// fraction returns x // c where x's constant is in [0, c) and no coefficient is a multiple of c.
func fraction(x Expr, c int64) Expr {
	if x.sum == nil {
		return Expr{}
	}
	if x.startsNegative() {
		return x.Neg().plus(c - 1).over(c).Neg()
	}
	if g := gcd(x.content(), c); g > 1 {
		return x.shrink(g).over(c / g)
	}
	if q, ok := x.bounds().floorOver(c).point(); ok {
		return Int(q)
	}
	if t, ok := x.single(); ok {
		a := t.atom
		// Divisors whose product would overflow stay nested.
		if both, fits := tryMul(a.divisor(), c); t.coef == 1 && fits && 0 < both && both < 1<<60 {
			return a.args[0].plus(x.k * a.divisor()).over(both)
		}
		if a.isExtremum() && a.height <= maxRewriteHeight && a.args[1].sum == nil {
			return extremum(a.kind, each.Of(a.args, func(arg Expr) Expr { return arg.times(t.coef).plus(x.k).over(c) }))
		}
	}
	return newAtom(divAtom, x, Int(c)).self
}

// exactQuotient divides polynomials, if that leaves no remainder.
func exactQuotient(e, f Expr) (Expr, bool) {
	var quotient Expr
	divisor := f.leading()
	for steps := 0; e.sum != nil && steps < maxEffort; steps++ {
		lead := e.leading()
		factors, ok := removeFactors(lead.atom.factors(), divisor.atom.factors())
		if !ok || lead.coef%divisor.coef != 0 {
			return Expr{}, false
		}
		step := monomial(floorDiv(lead.coef, divisor.coef), factors)
		quotient, e = quotient.Add(step), e.Sub(step.Mul(f))
	}
	return quotient, e.Is(0)
}

// leading returns the greatest term in an order that multiplication preserves.
func (e Expr) leading() term {
	return slices.MaxFunc(e.sum.terms, func(a, b term) int {
		x, y := a.atom.factors(), b.atom.factors()
		if len(x) != len(y) {
			return len(x) - len(y)
		}
		return slices.CompareFunc(x, y, byAge)
	})
}

func monomial(coef int64, factors []Expr) Expr {
	if len(factors) == 0 {
		return Int(coef)
	}
	return productOf(factors).self.times(coef)
}

// removeFactors returns from less each of the factors, and whether all were there.
func removeFactors(from, factors []Expr) (rest []Expr, all bool) {
	rest, all = slices.Clone(from), true
	for _, f := range factors {
		if i := slices.Index(rest, f); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		} else {
			all = false
		}
	}
	return rest, all
}

// commonFactors returns the atoms that divide every term of every expression.
func commonFactors(exprs ...Expr) []Expr {
	if slices.ContainsFunc(exprs, func(e Expr) bool { return e.k != 0 || e.sum == nil }) {
		return nil
	}
	common := exprs[0].sum.terms[0].atom.factors()
	for _, e := range exprs {
		for _, t := range e.sum.terms {
			lacking, _ := removeFactors(common, t.atom.factors())
			if len(lacking) == len(common) {
				return nil
			}
			common, _ = removeFactors(common, lacking)
		}
	}
	return common
}

// without divides e by some of its common factors.
func (e Expr) without(common []Expr) Expr {
	return Sum(each.Of(e.sum.terms, func(t term) Expr {
		rest, _ := removeFactors(t.atom.factors(), common)
		return monomial(t.coef, rest)
	})...)
}
