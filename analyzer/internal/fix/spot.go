package fix

import (
	"go/token"
	"slices"
	"sort"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// spot is where a new entry goes: next to a unit.
type spot struct {
	*unit
	precedes bool
	// clings keeps a variant with its operator when another fix adds an entry at the same place.
	clings bool
	// line is the start of the line to insert before, where commented-out entries move it away from the unit.
	line token.Pos
}

// nearlySorted is the share, in percent, of a list's entries that must be in order for it to count as sorted.
const nearlySorted = 90

// sortedSpot returns a name's place in the model's run, or else its paragraph, if that is sorted.
func (l *list) sortedSpot(model *unit, name string, percent int) (spot, bool) {
	for _, r := range []*run{model.run, model.paragraph()} {
		if o := r.sorted(); len(r.units) > 1 && 100*len(o.units) >= percent*len(r.units) {
			at := sort.Search(len(o.units), func(i int) bool { return o.key(o.units[i].entry().Name) > o.key(name) })
			s := spot{unit: o.units[max(at-1, 0)], precedes: at == 0}
			s.line = l.pastCommented(s, func(other string) bool { return o.key(other) < o.key(name) })
			return s, true
		}
	}
	return spot{}, false
}

// unsortedSpot is the end of the model's paragraph.
func (l *list) unsortedSpot(model *unit) spot {
	units := model.paragraph().units
	s := spot{unit: units[len(units)-1]}
	s.line = l.pastCommented(s, func(string) bool { return true })
	return s
}

// pastCommented moves a spot past the commented-out entries that it does not sort beside, so that
// the list is still sorted when they come back. It returns a line's start, or 0 if there are none.
func (l *list) pastCommented(s spot, sortsBefore func(string) bool) token.Pos {
	t := s.text()
	entries := l.commented[s.File]
	line, moved := t.nextLine(s.end()), token.NoPos
	at, _ := slices.BinarySearchFunc(entries, s.start(), func(e commentedLines, pos token.Pos) int { return int(e.from - pos) })
	if s.precedes {
		for line, at = t.lineStart(s.start()), at-1; at >= 0 && entries[at].to == line && !sortsBefore(entries[at].name); at-- {
			line, moved = entries[at].from, entries[at].from
		}
		return moved
	}
	for ; at < len(entries) && entries[at].from == line && sortsBefore(entries[at].name); at++ {
		line, moved = entries[at].to, entries[at].to
	}
	return moved
}

// commentedLines is a commented-out entry that has whole lines to itself.
type commentedLines struct {
	name     string
	from, to token.Pos
}

func findCommentedLines(t *table.Table) map[*gocode.File][]commentedLines {
	found := map[*gocode.File][]commentedLines{}
	for _, e := range t.Commented.All {
		if e.Go == nil || e.Go.Clause != nil {
			continue
		}
		host, start, end := commentOf(e).Host()
		code := text{host}
		comments := code.comments(start, end-1)
		if len(comments) == 0 {
			continue
		}
		from, to := comments[0].Pos(), code.commentEnd(comments[len(comments)-1])
		if code.startsLine(from) && code.endsLine(to, "") {
			found[host] = append(found[host], commentedLines{e.Name, code.lineStart(from), code.nextLine(to)})
		}
	}
	for _, entries := range found {
		slices.SortStableFunc(entries, func(a, b commentedLines) int { return int(a.from - b.from) })
	}
	return found
}

// insert returns the edit that puts pieces of code at the spot, set out as the unit there is.
func (s spot) insert(pieces ...string) finding.Edit {
	t := s.text()
	ending, between := "", "; "
	switch s.kind {
	case link:
		if between = "."; t.startsLine(s.start()) {
			between += "\n" + t.indent(s.start())
		}
	case element:
		ending, between = ",", ", "
	}
	indent := t.indent(s.start())
	ownLines := s.kind != link && t.startsLine(s.start())
	if ownLines && t.endsLine(s.end(), ending) {
		lines := indent + strings.Join(pieces, ending+"\n"+indent) + ending
		switch {
		case s.line.IsValid():
			return t.insert(s.line, lines+"\n")
		case s.precedes:
			return t.insert(s.top(), lines+"\n")
		case s.clings || t.lineEnd(s.end()) == t.end():
			return t.insert(t.lineEnd(s.end()), "\n"+lines)
		}
		return t.insert(t.nextLine(s.end()), lines+"\n")
	}
	if ownLines && s.kind == element && !strings.HasPrefix(t.after(s.end()), ",") {
		between = ",\n" + indent // the last of a list with an element on each line
	}
	if s.precedes {
		return t.insert(s.start(), strings.Join(pieces, between)+between)
	}
	return t.insert(s.end(), between+strings.Join(pieces, between))
}

// top returns the start of the unit's line, or of the comments above that speak of it alone. A
// heading for the whole list stays on top.
func (u *unit) top() token.Pos {
	t := u.text()
	own := t.lineStart(u.start())
	top := own
	for top > 1 && strings.HasPrefix(strings.TrimSpace(t.after(t.lineStart(top-1))), "//") {
		top = t.lineStart(top - 1)
	}
	comments := names.Fold(t.between(top, own))
	if strings.Contains(comments, "opvet:ignore") || strings.Contains(comments, "nolint") || strings.Contains(comments, strings.TrimRight(names.Fold(u.entry().Name), "_")) {
		return top
	}
	return own
}
