package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// A Cond is a condition on sizes. It is true, false or undecided by the facts
// at the time of its making. The zero Cond is true.
type Cond struct{ *cond }

type condOp uint8

const (
	geOp condOp = iota // e >= 0
	eqOp               // e == 0
	neOp               // e != 0
	andOp
	orOp
)

func (op condOp) accepts(e int64) bool {
	return op == geOp && e >= 0 || op == eqOp && e == 0 || op == neOp && e != 0
}

// A cond compares a primitive sum with a constant, or joins conds. There is no "not".
type cond struct {
	traits
	lazyTable
	op   condOp
	e    Expr
	args []Cond
	id   int
	next *cond // with the same hash

	holds, fails bool // as assumed
	tested       bool // by a choice
	simple       Cond
	simpleEpoch  int
}

var falsehood = &cond{op: orOp}

// Bool returns the condition that is always b.
func Bool(b bool) Cond {
	if b {
		return Cond{}
	}
	return Cond{falsehood}
}

// IsTrue reports whether c is known to hold. An undecided condition is neither true nor false.
func (c Cond) IsTrue() bool { return c.cond == nil }

// IsFalse reports whether c is known not to hold.
func (c Cond) IsFalse() bool { return c.cond == falsehood }

func (c Cond) decided() bool { return c.IsTrue() || c.IsFalse() }

// HasUnknown reports whether c holds a symbol made by [Space.Unknown].
func (c Cond) HasUnknown() bool { return c.cond != nil && c.unknown }

// Symbols returns the symbols in c, each once.
func (c Cond) Symbols() []Expr { return symbolsIn(c.operands(nil)...) }

// Only returns the symbol in c, if there is just one.
func (c Cond) Only() (Expr, bool) {
	if c.decided() || c.only == nil {
		return Expr{}, false
	}
	return c.only.self, true
}

func (c Cond) operands(into []Expr) []Expr {
	if c.decided() {
		return into
	}
	for _, arg := range c.args {
		into = arg.operands(into)
	}
	return append(into, c.e)
}

// Conjuncts returns the conditions that c says all hold.
func (c Cond) Conjuncts() []Cond {
	switch {
	case c.IsTrue():
		return nil
	case c.op == andOp:
		return c.args
	}
	return []Cond{c}
}

// Eq is the condition a == b.
func Eq(a, b Expr) Cond {
	if a.sum == b.sum {
		return Bool(a.k == b.k)
	}
	return isZero(a.Sub(b).Simplified())
}

// Ne is the condition a != b.
func Ne(a, b Expr) Cond { return Eq(a, b).Not() }

// Ge is the condition a >= b.
func Ge(a, b Expr) Cond {
	if a.sum == b.sum || a.bounds().above(b.bounds()) {
		return Bool(a.sum != b.sum || a.k >= b.k)
	}
	return nonNegative(a.Sub(b).Simplified())
}

// Gt is the condition a > b.
func Gt(a, b Expr) Cond { return Ge(b, a).Not() }

// Le is the condition a <= b.
func Le(a, b Expr) Cond { return Ge(b, a) }

// Lt is the condition a < b.
func Lt(a, b Expr) Cond { return Ge(a, b).Not() }

// Not is the condition that c does not hold.
func (c Cond) Not() Cond {
	if c.decided() {
		return Bool(c.IsFalse())
	}
	return c.negation().Simplified()
}

// negation does not consult the facts.
func (c Cond) negation() Cond {
	switch c.op {
	case geOp:
		return comparison(geOp, c.e.Neg().plus(-1))
	case eqOp, neOp:
		return comparison(eqOp+neOp-c.op, c.e)
	default:
		return junctionOf(andOp+orOp-c.op, each.Of(c.args, Cond.negation))
	}
}

func nonNegative(e Expr) Cond {
	if b := e.bounds(); b.lo >= 0 || b.hi < 0 {
		return Bool(b.lo >= 0)
	}
	e = e.shrink(e.content())
	if t, ok := e.single(); ok && t.atom.height <= maxRewriteHeight {
		a := t.atom
		c := a.divisor()
		if limit, fits := tryMul(e.k, c); c > 0 && fits && magnitude(limit) < 1<<60 {
			if t.coef > 0 {
				return nonNegative(a.args[0].plus(limit))
			}
			return nonNegative(a.args[0].Neg().plus(limit).plus(c - 1))
		}
	}
	if c, ok := byCases(e); ok {
		return c
	}
	if c, ok := byParts(e); ok {
		return c
	}
	if c, ok := asThreshold(e); ok {
		return c
	}
	if c, ok := withoutFlag(e); ok {
		return c
	}
	if factors, rest, ok := e.asProduct(); ok && rest == -1 {
		return allPositive(factors)
	}
	if factors, rest, ok := e.Neg().asProduct(); ok && rest == 0 {
		return allPositive(factors).Not()
	}
	return comparison(geOp, e).settled()
}

func (a *atom) isShortBroadcast() bool {
	return a.kind == broadcastAtom && len(a.args) <= maxPairs && !slices.ContainsFunc(a.args, Expr.isPartial)
}

func mayBeNegative(e Expr) bool { return e.bounds().lo < 0 }

