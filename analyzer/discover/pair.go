package discover

import (
	"cmp"
	"iter"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// rule says that every name of one list is in another.
type rule struct {
	every, in *list
	also      []*list // for a family, further lists that may hold a name in place of in
	shared    int
	gaps      []*table.Entry // the names for which it fails today, for no reason that shows
	intended  []intention    // the other names for which it fails
	sentinels []*table.Entry // those that `exclude` must take out of every
	guarded   bool           // every is the calls of a function that looks its argument up in `in`
}

func (r *rule) targets() []*list { return append([]*list{r.in}, r.also...) }

func compare(every, in *list) *rule {
	r := &rule{every: every, in: in}
	for _, e := range every.names.All {
		switch {
		case in.has(e):
			r.shared++
		case every.enum != nil && every.enum.needsNoEntry(identifierOf(e), in):
			r.sentinels = append(r.sentinels, e)
		default:
			r.gaps = append(r.gaps, e)
		}
	}
	return r
}

// pairLists returns the rules between lists that share their names.
func (s *survey) pairLists() []*rule {
	s.fullSwitches = map[*enum]int{}
	for _, l := range s.lists {
		if l.role != declares && l.enum != nil && l.enum.list != nil && 2*l.size() > l.enum.list.size() {
			s.largestEnum = max(s.largestEnum, l.enum.list.size())
			if l.source == "cases" && l.parts == nil && len(compare(l.enum.list, l).gaps) == 0 {
				s.fullSwitches[l.enum]++
			}
		}
	}
	var plausible []*rule
	lists, partners := s.overlapping()
	for i, every := range lists {
		for _, other := range partners[i] {
			in := lists[other]
			if !s.mayPair(every, in) {
				continue
			}
			r := compare(every, in)
			if r.isMain() {
				r.setAside(s.reasonInCode)
			}
			if s.nearlyHolds(r) {
				plausible = append(plausible, r)
			}
		}
	}
	return choose(s.unexplained(slices.Concat(plausible, s.pairSections(), s.pairTypes())))
}

// membersOf yields the keys under which a list's names can meet those of other lists.
func membersOf(l *list) iter.Seq[member] {
	return func(yield func(member) bool) {
		meetsStrings := l.enum == nil || l.textual || l.role == declares
		for _, e := range l.names.All {
			for _, fold := range e.Key.Folds() {
				if l.enum != nil && !yield(member{l.enum, fold}) || meetsStrings && !yield(member{nil, fold}) {
					return
				}
			}
		}
	}
}

// overlapping returns the lists, largest first, and for each the indexes of those that hold most of its names.
func (s *survey) overlapping() (lists []*list, partners [][]int) {
	lists = largest(slices.DeleteFunc(slices.Clone(s.lists), func(l *list) bool { return l.size() < minNames-1 }), len(s.lists))
	holders := map[member][]int{}
	for i, l := range lists {
		for key := range membersOf(l) {
			if known := holders[key]; len(known) < 2*maxPeers && (len(known) == 0 || known[len(known)-1] != i) {
				holders[key] = append(known, i)
			}
		}
	}
	partners = make([][]int, len(lists))
	counts := map[int]int{}
	for i, l := range lists {
		clear(counts)
		for key := range membersOf(l) {
			for _, other := range holders[key] {
				if counts[other]++; counts[other] == l.size()/2+1 && other != i {
					partners[i] = append(partners[i], other)
				}
			}
		}
		slices.Sort(partners[i])
	}
	return lists, partners
}

// choose keeps, for each list, the rule that asks the most of it, and the reverse of that where it
// holds too. The rest would report the same gaps again.
func choose(rules []*rule) []*rule {
	slices.SortStableFunc(rules, func(a, b *rule) int {
		return cmp.Or(trueFirst(a.every.role == declares, b.every.role == declares), trueFirst(a.guarded, b.guarded),
			cmp.Compare(b.shared, a.shared), cmp.Compare(len(a.every.parts)+len(a.in.parts), len(b.every.parts)+len(b.in.parts)),
			cmp.Compare(len(b.gaps), len(a.gaps)))
	})
	var chosen []*rule
	covered := map[*list]bool{}
	linked := map[[2]*list]bool{}
	for _, r := range rules {
		isCovered := covered[r.in] || slices.ContainsFunc(r.in.parts, func(part *list) bool { return covered[part] })
		if isCovered && !linked[[2]*list{r.in, r.every}] {
			continue
		}
		chosen, linked[[2]*list{r.every, r.in}] = append(chosen, r), true
		for _, l := range append([]*list{r.in}, r.in.parts...) {
			covered[l] = covered[l] || !r.guarded
		}
	}
	return chosen
}

// foldOf returns a name in the form by which the lists of one enum can be matched up.
func foldOf(e *table.Entry) string { return names.Fold(cmp.Or(e.Key.Ident, e.Key.String)) }
