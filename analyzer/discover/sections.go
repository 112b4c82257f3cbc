package discover

import (
	"cmp"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// pairSections returns a rule for each table that holds the constants of an enum that share an
// affix, as a table of keywords holds the tokens named Kw….
func (s *survey) pairSections() []*rule {
	var rules []*rule
	type key struct {
		enum *enum
		only string
	}
	sections := map[key]*list{}
	for _, in := range s.lists {
		if in.enum == nil || in.enum.list == nil || in.source != "keys" || !in.isComplete() || in.size() < minStrings || in.generated {
			continue
		}
		var stems []string
		for _, e := range in.names.All {
			stems = append(stems, cmp.Or(e.Key.Ident, e.Name))
		}
		prefix, suffix := affixes(stems, 1, 1)
		if prefix+suffix == "" {
			continue
		}
		k := key{in.enum, escapeGlob(prefix) + "*" + escapeGlob(suffix)}
		if sections[k] == nil {
			sections[k] = in.enum.section(k.only)
		}
		if r := compare(sections[k], in); sections[k].size() < in.enum.list.size() && len(r.gaps) <= 1 {
			rules = append(rules, r)
		}
	}
	return rules
}

// section returns the enum's list with an `only`.
func (e *enum) section(only string) *list {
	section := *e.list
	section.only, section.names = only, table.Set{}
	for _, entry := range e.list.names.All {
		if names.Glob(only, entry.Key.Ident) {
			section.names.Add(entry)
		}
	}
	return &section
}
