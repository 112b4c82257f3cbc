package fix

import (
	"slices"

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

// place identifies the models at one nearness that take one type of function.
type place struct {
	nearness nearness
	where    any
	takes    string
}

// group is the models of one place.
type group struct {
	units  []*unit
	atHome bool // each is in the file of its own function

	agreed []*unit // those that a new entry may follow; none if they disagree
	judged bool
}

// takes returns the type of function that may stand in a unit in place of its own. Where any value
// would compile, the functions must at least start with the same parameter.
func takes(h *hole) string {
	switch {
	case h == nil:
		return ""
	case h.role == member:
		return "package"
	case h.role == function && h.Expected() == gocode.AnyType:
		return looseType(h.object)
	}
	return typeOf(h.object)
}

func looseType(o *gocode.Object) string { return gocode.AnyType + " " + o.Function().FirstParameter() }

// offers returns what a function or package may stand in for.
func offers(code *table.Entry) []string {
	if code.Object == nil {
		return []string{"package"}
	}
	return []string{typeOf(code.Object), looseType(code.Object)}
}

// fits reports whether a function or package may stand in a unit in place of its own.
func (l *list) fits(u *unit, code *table.Entry) bool {
	return slices.Contains(offers(code), takes(l.formOf(u).code()))
}

// modelsAt returns the units at one nearness in which a function or package may stand, or nil.
func (l *list) modelsAt(n nearness, code *table.Entry) *group {
	if l.models == nil {
		l.models = map[place]*group{}
		for _, u := range slices.Concat(l.all, l.clauses) {
			l.addModel(u)
		}
	}
	types := offers(code)
	var where any
	switch {
	case n == namesNoFunction:
		types = []string{""}
	case n == anywhere:
	case code.Object == nil:
		return nil
	case n == sameFunction:
		where, types = code.Object, []string{""}
	case n == sameFile:
		where = code.Object.File
	default:
		where = code.Object.File.Package
	}
	for _, t := range types {
		if g := l.models[place{n, where, t}]; g != nil {
			return g
		}
	}
	return nil
}

func (l *list) addModel(u *unit) {
	e, f := u.entry(), l.formOf(u)
	isPair := len(u.entries) == 2 && u.entries[1].Key.Matches(e.Key.Sibling()) && !e.Key.IsVariant()
	if len(u.entries) > 1 && !isPair || f.hasBody || u.isConditional() {
		return
	}
	h := f.code()
	add := func(n nearness, where any, takes string) {
		at := place{n, where, takes}
		if l.models[at] == nil {
			l.models[at] = &group{atHome: true}
		}
		if g := l.models[at]; len(g.units) == 0 || g.units[len(g.units)-1] != u {
			g.units, g.atHome = append(g.units, u), g.atHome && h != nil && h.object.File == u.File
		}
	}
	if h == nil {
		// The name stands alone in a list that a loop enters with one function, or with none.
		if fn := namedFunction(l.registry, e); fn != nil {
			add(sameFunction, fn, "")
		} else if judge(l.registry, e) == nameOnly {
			add(namesNoFunction, nil, "")
		}
		return
	}
	t := takes(h)
	add(sameFile, u.File, t)
	add(sameFile, h.object.File, t)
	add(samePackage, u.File.Package, t)
	add(samePackage, h.object.File.Package, t)
	add(anywhere, nil, t)
}

// choose returns the model to follow, or nil if the group's units do not agree on what an entry looks like.
func (g *group) choose(l *list, code *table.Entry) *unit {
	if !g.judged {
		g.agreed, g.judged = l.agreed(g.units), true
	}
	if len(g.agreed) == 0 {
		return nil
	}
	// Entries tend to be in the order of their functions.
	model := g.agreed[len(g.agreed)-1]
	if code.Object != nil && l.formOf(model).code() != nil && l.formOf(model).code().object.File == code.Object.File {
		for _, u := range slices.Backward(g.agreed) {
			if own := l.formOf(u).code().object; own.File == code.Object.File && own.Ident.Pos() <= code.Object.Ident.Pos() {
				return u
			}
		}
	}
	return model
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
	first := units[0]
	for _, u := range units {
		// What an element means depends on the list that it is in.
		if l.formOf(u).shape != l.formOf(first).shape || u.kind == element && u.holder != first.holder {
			return nil
		}
	}
	if data := l.formOf(first).data; data != "" {
		sharing := 0
		for _, u := range l.all {
			if f := l.formOf(u); takes(f.code()) == takes(first.form.code()) && !u.entry().Key.IsVariant() {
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
