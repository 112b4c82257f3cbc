package discover

import (
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

const (
	// minStrings is the size from which lists that share no type, only spellings, are taken to be about one thing.
	minStrings = 8
	// minData is the same for lists of which neither holds code.
	minData = 20
	// maxGaps is the most that a rule may lack. More than that is a backlog or a design, not a slip.
	maxGaps = 6
	// maxBacklog is the same where the lists are beyond doubt meant to agree.
	maxBacklog = 16
)

// tolerates reports whether the gaps are at most one in every so many names. The first is allowed from a given size.
func (r *rule) tolerates(from, oneIn int) bool {
	size := r.shared + len(r.gaps)
	return size >= from && len(r.gaps) <= min(max(1, size/oneIn), maxGaps)
}

// toleratesBacklog is like tolerates, for a large rule that is beyond doubt.
func (r *rule) toleratesBacklog() bool {
	return r.shared >= minData && len(r.gaps) <= min(r.shared/3, maxBacklog)
}

// isAdvertised reports whether a rule is between the code for some operators and a list that says which are supported.
func (r *rule) isAdvertised() bool {
	every, in := r.every, r.in
	claims := func(l *list) bool {
		return l.source == "keys" && hasWord(strings.ReplaceAll(path.Base(l.values[0]), ".", "_"), "capabilities capability supported implemented")
	}
	return every.role == dispatches && claims(in) && every.dir == in.dir && 8*(in.size()-r.shared) <= r.shared
}

// mayPair reports whether two lists could be about one thing, whatever their names are.
func (s *survey) mayPair(every, in *list) bool {
	switch {
	case in.role == passes, every.generated && in.generated:
		return false
	case every.enum != nil && every.enum == in.enum:
		return in.role != declares
	case every.enum != nil && in.enum != nil && (!every.textual || !in.textual):
		return false
	}
	return every.source == "manifest" || in.source == "manifest" || s.areRelated(every, in) ||
		every.hasCode() && every.size() >= minData
}

// nearlyHolds reports whether two lists are so alike that they seem meant to agree. The less there
// is to say that they are, the larger and closer they must be.
func (s *survey) nearlyHolds(r *rule) bool {
	every, in := r.every, r.in
	switch {
	case r.isAdvertised() && r.toleratesBacklog() && len(in.table.Unresolved) == 0:
		return !isDerived(r)
	case r.shared < minNames-1, len(r.gaps) > maxGaps, len(in.table.Unresolved) > 0 && len(r.gaps) > 2, isDerived(r):
		return false
	case every.enum != nil && every.enum == in.enum:
		return s.holdsInEnum(r)
	case every.source == "manifest" || in.source == "manifest":
		return r.tolerates(minNames, 4) && every.source != in.source && every.isComplete() && in.isComplete()
	}
	return holdsByName(r)
}

func (s *survey) holdsInEnum(r *rule) bool {
	every, in := r.every, r.in
	switch {
	case every.role == declares && in.isComplete():
		// A switch on a handful of states or kinds often leaves one out, and fails for it on purpose.
		if (in.source == "cases" && len(r.gaps) > maxGaps/2 || every.generated && len(r.gaps) > 1) && !in.spells() {
			return false
		}
		isOwn := in.owner.Owner == every.title || in.source != "cases"
		isChief := every.size() == s.largestEnum && (every.owner.Kind == gocode.Type || !every.textual)
		if len(r.gaps) == 0 || isOwn || every.enum.isOfOperators() || isChief || s.fullSwitches[every.enum] >= 3 {
			return r.tolerates(minNames, 8)
		}
		return r.tolerates(12, 8)
	case every.role == declares && len(r.gaps) == 0:
		return r.shared >= minStrings && in.parts == nil
	case every.role == declares:
		return r.tolerates(16, 24) && len(r.gaps) == 1
	case slices.Contains(every.guards, in):
		r.guarded = true
		return r.tolerates(minNames, 8) && !in.isPartialSwitch()
	case every.spells() || in.role == selects && len(r.gaps) > 2:
		return false // the first stands for the enum, which has had its turn
	case every.source == "keys" && in.isPartialSwitch() && in.size() == r.shared:
		return r.tolerates(24, 48) // so long a switch is no selection
	case every.role == passes || every.isPartialSwitch() || in.isPartialSwitch() || every.source == "cases" && every.dir != in.dir:
		return false
	}
	return areAlike(r) && max(every.role, in.role) >= describes && r.tolerates(minStrings, 16) && (isAboutCode(r) || r.shared >= minData)
}

func holdsByName(r *rule) bool {
	every, in := r.every, r.in
	switch {
	case isCatalogued(r):
		return true
	case !areAlike(r), every.role == passes:
		return false
	case every.textual != in.textual:
		// Where identifiers meet strings, a name that each lacks is most likely one name spelled in two ways.
		declared := every.role == declares && every.enum != nil
		return declared && r.tolerates(minStrings, 16) && (len(r.gaps) == 0 || in.size() == r.shared)
	case !every.textual:
		return min(every.role, in.role) == dispatches && r.tolerates(12, 16)
	case in.role == declares, max(every.role, in.role) < describes:
		return false
	case len(r.gaps) == 0:
		return r.shared >= minStrings
	case isAboutCode(r) && !every.isPartialSwitch():
		return r.tolerates(minStrings, 12)
	}
	return !in.isPartialSwitch() && r.tolerates(minData, 24)
}

// isCatalogued reports whether nearly all that one list gives code to is in a longer table, of types
// or signatures, that has other operators too.
func isCatalogued(r *rule) bool {
	every, in := r.every, r.in
	return every.hasCode() && in.source == "keys" && in.role == describes && every.textual == in.textual && in.size() <= 3*r.shared && r.tolerates(12, 12)
}

// hasCode reports whether a list gives its names code, as even a switch does that leaves the rest to another.
func (l *list) hasCode() bool {
	isOwn := func(e *table.Entry) bool { return len(e.Go.Clause.List) == 1 }
	return l.role == dispatches || l.source == "cases" && 2*count(l.names.All, isOwn) > l.size()
}

func (l *list) isPartialSwitch() bool { return l.source == "cases" && l.role == selects }

// isAboutCode reports whether one of the lists gives each name its code.
func isAboutCode(r *rule) bool { return r.every.role == dispatches || r.in.role == dispatches }

// areAlike reports whether `in` has few names of its own. If it lacks some too, then the two lists
// are about different things, unless they are large or those names are misspellings.
func areAlike(r *rule) bool {
	own := r.in.size() - r.shared
	if own == 0 || len(r.gaps) == 0 || r.shared >= minData*own && max(r.every.role, r.in.role) >= dispatches {
		return 5*own <= r.in.size()
	}
	var lacked []string
	for _, gap := range r.gaps {
		lacked = append(lacked, gap.Name)
	}
	return own <= len(lacked) && !slices.ContainsFunc(compare(r.in, r.every).gaps, func(e *table.Entry) bool {
		_, near := names.Nearest(e.Name, lacked)
		return !near
	})
}

// isDerived reports whether one list is made from the other, so that they cannot differ by mistake.
func isDerived(r *rule) bool {
	for _, e := range r.every.names.All {
		for other := range r.in.names.Matching(e.Key) {
			if other.Pos.File == e.Pos.File && other.Pos.Line == e.Pos.Line && (other.Pos == e.Pos || r.in.owner == r.every.owner) {
				return true
			}
		}
	}
	return false
}
