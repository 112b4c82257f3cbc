package checks

import (
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

var commentedOut = &Check{
	Doc: Doc{
		Name:    "commented-out",
		Summary: "an operator's function or entry exists only in a comment",
		Detail: "The operator is still declared, but someone commented out its function or its entry, often to get a build going. " +
			"Only code that starts a line of the comment counts: a remark that quotes a call does not.",
		Bad:     example(reluEntry+tanhEntry, reluFunc+tanhFunc+inInit(reluCall+"\t// "+tanhCall[1:])),
		Good:    goodReluTanh,
		Silence: silence("commented-out"),
	},
	explain: explainCommented,
	run:     findCommentedFunctions,
}

func explainCommented(p *pass, gap *Gap) *Finding {
	op, key := p.Op(gap.Entry), gap.Entry.Key
	entry, function := gap.Rule.In.Commented(key), p.commentedFunction(key)
	var f *Finding
	switch {
	case function != nil:
		f = at(function, op, "%s %s, but its function %s is commented out", op, p.isIn(gap.Entry.Table), function.Object.Name)
		f.Advice = "restore the function and register it"
		if entry != nil {
			f.relate(entry, "its entry is commented out too")
		}
	case entry == nil:
		return nil
	case p.Config.Shorthand:
		f = at(entry, op, "%s is declared, but its registration is commented out", op)
		f.Advice = "uncomment it, or take the interface off the manifest entry"
	default:
		f = at(entry, op, "%s %s, but its entry in `%s` is commented out", op, p.isIn(gap.Entry.Table), entry.Table.Name)
		f.Advice = "uncomment it, or take " + op + " out of `" + gap.Entry.Table.Name + "`"
	}
	return p.relateEvery(f, gap)
}

// commentedFunction returns an operator's function if a funcs table has it only in a comment.
func (p *pass) commentedFunction(key names.Key) *table.Entry {
	return p.Tables.Where(func(t *table.Table) bool { return t.IsFuncs() && t.Entries.Find(key) == nil }).Commented(key)
}

// findCommentedFunctions reports live entries whose function is commented out, which cannot compile.
func findCommentedFunctions(p *pass) []*Finding {
	commented := map[string]*table.Entry{}
	for _, t := range p.Tables.Where((*table.Table).IsFuncs) {
		for _, fn := range t.Commented.All {
			if o := fn.Object; o.Owner == "" && o.File.Package.Lookup(o.Name) == nil {
				commented[o.Name] = fn
			}
		}
	}
	var findings []*Finding
	for _, t := range p.Tables {
		for _, e := range t.Entries.All {
			if e.Go == nil || len(commented) == 0 {
				continue
			}
			for _, mention := range e.Go.Mentions(func(name string) bool { return commented[name] != nil }) {
				if fn := commented[mention.Name()]; fn != nil && mention.Object() == nil && !p.isExcepted(e) {
					f := at(fn, p.Op(e), "%s %s, but its function %s is commented out", p.Op(e), p.isIn(t), fn.Object.Name)
					f.Advice = "restore the function"
					f.relate(e, "this entry names it")
					findings = append(findings, f)
					delete(commented, fn.Object.Name)
				}
			}
		}
	}
	return findings
}
