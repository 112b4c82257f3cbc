package sym

import (
	"cmp"
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

const maxRounds = 3

// A Clause is one line of a summary.
type Clause struct {
	Cond Cond
	// Enough, unless it is true, is a simpler condition that implies Cond.
	Enough Cond
	// From holds the indexes of the given conditions that it stands for, the most telling first.
	From []int
}

// Summarize returns a few short conditions that together say just what conds do.
// Each of conds may rely on those before it. The facts play no part, and are kept.
func (s *Space) Summarize(conds []Cond) []Clause {
	var clauses []Clause
	for i, c := range conds {
		for _, part := range c.Conjuncts() {
			clauses = append(clauses, Clause{Cond: part, From: []int{i}})
		}
	}
	if len(clauses) == 0 {
		return nil
	}
	// Simplifying one clause by the others can leave it with one symbol, which takes another round.
	for round, again := 0, true; again && round < maxRounds; round++ {
		// Where arithmetic fails, the clauses stay as they were: longer, but right.
		s.withoutFacts(func() { _ = Catch(func() { clauses, again = s.summarize(clauses) }) })
	}
	slices.SortStableFunc(clauses, func(a, b Clause) int { return a.From[0] - b.From[0] })
	return clauses
}

func (c Cond) isOnOneInput() bool {
	return !c.decided() && !c.unknown && c.only != nil && (c.height == 0 && c.op == geOp || c.table() != nil)
}

func (s *Space) summarize(clauses []Clause) (summary []Clause, again bool) {
	var symbols []*atom
	var others []Clause
	bySymbol := map[*atom][]Clause{}
	for _, c := range clauses {
		if !c.Cond.isOnOneInput() {
			others = append(others, c)
			continue
		}
		if bySymbol[c.Cond.only] == nil {
			symbols = append(symbols, c.Cond.only)
		}
		bySymbol[c.Cond.only] = append(bySymbol[c.Cond.only], c)
	}
	for _, a := range symbols {
		summary = append(summary, a.describe(bySymbol[a])...)
	}
	for _, c := range summary {
		s.Assume(c.Cond)
	}
	slices.SortStableFunc(others, byStrength)
	for _, c := range others {
		simple := c.Cond.Simplified().Pruned()
		if s.followsFrom(simple, summary[max(len(summary)-maxFlattened, 0):]) {
			continue
		}
		parts := each.Of(simple.Conjuncts(), Cond.unanchored)
		if simple.IsFalse() || !s.Assume(simple) {
			parts = []Cond{c.Cond}
		}
		for _, part := range parts {
			summary = append(summary, Clause{Cond: part, From: c.From})
			again = again || part != c.Cond
		}
	}
	return summary, again
}

// followsFrom reports whether alternatives such as n <= 1 or m >= 2 can fail only
// together with an inequality that is already a fact, such as m >= n.
func (s *Space) followsFrom(c Cond, facts []Clause) (follows bool) {
	relates := func(fact Clause) bool { return !fact.Cond.decided() && fact.Cond.op == geOp && fact.Cond.only == nil }
	if c.decided() || c.op != orOp || c.args[0].op != geOp || !slices.ContainsFunc(facts, relates) {
		return false
	}
	s.Suppose(c.Not(), func() {
		follows = slices.ContainsFunc(facts, func(fact Clause) bool {
			if !relates(fact) || fact.Cond.partial {
				return false
			}
			b := fact.Cond.e.bounds()
			return b.empty() || b.hi < 0
		})
	})
	return follows
}

// byStrength puts first the clauses that are likeliest to imply others. Those that presume
// earlier ones keep their order, and those that no one can check imply nothing that matters.
func byStrength(a, b Clause) int {
	rank := func(c Clause) (class, order int) {
		switch c := c.Cond; {
		case c.unknown:
			return 4, 0
		case c.partial:
			return 3, 0
		case c.op == eqOp:
			return 0, 0
		case c.op == geOp:
			return 1, int(c.e.k)
		default:
			return 2, len(c.args)
		}
	}
	classA, orderA := rank(a)
	classB, orderB := rank(b)
	return cmp.Or(classA-classB, cmp.Compare(orderA, orderB))
}

// unanchored is [Expr.Tidy] for a simplified condition on several symbols.
func (c Cond) unanchored() Cond {
	switch {
	case c.decided() || c.only != nil:
		return c
	case c.args != nil:
		return junctionOf(c.op, each.Of(c.args, Cond.unanchored))
	}
	if e := c.e.unanchored(); e.content() == 1 {
		return comparison(c.op, e)
	}
	return c
}
