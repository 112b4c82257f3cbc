package sym

import "slices"

// set records a fact in a way that can be undone.
func set[T any](s *Space, field *T, value T) {
	swap := func() { *field, value = value, *field }
	swap()
	s.trail = append(s.trail, swap)
	s.newEpoch()
}

func (s *Space) newEpoch() {
	s.epochs++
	s.epoch, s.condEpoch = s.epochs, s.epochs
}

// resume goes back to the facts of an earlier epoch, perhaps with other alternatives.
func (s *Space) resume(epoch int) {
	s.newEpoch()
	s.epoch = epoch
}

func (s *Space) undo(keep int) {
	for _, swap := range slices.Backward(s.trail[keep:]) {
		swap()
	}
	s.trail = s.trail[:keep]
}

// withoutFacts runs f in a space that knows only its symbols' limits.
func (s *Space) withoutFacts(f func()) {
	trail, epoch := s.trail, s.epoch
	s.undo(0)
	s.trail = nil
	s.newEpoch()
	defer func() {
		s.undo(0)
		for _, swap := range trail {
			swap()
		}
		s.trail = trail
		s.resume(epoch)
	}()
	f()
}

// Suppose runs f with c assumed, and then forgets c and whatever f assumed.
// If c contradicts the facts, it returns false and does not run f.
func (s *Space) Suppose(c Cond, f func()) bool {
	keep, epoch := len(s.trail), s.epoch
	defer func() {
		s.undo(keep)
		s.resume(epoch)
	}()
	if !s.Assume(c) {
		return false
	}
	f()
	return true
}

// Assume makes c a fact. It returns false, and changes nothing, if it finds that c contradicts the others.
func (s *Space) Assume(c Cond) bool {
	keep, epoch := len(s.trail), s.epoch
	if s.assume(c) {
		return true
	}
	s.undo(keep)
	s.resume(epoch)
	return false
}

// Recheck assumes the fact c anew, to learn what follows from it and the facts that came later.
// It returns false if it finds that they contradict it.
func (s *Space) Recheck(c Cond) bool {
	return !slices.ContainsFunc(c.Conjuncts(), func(c Cond) bool {
		if c.IsFalse() || c.isOnOneInput() {
			return c.IsFalse()
		}
		set(s, &c.holds, false)
		return !s.Assume(c)
	})
}

func (s *Space) assume(c Cond) bool {
	if c = c.Simplified(); c.decided() {
		return c.IsTrue()
	}
	if c.op == andOp {
		return s.assumeAll(c.args)
	}
	epoch := s.epoch
	set(s, &c.holds, true)
	set(s, &c.negation().fails, true)
	if c.op == orOp && c.only == nil && !c.tested {
		s.epoch = epoch // alternatives bear on no expression, and are many where sizes broadcast
	}
	if _, onOneAtom := c.e.single(); c.only != nil && (c.op != geOp || !onOneAtom || c.height > 0) && !c.only.restrict(c) {
		return false
	}
	switch c.op {
	case geOp:
		return s.narrow(c.e, interval{0, infinity})
	case eqOp:
		return s.equate(c.e.Simplified())
	default:
		return true
	}
}

func (s *Space) assumeAll(conds []Cond) bool {
	return !slices.ContainsFunc(conds, func(c Cond) bool { return !s.assume(c) })
}

// narrow learns that e lies within b.
func (s *Space) narrow(e Expr, b interval) bool {
	if e.sum == nil {
		return b.lo <= e.k && e.k <= b.hi
	}
	scale, p := e.sum.primitive()
	b = b.add(exactly(e.k).neg()).over(scale)
	learned, a := &p.learned, Expr{sum: p}.lone()
	if a != nil {
		learned = &a.learned
	}
	set(s, learned, learned.meet(b))
	return !(Expr{sum: p}).bounds().empty() && (a == nil || a.kind != symbolAtom || a.tighten())
}

// equate learns that e is 0, and where it can, replaces one atom of e by the others from now on.
func (s *Space) equate(e Expr) bool {
	t, ok := pivot(e)
	if !ok {
		return s.narrow(e, interval{})
	}
	a := t.atom
	rest := e.addScaled(a.self, -t.coef).Neg()
	value := rest.over(t.coef)

	// What was known of the atom is now known of its value.
	b := a.currentBounds()
	var carried []Cond
	if a.kind == symbolAtom || a.isAnchor() {
		carried = slices.Clone(a.only.conds)
	}
	for _, c := range carried {
		set(s, &c.holds, false)
	}
	set(s, &a.replacement, &value)
	if b.lo != negInfinity {
		carried = append(carried, Ge(value, Int(b.lo)))
	}
	if b.hi != infinity {
		carried = append(carried, Le(value, Int(b.hi)))
	}
	if a.kind == symbolAtom {
		for i, limit := range a.limits {
			carried = append(carried, Ge(value.Sub(limit).times(int64(1-2*i)), Expr{}))
		}
	}
	return s.assume(Eq(value.times(t.coef), rest)) && s.assumeAll(carried)
}

// pivot chooses the term to solve e == 0 for. It prefers symbols, and young ones,
// and never makes a known size depend on an unknown.
func pivot(e Expr) (best term, ok bool) {
	if len(e.terms()) < 2 && !e.HasUnknown() || len(e.terms()) > maxFlattened {
		return best, false
	}
	for _, t := range slices.Backward(e.terms()) {
		a := t.atom
		solvable := a.replacement == nil && a.unknown == e.sum.unknown &&
			(t.coef == 1 || t.coef == -1 || a.unknown && a.kind == symbolAtom && !e.addScaled(a.self, -t.coef).HasUnknown())
		if !solvable || ok && (best.atom.kind == symbolAtom || a.kind != symbolAtom) {
			continue
		}
		if !slices.ContainsFunc(e.sum.terms, func(other term) bool { return other != t && other.atom.mayContain(a) }) {
			best, ok = t, true
		}
	}
	return best, ok
}

func (a *atom) mayContain(part *atom) bool {
	switch {
	case a.id <= part.id || a.kind == symbolAtom:
		return a == part
	case a.height > maxRewriteHeight:
		return true
	}
	return slices.ContainsFunc(a.args, func(arg Expr) bool {
		return slices.ContainsFunc(arg.terms(), func(t term) bool { return t.atom.mayContain(part) })
	})
}
