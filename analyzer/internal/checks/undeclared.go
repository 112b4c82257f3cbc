package checks

import (
	"slices"

	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest"
)

var undeclared = &Check{
	Doc: Doc{
		Name:    "undeclared",
		Summary: "an operator is implemented, but its manifest entry does not list the interface",
		Detail: "The operator has a function or a registration, while its `interfaces` line is absent, commented out " +
			"or lists only other interfaces. Code that is generated from the manifest will never call the function.",
		Bad:     example(reluEntry+"- op : tanh\n  # interfaces : InferSymbolicShapeInterface", reluFunc+tanhFunc+inInit(reluCall+tanhCall)),
		Good:    goodReluTanh,
		Silence: silence("undeclared"),
	},
	explain: explainUndeclared,
}

func explainUndeclared(p *pass, gap *Gap) *Finding {
	var found *Finding
	op := p.Op(gap.Entry)
	for _, t := range gap.Rule.In.Where((*table.Table).IsManifest) {
		wanted := manifest.Interface{Name: t.Config.Interface.Text}.Short()
		for e := range t.Undeclared.Matching(gap.Entry.Key) {
			if i := slices.IndexFunc(e.Op.CommentedInterfaces, func(c manifest.Interface) bool { return c.Is(wanted) }); i >= 0 {
				f := at(e, op, "%s is implemented, but its %s is commented out", op, wanted)
				f.Pos, f.Advice = e.Op.CommentedInterfaces[i].Pos, "uncomment the interface, or remove the implementation"
				return p.relateEvery(f, gap)
			}
			if found == nil {
				found = at(e, op, "%s is implemented, but its manifest entry does not list %s", op, wanted)
				found.Advice = "add " + wanted + " to the entry's `interfaces`, or remove the implementation"
				p.relateEvery(found, gap)
			}
		}
	}
	return found
}
