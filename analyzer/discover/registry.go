package discover

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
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
		if r.every.source == "funcs" {
			return familyOf{r.in}
		}
		return find(r.in)
	}
	for _, r := range rules {
		if r.every.source == "funcs" {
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

// shorten drops the lesser rules that find nothing today, and returns how many those were.
func shorten(registries []*registry) (kept []*registry, omitted int) {
	for i, g := range registries {
		var rules []*rule
		for j, r := range g.rules {
			if len(r.gaps) > 0 || i < maxRegistries && j < maxRules && (!r.in.generated || r.every.role == implements || i+j == 0) {
				rules = append(rules, r)
			}
		}
		if omitted += len(g.rules) - len(rules); len(rules) > 0 {
			g.rules, kept = rules, append(kept, g)
		}
	}
	return kept, omitted
}

// nameAll settles each registry's tables, and names everything.
func nameAll(registries []*registry) {
	taken := map[string]bool{"default": true}
	for _, g := range registries {
		g.titles = map[*list]string{}
		titles := map[string]bool{}
		for _, r := range g.rules {
			for _, l := range []*list{r.every, r.in} {
				if g.titles[l] == "" {
					g.lists, g.titles[l] = append(g.lists, l), unique(titles, l.label(), g.otherLabel(l))
				}
			}
		}
		g.excludeSentinels()
		g.name = unique(taken, g.subjects()...)
	}
}

// excludeSentinels takes each out of all the lists that would ask for it, or one would lack what another has.
func (g *registry) excludeSentinels() {
	g.excluded = map[*list][]string{}
	var sentinels table.Set
	for _, r := range g.rules {
		for _, e := range r.sentinels {
			if e.Table.Implements() {
				g.excluded[r.every] = append(g.excluded[r.every], escapeGlob(e.Name))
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

// subjects returns what a registry could be named after, the best first.
func (g *registry) subjects() []string {
	r := g.rules[0]
	if e := cmp.Or(r.every.enum, r.in.enum); e != nil && r.every.role != implements && e.owner.Kind == gocode.Type {
		return []string{e.owner.Name, e.owner.File.Syntax.Name.Name + "." + e.owner.Name}
	}
	if r.every.source == "packages" {
		return []string{path.Base(r.every.dir), r.every.dir}
	}
	l := r.in
	if l.role == mirrors {
		l = r.every
	}
	return []string{l.title, path.Base(l.dir) + "." + l.title}
}

// label returns a table's name: its symbol less the package, which is how people know it.
func (l *list) label() string {
	if l.owner == nil || l.parts != nil || l.owner.Kind == gocode.Const {
		return l.title
	}
	parts := strings.Split(strings.TrimPrefix(strings.TrimPrefix(l.values[0], l.owner.File.Package.Dir+"."), "init."), ".")
	return strings.Join(parts[max(0, len(parts)-2):], ".")
}

// otherLabel tells a list from one that has its label already.
func (g *registry) otherLabel(l *list) string {
	if slices.ContainsFunc(g.lists, func(other *list) bool { return other.dir == l.dir && other.label() == l.label() }) {
		return l.label() + "-" + cmp.Or(strings.Replace(l.field, gocode.ValueField, "values", 1), l.source)
	}
	return path.Base(l.dir) + "." + l.label()
}

// unique takes the first name that is free, or else the last with a number.
func unique(taken map[string]bool, candidates ...string) string {
	name := ""
	for _, candidate := range candidates {
		if name = cmp.Or(strings.TrimLeft(candidate, "."), "root"); !taken[name] {
			break
		}
	}
	for base, n := name, 2; taken[name]; n++ {
		name = base + "-" + strconv.Itoa(n)
	}
	taken[name] = true
	return name
}

// repeats reports whether a list has names twice and no harm comes of it. A second entry is a
// mistake only where it replaces the first one's code.
func (l *list) repeats() bool {
	if l.source == "cases" || l.source == "enum" || l.source == "manifest" || l.role == implements {
		return false
	}
	extra := len(l.table.Entries.All) - l.size()
	return l.role == passes || extra > 0 && (l.role != dispatches || extra > 2 || l.field != "" || l.arg != nil)
}

func escapeGlob(name string) string {
	if !names.IsGlob(name) {
		return name
	}
	return strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`, `{`, `\{`).Replace(name)
}

func (g *registry) describe() Registry {
	described := Registry{Name: g.name}
	for _, l := range g.lists {
		described.Tables = append(described.Tables, l.describe())
	}
	return described
}
