package fix

import (
	"cmp"
	"slices"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// Newcomer is a function that has just been written for an operator and its variant.
type Newcomer struct {
	Func  *gocode.Object
	Names []string
	// AtHome asks for entries in the function's own file wherever that works, whatever its siblings do.
	AtHome bool
}

// IsMeant returns a test of whether a function has an operator's name on purpose, and not by chance.
func IsMeant(r *table.Registry) func(fn *table.Entry) bool {
	p := newPlanner(r.Project)
	return func(fn *table.Entry) bool { return !p.isStranger(r, fn) && !isHelper(r, fn) }
}

// Enter returns the edits that enter a newcomer in a table, or nil if it finds no way. Unlike a fix,
// it settles for the likeliest of several ways, since the user has asked for one and will read it.
func Enter(r *table.Registry, t *table.Table, n Newcomer) []finding.Edit {
	p, code := newPlanner(r.Project), &table.Entry{Object: n.Func}
	l := p.list(r, t)
	req := request{name: n.Names[0]}
	for _, name := range n.Names {
		req.wants = append(req.wants, wanted{names.Key{String: name}, code})
	}
	const maxTried = 16
	models := l.modelsFor(code, len(req.wants))
	for _, model := range models[:min(len(models), maxTried)] {
		own := l.formOf(model).code().object
		if edits := p.enterLike(l, model, req, n.AtHome || own.File == model.File); edits != nil {
			return edits
		}
	}
	return p.enterFirst(l, t, req)
}

// modelsFor returns the units that a function's entries may follow, those of the commonest form first.
func (l *list) modelsFor(code *table.Entry, entries int) []*unit {
	var models []*unit
	count := map[string]int{}
	for _, u := range slices.Backward(slices.Concat(l.all, l.clauses)) {
		f, isPair := l.formOf(u), len(u.entries) == 2 && u.entries[1].Key.Matches(u.entry().Key.Sibling())
		if h := f.find(function, method); h != nil && !f.hasBody && !u.isConditional() && (len(u.entries) == 1 || isPair && entries == 2) &&
			(l.fits(u, code) || h.Expected() == gocode.AnyType) {
			if models = append(models, u); !u.entry().Key.IsVariant() {
				count[f.shape] += len(u.entries)
			}
		}
	}
	slices.SortStableFunc(models, func(a, b *unit) int { return count[b.form.shape] - count[a.form.shape] })
	return models
}

func (p *planner) enterLike(l *list, model *unit, req request, atHome bool) []finding.Edit {
	copies := func(d *draft) []string {
		pieces := []string{d.copyOf(l, model, req.wants[0])}
		if len(req.wants) > len(model.entries) {
			pieces = append(pieces, d.copyOf(l, cmp.Or(l.counterpart(model), model), req.wants[1]))
		}
		return pieces
	}
	fn := req.wants[0].code.Object
	if atHome && model.opensInit() && l.formOf(model).find(function) != nil {
		if edits := p.addAtHome(l, fn, copies); edits != nil {
			return edits
		}
	}
	return p.addBeside(l, model, req.name, req.wants[0].code, copies)
}

// enterFirst is addFirst, but also for a map, and for a register function that takes any value.
func (p *planner) enterFirst(l *list, t *table.Table, req request) []finding.Edit {
	fn := req.wants[0].code.Object
	if len(t.Entries.All) > 0 || len(t.Registrars) != 1 || t.Registrars[0].Owner != "" || fn.Owner != "" {
		return p.addFirst(l, t, req)
	}
	switch registrar := t.Registrars[0]; {
	case registrar.IsCollection() && !registrar.IsUnset() && registrar.TakesFunc() != nil,
		registrar.Kind == gocode.Func && len(registrar.Params()) == 2 && registrar.Params()[1].Type.TypeID() == "any":
		return p.addPlainly(l, registrar, req)
	}
	return p.addFirst(l, t, req)
}
