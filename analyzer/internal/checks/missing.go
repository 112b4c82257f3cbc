package checks

import "github.com/opvet/opvet/analyzer/internal/table"

var missing = &Check{
	Doc: Doc{
		Name:    "missing",
		Summary: "an operator is declared, and has neither an entry nor a function",
		Detail: "One table promises the operator and another knows nothing of it, not even in a comment. " +
			"Where an operator and its in-place variant are both absent, one finding covers the two.",
		Bad:     example(reluEntry+tanhEntry, reluFunc+inInit(reluCall)),
		Good:    goodReluTanh,
		Silence: silence("missing"),
	},
	explain: explainMissing,
}

func explainMissing(p *pass, gap *Gap) *Finding {
	e, op := gap.Entry, p.Op(gap.Entry)
	f := at(e, op, "%s %s, but %s", op, p.isIn(e.Table), p.notIn(gap.Rule.In))
	f.Advice = "add " + op + " to " + quoted(gap.Rule.In) + ", or give the rule an `except` with the reason"
	if p.Config.Shorthand {
		function := p.Tables.Where((*table.Table).IsFuncs)[0]
		f.Message = op + " is declared, but has neither a function nor a registration"
		f.Advice = "write its function and register it"
		if len(function.Patterns) > 0 {
			f.Advice = "write " + function.Patterns[0].Spell(op) + " and register it"
		}
	}
	p.relateEvery(f, gap)
	p.noteLists(f, gap.Rule.In)
	return f
}
