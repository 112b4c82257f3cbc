package discover

import (
	"bytes"
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

const (
	// minMirrored is the size from which a registry is looked for in other files than Go's.
	minMirrored = 12
	// maxMirrorSize leaves out bundles and data, which nobody edits.
	maxMirrorSize = 256 << 10
	// mirrorTypes are the extensions of the files that may repeat a registry: manuals, editors' lists and bindings.
	mirrorTypes = ".md .mdx .rst .adoc .ts .tsx .js .py .h .rs .proto"
	// maxLead is how much of a line may stand before a name.
	maxLead = 24
)

// findTexts returns rules for the files in other languages that list the names of a registry.
func (s *survey) findTexts(rules []*rule) []*rule {
	holders := map[string][]*list{}
	for _, l := range s.mirrorable(rules) {
		for _, e := range l.names.All {
			holders[e.Key.String] = append(holders[e.Key.String], l)
		}
	}
	if len(holders) == 0 {
		return nil
	}
	var found []*rule
	for _, dir := range s.Tree.Dirs("**") {
		for _, name := range s.Tree.Dir(dir).Files {
			if !isOneOf(path.Ext(name), mirrorTypes) || isOneOf(strings.ToLower(name), "changelog.md changes.md history.md") || hasWord(strings.ReplaceAll(name, ".", "_"), "test spec min") {
				continue
			}
			if text, err := s.Tree.Read(path.Join(dir, name), maxMirrorSize); err == nil {
				found = append(found, s.mirror(path.Join(dir, name), text, holders)...)
			}
		}
	}
	return found
}

// mirrorable returns the largest lists of strings that are registries beyond doubt, one for each set of names.
func (s *survey) mirrorable(rules []*rule) []*list {
	var lists []*list
	for _, r := range rules {
		lists = append(lists, r.every, r.in)
	}
	for _, l := range s.lists {
		if l.role == dispatches && l.source != "cases" {
			lists = append(lists, l)
		}
	}
	var chosen []*list
	for _, l := range largest(lists, len(lists)) {
		isRepeat := func(other *list) bool { return 2*compare(l, other).shared > l.size() }
		if l.textual && l.size() >= minMirrored && l.isComplete() && l.role < implements && len(chosen) < maxPeers && !slices.ContainsFunc(chosen, isRepeat) {
			chosen = append(chosen, l)
		}
	}
	return chosen
}

// setting is what stands around a name on its line.
type setting struct {
	list          *list
	before, after string
}

// mirror finds the setting in which a text has nearly all the names of one list, and makes a pattern of it.
func (s *survey) mirror(file string, text []byte, holders map[string][]*list) []*rule {
	counts, seen := map[setting]int{}, map[setting]map[string]bool{}
	var best setting
	for line := range bytes.Lines(text) {
		line = bytes.TrimLeft(line, " \t")
		for start, end := range wordsIn(line[:min(len(line), 4*maxLead)]) {
			if start > maxLead {
				break
			}
			for _, l := range holders[string(line[start:end])] {
				at := setting{l, string(line[:start]), string(bytes.TrimSpace(line[end:min(end+1, len(line))]))}
				if seen[at] == nil {
					seen[at] = map[string]bool{}
				}
				seen[at][string(line[start:end])] = true
				if counts[at] = len(seen[at]); counts[at] > counts[best] {
					best = at
				}
			}
		}
	}
	if best.list == nil || best.before == "" || best.list.size()-counts[best] > maxGaps {
		return nil
	}
	l := &list{role: mirrors, title: path.Base(file), dir: path.Dir(file)}
	l.spec = spec{source: "text", values: []string{file}, match: `^\s*` + regexp.QuoteMeta(best.before) + `(\w+)` + regexp.QuoteMeta(best.after)}
	if !s.read(l) {
		return nil
	}
	there, back := compare(best.list, l), compare(l, best.list)
	// A name that the other side has in another setting is not missing from it.
	holds := func(r *rule, other []byte) bool {
		return r.tolerates(minMirrored, 12) && !slices.ContainsFunc(r.gaps, func(e *table.Entry) bool { return isQuoted(other, e.Key.String) })
	}
	switch {
	case !areAlike(there) || !holds(there, text):
		return nil
	case len(back.gaps) > 1 || len(back.gaps) > 0 && len(there.gaps) > 0 || !holds(back, best.list.file.Text):
		return []*rule{there}
	}
	return []*rule{there, back}
}

// isQuoted reports whether a text has a name as a string, as code or as a call.
func isQuoted(text []byte, name string) bool {
	return slices.ContainsFunc([]string{`"` + name + `"`, "'" + name + "'", "`" + name + "`", "`" + name + "("}, func(quoted string) bool {
		return bytes.Contains(text, []byte(quoted))
	})
}

// wordsIn yields the start and end of each run of the characters that \w matches.
func wordsIn(line []byte) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for end := 0; end < len(line); end++ {
			start := end
			for end < len(line) && line[end] < 0x80 && names.IsWordRune(rune(line[end])) {
				end++
			}
			if end > start && !yield(start, end) {
				return
			}
		}
	}
}