func isZero(e Expr) Cond {
	b := e.bounds()
	if b.lo > 0 || b.hi < 0 || b.lo == b.hi {
		return Bool(b == interval{})
	}
	g := e.content()
	if e.k%g != 0 {
		return Bool(false)
	}
	if e.startsNegative() {
		g = -g
	}
	e = e.shrink(g)
	if t, ok := e.single(); ok && t.atom.height <= maxRewriteHeight && (t.atom.divisor() > 0 || t.atom.isExtremum() || t.atom.isShortBroadcast()) {
		return And(nonNegative(e), nonNegative(e.Neg()))
	}
	// s == min(s, 512) is s <= 512.
	if b = e.bounds(); b.lo == 0 || b.hi == 0 {
		if c, ok := byCases(e.times(1 - 2*bit(b.lo == 0))); ok {
			return c
		}
	}
	if factors, rest, ok := e.withLeadPositive().asProduct(); ok && rest == -1 {
		return And(each.Of(factors, func(f Expr) Cond { return isZero(f.plus(-1)) })...)
	}
	if e.lone() == nil || e.lone().kind == productAtom {
		if common := commonFactors(e); len(common) > 0 {
			return Or(each.Of(append(common, e.without(common)), isZero)...)
		}
	}
	return comparison(eqOp, e).settled()
}

// And is the condition that all of conds hold.
func And(conds ...Cond) Cond { return join(andOp, conds) }

// Or is the condition that at least one of conds holds.
func Or(conds ...Cond) Cond { return join(orOp, conds) }

func join(op condOp, conds []Cond) Cond {
	decisive := Bool(op == orOp)
	var args []Cond
	for _, c := range conds {
		switch {
		case c == decisive:
			return c
		case c.decided():
		case c.op == op:
			args = append(args, c.args...)
		default:
			args = append(args, c)
		}
	}
	if len(args) > 1 && len(args) <= maxFlattened {
		var reached bool
		if args, reached = mergeBounds(op, args); reached {
			return decisive
		}
	}
	if len(args) == 0 {
		return Bool(op == andOp)
	}
	return junctionOf(op, args).settled()
}

// mergeBounds merges pairs of inequalities on one sum, and reports whether they decide the junction.
func mergeBounds(op condOp, args []Cond) (merged []Cond, decided bool) {
	for i, a := range args {
		for j, b := range args[:i] {
			if a.op != geOp || b.op != geOp {
				continue
			}
			var both Cond
			switch slack := a.e.Add(b.e); {
			case a.e.sum == b.e.sum && (a.e.k < b.e.k) == (op == andOp):
				both = a
			case a.e.sum == b.e.sum:
				both = b
			case slack.sum != nil:
				continue
			case op == andOp && slack.k < 0, op == orOp && slack.k >= -1:
				return nil, true
			case op == andOp && slack.k == 0:
				both = comparison(eqOp, a.e)
			case op == orOp && slack.k == -2:
				both = comparison(neOp, a.e.plus(1))
			default:
				continue
			}
			args[j] = both
			return mergeBounds(op, slices.Delete(args, i, i+1))
		}
	}
	return args, false
}

func comparison(op condOp, e Expr) Cond {
	if op != geOp && e.startsNegative() {
		e = e.Neg()
	}
	return intern(op, e, nil, e.sum.traits)
}

func junctionOf(op condOp, args []Cond) Cond {
	slices.SortFunc(args, func(a, b Cond) int { return a.id - b.id })
	if args = slices.Compact(args); len(args) == 1 {
		return args[0]
	}
	var shared traits
	for _, arg := range args {
		shared.include(&arg.traits)
	}
	return intern(op, Expr{}, args, shared)
}

func intern(op condOp, e Expr, args []Cond, shared traits) Cond {
	s := shared.space
	hash := mix(uint64(op), e.id(), e.k)
	for _, arg := range args {
		hash = mix(hash, arg.id, 0)
	}
	for c := s.conds[hash]; c != nil; c = c.next {
		if c.op == op && c.e == e && slices.Equal(c.args, args) {
			return Cond{c}
		}
	}
	c := &cond{traits: shared, op: op, e: e, args: args, id: s.nextID(), next: s.conds[hash]}
	s.conds[hash] = c
	return Cond{c}
}

// settled decides c if it was assumed, or if its one symbol's values decide it.
func (c Cond) settled() Cond {
	if c.holds || c.fails {
		return Bool(c.holds)
	}
	if c.op != geOp && c.table() != nil {
		if b, ok := c.only.span(c.table()); ok && b.lo == b.hi {
			return Bool(b.lo == 1)
		}
	}
	return c
}

// LastTrue returns the greatest value of the symbol i for which c holds,
// if c says no more than that i is at most some expression.
func (c Cond) LastTrue(i Expr) (last Expr, ok bool) {
	for n, part := range c.Conjuncts() {
		at := slices.IndexFunc(part.e.terms(), func(t term) bool { return t.atom == i.lone() })
		if part.op != geOp || at < 0 || part.e.sum.terms[at].coef > 0 {
			return Expr{}, false
		}
		step := -part.e.sum.terms[at].coef
		limit := part.e.addScaled(i, step).over(step)
		if slices.Contains(limit.Symbols(), i) {
			return Expr{}, false
		}
		if n > 0 {
			limit = Min(last, limit)
		}
		last, ok = limit, true
	}
	return last, ok
}
