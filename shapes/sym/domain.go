package sym

// A domain is what the facts say of one symbol, beyond its bounds.
type domain struct {
	allowed *table // nil if every value within the bounds is
	conds   []Cond // that made it so
	// anchor is h // m once h % m is known. The symbol h is then replaced by m*anchor + h%m,
	// which lets products and quotients of h's strides cancel as polynomials.
	anchor *atom
}

// scan visits the symbol's values that stand for all: those of its first and last cycles.
// It reports whether there is a last one, and whether the scan was possible.
func (a *atom) scan(c cycle, visit func(h int64)) (finite, ok bool) {
	b := a.currentBounds()
	finite = b.hi != infinity
	err := Catch(func() {
		if a.allowed != nil {
			c = c.with(a.allowed)
		}
		if b.lo < 0 || c.period > maxTableCells {
			return
		}
		run := func(from, to int64) {
			for h := from; h <= to; h++ {
				if a.allowed == nil || a.allowed.at(h) == 1 {
					visit(h)
				}
			}
		}
		end := add(max(b.lo, c.start), c.period)
		run(b.lo, min(b.hi, end-1))
		if finite {
			run(max(end, b.hi-c.period+1), b.hi)
		}
		ok = true
	})
	return finite, ok && err == nil
}

// span returns the least and greatest values of t over the symbol's values.
func (a *atom) span(t *table) (interval, bool) {
	b := interval{infinity, negInfinity}
	finite, ok := a.scan(jointCycle(t), func(h int64) {
		v := t.at(h)
		b = b.hull(exactly(v))
	})
	ok = ok && !b.empty()
	switch {
	case finite:
	case t.step > 0:
		b.hi = infinity
	case t.step < 0:
		b.lo = negInfinity
	}
	return b, ok
}

// restrict limits the symbol to where c holds, and reports whether any value is left.
func (a *atom) restrict(c Cond) bool {
	s, allowed := a.space, c.table()
	if allowed != nil && a.allowed != nil && Catch(func() { allowed = s.junction(andOp, allowed, a.allowed) }) != nil {
		allowed = nil
	}
	set(s, &a.conds, append(a.conds, c))
	if allowed != nil {
		set(s, &a.allowed, allowed)
	}
	return a.tighten()
}

// tighten draws from the allowed values the symbol's bounds and its residue.
func (a *atom) tighten() bool {
	if a.allowed == nil {
		return true
	}
	values, modulus := interval{infinity, negInfinity}, int64(0)
	finite, ok := a.scan(cycle{period: 1}, func(h int64) {
		values = values.hull(exactly(h))
		modulus = gcd(modulus, h-values.lo)
	})
	switch {
	case !ok:
		return true
	case values.empty():
		return false
	case values.hi >= a.allowed.start():
		modulus = gcd(modulus, a.allowed.period)
		if !finite {
			values.hi = infinity
		}
	}
	s := a.space
	set(s, &a.learned, a.learned.meet(values))
	unmerged := a.replacement == nil || a.anchor != nil && a.anchor.replacement == nil
	if modulus > 1 && values.lo < values.hi && unmerged {
		anchor := newAtom(divAtom, a.self, Int(modulus))
		s.anchored = true
		set(s, &a.anchor, anchor)
		set(s, &a.replacement, new(anchor.self.times(modulus).plus(values.lo%modulus)))
	}
	return true
}

func (a *atom) isAnchor() bool { return a.only != nil && a.only.anchor == a }
