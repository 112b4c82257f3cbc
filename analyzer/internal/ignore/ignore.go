// Package ignore applies the `opvet:ignore CHECK reason` comments of Go files, manifests and text.
package ignore

import (
	"slices"
	"sort"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest/source"
)

const marker = "opvet:ignore"

// directive is one check of one ignore comment.
type directive struct {
	pos           source.Pos
	check, reason string
	lines         []int // the lines that it speaks of
	used          bool
}

// parse reads a comment without its comment marker. It may name several checks, with commas.
func parse(text string, pos source.Pos, lines ...int) []*directive {
	words := strings.Fields(text)
	if len(words) == 0 || words[0] != marker {
		return nil
	}
	if len(words) == 1 {
		return []*directive{{pos: pos}}
	}
	last := 1 // the word that ends the list of checks
	for last+1 < len(words) && strings.HasSuffix(words[last], ",") && slices.Contains(checks.Names(), strings.TrimRight(words[last+1], ":,")) {
		last++
	}
	var directives []*directive
	for check := range strings.SplitSeq(strings.TrimRight(strings.Join(words[1:last+1], ""), ":,"), ",") {
		directives = append(directives, &directive{pos: pos, check: check, reason: strings.Join(words[last+1:], " "), lines: lines})
	}
	return directives
}

// Apply returns the findings that no comment excuses, and a finding for each comment that excuses
// none. Comments for a check that is not enabled are left alone.
func Apply(project *table.Project, findings []*checks.Finding, enabled map[string]bool) []*checks.Finding {
	directives := slices.Concat(inGo(project), inManifests(project), inTexts(project))
	type target struct {
		line int
		by   *directive
	}
	targets := map[[2]string][]target{} // by file and check, in order of line
	for _, d := range directives {
		for _, line := range d.lines {
			if id := [2]string{d.pos.File, d.check}; d.reason != "" {
				targets[id] = append(targets[id], target{line, d})
			}
		}
	}
	for _, list := range targets {
		slices.SortFunc(list, func(a, b target) int { return a.line - b.line })
	}
	open := slices.DeleteFunc(slices.Clone(findings), func(f *checks.Finding) bool {
		excused := false
		for _, span := range append(slices.Clip(f.Anchors), table.Span{File: f.Pos.File, First: f.Pos.Line, Last: f.Pos.Line}) {
			list := targets[[2]string{span.File, f.Check}]
			for i := sort.Search(len(list), func(i int) bool { return list[i].line >= span.First }); i < len(list) && list[i].line <= span.Last; i++ {
				list[i].by.used, excused = true, true
			}
		}
		return excused
	})
	reported := map[directiveID]bool{} // a file can be read both as Go and as text
	for _, d := range directives {
		if id := (directiveID{d.pos, d.check}); !reported[id] {
			reported[id] = true
			if f := d.complaint(enabled); f != nil {
				open = append(open, f)
			}
		}
	}
	return open
}

type directiveID struct {
	pos   source.Pos
	check string
}

func (d *directive) complaint(enabled map[string]bool) *checks.Finding {
	const form = "write " + marker + " CHECK REASON"
	switch {
	case d.check == "":
		return checks.Unused(d.pos, form, "the ignore comment names no check")
	case !slices.Contains(checks.Names(), d.check):
		return checks.Unused(d.pos, form, "the ignore comment names the unknown check `%s`%s", d.check, names.Hint(d.check, checks.Names()))
	case d.reason == "":
		return checks.Unused(d.pos, form, "the ignore comment for `%s` gives no reason, so it excuses nothing", d.check)
	case !d.used && enabled[d.check]:
		return checks.Unused(d.pos, "delete it", "the ignore comment excuses no `%s` finding", d.check)
	}
	return nil
}
