// Package sym is an algebra of integer sizes and of conditions on them.
//
// # Normal form
//
// An [Expr] is a constant plus a sum of terms, each a non-zero coefficient times an atom.
// An atom is a symbol, a floor division, a min, a max, a broadcast, a choice, or a product of those.
//
//   - Atoms and sums are interned in their [Space], so == compares whole expressions.
//     An atom is younger than its parts, and terms and factors are sorted by age.
//   - There is no modulo: a % b is a - b*(a//b), and is recognised again when printed.
//   - In x // c, no coefficient of x is a multiple of c, they share no factor with c,
//     the first is positive, the constant is in [0, c), and x is not itself a division.
//   - A min or max has no argument that another is known to outdo. Its first argument has
//     no constant and starts with a positive coefficient, and the arguments share no factor.
//
// Expressions that differ may still be equal: ask [Eq].
//
// # Facts
//
// A Space learns facts through [Space.Assume]. Constructors use the facts of the moment,
// so their results are right wherever those facts hold, and [Expr.Simplified] brings
// an older expression up to date. A Space and its expressions belong to one goroutine.
//
// # Errors
//
// Arithmetic that overflows, divides by zero or outgrows [MaxTerms] panics with an
// [Error], which [Catch] turns into a returned one.
package sym

import "slices"

// An Expr is an immutable integer expression. The zero Expr is 0.
type Expr struct {
	sum *sum // nil for a constant
	k   int64
}

// Int returns a constant.
func Int[T int | int64](n T) Expr { return Expr{k: int64(n)} }

// Const returns the value of a constant expression.
func (e Expr) Const() (int64, bool) { return e.k, e.sum == nil }

// Is reports whether e is the constant n.
func (e Expr) Is(n int) bool { return e.sum == nil && e.k == int64(n) }

// HasUnknown reports whether e holds a symbol made by [Space.Unknown].
func (e Expr) HasUnknown() bool { return e.sum != nil && e.sum.unknown }

// Name returns the name of the symbol that e consists of.
func (e Expr) Name() (string, bool) {
	if a := e.lone(); a != nil && a.kind == symbolAtom {
		return a.name, true
	}
	return "", false
}

type sum struct {
	traits
	memo
	terms []term
	id    int
	next  *sum // with the same hash

	tidy      Expr
	tidyEpoch int
}

type term struct {
	coef int64
	atom *atom
}

type atomKind uint8

const (
	symbolAtom atomKind = iota
	divAtom
	minAtom
	maxAtom
	broadcastAtom
	productAtom
	selectAtom // of a flag, the value where it is 1, and the value where it is 0
)

type atom struct {
	traits
	memo
	kind atomKind
	id   int
	args []Expr // the arguments or the factors
	test Cond   // of a choice
	self Expr   // 1*atom
	next *atom  // with the same hash

	replacement *Expr // what an assumed equality says that it is
	natural     bool  // it cannot be negative, whatever the facts
	rewriting   bool  // guards against replacements that lead back to it
	*symbol
}

type symbol struct {
	name   string
	limits []Expr // of an unknown: none, its least value, or its least and greatest
	domain
}

// traits are what the parts of an expression or a condition have in common.
type traits struct {
	space   *Space
	only    *atom // the one symbol in it, or nil if there are several
	height  int
	unknown bool
	partial bool // it presumes that a divisor is not 0, or that sizes broadcast
}

func (t *traits) include(part *traits) {
	switch {
	case t.space == nil:
		t.space, t.only = part.space, part.only
	case t.only != part.only:
		t.only = nil
	}
	t.height = max(t.height, part.height)
	t.unknown = t.unknown || part.unknown
	t.partial = t.partial || part.partial
}

// memo holds what is known of an atom or a sum.
type memo struct {
	learned     interval
	bounds      interval
	boundsEpoch int
	simple      Expr
	simpleEpoch int
	lazyTable
}

func (e Expr) terms() []term {
	if e.sum == nil {
		return nil
	}
	return e.sum.terms
}

func (e Expr) isPartial() bool { return e.sum != nil && e.sum.partial }

// single returns e's term if it has just one, whatever its constant.
func (e Expr) single() (term, bool) {
	if e.sum == nil || len(e.sum.terms) != 1 {
		return term{}, false
	}
	return e.sum.terms[0], true
}

// lone returns the atom that e consists of, or nil.
func (e Expr) lone() *atom {
	if t, ok := e.single(); ok && t.coef == 1 && e.k == 0 {
		return t.atom
	}
	return nil
}

// divisor returns c for the atom x // c, and 0 for any other.
func (a *atom) divisor() int64 {
	if a.kind == divAtom && a.args[1].sum == nil {
		return a.args[1].k
	}
	return 0
}

func (a *atom) isExtremum() bool { return a.kind == minAtom || a.kind == maxAtom }

func (a *atom) factors() []Expr {
	if a.kind == productAtom {
		return a.args
	}
	return []Expr{a.self}
}

// walk visits each atom under e that seen does not report, parts first.
// It keeps its own stack, because an expression can be as deep as a program is long.
func walk(e Expr, seen func(*atom) bool, visit func(*atom)) {
	var stack []*atom
	push := func(e Expr) {
		for _, t := range slices.Backward(e.terms()) {
			if !seen(t.atom) {
				stack = append(stack, t.atom)
			}
		}
	}
	for push(e); len(stack) > 0; {
		depth := len(stack)
		top := stack[depth-1]
		if !seen(top) {
			for _, arg := range slices.Backward(top.args) {
				push(arg)
			}
			if len(stack) > depth {
				continue
			}
			visit(top)
		}
		stack = stack[:depth-1]
	}
}

// Symbols returns the symbols in e, each once.
func (e Expr) Symbols() []Expr { return symbolsIn(e) }

func symbolsIn(exprs ...Expr) []Expr {
	var symbols []Expr
	seen := map[*atom]bool{}
	for _, e := range exprs {
		walk(e, func(a *atom) bool { return seen[a] }, func(a *atom) {
			seen[a] = true
			if a.kind == symbolAtom {
				symbols = append(symbols, a.self)
			}
		})
	}
	return symbols
}
