package checks

import (
	"fmt"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest/source"
)

// UnusedIgnore is also the check of stale ignore comments and baseline entries, which are found
// once every registry has been checked.
var UnusedIgnore = &Check{Doc: Doc{
	Name:    "unused-ignore",
	Summary: "an exception no longer excuses anything",
	Detail: "An ignore comment, an `except` or a baseline entry has outlived its finding, and would hide the next real one. " +
		"An ignore comment with no reason or an unknown check excuses nothing, and is reported too.",
	Bad:     example(reluEntry, reluFunc+inInit("\t//opvet:ignore stub not written yet\n"+reluCall)),
	Good:    goodRelu,
	Silence: "Delete the exception, or write the baseline again. `disable: unused-ignore` in the config turns the check off.",
}}

// Unused returns a finding of UnusedIgnore.
func Unused(pos source.Pos, advice, format string, args ...any) *Finding {
	f := &Finding{}
	f.Check, f.Pos, f.Message, f.Advice = UnusedIgnore.Name, pos, fmt.Sprintf(format, args...), advice
	f.Subject = pos.File + ": " + f.Message
	return f
}

func (p *pass) reportUnusedExceptions() {
	// The shorthand's rules share one list, in which a name must be of use to only one of them.
	idle := map[config.Value]int{}
	for _, rule := range p.Rules {
		for _, value := range rule.Except.Unused() {
			if idle[value]++; p.Config.Shorthand && idle[value] < len(p.Rules) {
				continue
			}
			f := Unused(value.Pos, "delete it", "the exception for %s excuses nothing", value.Text)
			f.Op = value.Text
			key := names.Key{String: value.Text}
			if rule.Every.Find(key) == nil && rule.In.Find(key) == nil {
				if nearest := p.nearest(value.Text, rule.Every[0].Entries.All); nearest != nil {
					f.Message += "; did you mean " + nearest.Name + "?"
				}
			}
			p.add(UnusedIgnore, f)
		}
	}
}
