package sym

// A Valuation gives symbols values, and remembers what it has worked out from them.
type Valuation struct {
	sizes map[string]int64
	atoms map[*atom]evaluated
}

type evaluated struct {
	n  int64
	ok bool
}

// NewValuation returns a valuation of the symbols of these names.
func NewValuation(sizes map[string]int64) *Valuation {
	return &Valuation{sizes, map[*atom]evaluated{}}
}

// Steps returns how many parts of expressions v has worked out.
func (v *Valuation) Steps() int { return len(v.atoms) }

// Of returns e's value. It has none if it holds a symbol without one, divides by zero or overflows.
func (v *Valuation) Of(e Expr) (n int64, ok bool) {
	walk(e, func(a *atom) bool { _, seen := v.atoms[a]; return seen }, func(a *atom) { v.atoms[a] = v.ofAtom(a) })
	return v.ofSum(e)
}

func (v *Valuation) ofSum(e Expr) (n int64, ok bool) {
	n, ok = e.k, true
	err := Catch(func() {
		for _, t := range e.terms() {
			part := v.atoms[t.atom]
			n, ok = add(n, mul(t.coef, part.n)), ok && part.ok
		}
	})
	return n, ok && err == nil
}

func (v *Valuation) ofAtom(a *atom) (result evaluated) {
	if a.kind == symbolAtom {
		result.n, result.ok = v.sizes[a.name]
		return result
	}
	result.n, result.ok = v.ofSum(a.args[0])
	if a.kind == selectAtom && result.ok {
		result.n, result.ok = v.ofSum(a.args[2-bit(result.n > 0)])
		return result
	}
	for _, arg := range a.args[1:] {
		n, ok := v.ofSum(arg)
		result.ok = result.ok && ok && Catch(func() { result.n = a.kind.apply(result.n, n) }) == nil
	}
	return result
}

func (kind atomKind) apply(a, b int64) int64 {
	switch {
	case kind == divAtom:
		return floorDiv(a, b)
	case kind == minAtom:
		return min(a, b)
	case kind == maxAtom:
		return max(a, b)
	case kind == productAtom:
		return mul(a, b)
	case a == 1:
		return b
	}
	return a
}

// Holds returns whether c is true, and whether the valuation decides that.
func (v *Valuation) Holds(c Cond) (holds, ok bool) {
	if c.decided() {
		return c.IsTrue(), true
	}
	if c.args == nil {
		n, ok := v.Of(c.e)
		return ok && c.op.accepts(n), ok
	}
	decisive, all := c.op == orOp, true
	for _, arg := range c.args {
		holds, ok := v.Holds(arg)
		if ok && holds == decisive {
			return decisive, true
		}
		all = all && ok
	}
	return all && !decisive, all
}
