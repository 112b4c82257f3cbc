// Package fix works out the edits that mend a finding, where the right ones are certain.
//
// It writes no code of its own. A new entry is a copy of a sibling with another name and function
// in it, and a restored one is what the comment held. Whatever is in doubt gets no fix.
package fix

import (
	"cmp"
	"slices"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// planner holds what the fixes of one check have in common. It learns about a table only when a
// finding needs it, so a clean project pays nothing.
type planner struct {
	project   *table.Project
	lists     map[*table.Table]*list
	manifests map[string]*manifestText
	imports   map[importName]string // the path that an earlier fix has imported under a name
	depends   map[[2]*gocode.Package]bool
	homes     map[*table.Table]map[*gocode.Package]bool
	restoring *restoration
}

func newPlanner(project *table.Project) *planner {
	return &planner{
		project: project, lists: map[*table.Table]*list{}, manifests: map[string]*manifestText{},
		imports: map[importName]string{}, depends: map[[2]*gocode.Package]bool{},
		homes: map[*table.Table]map[*gocode.Package]bool{},
	}
}

// Plan gives its Edits to each finding that has a safe fix. The findings are those to be reported.
func Plan(project *table.Project, findings []*checks.Finding) {
	p := newPlanner(project)
	// What once held a finding back may be its entry, even if someone has excused that.
	findings = slices.DeleteFunc(slices.Clone(findings), func(f *checks.Finding) bool { return f.Gap == nil || len(f.HeldBy) > 0 })
	slices.SortStableFunc(findings, func(a, b *checks.Finding) int { return finding.Compare(a.Finding, b.Finding) })
	p.restoring = p.planRestoration(findings)
	for _, f := range findings {
		switch f.Check {
		case "undeclared":
			f.Edits = p.declare(f)
		case "commented-out":
			f.Edits = p.restore(f)
		case "variant":
			f.Edits = p.addVariant(f.Source, f.Gap)
		case "unregistered":
			f.Edits = p.addOperator(f.Source, f.Gap)
		}
		slices.SortStableFunc(f.Edits, func(a, b finding.Edit) int { return cmp.Or(a.Start.Compare(b.Start), a.End.Compare(b.End)) })
		f.Edits = slices.Compact(f.Edits)
	}
}
