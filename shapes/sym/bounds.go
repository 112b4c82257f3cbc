package sym

import "slices"

// These limits keep the cost of one question constant, however long the program.
// Past them an answer is less sharp, never wrong.
const (
	maxDepth         = 32 // of the parts that are looked at again when the facts change
	maxEffort        = 64 // case splits for one question
	maxRewriteHeight = 8  // of an atom that is taken apart by rules that may branch
)

// Bounds returns the least and greatest values that e is known to lie between.
// They are -math.MaxInt64 and math.MaxInt64 where it has none.
func (e Expr) Bounds() (lo, hi int64) {
	b := e.Simplified().bounds()
	return b.lo, b.hi
}

func (e Expr) bounds() interval {
	if e.sum == nil {
		return exactly(e.k)
	}
	n := e.sum
	if len(n.terms) == 1 {
		b := n.terms[0].atom.currentBounds()
		if coef := n.terms[0].coef; coef != 1 {
			b = b.mul(exactly(coef))
		}
		return b.add(exactly(e.k))
	}
	if n.boundsEpoch != n.space.epoch {
		n.space.refresh(&n.memo, n.findBounds)
	}
	return n.bounds.add(exactly(e.k))
}

func (a *atom) currentBounds() interval {
	if a.boundsEpoch != a.space.epoch {
		a.space.refresh(&a.memo, a.findBounds)
	}
	return a.bounds
}

func (s *Space) refresh(m *memo, find func() interval) {
	if s.depth == 0 {
		s.effort = maxEffort
	}
	m.bounds = m.learned
	if s.depth >= maxDepth {
		m.boundsEpoch = 0
		return
	}
	// Set first, so that a question that leads back to itself gets the learned bounds.
	m.boundsEpoch = s.epoch
	s.depth++
	defer func() { s.depth-- }()
	m.bounds = find().meet(m.learned)
}

func (a *atom) findBounds() interval {
	if a.kind == symbolAtom {
		b := everything
		if len(a.limits) > 0 {
			b.lo = a.limits[0].bounds().lo
		}
		if len(a.limits) > 1 {
			b.hi = a.limits[1].bounds().hi
		}
		return b
	}
	if a.kind == selectAtom {
		return a.args[1].bounds().hull(a.args[2].bounds())
	}
	b := a.args[0].bounds()
	for _, arg := range a.args[1:] {
		switch c := arg.bounds(); a.kind {
		case divAtom:
			b = quotientBounds(b, c)
		case minAtom:
			b = interval{min(b.lo, c.lo), min(b.hi, c.hi)}
		case maxAtom:
			b = interval{max(b.lo, c.lo), max(b.hi, c.hi)}
		case productAtom:
			b = b.mul(c)
		default:
			b = b.hull(c)
		}
	}
	return b
}

func quotientBounds(x, y interval) interval {
	if y.lo < 0 || y.hi < 1 {
		return everything
	}
	return x.floorOver(max(y.lo, 1)).hull(x.floorOver(y.hi))
}

func (n *sum) findBounds() interval {
	var b interval
	for _, t := range n.terms {
		b = b.add(t.atom.currentBounds().mul(exactly(t.coef)))
	}
	// Sharper bounds are optional, so an overflow on the way to them is no error.
	_ = Catch(func() {
		scale, p := n.primitive()
		b = b.meet(p.learned.mul(exactly(scale)))
		if slices.ContainsFunc(p.terms, func(t term) bool { return t.coef < 0 }) {
			b = b.meet(n.relatedBounds())
		}
	})
	return b
}

// relatedBounds takes into account that terms move together, as in h - h//2.
func (n *sum) relatedBounds() interval {
	if t := n.table(); t != nil {
		if b, ok := n.only.span(t); ok {
			return b
		}
	}
	if n.space.effort <= 0 {
		return everything
	}
	n.space.effort--
	e := Expr{sum: n}
	if common := commonFactors(e); len(common) > 0 {
		return Product(common...).bounds().mul(e.without(common).bounds())
	}
	// The youngest atom goes first: it is no part of any other.
	for _, t := range slices.Backward(n.terms) {
		if b, ok := eliminate(t, e.addScaled(t.atom.self, -t.coef)); ok {
			return b
		}
	}
	return everything
}

// eliminate bounds t + rest by putting the parts of t's atom in its place.
func eliminate(t term, rest Expr) (interval, bool) {
	a := t.atom
	with := func(part Expr) interval { return rest.addScaled(part, t.coef).bounds() }
	switch {
	case a.divisor() > 0:
		c := a.divisor()
		remainder := interval{0, c - 1}.mul(exactly(-t.coef))
		return rest.times(c).addScaled(a.args[0], t.coef).bounds().add(remainder).over(c), true
	case a.kind == selectAtom:
		return with(a.args[1]).hull(with(a.args[2])), true
	case a.isExtremum() || a.isShortBroadcast():
		b := with(a.args[0])
		for _, arg := range a.args[1:] {
			switch c := with(arg); {
			case a.kind == broadcastAtom:
				b = b.hull(c)
			case (a.kind == maxAtom) == (t.coef > 0):
				b = interval{max(b.lo, c.lo), max(b.hi, c.hi)}
			default:
				b = interval{min(b.lo, c.lo), min(b.hi, c.hi)}
			}
		}
		return b, true
	case a.kind == symbolAtom && len(a.limits) == 2:
		return with(a.limits[0].Simplified()).hull(with(a.limits[1].Simplified())), true
	}
	return everything, false
}
