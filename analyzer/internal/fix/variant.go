package fix

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// addVariant enters an operator beside each entry of its variant, or the reverse. There are several
// if the platforms or the branches of an `if` each have their own.
func (p *planner) addVariant(r *table.Registry, gap *checks.Gap) []finding.Edit {
	k := gap.Entry.Key
	if isWithheld(gap) || judgeOperator(r, k) == hollow || judgeOperator(r, k.Sibling()) == hollow {
		return nil
	}
	var edits []finding.Edit
	for _, t := range gap.Rule.In {
		var seen []*table.Entry
		for sibling := range t.Entries.Matching(k.Sibling()) {
			if slices.Contains(seen, sibling) {
				continue
			}
			// A duplicate is most likely the variant's own entry, half edited.
			if len(seen) > 0 && sibling.Go != nil && sibling.Go.Clause == nil && t.Config.Duplicates.Text != "allow" &&
				slices.ContainsFunc(seen, func(e *table.Entry) bool { return gocode.Together(e.Go.Env, sibling.Go.Env) }) {
				return nil
			}
			seen = append(seen, sibling)
			more := p.besideSibling(p.list(r, t), sibling, gap)
			if more == nil {
				return nil
			}
			edits = append(edits, more...)
		}
	}
	return edits
}

func (p *planner) besideSibling(l *list, sibling *table.Entry, gap *checks.Gap) []finding.Edit {
	u := l.units[sibling]
	if u == nil || len(u.entries) > 1 || passesOver(l.registry, sibling) {
		return nil
	}
	code, certain := p.codeFor(l.registry, gap)
	if !certain {
		return nil
	}
	w := wanted{gap.Entry.Key, code}
	if w.code != nil && judge(l.registry, sibling) == nameOnly {
		w.code = nil
	}
	own := l.formOf(u).code()
	if w.code != nil && (own == nil || w.code.Object == nil || !l.fits(u, w.code)) {
		return p.addOperator(l.registry, gap) // its own function does not fit in the sibling's place
	}
	model := l.counterpart(u)
	if model != u && model != nil && own != nil {
		if w.code = cmp.Or(w.code, &table.Entry{Object: own.object}); !l.fits(model, w.code) {
			return nil
		}
	} else if model != u {
		return nil
	}
	at := spot{unit: u, precedes: !w.key.IsVariant(), clings: true}
	if sorted, ok := l.sortedSpot(u, gap.Entry.Name, 100); ok && sorted.unit != u && len(u.run.units) > 2 && w.key.IsVariant() {
		at = sorted
	}
	d := p.draftBeside(u)
	return d.finish(at.insert(d.copyOf(l, model, w)))
}

// pairs is what a list shows of how operators and their variants are entered.
type pairs struct {
	alike, unlike bool
	counterparts  map[side]*unit // nil where the pairs disagree
	data          map[string]int // how many units have each
}

// side is one half of a pair.
type side struct {
	shape     string
	isVariant bool
}

func (l *list) sideOf(u *unit) side { return side{l.formOf(u).shape, u.entry().Key.IsVariant()} }

func (l *list) pairsOf(k kind) *pairs {
	if l.pairs[k] != nil {
		return l.pairs[k]
	}
	found := &pairs{counterparts: map[side]*unit{}, data: map[string]int{}}
	for _, u := range l.all {
		e := u.entry()
		other := l.units[e.Table.Entries.Find(e.Key.Sibling())]
		if other == nil || other == u || u.kind != k || other.kind != k {
			continue
		}
		a, b := l.formOf(u), l.formOf(other)
		if a.hasBody || b.hasBody || (a.code() == nil) != (b.code() == nil) {
			continue
		}
		found.alike, found.unlike = found.alike || a.shape == b.shape, found.unlike || a.shape != b.shape
		if first, seen := found.counterparts[l.sideOf(u)]; seen && (first == nil || first.form.shape != b.shape) {
			other = nil
		}
		found.counterparts[l.sideOf(u)] = other
	}
	l.pairs[k] = found
	return found
}

// counterpart returns the unit to copy for the variant of u's operator, or the reverse. That is u
// itself, unless the list enters its variants in another way, or u has a value that may be for it alone.
func (l *list) counterpart(u *unit) *unit {
	found, data := l.pairsOf(u.kind), l.formOf(u).data
	if model, seen := found.counterparts[l.sideOf(u)]; seen {
		if model != nil && model.form.shape == u.form.shape {
			return u
		}
		return model
	}
	switch {
	case found.unlike:
		return nil
	case found.alike || data == "":
		return u
	case strings.Contains(data, "true") || strings.Contains(data, "false"): // as in `inplace: false`
		return nil
	}
	if len(found.data) == 0 {
		for _, other := range l.all {
			found.data[l.formOf(other).data]++
		}
	}
	if found.data[data] < 2 {
		return nil
	}
	return u
}
