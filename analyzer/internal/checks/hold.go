package checks

import (
	"bytes"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// holdBack ties each finding about an absent entry to the findings that may account for it.
func (p *pass) holdBack() {
	holders := map[*table.Entry]*Finding{}
	for _, f := range p.findings {
		if f.Check == unresolved.Name || f.Check == orphan.Name {
			holders[f.Entry] = f
		}
	}
	for _, rule := range p.Rules {
		p.holdBehindUnresolved(rule, holders)
	}
	for _, f := range p.findings {
		for _, namer := range p.Namers(f.Entry) {
			// The operator's function is entered under a misspelled name.
			if typo := holders[namer]; typo != nil && typo.Check == orphan.Name && f.Check == unregistered.Name {
				f.HeldBy = append(slices.Clip(f.HeldBy), typo)
			}
		}
	}
}

func (p *pass) holdBehindUnresolved(rule *table.Rule, holders map[*table.Entry]*Finding) {
	var all []*Finding
	byFunction := map[ast.Node][]*Finding{} // under nil if the function is unknown
	for _, t := range rule.In {
		for _, e := range t.Unresolved {
			var function ast.Node
			if fn := p.Implementation(e); fn != nil {
				function = fn.Node
			}
			all, byFunction[function] = append(all, holders[e]), append(byFunction[function], holders[e])
		}
	}
	for _, f := range p.findings {
		if len(all) == 0 || f.Gap == nil || f.Gap.Rule != rule || f.Check == commentedOut.Name {
			continue
		}
		f.HeldBy = all
		// Where the operator's function is known, an entry with another function is not its entry.
		if fn := p.Implementation(f.Entry); fn != nil && f.Check != missing.Name {
			f.HeldBy = slices.Concat(byFunction[nil], byFunction[fn.Node])
		}
	}
}

// BrokenFiles reports the Go files that were needed and do not parse, and holds back the findings
// about anything that such a file mentions.
func BrokenFiles(files []*gocode.File, findings []*Finding) []*Finding {
	var broken []*Finding
	for _, file := range files {
		f := &Finding{Subject: file.Path}
		f.Check, f.Pos, f.Message = unresolved.Name, file.Err.Pos, "cannot read this file's entries: "+file.Err.Message
		if f.Advice = "make it valid Go"; file.PastLimit {
			f.Advice = "split it, or put this finding in the baseline"
		}
		broken = append(broken, f)

		words := names.Fold(string(bytes.ReplaceAll(file.Text, []byte{0}, nil))) // UTF-16 has zeros between its letters
		for _, other := range findings {
			mentioned := file.Text == nil || strings.Contains(words, strings.TrimRight(names.Fold(other.Op), "_"))
			if mentioned && other.Check != duplicate.Name && other.Check != stub.Name {
				other.HeldBy = append(slices.Clip(other.HeldBy), f)
			}
		}
	}
	return broken
}

// Release returns the findings that nothing holds back, given those that are not excused. It notes
// the held ones under the finding that holds them.
func Release(open []*Finding) []*Finding {
	const maxNoted = 10
	isOpen := map[*Finding]bool{}
	for _, f := range open {
		isOpen[f] = true
	}
	var released []*Finding
	held := map[*Finding]int{}
	for _, f := range open {
		i := slices.IndexFunc(f.HeldBy, func(holder *Finding) bool { return isOpen[holder] })
		if i < 0 {
			released = append(released, f)
		} else if holder := f.HeldBy[i]; f.Gap != nil {
			if held[holder]++; held[holder] <= maxNoted {
				holder.note(f.Gap.Entry.Pos, "it may stand for %s, which has no other entry", f.Op)
			}
		}
	}
	for holder, count := range held {
		if count > maxNoted {
			holder.Message += fmt.Sprintf("; it may stand for any of %d operators that have no other entry", count)
		}
	}
	return released
}
