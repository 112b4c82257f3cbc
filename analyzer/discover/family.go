package discover

import (
	"go/ast"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// findFamilies returns a rule for each list whose entries name functions with a common affix or
// signature, such as BuildAdd and BuildMul: every such function must be entered.
func (s *survey) findFamilies() []*rule {
	var rules []*rule
	claimed := map[*gocode.Object]bool{}
	for _, l := range largest(slices.Clone(s.lists), len(s.lists)) {
		if l.size() < minNames-1 || l.source == "enum" || l.source == "manifest" || l.role == passes {
			continue
		}
		entered := enteredFunctions(l)
		if len(entered) < minNames-1 || l.source == "cases" && 4*len(entered) < 3*l.size() || claimed[entered[len(entered)/2]] {
			continue
		}
		if found := s.familiesOf(l, entered); len(found) > 0 {
			rules = append(rules, found...)
			for _, fn := range entered {
				claimed[fn] = true
			}
		}
	}
	return rules
}

// enteredFunctions returns the functions that a list's entries name, less the helpers that many of them share.
func enteredFunctions(l *list) []*gocode.Object {
	const maxShared = 3
	var found []*gocode.Object
	counts := map[*gocode.Object]int{}
	for _, e := range l.table.Entries.All {
		if e.Go.Clause != nil && len(e.Go.Clause.Body) > 2 {
			continue // the code is in the switch, and what it calls are helpers
		}
		for _, mention := range e.Go.Mentions(func(name string) bool { return len(name) > 2 }) {
			if o := mention.Object(); o != nil && o.Kind == gocode.Func && o.Body() != nil {
				if counts[o]++; counts[o] == 1 {
					found = append(found, o)
				}
			}
		}
	}
	return slices.DeleteFunc(found, func(o *gocode.Object) bool { return counts[o] > maxShared })
}

// familiesOf falls back on a family for each package, since one glob for them all may take in too much else.
func (s *survey) familiesOf(in *list, entered []*gocode.Object) []*rule {
	if r := s.family(in, entered); r != nil {
		return []*rule{r}
	}
	var dirs []string
	byDir := map[string][]*gocode.Object{}
	for _, fn := range entered {
		dir := fn.File.Package.Dir
		if byDir[dir] = append(byDir[dir], fn); len(byDir[dir]) == minStrings {
			dirs = append(dirs, dir)
		}
	}
	var rules []*rule
	for _, dir := range dirs[:min(len(dirs), maxRules)] {
		if r := s.family(in, byDir[dir]); r != nil {
			rules = append(rules, r)
		}
	}
	return rules
}

// patternsOf returns the patterns that most of some functions fit, the widest first.
func patternsOf(functions []*gocode.Object) []names.Pattern {
	const share = 0.7
	var identifiers []string
	for _, fn := range functions {
		identifiers = append(identifiers, fn.Name)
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
	return slices.Compact(patterns)
}

// family looks for the plainest way to say which functions belong with the entered ones: by their
// names, by their signature, or by both.
func (s *survey) family(in *list, entered []*gocode.Object) *rule {
	receiverOf := func(o *gocode.Object) string {
		if o.Owner == "" {
			return ""
		}
		return symbol(o.File.Package.Dir, o.Owner)
	}
	receiver := commonest(entered, receiverOf)
	entered = slices.DeleteFunc(slices.Clone(entered), func(o *gocode.Object) bool { return receiverOf(o) != receiver })
	var best *rule
	for _, pattern := range patternsOf(entered) {
		fitting := slices.DeleteFunc(slices.Clone(entered), func(o *gocode.Object) bool { _, fits := pattern.Cut(o.Name); return !fits })
		if len(fitting) < minNames-1 {
			continue
		}
		where := spec{source: "funcs", values: []string{receiver}}
		if receiver == "" {
			where.values = foldersOf(fitting)
		}
		if !pattern.FitsAll() {
			where.name = pattern.String()
			best = s.tryFamily(in, where, fitting)
		}
		const plainEnough = 2
		if where.like = modelOf(fitting); where.like != "" && (best == nil || len(best.sentinels) > plainEnough) {
			if r := s.tryFamily(in, where, fitting); r != nil && (best == nil || len(r.sentinels) < len(best.sentinels)) {
				best = r
			}
		}
		if best != nil {
			break
		}
	}
	return best
}

// modelOf returns the name of a function whose signature most of the others share, if that is too
// particular to be shared by chance.
func modelOf(functions []*gocode.Object) string {
	shape := commonest(functions, (*gocode.Object).Shape)
	isAlike := func(fn *gocode.Object) bool { return fn.Shape() == shape }
	parts := strings.FieldsFunc(shape, func(r rune) bool { return !isWordRune(r) && r != '.' })
	isOwn := func(part string) bool { return types.Universe.Lookup(part) == nil && part != "context.Context" }
	if 4*count(functions, isAlike) < 3*len(functions) || len(parts) < 2 || !slices.ContainsFunc(parts, isOwn) {
		return ""
	}
	return functions[slices.IndexFunc(functions, isAlike)].Name
}

func (s *survey) tryFamily(in *list, where spec, entered []*gocode.Object) *rule {
	functions := &list{role: implements, title: "functions", spec: where}
	if !s.read(functions) {
		return nil
	}
	// A small switch calls all sorts of functions. Its own are named after its labels.
	isLoose := in.source == "cases" && (in.size() < 12 || where.name == "") && 2*count(functions.names.All, in.has) < in.size()
	// Of two halves, each must have its share.
	isMember := map[*gocode.Object]bool{}
	for _, e := range functions.table.Entries.All {
		isMember[e.Object] = true
	}
	isApart := func(part *list) bool {
		return !slices.ContainsFunc(enteredFunctions(part), func(o *gocode.Object) bool { return isMember[o] })
	}
	if isLoose || slices.ContainsFunc(in.parts, isApart) {
		return nil
	}
	return s.judgeFamily(&rule{every: functions, in: in}, entered)
}

// judgeFamily sorts the functions that fit the pattern and have no entry into helpers, which the
// table excludes, and suspects: those that look like the entered ones, and that nothing else uses.
func (s *survey) judgeFamily(r *rule, entered []*gocode.Object) *rule {
	// A long `exclude` is worth it only for a function that is forgotten today.
	const fewHelpers, maxHelpers = 8, 32
	isEntered, shapes := map[*gocode.Object]bool{}, map[string]int{}
	for _, fn := range entered {
		isEntered[fn] = true
		shapes[fn.Shape()]++
	}
	// Where each takes a type of its own, a signature says nothing, but an unused private function does.
	isAlike := func(fn *gocode.Object) bool {
		return shapes[fn.Shape()] > 1 || 2*len(shapes) > len(entered) && !fn.Ident.IsExported()
	}
	for _, e := range slices.Concat(r.in.table.Entries.All, r.in.table.Unresolved) {
		for _, mention := range e.Go.Mentions(func(name string) bool { _, _, fits := r.every.table.Patterns.Cut(name); return fits }) {
			isEntered[mention.Object()] = true
		}
	}
	var helpers []*table.Entry
	for _, e := range r.every.table.Entries.All {
		switch fn := e.Object; {
		case isEntered[fn]:
			r.shared++
		case len(helpers) > maxHelpers || len(r.gaps) > 2*maxGaps:
			return nil
		case !isAlike(fn) || s.isCalled(fn) || isDeprecated(fn):
			helpers = append(helpers, e)
		case r.in.has(e):
			r.shared++ // its operator is entered with another function, which `mismatch` reports
		default:
			r.gaps = append(r.gaps, e)
		}
	}
	allowed := min(max(fewHelpers, r.shared/10), r.shared/3)
	if len(r.gaps) > 0 {
		allowed = min(maxHelpers, r.shared)
	}
	if len(helpers) > allowed || !r.tolerates(minNames, 6) || r.every.generated && r.in.generated {
		return nil
	}
	r.sentinels = helpers
	return r
}

// isCalled reports whether any code but its own refers to a function.
func (s *survey) isCalled(fn *gocode.Object) bool {
	return slices.ContainsFunc(s.Code.Uses(fn), func(use gocode.Site) bool { return !use.File.IsComment() && use.Stack[0] != fn.Node })
}

func isDeprecated(fn *gocode.Object) bool {
	decl, ok := fn.Node.(*ast.FuncDecl)
	return ok && strings.Contains(decl.Doc.Text(), "Deprecated")
}

// foldersOf returns the functions' packages or, if they are many, a glob for the folder above them.
func foldersOf(functions []*gocode.Object) []string {
	const maxListed = 2
	var dirs []string
	for _, fn := range functions {
		dirs = append(dirs, fn.File.Package.Dir)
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

// commonest returns the key that most items have. Of equals, the first to get there wins.
func commonest[T any](items []T, key func(T) string) string {
	counts, best, most := map[string]int{}, "", 0
	for _, item := range items {
		k := key(item)
		if counts[k]++; counts[k] > most {
			best, most = k, counts[k]
		}
	}
	return best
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
		return slices.ContainsFunc(asking[r.in], func(every *list) bool { return count(r.gaps, every.has) == len(r.gaps) })
	})
}
