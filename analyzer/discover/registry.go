package discover

import (
	"cmp"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/table"
)

// A config that nobody reads is not kept, so it has at most so many registries, and each so many
// rules, besides those that have gaps.
const maxRegistries, maxRules = 8, 5

// registry is lists that rules tie together.
type registry struct {
	name  string
	rules []*rule // the weightiest first

	lists    []*list
	titles   map[*list]string
	excluded map[*list][]string
}

func (r *rule) isFamily() bool { return r.every.role == implements && r.every.table.IsDeclarations() }

// weight says how much a rule is worth having.
func (r *rule) weight() int {
	weight := r.shared
	switch {
	case r.in.generated && r.every.source != "packages":
		weight /= 8 // its generator keeps it in step
	case r.in.role == dispatches || r.every.role == implements || r.guarded:
		weight *= 3
	}
	return weight
}

// group gathers the rules that share a list or an enum, and puts the weightiest registry first.
func group(rules []*rule) []*registry {
	leader := map[any]any{}
	var find func(any) any
	find = func(x any) any {
		if next, ok := leader[x]; ok && next != x {
			leader[x] = find(next)
			return leader[x]
		}
		return x
	}
	// A table of functions would have a say in how its registry's other gaps are worded, so it stays apart.
	type familyOf struct{ in *list }
	subject := func(r *rule) any {
		if r.isFamily() {
			return familyOf{r.in}
		}
		return find(r.in)
	}
	for _, r := range rules {
		if r.isFamily() {
			continue
		}
		for _, l := range slices.Concat([]*list{r.every, r.in}, r.every.parts, r.in.parts) {
			if leader[find(l)] = find(r.in); l.enum != nil {
				leader[find(l.enum)] = find(r.in)
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b *rule) int { return cmp.Compare(b.weight(), a.weight()) })
	var registries []*registry
	byLeader := map[any]*registry{}
	for _, r := range rules {
		key := subject(r)
		if byLeader[key] == nil {
			byLeader[key] = &registry{}
			registries = append(registries, byLeader[key])
		}
		byLeader[key].rules = append(byLeader[key].rules, r)
	}
	return registries
}

// isMinor reports whether a rule that holds today may well hold by chance, or guards too little to be worth its lines.
func (r *rule) isMinor() bool {
	const minCases = 12
	switch {
	case r.in.generated:
		return r.every.role != implements
	case r.every.source == "cases" && r.in.source == "cases":
		return r.shared < minCases || r.in.size() > r.shared+r.shared/minCases
	}
	return r.isFamily() && r.in.source == "cases" && (r.shared < minStrings || 5*len(r.sentinels) > r.shared)
}

// shorten drops the lesser rules that have no suspects today, and returns how many those were.
func shorten(registries []*registry) (kept []*registry, omitted int) {
	for i, g := range registries {
		// A small registry gives way where there are enough large ones.
		hasRoom := len(kept) < maxRegistries && (len(kept) < maxRegistries/2 || g.rules[0].shared >= minStrings || g.rules[0].every.source == "packages")
		var rules []*rule
		for j, r := range g.rules {
			if len(r.gaps) > 0 || hasRoom && len(rules) < maxRules && (!r.isMinor() || i+j == 0) {
				rules = append(rules, r)
			}
		}
		if omitted += len(g.rules) - len(rules); len(rules) > 0 {
			g.rules, kept = rules, append(kept, g)
		}
	}
	return kept, omitted
}

// excludeSentinels takes each out of all the lists that would ask for it, or one would lack what another has.
func (g *registry) excludeSentinels() {
	g.excluded = map[*list][]string{}
	var sentinels table.Set
	for _, r := range g.rules {
		for _, e := range r.sentinels {
			if e.Table.Implements() {
				if name := escapeGlob(e.Name); !slices.Contains(g.excluded[r.every], name) {
					g.excluded[r.every] = append(g.excluded[r.every], name)
				}
			} else if sentinels.Find(e.Key) == nil {
				sentinels.Add(e)
			}
		}
	}
	for _, r := range g.rules {
		if g.excluded[r.every] != nil {
			continue
		}
		for _, e := range sentinels.All {
			if own := r.every.names.Find(e.Key); own != nil {
				g.excluded[r.every] = append(g.excluded[r.every], escapeGlob(cmp.Or(own.Key.Ident, own.Name)))
			}
		}
	}
}

// repeats reports whether a list has names twice and no harm comes of it. A second entry is a
// mistake only where it replaces the first one's code.
func (l *list) repeats() bool {
	if l.source == "cases" || l.source == "enum" || l.source == "manifest" || l.table.Implements() {
		return false
	}
	extra := len(l.table.Entries.All) - l.size()
	return l.role == passes || extra > 0 && (l.role != dispatches || extra > 2 || l.field != "" || l.arg != nil)
}

func (g *registry) describe() Registry {
	described := Registry{Name: g.name}
	for _, l := range g.lists {
		described.Tables = append(described.Tables, l.describe())
	}
	return described
}
