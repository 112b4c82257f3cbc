package sym

import (
	"slices"

	"github.com/opvet/opvet/shapes/internal/each"
)

// maxFlattened is the most arguments that a min, max or broadcast hands to an enclosing one.
// Arguments are compared in pairs, so longer lists would cost more than linear time.
const maxFlattened = 8

// maxPairs is the most conditions into which the parts of two broadcasts are paired off.
const maxPairs = 4

// Min returns the least of its arguments.
func Min(first Expr, rest ...Expr) Expr { return extremumOf(minAtom, first, rest) }

// Max returns the greatest of its arguments.
func Max(first Expr, rest ...Expr) Expr { return extremumOf(maxAtom, first, rest) }

func extremumOf(kind atomKind, result Expr, rest []Expr) Expr {
	for _, e := range rest {
		switch {
		case result.sum != e.sum:
			result = extremum(kind, []Expr{result, e})
		case (e.k > result.k) == (kind == maxAtom):
			result = e
		}
	}
	return result
}

// sign is 1 for a max and -1 for a min.
func (kind atomKind) sign() int64 {
	if kind == maxAtom {
		return 1
	}
	return -1
}

// spread rewrites c*max(a, b) + k as the max, or min, of c*a + k and c*b + k.
func (e Expr) spread() (kind atomKind, args []Expr, ok bool) {
	t, ok := e.single()
	if !ok || !t.atom.isExtremum() || len(t.atom.args) > maxFlattened {
		return 0, nil, false
	}
	kind = t.atom.kind
	if t.coef < 0 {
		kind = minAtom + maxAtom - kind
	}
	return kind, each.Of(t.atom.args, func(arg Expr) Expr { return arg.times(t.coef).plus(e.k) }), true
}

func extremum(kind atomKind, given []Expr) Expr {
	var args []Expr
	for _, e := range given {
		if inner, parts, ok := e.spread(); ok && inner == kind {
			args = append(args, parts...)
		} else {
			args = append(args, e)
		}
	}
	args = undominated(args, func(a, b Expr) bool { return atLeast(a.times(kind.sign()), b.times(kind.sign())) })
	if len(args) == 1 {
		return args[0]
	}
	// A constant, of which there is at most one, goes last.
	slices.SortFunc(args, byAge)
	if args[0].sum == nil {
		args = append(args[1:], args[0])
	}
	offset, scale := args[0].k, int64(0)
	for i := range args {
		args[i] = args[i].Sub(Int(offset))
		scale = gcd(scale, gcd(args[i].content(), args[i].k))
	}
	if args[0].startsNegative() {
		kind, scale = minAtom+maxAtom-kind, -scale
	}
	for i := range args {
		args[i] = args[i].shrink(scale)
	}
	return newAtom(kind, args...).self.times(scale).plus(offset)
}

// atLeast reports whether a >= b is known.
func atLeast(a, b Expr) bool {
	return a == b || a.bounds().above(b.bounds()) || a.sum != nil && b.sum != nil && a.Sub(b).bounds().lo >= 0
}

// undominated drops each argument that another makes needless.
func undominated(args []Expr, covers func(a, b Expr) bool) []Expr {
	var kept []Expr
	for _, e := range args {
		if !slices.ContainsFunc(kept, func(k Expr) bool { return covers(k, e) }) {
			kept = append(slices.DeleteFunc(kept, func(k Expr) bool { return covers(e, k) }), e)
		}
	}
	return kept
}

func (e Expr) broadcastArgs() []Expr {
	if a := e.lone(); a != nil && a.kind == broadcastAtom && len(a.args) <= maxFlattened {
		return a.args
	}
	return []Expr{e}
}

// Broadcastable is the condition that a and b are equal, or that one of them is 1.
func Broadcastable(a, b Expr) Cond {
	if a == b || a.Is(1) || b.Is(1) {
		return Cond{}
	}
	if c, ok := testOf(a, b); ok {
		thenA, elseA := a.where(c)
		thenB, elseB := b.where(c)
		c = c.Simplified()
		return And(Or(c.Not(), Broadcastable(thenA, thenB)), Or(c, Broadcastable(elseA, elseB)))
	}
	xs, ys := a.broadcastArgs(), b.broadcastArgs()
	onlyXs, _ := removeFactors(xs, ys)
	onlyYs, _ := removeFactors(ys, xs)
	// A part that presumes something may be made of the other side, which pairs would not show.
	if n := len(onlyXs) * len(onlyYs); n > maxPairs || n > 0 && slices.ContainsFunc(slices.Concat(onlyXs, onlyYs), Expr.isPartial) {
		onlyXs, onlyYs = []Expr{a}, []Expr{b}
	}
	var pairs []Cond
	for _, x := range onlyXs {
		for _, y := range onlyYs {
			pairs = append(pairs, Or(Eq(x, y), Eq(x, Int(1)), Eq(y, Int(1))))
		}
	}
	return And(pairs...)
}

// Broadcast returns b where a is 1, and otherwise a. It presumes that they are [Broadcastable].
func Broadcast(a, b Expr) Expr {
	switch {
	case a == b || b.Is(1):
		return a
	case a.Is(1):
		return b
	}
	return broadcast([]Expr{a, b})
}

func broadcast(given []Expr) Expr {
	one := Int(1)
	if c, ok := testOf(given...); ok {
		then, otherwise := slices.Clone(given), slices.Clone(given)
		for i, e := range given {
			then[i], otherwise[i] = e.where(c)
		}
		return choose(c, broadcast(then), broadcast(otherwise))
	}
	args := slices.Concat(each.Of(given, Expr.broadcastArgs)...)
	slices.SortFunc(args, byAge)
	for _, unknown := range []bool{false, true} {
		for _, e := range args {
			if e.HasUnknown() == unknown && e.isNeverOne() {
				return e
			}
		}
	}
	args = undominated(args, func(x, y Expr) bool { return x == y || y.Is(1) || atLeast(y, one) && atLeast(x, y) })
	if len(args) == 1 {
		return args[0]
	}
	return newAtom(broadcastAtom, args...).self
}

func (e Expr) isNeverOne() bool {
	if e.isPartial() {
		return e.bounds().lo > 1
	}
	return Eq(e, Int(1)).IsFalse()
}
