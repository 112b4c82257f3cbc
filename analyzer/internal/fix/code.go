package fix

import (
	"slices"

	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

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

// hadOtherName reports whether only its function's name gives an operator's, while a commented-out
// entry has that function under another.
func hadOtherName(r *table.Registry, gap *checks.Gap, code *table.Entry) bool {
	return gap.Entry == code && slices.ContainsFunc(gap.Rule.In, func(t *table.Table) bool {
		return slices.ContainsFunc(t.Commented.All, func(e *table.Entry) bool {
			return slices.Contains(r.Functions(e), code) && !e.Key.Matches(code.Key) && !e.Key.Matches(code.Key.Sibling())
		})
	})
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
