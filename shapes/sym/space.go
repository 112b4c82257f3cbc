package sym

import (
	"slices"
	"strconv"
	"strings"
)

// MaxTerms is the most terms that one sum may have.
const MaxTerms = 4096

// maxFactors is the most factors in one product. Work on a product is quadratic in them.
const maxFactors = 256

// A Space holds symbols, the expressions made of them, and the facts assumed about them.
// Expressions of different spaces must not be mixed.
type Space struct {
	sums  map[uint64]*sum
	atoms map[uint64]*atom
	conds map[uint64]*cond
	names map[string]bool
	ids   int

	unknowns  int
	epoch     int // names the present set of facts, for the caches
	condEpoch int // likewise, with the facts that only conditions depend on
	epochs    int
	trail     []func() // each undoes a fact, or redoes it; newest last
	depth     int      // of the bounds being worked out
	effort    int      // steps left for them
	cells     int      // in all tables
	anchored  bool     // whether any symbol ever had an anchor
}

// NewSpace returns a space with no symbols.
func NewSpace() *Space {
	return &Space{
		sums: map[uint64]*sum{}, atoms: map[uint64]*atom{}, conds: map[uint64]*cond{},
		names: map[string]bool{}, epoch: 1, condEpoch: 1, epochs: 1,
	}
}

// Symbol returns a new size, 0 or more. Its name is the one given, changed
// as far as it must be to make an identifier that is not yet in use.
func (s *Space) Symbol(name string) Expr {
	a := s.newSymbol(name, false)
	a.natural, a.learned.lo = true, 0
	return a.self
}

// Unknown returns a new integer that no input determines.
// The limits, if given, are its least value and then its greatest.
func (s *Space) Unknown(limits ...Expr) Expr {
	if len(limits) == 2 && limits[0] == limits[1] {
		return limits[0]
	}
	s.unknowns++
	a := s.newSymbol("u_"+strconv.Itoa(s.unknowns), true)
	a.limits, a.natural = limits, len(limits) > 0 && limits[0].isNatural()
	return a.self
}

// Limits returns those that the unknown e was made with.
func (e Expr) Limits() []Expr {
	if a := e.lone(); a != nil && a.kind == symbolAtom {
		return a.limits
	}
	return nil
}

func (s *Space) newSymbol(name string, unknown bool) *atom {
	name = identifier(name)
	for s.names[name] {
		name += "_"
	}
	s.names[name] = true
	a := &atom{symbol: &symbol{name: name}}
	a.traits = traits{space: s, only: a, unknown: unknown}
	return s.adopt(a)
}

// reserved holds Python's keywords and the functions that expressions print.
const reserved = " False None True and as assert async await break class continue def del elif else except" +
	" finally for from global if import in is lambda nonlocal not or pass raise return try while with yield" +
	" min max broadcast __builtins__ __debug__ "

func identifier(name string) string {
	name = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, name)
	if name == "" || name[0] <= '9' || strings.Contains(reserved, " "+name+" ") {
		return "_" + name
	}
	return name
}

func (s *Space) nextID() int {
	s.ids++
	return s.ids
}

func (s *Space) adopt(a *atom) *atom {
	a.id = s.nextID()
	a.learned = everything
	a.self.sum = &sum{traits: a.traits, terms: []term{{1, a}}, id: a.id}
	a.self.sum.learned = everything
	return a
}

func mix(hash uint64, id int, n int64) uint64 {
	const prime = 0x9e3779b97f4a7c15
	hash = (hash ^ uint64(id)) * prime           //nolint:gosec // any bits will do for a hash
	return (hash ^ hash>>32 ^ uint64(n)) * prime //nolint:gosec // likewise
}

func (e Expr) id() int {
	if e.sum == nil {
		return 0
	}
	return e.sum.id
}

// fromTerms interns terms that are sorted, distinct and not zero. It does not keep the slice.
func fromTerms(terms []term, k int64) Expr {
	switch {
	case len(terms) == 0:
		return Expr{k: k}
	case len(terms) == 1 && terms[0].coef == 1:
		return Expr{terms[0].atom.self.sum, k}
	case len(terms) > MaxTerms:
		panic(ErrTooLarge)
	}
	s := terms[0].atom.space
	var hash uint64
	for _, t := range terms {
		hash = mix(hash, t.atom.id, t.coef)
	}
	for n := s.sums[hash]; n != nil; n = n.next {
		if slices.Equal(n.terms, terms) {
			return Expr{n, k}
		}
	}
	n := &sum{terms: make([]term, len(terms)), id: s.nextID(), next: s.sums[hash]}
	copy(n.terms, terms)
	n.learned = everything
	for _, t := range terms {
		n.include(&t.atom.traits)
	}
	s.sums[hash] = n
	return Expr{n, k}
}

// newAtom interns an atom whose arguments are in normal form and not all constant.
func newAtom(kind atomKind, args ...Expr) *atom {
	hash := uint64(kind)
	var shared traits
	for _, arg := range args {
		hash = mix(hash, arg.id(), arg.k)
		if arg.sum != nil {
			shared.include(&arg.sum.traits)
		}
	}
	s := shared.space
	for a := s.atoms[hash]; a != nil; a = a.next {
		if a.kind == kind && slices.Equal(a.args, args) {
			return a
		}
	}
	shared.height++
	shared.partial = shared.partial || kind == broadcastAtom || kind == divAtom && args[1].sum != nil
	a := &atom{traits: shared, kind: kind, args: make([]Expr, len(args)), next: s.atoms[hash]}
	copy(a.args, args)
	s.atoms[hash] = a
	s.adopt(a)
	// Bounds that need no facts stay known at depths where none are worked out.
	if kind == maxAtom && slices.ContainsFunc(args, Expr.isNatural) || !slices.ContainsFunc(args, func(e Expr) bool { return !e.isNatural() }) {
		a.natural, a.learned.lo = true, 0
	}
	return a
}

// isNatural reports whether e is made so that it cannot be negative.
func (e Expr) isNatural() bool {
	return e.k >= 0 && !slices.ContainsFunc(e.terms(), func(t term) bool { return t.coef < 0 || !t.atom.natural })
}
