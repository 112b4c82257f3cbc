package discover

import (
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
)

// familySources holds the table source for each kind of declaration.
var familySources = map[gocode.Kind]string{gocode.Var: "vars", gocode.Func: "funcs", gocode.Type: "types"}

// findFamilies returns a rule for each list whose entries name functions, variables or types with a
// common affix or type, such as BuildAdd and BuildMul: every such declaration must be entered.
func (s *survey) findFamilies() []*rule {
	lists := largest(slices.DeleteFunc(slices.Clone(s.lists), func(l *list) bool {
		return l.size() < minNames-1 || l.role == declares || l.role == passes
	}), len(s.lists))
	s.enteredIn = map[*gocode.Object][]*list{}
	for _, l := range lists {
		for kind := range familySources {
			for _, o := range l.entered(kind) {
				s.enteredIn[o] = append(s.enteredIn[o], l)
			}
		}
	}
	var rules []*rule
	claimed := map[*gocode.Object]bool{}
	for _, l := range lists {
		rules = append(rules, s.claimFamilies(l, claimed)...)
	}
	return rules
}

// claimFamilies returns the rules for the first kind of declaration that makes a family of a list's
// entries, unless a larger list has claimed them. A variable that holds an entry's functions stands for them all.
func (s *survey) claimFamilies(l *list, claimed map[*gocode.Object]bool) []*rule {
	for _, kind := range []gocode.Kind{gocode.Var, gocode.Func, gocode.Type} {
		entered := l.entered(kind)
		// Some entries may share one adapter, while each of the rest has a type of its own.
		isShare := l.source != "cases" && (kind == gocode.Func || kind == gocode.Type && len(entered) >= minTypes)
		if len(entered) < minNames-1 || !isShare && 4*len(entered) < 3*l.size() {
			continue
		}
		if claimed[entered[len(entered)/2]] || kind == gocode.Type && l.source == "cases" && typesOf(l) != nil {
			break
		}
		rules := s.familiesOf(l, entered)
		for _, r := range rules {
			for _, e := range r.every.table.Entries.All {
				claimed[e.Object] = true
			}
		}
		if len(rules) > 0 {
			for _, o := range entered {
				claimed[o] = true
			}
			return rules
		}
	}
	return nil
}

// familiesOf falls back on a family for each package, since one glob for them all may take in too much else.
func (s *survey) familiesOf(in *list, entered []*gocode.Object) []*rule {
	if r := s.family(in, entered); r != nil {
		return []*rule{r}
	}
	var dirs []string
	byDir := map[string][]*gocode.Object{}
	for _, o := range entered {
		dir := o.File.Package.Dir
		if byDir[dir] = append(byDir[dir], o); len(byDir[dir]) == minStrings {
			dirs = append(dirs, dir)
		}
	}
	if len(byDir) == 1 {
		return nil
	}
	var rules []*rule
	for _, dir := range dirs[:min(len(dirs), maxRules)] {
		if r := s.family(in, byDir[dir]); r != nil {
			rules = append(rules, r)
		}
	}
	return rules
}

// patternsOf returns the patterns that most of some declarations fit, the widest first.
func patternsOf(members []*gocode.Object) []names.Pattern {
	const share = 0.7
	var identifiers []string
	for _, o := range members {
		identifiers = append(identifiers, o.Name)
	}
	// Generated names may run on from their prefix, as newrelu does beside newConv.
	verb := commonest(identifiers, func(name string) string { return split(name)[0] })
	starting := count(identifiers, func(name string) bool { return strings.HasPrefix(name, verb) && name != verb })
	runOn := starting - count(identifiers, func(name string) bool { return split(name)[0] == verb })
	if float64(starting) >= share*float64(len(identifiers)) && 4*runOn > starting && len(verb) > 2 {
		return []names.Pattern{{Prefix: verb, Placeholder: "{name}"}}
	}
	var patterns []names.Pattern
	for _, further := range []float64{0.95, share} {
		prefix, suffix := affixes(identifiers, share, further)
		patterns = append(patterns, names.Pattern{Prefix: prefix, Placeholder: "{Op}", Suffix: suffix})
	}
	// Variables and types are told by their type, so an affix that only most have would lose the rest.
	if fits := func(name string) bool { _, ok := patterns[0].Cut(name); return ok }; members[0].Kind != gocode.Func && count(identifiers, fits) < len(members) {
		patterns = slices.Insert(patterns, 0, names.Pattern{Placeholder: "{Op}"})
	}
	return slices.Compact(patterns)
}

