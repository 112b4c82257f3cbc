package checks

import (
	"cmp"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/table"
)

var orphan = &Check{
	Doc: Doc{
		Name:    "orphan",
		Summary: "an entry or function is for an operator that the manifest does not have",
		Detail: "The name is misspelled, the operator was renamed or removed, or it has no such in-place variant. " +
			"The finding offers the nearest name. A function that any entry names is no orphan, whatever it is called.",
		Bad:     example(reluEntry, reluFunc+inInit(reluCall+"\tRegister(\"relu_\", ReluOpInferSymbolicShape)\n")),
		Good:    goodRelu,
		Silence: silence("orphan"),
	},
	explain: explainOrphan,
}

func explainOrphan(p *pass, gap *Gap) *Finding {
	manifests := gap.Rule.In.Where((*table.Table).IsManifest)
	if len(manifests) == 0 {
		return nil
	}
	e, op := gap.Entry, p.Op(gap.Entry)
	f := p.relateEvery(at(e, op, "%s %s, but the manifest has no such operator", op, p.isIn(e.Table)), gap)
	f.Advice = "remove it, or add " + op + " to the manifest"

	operator := cmp.Or(manifests.Find(e.Key.Sibling()), manifests.Undeclared(e.Key.Sibling()))
	if comment := manifests.Commented(e.Key); comment != nil {
		f.Message = op + " " + p.isIn(e.Table) + ", but its manifest entry is commented out"
		f.Advice = "uncomment the entry, or remove this too"
		f.relate(comment, "the entry of %s is commented out here", comment.Op.Name)
	} else if operator != nil && e.Key.IsVariant() {
		f.Message = op + " " + p.isIn(e.Table) + ", but " + operator.Name + " has no in-place variant"
		f.Advice = "remove it, or give " + operator.Name + " an `inplace` or `view` line"
		f.relate(operator, "%s has neither `inplace` nor `view`", operator.Name)
	} else if nearest := p.nearestDeclared(op, manifests); nearest != nil {
		f.Message += "; did you mean " + nearest.Name + "?"
		f.Advice = "rename it to " + nearest.Name + ", remove it, or add " + op + " to the manifest"
		f.note(nearest.Pos, "%s is the nearest name", nearest.Name)
	}
	return f
}

func (p *pass) nearestDeclared(name string, manifests table.Union) *table.Entry {
	var candidates []*table.Entry
	for _, t := range manifests {
		if p.budget > 0 {
			candidates = slices.Concat(candidates, t.Entries.All, t.Undeclared.All)
		}
	}
	return p.nearest(name, candidates)
}
