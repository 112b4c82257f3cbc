package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// maxRuns is the most ranges of exceptions that a description lists.
const maxRuns = 3

// A sizeSet is the values that some clauses leave to one symbol.
type sizeSet struct {
	symbol  *atom
	bounds  interval
	allowed *table // nil if all within the bounds are
}

// describe restates clauses on this one symbol as its bounds and the residues that it may have.
// No facts may be in force.
func (a *atom) describe(clauses []Clause) []Clause {
	sizes := sizeSet{symbol: a, bounds: a.learned}
	var needed, periodic []Clause
	var least, greatest Clause
	consistent := true
	a.space.Suppose(Cond{}, func() {
		for _, c := range clauses {
			if c.Cond.settled().IsTrue() {
				continue
			}
			if c.Cond.op == geOp && c.Cond.height == 0 {
				consistent = consistent && a.space.narrow(c.Cond.e, interval{0, infinity})
			} else if b, ok := a.span(c.Cond.table()); !ok || b.lo == 0 {
				before := a.allowed
				consistent = consistent && a.restrict(c.Cond) && a.allowed != before
				periodic = append(periodic, c)
			}
			if a.learned.lo != sizes.bounds.lo {
				least = c
			}
			if a.learned.hi != sizes.bounds.hi {
				greatest = c
			}
			sizes.bounds, sizes.allowed = a.learned, a.allowed
		}
	})
	if !consistent {
		return clauses
	}
	h, b := a.self, sizes.bounds
	if b.lo == b.hi {
		return []Clause{{Cond: comparison(eqOp, h.plus(-b.lo)), From: greatest.From}}
	}
	if least.From != nil {
		needed = append(needed, Clause{Cond: comparison(geOp, h.plus(-b.lo)), From: least.From})
	}
	if greatest.From != nil {
		needed = append(needed, Clause{Cond: comparison(geOp, h.Neg().plus(b.hi)), From: greatest.From})
	}
	if len(periodic) == 0 {
		return needed
	}
	pattern, short := sizes.pattern()
	if !short {
		pattern = junctionOf(andOp, each.Of(periodic, func(c Clause) Cond { return c.Cond }))
	}
	if pattern.IsTrue() {
		return needed
	}
	line := Clause{Cond: pattern}
	if enough := sizes.multiples(); enough != pattern {
		line.Enough = enough
	}
	for _, c := range slices.Backward(periodic) {
		line.From = append(line.From, c.From...)
	}
	return append([]Clause{line}, needed...)
}

func (z sizeSet) has(h int64) bool { return z.allowed.at(h) == 1 }

// cycle returns the residues that large sizes may have, over the shortest period.
func (z sizeSet) cycle() []bool {
	t := z.allowed
	base := (t.start()/t.period + 1) * t.period
	residues := make([]bool, t.period)
	for r := range t.period {
		residues[r] = z.has(base + r)
	}
	for p := 1; ; p++ {
		if len(residues)%p == 0 && slices.Equal(residues[p:], residues[:len(residues)-p]) {
			return residues[:p]
		}
	}
}

// pattern returns a short condition that is the same as the set within its bounds.
func (z sizeSet) pattern() (c Cond, short bool) {
	h, residues := z.symbol.self, z.cycle()
	period := int64(len(residues))
	var regular []Cond
	for r := range period {
		if !residues[r] || period > 1 && residues[(r+period-1)%period] {
			continue
		}
		length := int64(1)
		for length < period && residues[(r+length)%period] {
			length++
		}
		switch length {
		case period:
			regular = append(regular, Cond{})
		case 1:
			regular = append(regular, Eq(h.Mod(Int(period)), Int(r)))
		case period - 1:
			regular = append(regular, Eq(h.Mod(Int(period)), Int((r+length)%period)).negation())
		default:
			regular = append(regular, Le(h.plus(-r).Mod(Int(period)), Int(length-1)))
		}
	}
	var extra, lacking []Cond
	end := min(z.allowed.start()-1, z.bounds.hi)
	for first := z.bounds.lo; first <= end; {
		last, irregular := first, false
		for ; last <= z.bounds.hi && last <= end+period && z.has(last) == z.has(first); last++ {
			irregular = irregular || z.has(last) != residues[last%period]
		}
		if run := z.within(first, last-1); irregular && z.has(first) {
			extra = append(extra, run)
		} else if irregular {
			lacking = append(lacking, run.Not())
		}
		first = last
	}
	return And(append(lacking, Or(append(regular, extra...)...))...), len(regular)+len(extra)+len(lacking) <= maxRuns+1
}

// within is the condition first <= h <= last, less what the bounds already say.
func (z sizeSet) within(first, last int64) Cond {
	h := z.symbol.self
	if first == last {
		return Eq(h, Int(first))
	}
	var ends []Cond
	if first > z.bounds.lo {
		ends = append(ends, Ge(h, Int(first)))
	}
	if last < z.bounds.hi {
		ends = append(ends, Le(h, Int(last)))
	}
	return And(ends...)
}

// multiples returns h % m == 0 if the set has every large multiple of its period m.
func (z sizeSet) multiples() Cond {
	h, residues := z.symbol.self, z.cycle()
	period := int64(len(residues))
	if period == 1 || !residues[0] || z.bounds.hi != infinity {
		return Cond{}
	}
	enough := Eq(h.Mod(Int(period)), Expr{})
	for m := z.allowed.start() / period * period; m >= z.bounds.lo; m -= period {
		if !z.has(m) {
			return And(enough, Ge(h, Int(m+period)))
		}
	}
	return enough
}
