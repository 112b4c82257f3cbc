package checks

import (
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

var mismatch = &Check{
	Doc: Doc{
		Name:    "mismatch",
		Summary: "an operator is registered with another's function while its own goes unused",
		Detail: "This is the trace of a line that was copied and half edited. Sharing a function is fine: " +
			"the finding needs a function that is named after the operator and that no entry names.",
		Bad:     example(reluEntry+tanhEntry, reluFunc+tanhFunc+inInit(reluCall+"\tRegister(\"tanh\", ReluOpInferSymbolicShape)\n")),
		Good:    goodReluTanh,
		Silence: silence("mismatch"),
	},
	run: findMismatches,
}

func findMismatches(p *pass) []*Finding {
	var findings []*Finding
	for _, t := range p.Tables {
		for _, e := range t.Entries.All {
			for _, used := range p.Functions(e) {
				if own := p.neglected(e, used); own != nil && !p.isExcepted(e) {
					op := p.Op(e)
					f := at(e, op, "%s is entered with %s, while its own %s is unused", op, used.Object.Name, own.Object.Name)
					f.Advice = "use " + own.Object.Name + " here, or delete it"
					f.relate(own, "no entry names %s", own.Object.Name)
					findings = append(findings, f)
					break
				}
			}
		}
	}
	return findings
}

// neglected returns the entry's own function, if the one that it uses is another operator's and its own is unused.
func (p *pass) neglected(e, used *table.Entry) *table.Entry {
	if used.Key.Matches(e.Key) || used.Key.Matches(e.Key.Sibling()) || !p.isOperator(used) {
		return nil
	}
	var own *table.Entry
	for fn := range used.Table.Entries.Matching(e.Key) {
		if len(p.Namers(fn)) > 0 {
			return nil
		}
		if own == nil && (!fn.Pattern.FitsAll() || fn.Object.File.Package == used.Object.File.Package && !p.isHelper(fn)) {
			own = fn
		}
	}
	return own
}

// isOperator reports whether a function is named after an operator, and so is no shared helper.
// Where no manifest lists the operators, fitting a pattern is taken for that.
func (p *pass) isOperator(fn *table.Entry) bool {
	lists := p.Tables.Where(func(t *table.Table) bool { return !t.IsDeclarations() })
	if lists.Find(fn.Key) != nil || lists.Undeclared(fn.Key) != nil {
		return true
	}
	return !fn.Pattern.FitsAll() && len(lists.Where((*table.Table).IsManifest)) == 0
}

func (p *pass) isHelper(fn *table.Entry) bool {
	return slices.ContainsFunc(p.Project.Code.Uses(fn.Object), func(use gocode.Site) bool { return !use.File.IsComment() })
}