// family looks for the plainest way to say which declarations belong with the entered ones: by
// their names, by their type, or by both.
func (s *survey) family(in *list, entered []*gocode.Object) *rule {
	const plainEnough = 2
	receiverOf := func(o *gocode.Object) string {
		if o.Owner == "" {
			return ""
		}
		return symbol(o.File.Package.Dir, o.Owner)
	}
	receiver := commonest(entered, receiverOf)
	entered = slices.DeleteFunc(slices.Clone(entered), func(o *gocode.Object) bool { return receiverOf(o) != receiver })
	for _, pattern := range patternsOf(entered) {
		fitting := slices.DeleteFunc(slices.Clone(entered), func(o *gocode.Object) bool { _, fits := pattern.Cut(o.Name); return !fits })
		if len(fitting) < minNames-1 {
			continue
		}
		where := spec{source: familySources[fitting[0].Kind], values: []string{receiver}}
		if receiver == "" {
			where.values = foldersOf(fitting)
		}
		var best *rule
		if !pattern.FitsAll() {
			where.name = pattern.String()
			best = s.tryFamily(in, where, fitting)
		}
		if best == nil || len(best.sentinels) > plainEnough {
			if where.source == "types" {
				where.implements = s.interfaceOf(fitting, in)
			} else {
				where.like = modelOf(fitting)
			}
		}
		if where.like+where.implements != "" {
			if r := s.tryFamily(in, where, fitting); r != nil && (best == nil || len(r.sentinels) < len(best.sentinels)) {
				best = r
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// modelOf returns the name of a function or variable whose type most of the others share, if that
// is too particular to be shared by chance.
func modelOf(members []*gocode.Object) string {
	shape := commonest(members, (*gocode.Object).Shape)
	isAlike := func(o *gocode.Object) bool { return o.Shape() == shape }
	parts := strings.FieldsFunc(shape, func(r rune) bool { return !names.IsWordRune(r) && r != '.' })
	isOwn := func(part string) bool {
		return types.Universe.Lookup(part) == nil && !isOneOf(part, "context.Context map interface")
	}
	if 4*count(members, isAlike) < 3*len(members) || len(parts) < 2 && members[0].Kind == gocode.Func || !slices.ContainsFunc(parts, isOwn) {
		return ""
	}
	return members[slices.IndexFunc(members, isAlike)].Name
}

func (s *survey) tryFamily(in *list, where spec, entered []*gocode.Object) *rule {
	family := &list{role: implements, title: familyTitles[where.source], spec: where}
	// Names tell nothing apart where each package has its own Config or New.
	if !s.read(family) || 2*family.size() < len(family.table.Entries.All) {
		return nil
	}
	// A small switch calls all sorts of functions. Its own are named after its labels.
	isLoose := in.source == "cases" && (in.size() < 12 || where.name == "") && 2*count(family.names.All, in.has) < in.size()
	// Of two halves, each must have its share.
	isMember := map[*gocode.Object]bool{}
	for _, e := range family.table.Entries.All {
		isMember[e.Object] = true
	}
	isApart := func(part *list) bool {
		return !slices.ContainsFunc(part.entered(entered[0].Kind), func(o *gocode.Object) bool { return isMember[o] })
	}
	if isLoose || slices.ContainsFunc(in.parts, isApart) || family.generated && in.generated {
		return nil
	}
	return s.judgeFamily(&rule{every: family, in: in}, entered)
}

// foldersOf returns the declarations' packages or, if they are many, a glob for the folder above them.
func foldersOf(members []*gocode.Object) []string {
	const maxListed = 2
	var dirs []string
	for _, o := range members {
		dirs = append(dirs, o.File.Package.Dir)
	}
	slices.Sort(dirs)
	if dirs = slices.Compact(dirs); len(dirs) <= maxListed {
		return dirs
	}
	above := dirs[0]
	for _, dir := range dirs {
		for above != "." && !strings.HasPrefix(dir+"/", above+"/") {
			above = path.Dir(above)
		}
	}
	return []string{path.Join(above, "**")}
}

// uncovered leaves out the families that add nothing today to a rule with the same `in`.
func uncovered(families, pairs []*rule) []*rule {
	asking := map[*list][]*list{}
	for _, r := range pairs {
		for _, in := range append([]*list{r.in}, r.in.parts...) {
			asking[in] = append(asking[in], r.every)
		}
	}
	return slices.DeleteFunc(families, func(r *rule) bool {
		return slices.ContainsFunc(asking[r.in], func(every *list) bool {
			return count(r.gaps, every.has) == len(r.gaps) && (every.role == declares || 10*every.size() >= 9*r.in.size())
		})
	})
}
