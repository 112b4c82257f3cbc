package sym

import (
	"cmp"
	"slices"
)

// Add returns e + f.
func (e Expr) Add(f Expr) Expr { return e.addScaled(f, 1) }

// Sub returns e - f.
func (e Expr) Sub(f Expr) Expr { return e.addScaled(f, -1) }

// Neg returns -e.
func (e Expr) Neg() Expr { return e.times(-1) }

// Sum returns the sum of its arguments.
func Sum(exprs ...Expr) Expr {
	var terms []term
	var k int64
	for _, e := range exprs {
		terms = append(terms, e.terms()...)
		k = add(k, e.k)
	}
	return collect(terms, k)
}

// Product returns the product of its arguments.
func Product(exprs ...Expr) Expr {
	product := Int(1)
	for _, e := range exprs {
		product = product.Mul(e)
	}
	return product
}

func (e Expr) plus(k int64) Expr { return Expr{e.sum, add(e.k, k)} }

func (e Expr) times(c int64) Expr { return Expr{}.addScaled(e, c) }

// addScaled returns e + c*f.
func (e Expr) addScaled(f Expr, c int64) Expr {
	k := add(e.k, mul(f.k, c))
	switch {
	case f.sum == nil || c == 0:
		return Expr{e.sum, k}
	case e.sum == nil && c == 1:
		return Expr{f.sum, k}
	}
	terms := make([]term, 0, 8)
	rest := e.terms()
	for _, t := range f.sum.terms {
		for len(rest) > 0 && rest[0].atom.id < t.atom.id {
			terms, rest = append(terms, rest[0]), rest[1:]
		}
		t.coef = mul(t.coef, c)
		if len(rest) > 0 && rest[0].atom == t.atom {
			t.coef, rest = add(t.coef, rest[0].coef), rest[1:]
		}
		if t.coef != 0 {
			terms = append(terms, t)
		}
	}
	return fromTerms(append(terms, rest...), k)
}

// Mul returns e * f.
func (e Expr) Mul(f Expr) Expr {
	switch {
	case f.sum == nil:
		return e.times(f.k)
	case e.sum == nil:
		return f.times(e.k)
	case len(e.sum.terms)*len(f.sum.terms) > MaxTerms:
		panic(ErrTooLarge)
	}
	terms := make([]term, 0, 8)
	for _, t := range e.sum.terms {
		terms = append(terms, term{mul(t.coef, f.k), t.atom})
		for _, u := range f.sum.terms {
			terms = append(terms, term{mul(t.coef, u.coef), productOf(slices.Concat(t.atom.factors(), u.atom.factors()))})
		}
	}
	for _, u := range f.sum.terms {
		terms = append(terms, term{mul(u.coef, e.k), u.atom})
	}
	return collect(terms, mul(e.k, f.k))
}

func byAge(a, b Expr) int { return cmp.Or(cmp.Compare(a.id(), b.id()), cmp.Compare(a.k, b.k)) }

// productOf returns the product of one or more lone atoms, none of them a product.
func productOf(factors []Expr) *atom {
	switch {
	case len(factors) == 1:
		return factors[0].lone()
	case len(factors) > maxFactors:
		panic(ErrTooLarge)
	}
	slices.SortFunc(factors, byAge)
	return newAtom(productAtom, factors...)
}

// collect sums terms that are in any order. It reuses the slice.
func collect(terms []term, k int64) Expr {
	slices.SortFunc(terms, func(a, b term) int { return a.atom.id - b.atom.id })
	merged := terms[:0]
	for _, t := range terms {
		if n := len(merged); n > 0 && merged[n-1].atom == t.atom {
			merged[n-1].coef = add(merged[n-1].coef, t.coef)
		} else {
			merged = append(merged, t)
		}
	}
	return fromTerms(slices.DeleteFunc(merged, func(t term) bool { return t.coef == 0 }), k)
}

// content returns the greatest common divisor of e's coefficients.
func (e Expr) content() int64 {
	var g int64
	for _, t := range e.terms() {
		g = gcd(g, t.coef)
	}
	return g
}

// startsNegative reports whether e's first coefficient is negative.
func (e Expr) startsNegative() bool { return e.sum != nil && e.sum.terms[0].coef < 0 }

// shrink divides e's coefficients by g, which they are multiples of, and floors its constant.
func (e Expr) shrink(g int64) Expr {
	if g == 1 {
		return e
	}
	terms := make([]term, 0, 8)
	for _, t := range e.terms() {
		terms = append(terms, term{floorDiv(t.coef, g), t.atom})
	}
	return fromTerms(terms, floorDiv(e.k, g))
}

// primitive writes a sum as scale*p, where p's coefficients share no factor and start positive.
func (n *sum) primitive() (scale int64, p *sum) {
	e := Expr{sum: n}
	scale = e.content()
	if e.startsNegative() {
		scale = -scale
	}
	return scale, e.shrink(scale).sum
}
