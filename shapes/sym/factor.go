package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// factored writes e as a product and a constant, if multiplying out is what made it long:
// p*q - p - q + 3 is (p - 1)*(q - 1) + 2. Each factor but the last is an atom plus a constant.
func (e Expr) factored() (factors []Expr, rest int64, ok bool) {
	if len(e.terms()) < 2 || len(e.terms()) > 2*maxFlattened || e.leading().atom.kind != productAtom {
		return nil, 0, false
	}
	_ = Catch(func() { factors, rest = factorsOf(e) })
	return factors, rest, slices.ContainsFunc(factors, func(f Expr) bool { return f.k != 0 && f.sum != nil }) && len(factors) > 1
}

func factorsOf(e Expr) (factors []Expr, rest int64) {
	if e.sum == nil || e.leading().atom.kind != productAtom {
		return []Expr{e}, 0
	}
	// e is a*q + r, and is (a + c)*q if r is c*q.
	a := e.leading().atom.args[0]
	var q Expr
	for _, t := range e.sum.terms {
		if others, has := removeFactors(t.atom.factors(), []Expr{a}); has {
			q = q.Add(monomial(t.coef, others))
		}
	}
	r, first := e.Sub(a.Mul(q)), q.sum.terms[0]
	var c int64
	if i := slices.IndexFunc(r.terms(), func(t term) bool { return t.atom == first.atom }); i >= 0 {
		c = r.sum.terms[i].coef / first.coef
	}
	if r = r.addScaled(q, mul(c, -1)); r.sum != nil {
		return []Expr{e}, 0
	}
	if inner, left := factorsOf(q); left == 0 {
		return append([]Expr{a.plus(c)}, inner...), r.k
	}
	return []Expr{a.plus(c), q}, r.k
}

// asProduct writes e as a constant plus a product of factors that are not negative.
func (e Expr) asProduct() (factors []Expr, rest int64, ok bool) {
	factors, rest, ok = e.factored()
	if t, single := e.single(); single && t.coef == 1 && t.atom.kind == productAtom {
		factors, rest, ok = t.atom.args, e.k, true
	}
	return factors, rest, ok && !slices.ContainsFunc(factors, mayBeNegative)
}

func allPositive(factors []Expr) Cond {
	return And(each.Of(factors, func(f Expr) Cond { return nonNegative(f.plus(-1)) })...)
}

// Factors returns sizes whose product is e, which is the only one unless it was made by multiplying.
func (e Expr) Factors() []Expr {
	if factors, rest, ok := e.asProduct(); ok && rest == 0 {
		return slices.Clone(factors)
	}
	return []Expr{e}
}

func (e Expr) withLeadPositive() Expr {
	if e.leading().coef < 0 {
		return e.Neg()
	}
	return e
}
