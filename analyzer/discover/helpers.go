package discover

import (
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// A long `exclude` is worth it only for a declaration that is forgotten today.
const fewHelpers, maxHelpers = 8, 32

// judgeFamily sorts the members of a family that have no entry into helpers, which the table
// excludes, and suspects: those that look like the entered ones, and that nothing else uses. It
// returns nil if there are too many of either.
func (s *survey) judgeFamily(r *rule, entered []*gocode.Object) *rule {
	rest := s.unentered(r)
	if len(rest) > maxHelpers+maxBacklog {
		return nil
	}
	r.shared = len(r.every.table.Entries.All) - len(rest)
	// Variables of one type are as good as an enum: other code uses them, and that enters none.
	isEnum := r.every.source == "vars" && r.every.like != "" && r.in.field == "" && minData*len(rest) <= r.shared
	isAlike := likenessTo(entered)
	for _, e := range rest {
		switch o := e.Object; {
		case !isAlike(o) || o == r.in.owner || isDeprecated(o) || !isEnum && s.isUsed(o) || hasRival(o, entered):
			r.sentinels = append(r.sentinels, e)
		case r.in.has(e):
			r.shared++ // its operator is entered with another function, which `mismatch` reports
		default:
			r.gaps = append(r.gaps, e)
		}
	}
	if !r.isPlausibleFamily() {
		return nil
	}
	return r
}

func (r *rule) isPlausibleFamily() bool {
	allowed := min(max(fewHelpers, r.shared/10), r.shared/3)
	switch {
	case len(r.gaps) == 0:
	case r.in.source == "cases", r.in.source == "calls" && !isRegistrar(r.in.title) && len(r.sentinels) > allowed:
		// What a switch calls, or other code hands on, is less of a family, and an unused function beside it is often a left-over.
		return len(r.sentinels) <= allowed && r.tolerates(minStrings, 6)
	default:
		allowed = max(allowed, min(maxHelpers, r.shared)/len(r.gaps)) // many of both make no family
	}
	return len(r.sentinels) <= allowed && (r.tolerates(minNames, 6) || r.toleratesBacklog())
}

// unentered returns the members of a family that a rule's lists do not name. Another list that
// takes several of them joins the rule.
func (s *survey) unentered(r *rule) []*table.Entry {
	const minTaken, maxLists = 3, 3
	rest := slices.Clone(r.every.table.Entries.All)
	for in := r.in; ; {
		named := map[*gocode.Object]bool{}
		for _, e := range slices.Concat(in.table.Entries.All, in.table.Unresolved) {
			for _, mention := range e.Go.Mentions(func(name string) bool { _, _, fits := r.every.table.Patterns.Cut(name); return fits }) {
				named[mention.Object()] = true
			}
		}
		rest = slices.DeleteFunc(rest, func(e *table.Entry) bool { return named[e.Object] || e.Object.Kind != gocode.Func && in.has(e) })

		taken, most := map[*list]int{}, minTaken-1
		in = nil
		for _, e := range rest {
			for _, other := range s.enteredIn[e.Object] {
				isPeer := other.source == r.in.source && other.source != "cases" && other.parts == nil && !slices.Contains(r.targets(), other)
				if taken[other]++; isPeer && taken[other] > most && 2*taken[other] >= len(other.entered(e.Object.Kind)) {
					in, most = other, taken[other]
				}
			}
		}
		if in == nil || len(r.also) == maxLists {
			return rest
		}
		r.also = append(r.also, in)
	}
}
