package checks

import "strings"

var variant = &Check{
	Doc: Doc{
		Name:    "variant",
		Summary: "an operator has an entry and its in-place variant has none, or the reverse",
		Detail: "A manifest entry with `inplace` or `view` declares two operators, such as `rnn` and `rnn_`, " +
			"and each needs its own entry. They can nearly always share one function.",
		Bad:     example(reluEntry+"  inplace : (x -> out)", reluFunc+inInit(reluCall)),
		Good:    example(reluEntry+"  inplace : (x -> out)", reluFunc+inInit(reluCall+"\tRegister(\"relu_\", ReluOpInferSymbolicShape)\n")),
		Silence: silence("variant"),
	},
	explain: explainVariant,
}

func explainVariant(p *pass, gap *Gap) *Finding {
	sibling := gap.Rule.In.Find(gap.Entry.Key.Sibling())
	if sibling == nil {
		return nil
	}
	op := p.Op(gap.Entry)
	var f *Finding
	if gap.Entry.Key.IsVariant() {
		f = at(sibling, op, "%s %s, but its in-place variant %s is not", strings.TrimSuffix(op, "_"), p.isIn(sibling.Table), op)
	} else {
		f = at(sibling, op, "the in-place variant %s_ %s, but %[1]s itself is not", op, p.isIn(sibling.Table))
	}
	f.Advice = p.addAdvice(gap, op, sibling, p.implementer(gap.Entry.Key))
	return p.relateEvery(f, gap)
}
