package discover

import (
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// maxPeers bounds how many lists of one kind are compared with each other, which keeps the work linear.
const maxPeers = 48

// joinHalves adds a list for each group that shares the work: unaryOps and binaryOps, or a switch
// and the one that it falls back on.
func (s *survey) joinHalves() {
	type kind struct {
		enum               *enum
		dir, source, field string
	}
	var kinds []kind
	groups := map[kind][]*list{}
	for _, l := range s.lists {
		if l.owner == nil || l.role == declares || l.role == passes || l.on != "" || l.arg != nil || l.enum == nil && l.role != dispatches {
			continue
		}
		k := kind{l.enum, l.owner.File.Package.Dir, l.source, l.field}
		if groups[k] == nil {
			kinds = append(kinds, k)
		}
		groups[k] = append(groups[k], l)
	}
	for _, k := range kinds {
		peers := largest(groups[k], maxPeers)
		taken := map[*list]bool{}
		for i, first := range peers {
			if taken[first] {
				continue
			}
			whole := &list{parts: []*list{first}}
			for _, other := range peers[i+1:] {
				if !taken[other] && areHalves(first, other) && !slices.ContainsFunc(whole.parts, other.overlaps) {
					taken[other], whole.parts = true, append(whole.parts, other)
				}
			}
			if len(whole.parts) > 1 {
				s.lists = append(s.lists, join(whole.parts))
			}
		}
	}
}

func (l *list) overlaps(other *list) bool { return slices.ContainsFunc(l.names.All, other.has) }

func areHalves(a, b *list) bool {
	if a.textual != b.textual || a.owner == b.owner && a.source == "cases" {
		return false
	}
	if a.source == "cases" && (names.ContainsWord(a.context, b.title) || names.ContainsWord(b.context, a.title)) {
		return a.role == dispatches || b.role == dispatches
	}
	x, y := wordsOf(a.title), wordsOf(b.title)
	sharesEnd := x[len(x)-1] == y[len(y)-1] || a.source != "keys" && x[0] == y[0]
	return sharesEnd && a.role == b.role && (a.isComplete() || a.source == "keys")
}

func join(parts []*list) *list {
	whole := *parts[0]
	whole.parts, whole.values, whole.context, whole.names, whole.members = parts, nil, nil, table.Set{}, nil
	whole.table = &table.Table{Source: whole.source}
	var titles []string
	for _, part := range parts {
		whole.values, whole.context = append(whole.values, part.values...), append(whole.context, part.context...)
		whole.role, titles = max(whole.role, part.role), append(titles, part.title)
		whole.table.Unresolved = append(whole.table.Unresolved, part.table.Unresolved...)
		for _, e := range part.table.Entries.All {
			whole.table.Entries.Add(e)
		}
		for _, e := range part.names.All {
			whole.names.Add(e)
		}
	}
	if prefix, suffix := affixes(titles, 1, 1); prefix+suffix != "" {
		whole.title = strings.Trim(prefix+suffix, "_")
	}
	return &whole
}
