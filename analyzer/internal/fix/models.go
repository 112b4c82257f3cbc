package fix

import (
	"cmp"
	"go/token"
	"slices"
	"sort"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// nearness says what a model has in common with the function that is to be entered.
type nearness int

const (
	sameFunction    nearness = iota // it enters this very function under another name
	sameFile                        // it, or its function, is in the function's file
	samePackage                     // the same, for the package
	anywhere                        // nothing but the type of its function
	namesNoFunction                 // it is only a name, in a set or a list
	distances
)

// place is a nearness with the function, file or package that it is to.
type place struct {
	nearness nearness
	where    any
	paired   bool // it is of the units that enter an operator with its variant
}

// group is the models of one place that take one type of function.
type group struct {
	units  []*unit
	atHome bool // each is in the file of its own function

	agreed []*unit // those that a new entry may follow; none if they disagree
	judged bool
	byFile map[*gocode.File][]*unit // the same, by the file and in the order of their functions
}

// takes returns the type of function that may stand in a unit in place of its own. Where any value
// would compile, the functions must at least start with the same parameter.
func (f *form) takes() string {
	if f.taken == "" {
		f.taken = f.code().takes()
	}
	return f.taken
}

func (h *hole) takes() string {
	switch {
	case h == nil:
		return ""
	case h.role == member:
		return "package"
	case h.role == function && h.object.Function() != nil && h.Expected() == gocode.AnyType:
		return looseType(h.object)
	}
	return cmp.Or(h.object.Interchange(), "unknown")
}

func looseType(o *gocode.Object) string { return gocode.AnyType + " " + o.Function().FirstParameter() }

// offers returns what a function, variable, type or package may stand in for.
func offers(code *table.Entry) []string {
	switch o := code.Object; {
	case o == nil:
		return []string{"package"}
	case o.Function() != nil:
		return []string{o.Interchange(), looseType(o)}
	case o.Interchange() != "":
		return []string{o.Interchange()}
	}
	return nil
}

// fits reports whether a function or package may stand in a unit in place of its own.
func (l *list) fits(u *unit, code *table.Entry) bool {
	return slices.Contains(offers(code), l.formOf(u).takes())
}

// modelsAt returns the units at one nearness in which a function or package may stand, or nil.
func (l *list) modelsAt(n nearness, code *table.Entry, paired bool) *group {
	at := place{nearness: n, paired: paired}
	switch {
	case n == namesNoFunction, n == anywhere:
	case code.Object == nil:
		return nil
	case n == sameFunction:
		at.where = code.Object
	case n == sameFile:
		at.where = code.Object.File
	default:
		at.where = code.Object.File.Package
	}
	if l.models[at] == nil {
		l.models[at] = map[string]*group{}
		for _, u := range l.unitsAt(at) {
			l.addModel(u, at)
		}
	}
	if n == sameFunction || n == namesNoFunction {
		return l.models[at][""]
	}
	for _, t := range offers(code) {
		if g := l.models[at][t]; g != nil {
			return g
		}
	}
	return nil
}

// unitsAt spares reading the form of every unit for the sake of one finding.
func (l *list) unitsAt(at place) []*unit {
	if at.where == nil {
		return slices.Concat(l.all, l.clauses)
	}
	if l.near == nil {
		l.near = map[any][]*unit{}
		for _, u := range slices.Concat(l.all, l.clauses) {
			places := []any{u.File, u.File.Package}
			if fn := namedFunction(l.registry, u.entry()); fn != nil {
				places = append(places, fn, fn.File, fn.File.Package)
			}
			for i, where := range places {
				if !slices.Contains(places[:i], where) {
					l.near[where] = append(l.near[where], u)
				}
			}
		}
	}
	return l.near[at.where]
}

func (l *list) addModel(u *unit, at place) {
	e, f := u.entry(), l.formOf(u)
	isPair := len(u.entries) == 2 && u.entries[1].Key.Matches(e.Key.Sibling()) && !e.Key.IsVariant()
	if isPair != at.paired || len(u.entries) > 1 && !isPair || f.hasBody || u.isConditional() {
		return
	}
	h := f.code()
	var isModel bool
	switch at.nearness {
	case sameFunction: // the name stands alone in a list that a loop enters with this function
		isModel = h == nil
	case namesNoFunction:
		isModel = h == nil && judge(l.registry, e) == nameOnly
	default: // a clause's body was written for its own labels
		isModel = h != nil && (!isClause(u.holder) || u.kind != element)
	}
	if !isModel {
		return
	}
	groups := l.models[at]
	if groups[f.takes()] == nil {
		groups[f.takes()] = &group{atHome: true}
	}
	g := groups[f.takes()]
	g.units, g.atHome = append(g.units, u), g.atHome && h != nil && h.object.File == u.File
}

// choose returns the model to follow, or nil if the group's units do not agree on what an entry looks like.
func (g *group) choose(l *list, code *table.Entry) *unit {
	declared := func(u *unit) token.Pos { return u.form.code().object.Ident.Pos() }
	if !g.judged {
		g.agreed, g.judged, g.byFile = l.agreed(g.units), true, map[*gocode.File][]*unit{}
		for _, u := range g.agreed {
			if h := u.form.code(); h != nil {
				g.byFile[h.object.File] = append(g.byFile[h.object.File], u)
			}
		}
		for _, units := range g.byFile {
			slices.SortStableFunc(units, func(a, b *unit) int { return int(declared(a) - declared(b)) })
		}
	}
	if len(g.agreed) == 0 {
		return nil
	}
	// Entries tend to be in the order of their functions.
	if code.Object != nil {
		if units := g.byFile[code.Object.File]; len(units) > 0 {
			after := sort.Search(len(units), func(i int) bool { return declared(units[i]) > code.Object.Ident.Pos() })
			return units[max(after-1, 0)]
		}
	}
	return g.agreed[len(g.agreed)-1]
}

// agreed returns the units of the commonest kind, if they are all written alike.
func (l *list) agreed(units []*unit) []*unit {
	keep := func(wanted func(*unit) bool) {
		if slices.ContainsFunc(units, wanted) {
			units = slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return !wanted(u) })
		}
	}
	keep(func(u *unit) bool { return !u.entry().Key.IsVariant() })
	count := map[kind]int{}
	for _, u := range units {
		count[u.kind]++
	}
	commonest := slices.MaxFunc(units, func(a, b *unit) int { return count[a.kind] - count[b.kind] }).kind
	keep(func(u *unit) bool { return u.kind == commonest })
	// What an element means depends on the list that it is in.
	if commonest == element && slices.ContainsFunc(units, func(u *unit) bool { return u.holder != units[0].holder }) {
		return nil
	}
	// Entries that do more than the others are exceptions, as long as they are no majority.
	size := func(u *unit) int { return strings.Count(u.form.shape, " ") }
	first, all := slices.MinFunc(units, func(a, b *unit) int { return size(a) - size(b) }), len(units)
	if slices.ContainsFunc(units, func(u *unit) bool { return size(u) == size(first) && u.form.shape != first.form.shape }) {
		return nil
	}
	if keep(func(u *unit) bool { return u.form.shape == first.form.shape }); 2*len(units) < all {
		return nil
	}
	if data := l.formOf(first).data; data != "" {
		sharing := 0
		for _, u := range l.all {
			if f := l.formOf(u); f.takes() == first.form.takes() && !u.entry().Key.IsVariant() {
				if sharing++; f.data != data {
					return nil
				}
			}
		}
		if sharing < 2 {
			return nil
		}
	}
	keep(func(u *unit) bool { return u.text().isEditable() })
	return units
}
