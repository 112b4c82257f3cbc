package fix

import (
	"go/ast"
	"slices"
	"sort"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/names"
)

// run is a series of units with no other statement between them, so that a name means the same
// beside each. A new entry may go anywhere in its model's run.
type run struct {
	units      []*unit
	paragraphs map[*unit]*run
	order      *order
}

func formRuns(units []*unit) {
	last := map[ast.Node]*unit{}
	for _, u := range slices.SortedStableFunc(slices.Values(units), func(a, b *unit) int { return int(a.start() - b.start()) }) {
		if previous := last[u.holder]; previous != nil && previous.kind == u.kind && (u.kind != statement || adjoin(previous, u)) {
			u.run = previous.run
		} else {
			u.run = &run{}
		}
		u.run.units, last[u.holder] = append(u.run.units, u), u
	}
}

// adjoin reports whether no code stands between two statements.
func adjoin(a, b *unit) bool {
	if _, isClause := a.Node().(*ast.CaseClause); isClause {
		return true
	}
	for line := range strings.Lines(a.text().between(a.end(), b.start())) {
		if line = strings.Trim(line, " \t\r\n;"); line != "" && !onlyComments.MatchString(line) {
			return false
		}
	}
	return true
}

// paragraph returns the units of u's run that no empty line parts from it.
func (u *unit) paragraph() *run {
	r := u.run
	if r.paragraphs == nil {
		r.paragraphs = map[*unit]*run{}
		current := &run{}
		for i, next := range r.units {
			if i > 0 {
				if lines := strings.Split(u.text().between(r.units[i-1].end(), next.start()), "\n"); len(lines) > 2 && slices.ContainsFunc(lines[1:len(lines)-1], isBlank) {
					current = &run{}
				}
			}
			current.units, r.paragraphs[next] = append(current.units, next), current
		}
	}
	return r.paragraphs[u]
}

// order is the longest series of a run's units that are in order by name.
type order struct {
	key   func(string) string
	units []*unit
}

func (r *run) sorted() *order {
	if r.order != nil {
		return r.order
	}
	for _, key := range []func(string) string{strings.Clone, strings.ToLower, names.Fold} {
		if found := ascending(r.units, key); r.order == nil || len(found) > len(r.order.units) {
			r.order = &order{key, found}
		}
		if len(r.order.units) == len(r.units) {
			break
		}
	}
	return r.order
}

func ascending(units []*unit, key func(string) string) []*unit {
	var ends []int // the index of the least last unit of a series of each length
	keys, previous := make([]string, len(units)), make([]int, len(units))
	for i, u := range units {
		keys[i], previous[i] = key(u.entry().Name), -1
		length := sort.Search(len(ends), func(j int) bool { return keys[ends[j]] > keys[i] })
		if length > 0 {
			previous[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	var series []*unit
	for i := ends[len(ends)-1]; i >= 0; i = previous[i] {
		series = append(series, units[i])
	}
	slices.Reverse(series)
	return series
}
