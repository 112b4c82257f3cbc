package checks

import (
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/table"
)

// Gap is a name that a rule's `every` tables hold and its `in` tables lack.
type Gap struct {
	Rule     *table.Rule
	Entry    *table.Entry   // the one that requires it
	Also     []*table.Entry // those in the rule's other `every` tables
	Excepted bool

	// Variant is the gap of the operator's in-place variant, where one finding covers both.
	Variant *Gap

	sibling *Gap // for a variant, the gap of its operator
	finding *Finding
}

func (p *pass) findGaps() {
	for _, rule := range p.Rules {
		var seen table.Set
		gaps := map[*table.Entry]*Gap{}
		// An entry is better evidence than a function.
		isEntries := func(t *table.Table) bool { return !t.IsDeclarations() }
		for _, t := range slices.Concat(rule.Every.Where(isEntries), rule.Every.Where((*table.Table).IsDeclarations)) {
			for _, e := range t.Entries.All {
				if p.holds(rule, e) {
					continue
				}
				if first := seen.Find(e.Key); first == nil {
					seen.Add(e)
					gaps[e] = &Gap{Rule: rule, Entry: e, Excepted: rule.Except.Match(e)}
					p.gaps = append(p.gaps, gaps[e])
				} else if gap := gaps[first]; first.Table != t && len(gap.Also) < len(rule.Every) {
					gap.Also, gap.Excepted = append(gap.Also, e), rule.Except.Match(e) || gap.Excepted
				}
			}
		}
		for e, gap := range gaps {
			if e.Key.IsVariant() {
				gap.sibling = gaps[seen.Find(e.Key.Sibling())]
			}
		}
	}
}

// holds reports whether an entry meets a rule. A function stands under the key of each entry that
// names it, and a helper that merely fits a pattern such as {op} is no operator.
func (p *pass) holds(rule *table.Rule, e *table.Entry) bool {
	if rule.In.Find(e.Key) != nil {
		return true
	}
	if !e.Table.IsDeclarations() {
		return false
	}
	for _, namer := range p.Namers(e) {
		judged := slices.Contains(rule.Every, namer.Table) && !namer.Key.Matches(e.Key)
		if judged || slices.Contains(rule.In, namer.Table) || rule.In.Find(namer.Key) != nil {
			return true
		}
	}
	return e.Pattern.FitsAll() && isManifest(rule.In) && rule.In.Undeclared(e.Key) == nil
}

func isManifest(u table.Union) bool { return len(u.Where((*table.Table).IsManifest)) == len(u) }

func (p *pass) explainGaps() {
	for _, gap := range p.gaps {
		if gap.Excepted {
			continue
		}
		for _, check := range All {
			if check.explain == nil {
				continue
			}
			if gap.finding = check.explain(p, gap); gap.finding != nil {
				gap.finding.Check, gap.finding.Gap, gap.finding.Table = check.Name, gap, strings.Join(gap.Rule.In.Names(), ", ")
				break
			}
		}
	}
	for _, gap := range p.gaps {
		gap.joinOperator()
	}
	// Two rules can find one gap, as when both a manifest and a function ask for a registration.
	reported := map[string]*table.Set{}
	for _, gap := range p.gaps {
		f := gap.finding
		if f == nil {
			continue
		}
		kind := f.Check + " " + f.Table
		if reported[kind] == nil {
			reported[kind] = &table.Set{}
		}
		if reported[kind].Find(gap.Entry.Key) == nil {
			reported[kind].Add(gap.Entry)
			f.Registry, f.Source = p.Name, p.Registry
			p.findings = append(p.findings, f)
		}
	}
}

// joinOperator leaves a variant to its operator's finding or exception where both have one cause.
func (g *Gap) joinOperator() {
	operator := g.sibling
	switch {
	case operator == nil || g.finding == nil:
	case operator.Excepted:
		g.finding, g.Excepted = nil, true
	case g.finding.Check == operator.finding.Check || g.finding.Check == missing.Name:
		f := operator.finding
		f.Message += "; the same goes for its variant " + g.finding.Op
		f.Anchors = append(f.Anchors, g.finding.Anchors...)
		f.note(g.finding.Pos, "%s is here", g.finding.Op)
		operator.Variant, g.finding = g, nil
	}
}

// relateEvery attaches the entries that require the name.
func (p *pass) relateEvery(f *Finding, gap *Gap) *Finding {
	for _, e := range append([]*table.Entry{gap.Entry}, gap.Also...) {
		if key, ok := variantKey(e); ok {
			f.Anchors = append(f.Anchors, e.Lines)
			f.note(key.Pos, "`%s` gives %s the variant %s", key.Name, e.Op.Name, e.Name)
		} else {
			f.relate(e, "%s %s here", f.Op, p.isIn(e.Table))
		}
	}
	return f
}
