package discover

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// nameAll settles each registry's tables, and names everything.
func nameAll(registries []*registry) {
	taken := map[string]bool{"default": true}
	for _, g := range registries {
		g.titles = map[*list]string{}
		titles := map[string]bool{}
		for _, r := range g.rules {
			for _, l := range append([]*list{r.every}, r.targets()...) {
				if g.titles[l] == "" {
					g.lists, g.titles[l] = append(g.lists, l), unique(titles, l.label(), g.otherLabel(l))
				}
			}
		}
		g.excludeSentinels()
		g.name = unique(taken, g.subjects()...)
	}
}

// familyTitles holds what a table of each kind of declaration is called.
var familyTitles = map[string]string{"vars": "variables", "funcs": "functions", "types": "types"}

// subjects returns what a registry could be named after, the best first.
func (g *registry) subjects() []string {
	r := g.rules[0]
	if r.every.source == "packages" {
		return []string{path.Base(r.every.dir), r.every.dir}
	}
	l := r.in
	if l.role == mirrors || r.every.source == "types" && r.every.role == declares {
		l = r.every
	}
	title, file := l.title, l.file
	if e := cmp.Or(r.every.enum, r.in.enum); e != nil && r.every.role != implements && e.owner.Kind == gocode.Type {
		title, file = e.owner.Name, e.owner.File
	} else if l.owner != nil {
		file = l.owner.File
	}
	if file == nil {
		return []string{title}
	}
	// One word, such as Type or Add, says little without its package.
	qualified := file.Syntax.Name.Name + "." + title
	if len(split(title)) == 1 && file.Package.Dir != "." && !strings.EqualFold(file.Syntax.Name.Name, title) {
		return []string{qualified, qualified + "-" + r.every.title}
	}
	return []string{title, qualified}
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

func labelOf(symbol string) string { return symbol[strings.LastIndexByte(symbol, '.')+1:] }

func (g *registry) titlesOf(lists []*list) []string {
	var titles []string
	for _, l := range lists {
		titles = append(titles, g.titles[l])
	}
	return titles
}

// comment says what the registry's weightiest rule guards against.
func (g *registry) comment() string {
	r := g.rules[0]
	every, in := g.titles[r.every], g.titles[r.in]
	switch {
	case r.every.source == "packages":
		return "A package in " + r.every.dir + " that is not listed is never linked in."
	case r.isFamily():
		return "Each of these " + r.every.title + " must be entered in " + strings.Join(g.titlesOf(r.targets()), " or ") + "."
	case r.guarded:
		return "What " + every + " is called with must be in " + in + ", where it looks."
	case r.every.source == "manifest" || r.in.source == "manifest":
		return "The code must follow the manifest."
	case r.every.role != declares:
		return "A name that is added to " + every + " belongs in " + in + " too."
	case r.every.source == "types":
		every = "type that implements " + every
	case r.every.owner.Kind == gocode.Const:
		every = "constant of the block"
	default:
		every += " constant"
	}
	if r.in.source == "cases" {
		return "Each " + every + " needs its case."
	}
	return "Each " + every + " needs its entry."
}
