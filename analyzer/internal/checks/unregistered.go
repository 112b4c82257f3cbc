package checks

import (
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

var unregistered = &Check{
	Doc: Doc{
		Name:    "unregistered",
		Summary: "an operator's function, variable, type or package exists, but it has no entry",
		Detail: "The work is done, and the line that makes it reachable is missing. " +
			"The compiler does not mind, and the operator fails at run time as if it had never been written.",
		Bad:     example(reluEntry+tanhEntry, reluFunc+tanhFunc+inInit(reluCall)),
		Good:    goodReluTanh,
		Silence: silence("unregistered"),
	},
	explain: explainUnregistered,
}

// nouns says what the entries of each source of code are.
var nouns = map[string]string{"funcs": "function", "vars": "variable", "types": "type", "packages": "package"}

func explainUnregistered(p *pass, gap *Gap) *Finding {
	code := p.implementer(gap.Entry.Key)
	if gap.Entry.Table.Implements() {
		code = gap.Entry
	}
	if code == nil {
		return nil
	}
	op := p.Op(gap.Entry)
	noun := nouns[code.Table.Source]
	f := at(code, op, "the %s %s exists, but is %s", noun, op, p.notIn(gap.Rule.In))
	if code.Object != nil && code.Object.Name != op {
		f = at(code, op, "%s has the %s %s, but is %s", op, noun, code.Object.Name, p.notIn(gap.Rule.In))
	}
	f.Advice = p.addAdvice(gap, op, nil, code)
	p.relateEvery(f, gap)
	if namers := p.Namers(code); len(namers) > 0 {
		f.note(namers[0].Pos, "the %s is entered only as %s", noun, namers[0].Name)
	}
	p.noteLists(f, gap.Rule.In)
	return f
}

// implementer returns the function or package that is named after an operator, or nil.
func (p *pass) implementer(key names.Key) *table.Entry {
	return p.Tables.Where((*table.Table).Implements).Find(key)
}
