package discover

import (
	"slices"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/names"
)

// Intended is names that a table lacks, where the code suggests that it is meant to.
type Intended struct {
	Table, Reason string
	Names         []string
}

// sortFindings tells the suspected bugs among the report's findings from the rest.
func (p *Proposal) sortFindings(registries []*registry) {
	type gap struct{ registry, table, fold string }
	reasons := map[gap]string{}
	for _, g := range registries {
		for _, r := range g.rules {
			for _, meant := range r.intended {
				for _, spelled := range []string{meant.gap.Name, meant.gap.Key.Ident} {
					reasons[gap{g.name, g.titles[r.in], names.Fold(spelled)}] = meant.reason
				}
			}
		}
	}
	p.Remarks = map[string]int{}
	for _, f := range p.Report.All() {
		switch reason := reasons[gap{f.Registry, f.Table, names.Fold(f.Op)}]; {
		case f.Check == "stub" || f.Check == "unresolved":
			p.Remarks[f.Check]++
		case reason != "":
			p.addIntended(f, reason)
		default:
			p.Suspects = append(p.Suspects, f)
		}
	}
}

func (p *Proposal) addIntended(f finding.Finding, reason string) {
	i := slices.IndexFunc(p.Intended, func(known Intended) bool { return known.Table == f.Table && known.Reason == reason })
	if i < 0 {
		i, p.Intended = len(p.Intended), append(p.Intended, Intended{Table: f.Table, Reason: reason})
	}
	p.Intended[i].Names = append(p.Intended[i].Names, f.Op)
}
