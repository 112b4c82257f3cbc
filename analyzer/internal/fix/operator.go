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
	if code == nil || !certain || isWithheld(gap) || judgeOperator(r, gap.Entry.Key) == hollow || hadOtherName(r, gap, code) {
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

func (p *planner) addLike(l *list, model *unit, g *group, req request) []finding.Edit {
	code := req.wants[0].code
	if len(req.wants) > 1 && (l.counterpart(model) != model && len(model.entries) == 1 || req.wants[1].code != code && !l.fits(model, req.wants[1].code)) {
		req.wants = req.wants[:1]
	}
	if len(model.entries) > 1 { // a wrapper that enters the variant too
		req.wants = req.wants[:1]
	}
	if l.formOf(model).code() == nil {
		req.wants = slices.Clone(req.wants) // the caller tries its next model with the same request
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
		at = l.unsortedSpot(model)
	}
	d := p.draftBeside(at.unit)
	return d.finish(at.insert(copies(d)...))
}

func (d *draft) copies(l *list, model *unit, req request) []string {
	var pieces []string
	for _, w := range req.wants {
		pieces = append(pieces, d.copyOf(l, model, w))
	}
	return pieces
}
