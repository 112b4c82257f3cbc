// Package checks compares a registry's tables and says where they differ. Each check has a file,
// with its documentation beside its logic, and a line in All.
package checks

import (
	"fmt"
	"slices"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest/source"
)

// All lists the checks. A gap between two tables belongs to the first whose explain accepts it.
var All = []*Check{undeclared, orphan, commentedOut, variant, unregistered, missing, stub, duplicate, mismatch, signatureCheck, unresolved, UnusedIgnore}

// Doc is a check's documentation.
type Doc struct {
	Name    string
	Summary string // one line
	Detail  string // a paragraph of Markdown
	// Bad and Good are projects in txtar form. The first has this finding, and the second has none.
	Bad, Good string
	Silence   string // a paragraph of Markdown
}

// Check is one kind of finding. It has explain, run or both.
type Check struct {
	Doc
	explain func(*pass, *Gap) *Finding // nil if the gap has another cause
	run     func(*pass) []*Finding     // called after every gap is explained
}

// Finding is a finding with the evidence for it.
type Finding struct {
	finding.Finding

	Source *table.Registry
	Gap    *Gap         // nil unless a rule is broken
	Entry  *table.Entry // what the finding's position is that of, or within

	// Subject tells apart findings that have no operator, in a way that survives moved lines.
	Subject string
	// Anchors are the entries on which an ignore comment excuses the finding.
	Anchors []table.Span
	// HeldBy lists findings that may be this one's real cause. It is reported only once all of them are excused.
	HeldBy []*Finding
}

// pass is the checking of one registry.
type pass struct {
	*table.Registry
	gaps     []*Gap
	findings []*Finding
	lacks    *table.Set
	budget   int // how many more names may be compared to find the nearest
}

const maxComparisons = 1 << 20

// Result is what the checks find in one registry.
type Result struct {
	Registry *table.Registry
	Gaps     []*Gap // with those that an `except` excuses
	Findings []*Finding
}

// Run applies every check to a registry.
func Run(registry *table.Registry) Result {
	p := &pass{Registry: registry, budget: maxComparisons}
	p.findGaps()
	p.explainGaps()
	for _, check := range All {
		if check.run != nil {
			for _, f := range check.run(p) {
				p.add(check, f)
			}
		}
	}
	p.holdBack()
	p.reportUnusedExceptions()
	return Result{registry, p.gaps, p.findings}
}

func (p *pass) add(check *Check, f *Finding) {
	f.Check, f.Registry, f.Source = check.Name, p.Name, p.Registry
	p.findings = append(p.findings, f)
}

// Names returns the name of each check.
func Names() []string {
	all := make([]string, len(All))
	for i, check := range All {
		all[i] = check.Name
	}
	return all
}

// at starts a finding about an operator at an entry.
func at(e *table.Entry, op, format string, args ...any) *Finding {
	f := &Finding{Entry: e, Anchors: []table.Span{e.Lines}}
	f.Op, f.Table, f.Pos, f.Message = op, e.Table.Name, e.Pos, fmt.Sprintf(format, args...)
	return f
}

// relate attaches another entry of the same operator.
func (f *Finding) relate(e *table.Entry, format string, args ...any) {
	f.Anchors = append(f.Anchors, e.Lines)
	f.note(e.Pos, format, args...)
}

// note attaches a place that only explains.
func (f *Finding) note(pos source.Pos, format string, args ...any) {
	if pos.Line > 0 && pos != f.Pos && !slices.ContainsFunc(f.Related, func(r finding.Related) bool { return r.Pos == pos }) {
		f.Related = append(f.Related, finding.Related{Pos: pos, Message: fmt.Sprintf(format, args...)})
	}
}
