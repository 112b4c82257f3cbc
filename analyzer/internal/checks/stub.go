package checks

import (
	"cmp"
	"go/ast"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

var stub = &Check{
	Doc: Doc{
		Name:    "stub",
		Summary: "an operator's function is only a placeholder",
		Detail: "Its body is empty, only returns `nil`, `true` or zero values, or ends in a panic or a \"not implemented\" error " +
			"on every path. Only function bodies are judged: an entry whose value is `nil` is no stub, " +
			"and nor is a function that is real on some platform.",
		Bad:     example(reluEntry, "func ReluOpInferSymbolicShape(c *Context) error { return nil }\n\n"+inInit(reluCall)),
		Good:    goodRelu,
		Silence: silence("stub"),
	},
	run: findStubs,
}

// findStubs judges the functions by which operators meet the rules, and reports each once.
func findStubs(p *pass) []*Finding {
	var findings []*Finding
	judged := map[ast.Node]*Finding{}
	for _, rule := range p.Rules {
		for _, t := range rule.Every {
			for _, required := range t.Entries.All {
				for _, e := range p.providers(rule, required) {
					fn := p.Implementation(e)
					if fn == nil {
						continue
					}
					f, seen := judged[fn.Node]
					if seen && f == nil {
						continue
					}
					reason := fn.Placeholder()
					switch {
					case reason == "":
						judged[fn.Node] = nil
					case p.isExcepted(required):
					case !seen:
						judged[fn.Node] = p.stubFinding(fn, reason, required, e)
						findings = append(findings, judged[fn.Node])
					case p.isNamedAfter(e, fn) && !p.isNamedAfter(f.Entry, fn):
						*f = *p.stubFinding(fn, reason, required, e)
					}
				}
			}
		}
	}
	return findings
}

// providers returns the entries whose functions stand for an operator that meets a rule.
func (p *pass) providers(rule *table.Rule, required *table.Entry) []*table.Entry {
	var entries []*table.Entry
	for _, t := range rule.In {
		if e := t.Entries.Find(required.Key); e != nil {
			entries = append(entries, e)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	// A function is judged for its name alone only if the operator neither lacks an entry nor has another function.
	return slices.DeleteFunc(append(entries, required), func(e *table.Entry) bool {
		return e.Table.IsFuncs() && !slices.Contains(rule.In, e.Table) && (p.lacking().Find(e.Key) != nil || p.hasOtherFunction(e))
	})
}

// lacking returns the operators that break some rule.
func (p *pass) lacking() *table.Set {
	if p.lacks == nil {
		p.lacks = &table.Set{}
		for _, gap := range p.gaps {
			p.lacks.Add(gap.Entry)
		}
	}
	return p.lacks
}

func (p *pass) hasOtherFunction(fn *table.Entry) bool {
	return slices.ContainsFunc(p.Tables, func(t *table.Table) bool {
		e := t.Entries.Find(fn.Key)
		return e != nil && e.Go != nil && p.Implementation(e) != nil && !slices.Contains(p.Functions(e), fn)
	})
}

func (p *pass) isNamedAfter(e *table.Entry, fn *gocode.Object) bool {
	own := p.implementer(e.Key)
	return own != nil && own.Object == fn
}

func (p *pass) stubFinding(fn *gocode.Object, reason string, required, e *table.Entry) *Finding {
	op := p.Op(required)
	f := at(e, op, "%s is a placeholder for %s: %s", cmp.Or(fn.Name, "this function"), op, reason)
	f.Pos, f.Advice = fn.Pos(), "implement it, or stop declaring "+op
	f.Anchors = append(f.Anchors, table.Span{File: f.Pos.File, First: f.Pos.Line, Last: fn.File.Pos(fn.Node.End() - 1).Line})
	for _, related := range []*table.Entry{required, e} {
		f.relate(related, "%s %s here", op, p.isIn(related.Table))
	}
	return f
}

// isExcepted reports whether any rule's `except` covers an entry's operator.
func (p *pass) isExcepted(e *table.Entry) bool {
	excepted := false
	for _, rule := range p.Rules {
		excepted = rule.Except.Match(e) || excepted
		if e.Key.IsVariant() && e.Key.String != "" {
			operator := e.Key.Sibling()
			excepted = rule.Except.Match(&table.Entry{Name: operator.String, Key: operator}) || excepted
		}
	}
	return excepted
}
