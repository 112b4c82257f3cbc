package fix

import (
	"cmp"
	"slices"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// addOperator enters an operator whose function or package exists, and its variant with it.
func (p *planner) addOperator(r *table.Registry, gap *checks.Gap) []finding.Edit {
	code, certain := p.codeFor(r, gap)
	if code == nil || !certain || isWithheld(gap) || judgeOperator(r, gap.Entry.Key) == hollow {
		return nil
	}
	request := request{wants: []wanted{{gap.Entry.Key, code}}, name: r.Op(gap.Entry)}
	if v := gap.Variant; v != nil && !isWithheld(v) && judgeOperator(r, v.Entry.Key) != hollow && v.Rule.In.Commented(v.Entry.Key) == nil {
		if own, certain := p.codeFor(r, v); certain {
			request.wants = append(request.wants, wanted{v.Entry.Key, cmp.Or(own, code)})
		}
	}
	for nearness := range distances {
		var found *list
		var group *group
		for _, t := range gap.Rule.In {
			g := p.list(r, t).modelsAt(nearness, code, false)
			if len(request.wants) == 2 && request.wants[1].code == code {
				g = cmp.Or(p.list(r, t).modelsAt(nearness, code, true), g)
			}
			if g != nil {
				if found != nil {
					return nil // either table would do
				}
				found, group = p.list(r, t), g
			}
		}
		if found == nil {
			continue
		}
		model := group.choose(found, code)
		// Whatever generates the siblings will write this entry too.
		if model == nil || !model.text().isEditable() {
			return nil
		}
		if edits := p.addLike(found, model, group, request); edits != nil {
			return edits
		}
	}
	if len(gap.Rule.In) == 1 {
		return p.addFirst(p.list(r, gap.Rule.In[0]), gap.Rule.In[0], request)
	}
	return nil
}

// request is the entries to add for one finding.
type request struct {
	wants []wanted
	name  string
}

// codeFor returns the function or package that is named after a gap's operator, or nil. It is not
// certain if several would do, or if it may be a helper.
func (p *planner) codeFor(r *table.Registry, gap *checks.Gap) (code *table.Entry, certain bool) {
	var found []*table.Entry
	for _, t := range r.Tables.Where((*table.Table).Implements) {
		for e := range t.Entries.Matching(gap.Entry.Key) {
			if !p.isStranger(r, e) && !slices.ContainsFunc(found, func(other *table.Entry) bool { return other.Pos == e.Pos }) {
				found = append(found, e)
			}
		}
	}
	if len(found) > 1 {
		found = slices.DeleteFunc(found, func(e *table.Entry) bool {
			return !slices.ContainsFunc(gap.Rule.In, func(t *table.Table) bool {
				return p.list(r, t).modelsAt(anywhere, e, false) != nil || p.list(r, t).modelsAt(sameFunction, e, false) != nil
			})
		})
		if len(found) != 1 {
			return nil, false
		}
	}
	if len(found) == 0 {
		return nil, true
	}
	return found[0], !isHelper(r, found[0])
}

// isStranger reports whether a function fits only a pattern that every name fits, and is in none of
// the packages that the entries take their functions from.
func (p *planner) isStranger(r *table.Registry, code *table.Entry) bool {
	if !code.Table.IsFuncs() || !code.Pattern.FitsAll() {
		return false
	}
	if p.homes[code.Table] == nil {
		p.homes[code.Table] = map[*gocode.Package]bool{}
		for _, fn := range code.Table.Entries.All {
			if len(r.Namers(fn)) > 0 {
				p.homes[code.Table][fn.Object.File.Package] = true
			}
		}
	}
	return len(p.homes[code.Table]) > 0 && !p.homes[code.Table][code.Object.File.Package]
}

// isHelper reports whether a function may have an operator's name by chance: every name fits its
// pattern, no entry names it, and other code, written by hand, uses it.
func isHelper(r *table.Registry, code *table.Entry) bool {
	if !code.Table.IsFuncs() || !code.Pattern.FitsAll() || len(r.Namers(code)) > 0 {
		return false
	}
	return slices.ContainsFunc(r.Project.Code.Uses(code.Object), func(use gocode.Site) bool {
		return !use.File.IsComment() && text{use.File}.isEditable()
	})
}

func (p *planner) addLike(l *list, model *unit, g *group, req request) []finding.Edit {
	code := req.wants[0].code
	if len(req.wants) > 1 && (l.counterpart(model) != model && len(model.entries) == 1 || req.wants[1].code != code && !l.fits(model, req.wants[1].code)) {
		req.wants = req.wants[:1]
	}
	if len(model.entries) > 1 { // a wrapper that enters the variant too
		req.wants = req.wants[:1]
	}
	if l.formOf(model).code() == nil {
		for i := range req.wants {
			req.wants[i].code = nil
		}
	}
	copies := func(d *draft) []string { return d.copies(l, model, req) }
	canMove := code.Object != nil && model.opensInit() && code.Object.File != model.File && l.formOf(model).find(function) != nil
	if canMove && g.atHome {
		if edits := p.addAtHome(l, code.Object, copies); edits != nil {
			return edits
		}
	}
	if edits := p.addBeside(l, model, req.name, code, copies); edits != nil {
		return edits
	}
	if canMove {
		return p.addAtHome(l, code.Object, copies)
	}
	return nil
}

// addBeside puts entries in the model's list.
func (p *planner) addBeside(l *list, model *unit, name string, code *table.Entry, copies func(*draft) []string) []finding.Edit {
	// An entry in fewer builds than its function would hide the gap in the others.
	isElsewhere := func(f *gocode.File) bool { return !gocode.Covers([]*gocode.File{model.File}, f) }
	if code.Object != nil && slices.ContainsFunc(code.Object.Files(), isElsewhere) {
		return nil
	}
	at, sorted := l.sortedSpot(model, name, nearlySorted)
	if !sorted {
		at = unsortedSpot(model)
	}
	d := p.draftBeside(at.unit)
	return d.finish(at.insert(copies(d)...))
}

// unsortedSpot is the end of the model's paragraph.
func unsortedSpot(model *unit) spot {
	units := model.paragraph().units
	return spot{unit: units[len(units)-1]}
}

func (d *draft) copies(l *list, model *unit, req request) []string {
	var pieces []string
	for _, w := range req.wants {
		pieces = append(pieces, d.copyOf(l, model, w))
	}
	return pieces
}
