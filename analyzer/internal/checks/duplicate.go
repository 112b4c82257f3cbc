package checks

import (
	"path"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

var duplicate = &Check{
	Doc: Doc{
		Name:    "duplicate",
		Summary: "an operator is declared or registered twice in one build",
		Detail: "One of the two wins, by an order that nobody chose. Entries that no single build holds together are fine: " +
			"those for different platforms or tags, in different commands, or in different branches of an `if` or `switch`. " +
			"So are repeated `case` labels, and an operator that is in several manifest files.",
		Bad:  example(reluEntry, reluFunc+inInit(reluCall+reluCall)),
		Good: goodRelu,
		Silence: "Give the table `duplicates: allow`, or put `//opvet:ignore duplicate REASON` or " +
			"`# opvet:ignore duplicate REASON` on either entry.",
	},
	run: findDuplicates,
}

// maxRivals bounds how many entries of one name, each for another build, a new one is compared with.
const maxRivals = 64

func findDuplicates(p *pass) []*Finding {
	var findings []*Finding
	for _, t := range p.Tables {
		if t.Config.Duplicates.Text == "allow" || t.Implements() || t.Source == "cases" || t.Source == "enum" {
			continue
		}
		entries := slices.Concat(t.Entries.All, t.Undeclared.All)
		slices.SortStableFunc(entries, func(a, b *table.Entry) int { return a.Pos.Compare(b.Pos) })
		earlier := map[[2]string][]*table.Entry{}
		for _, e := range entries {
			id := identity(e)
			i := slices.IndexFunc(earlier[id], func(first *table.Entry) bool { return e.Go == nil || gocode.Together(first.Go.Env, e.Go.Env) })
			if i < 0 {
				earlier[id] = append(earlier[id][:min(len(earlier[id]), maxRivals)], e)
				continue
			}
			// An entry that is repeated with its variant is one mistake.
			if first := earlier[id][i]; e.Op == nil || e.Name == e.Op.Name || first.Op.Name != e.Op.Name {
				findings = append(findings, p.duplicateFinding(first, e))
			}
		}
	}
	return findings
}

// identity is equal for entries that may not both exist. A manifest file stands alone, and so does
// each kind of text file, since a header repeats the names of its source file.
func identity(e *table.Entry) [2]string {
	name := e.Key.String
	if name == "" {
		name = e.Name
	}
	switch {
	case e.Op != nil:
		return [2]string{name, e.Pos.File}
	case e.Go == nil:
		return [2]string{name, path.Ext(e.Pos.File)}
	}
	return [2]string{name}
}

func (p *pass) duplicateFinding(first, second *table.Entry) *Finding {
	op := p.Op(second)
	f := at(second, op, "%s %s twice", op, p.isIn(second.Table))
	f.Advice = "remove one of the two"
	f.relate(first, "the first entry is here")
	return f
}
