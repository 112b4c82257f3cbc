package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// Image and audio models mostly ask about one size at a time, through divisions by constants.
// Such an expression repeats itself, so a short table of its values answers every question exactly.
const (
	maxTableCells = 1 << 13
	maxSpaceCells = 1 << 22
)

// A table holds f(h) for h from 0. Its last period values repeat for ever, each time step greater.
// A condition's table holds 1 where it is true and 0 elsewhere.
type table struct {
	values []int64
	period int64
	step   int64
}

var identity = table{values: []int64{0}, period: 1, step: 1}

func (t *table) start() int64 { return int64(len(t.values)) - t.period }

func (t *table) at(h int64) int64 {
	if h < int64(len(t.values)) {
		return t.values[h]
	}
	start := t.start()
	return add(t.values[start+(h-start)%t.period], mul(t.step, (h-start)/t.period))
}

// A cycle says from where, and how often, tables repeat.
type cycle struct{ start, period int64 }

func (c cycle) with(t *table) cycle {
	return cycle{max(c.start, t.start()), mul(c.period/gcd(c.period, t.period), t.period)}
}

func jointCycle(tables ...*table) cycle {
	c := cycle{period: 1}
	for _, t := range tables {
		c = c.with(t)
	}
	return c
}

// withSignOf moves c's start to where the sign of t - k repeats too.
func (c cycle) withSignOf(t *table, k int64) cycle {
	c = c.with(t)
	if t.step != 0 {
		last := t.values[t.start():]
		behind, speed := add(k, mul(slices.Min(last), -1)), t.step
		if t.step < 0 {
			behind, speed = add(slices.Max(last), mul(k, -1)), -t.step
		}
		c.start = max(c.start, add(t.start(), mul(max(floorDiv(behind, speed)+1, 0), t.period)))
	}
	return c
}

// tabulate records f, which must repeat as c says. It panics if that takes too much room.
func (s *Space) tabulate(c cycle, f func(h int64) int64) *table {
	cells := add(c.start, c.period)
	if cells > maxTableCells || s.cells > maxSpaceCells {
		panic(ErrTooLarge)
	}
	s.cells += int(cells)
	t := &table{values: make([]int64, cells), period: c.period}
	for h := range cells {
		t.values[h] = f(h)
	}
	t.step = add(f(cells), mul(t.values[c.start], -1))
	return t
}

type lazyTable struct {
	tabulated bool
	values    *table
}

// get returns the table, or nil if there is none. Tables do not depend on the facts.
func (l *lazyTable) get(of *traits, build func() *table) *table {
	if !l.tabulated {
		l.tabulated = true
		if of.only != nil && of.height <= maxDepth {
			_ = Catch(func() { l.values = build() })
		}
	}
	return l.values
}

func (e Expr) tableIn(s *Space) *table {
	if e.sum == nil {
		return &table{values: []int64{e.k}, period: 1}
	}
	t := e.sum.table()
	if t == nil || e.k == 0 {
		return t
	}
	return s.tabulate(jointCycle(t), func(h int64) int64 { return add(t.at(h), e.k) })
}

func (n *sum) table() *table {
	return n.get(&n.traits, func() *table {
		parts := each.Of(n.terms, func(t term) *table { return t.atom.table() })
		switch {
		case slices.Contains(parts, nil):
			return nil
		case len(parts) == 1 && n.terms[0].coef == 1:
			return parts[0]
		}
		return n.space.tabulate(jointCycle(parts...), func(h int64) (total int64) {
			for i, part := range parts {
				total = add(total, mul(n.terms[i].coef, part.at(h)))
			}
			return total
		})
	})
}

func (a *atom) table() *table {
	return a.get(&a.traits, func() *table {
		switch {
		case a.kind == symbolAtom:
			return &identity
		case a.kind == productAtom || a.kind == divAtom && a.divisor() == 0:
			return nil
		}
		parts := each.Of(a.args, func(arg Expr) *table { return arg.tableIn(a.space) })
		if slices.Contains(parts, nil) {
			return nil
		}
		if a.kind == selectAtom {
			return a.space.choice(parts[0], parts[1], parts[2])
		}
		t := parts[0]
		for _, next := range parts[1:] {
			t = a.combine(t, next)
		}
		return t
	})
}

func (a *atom) combine(x, y *table) *table {
	c := jointCycle(x, y)
	switch a.kind {
	case divAtom:
		c.period = mul(c.period, a.divisor()/gcd(x.step, a.divisor()))
	case broadcastAtom:
		if x.step == 0 && y.step != 0 {
			panic(ErrTooLarge) // it may grow at some residues only
		}
		c = c.withSignOf(x, 1)
	default:
		c = c.withSignOf(a.space.tabulate(c, func(h int64) int64 { return add(x.at(h), mul(y.at(h), -1)) }), 0)
	}
	return a.space.tabulate(c, func(h int64) int64 { return a.kind.apply(x.at(h), y.at(h)) })
}

func (s *Space) choice(flag, then, otherwise *table) *table {
	if last := flag.values[flag.start():]; slices.Min(last) != slices.Max(last) && then.step*otherwise.period != otherwise.step*then.period {
		return nil // it grows faster at some residues than at others
	}
	return s.tabulate(jointCycle(flag, then, otherwise), func(h int64) int64 {
		return [2]*table{otherwise, then}[min(max(flag.at(h), 0), 1)].at(h)
	})
}

func (c *cond) table() *table {
	return c.get(&c.traits, func() *table {
		if c.args == nil {
			t := c.e.sum.table()
			if t == nil {
				return nil
			}
			return c.space.tabulate(cycle{period: 1}.withSignOf(t, mul(c.e.k, -1)), func(h int64) int64 {
				return bit(c.op.accepts(add(t.at(h), c.e.k)))
			})
		}
		parts := each.Of(c.args, func(arg Cond) *table { return arg.table() })
		if slices.Contains(parts, nil) {
			return nil
		}
		return c.space.junction(c.op, parts...)
	})
}

func (s *Space) junction(op condOp, parts ...*table) *table {
	decisive := bit(op == orOp)
	return s.tabulate(jointCycle(parts...), func(h int64) int64 {
		for _, part := range parts {
			if part.at(h) == decisive {
				return decisive
			}
		}
		return 1 - decisive
	})
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
