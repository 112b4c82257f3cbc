package discover

import (
	"slices"
	"strings"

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
	isAlike, isRival := likenessTo(entered), rivalryWith(entered)
	for _, e := range rest {
		switch o := e.Object; {
		case !isAlike(o) || o == r.in.owner || isDeprecated(o) || !isEnum && s.isUsed(o) || isRival(o):
			r.sentinels = append(r.sentinels, e)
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
	if len(r.sentinels) > allowed || !r.tolerates(minNames, 6) && (r.in.source == "cases" || !r.toleratesBacklog()) {
		return nil
	}
	return r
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
				isPeer := other.source == r.in.source && other.parts == nil && !slices.Contains(r.targets(), other)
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

// likenessTo returns a test for the declarations that are of the same kind as some others.
func likenessTo(entered []*gocode.Object) func(*gocode.Object) bool {
	if entered[0].Kind == gocode.Type {
		methods := commonMethods(entered)
		return func(o *gocode.Object) bool { return len(methods) > 0 && o.HasMethods(methods) }
	}
	shapes, parts := map[string]int{}, map[string]int{}
	for _, o := range entered {
		shapes[o.Shape()]++
		for _, part := range partsOf(o) {
			parts[part]++
		}
	}
	return func(o *gocode.Object) bool {
		// Where each takes a type of its own, a signature says nothing, but an unused private function does.
		return shapes[o.Shape()] > 1 || 2*len(shapes) > len(entered) && !o.Ident.IsExported() ||
			o.Kind == gocode.Func && !slices.ContainsFunc(partsOf(o), func(part string) bool { return 2*parts[part] < len(entered) })
	}
}

// partsOf returns a function's results, and the type of each parameter: what the constructors of
// operators with one operand and with two have in common.
func partsOf(o *gocode.Object) []string {
	parameters, results, _ := strings.Cut(o.Shape(), ";")
	parts := strings.FieldsFunc(strings.ReplaceAll(parameters, "...", ""), func(r rune) bool { return r == ',' })
	slices.Sort(parts)
	return append(slices.Compact(parts), ";"+results)
}

// rivalryWith returns a test for the constructors of a type that an entered one makes, and is named after.
func rivalryWith(entered []*gocode.Object) func(*gocode.Object) bool {
	return func(o *gocode.Object) bool {
		made := typesMadeBy(o)
		return o.Kind == gocode.Func && len(made) > 0 && slices.ContainsFunc(entered, func(other *gocode.Object) bool {
			return other.File == o.File && strings.HasPrefix(other.Name, o.Name) && other.Shape() != o.Shape() && slices.Contains(typesMadeBy(other), made[0])
		})
	}
}
