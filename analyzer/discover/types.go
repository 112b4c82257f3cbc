package discover

import (
	"go/ast"
	"maps"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// minTypes is the size from which a type switch is taken to be a walk over a whole syntax tree.
const minTypes = 10

// pairTypes returns a rule for each type switch that has a case for nearly every type of some
// interface, as a walk has for the nodes of a syntax tree.
func (s *survey) pairTypes() []*rule {
	var rules []*rule
	implementers := map[[2]string]*list{}
	for _, in := range s.lists {
		if in.source != "cases" || in.enum != nil || in.textual || in.size() < minTypes || in.generated || in.role != dispatches && !in.traverses() {
			continue
		}
		labels := typesOf(in)
		if labels == nil {
			continue
		}
		key := [2]string{labels[0].File.Package.Dir, s.interfaceOf(labels, in)}
		if _, known := implementers[key]; !known && key[1] != "" {
			l := &list{role: declares, title: labelOf(key[1]), spec: spec{source: "types", values: key[:1], implements: key[1]}}
			if implementers[key] = nil; s.read(l) {
				implementers[key] = l
			}
		}
		if every := implementers[key]; every != nil {
			r := s.compareTypes(every, in)
			if r.shared >= minTypes && len(r.gaps) <= min(max(1, r.shared/12), maxGaps/2) && len(r.sentinels) <= r.shared/4 {
				rules = append(rules, r)
			}
		}
	}
	return rules
}

// traverses reports whether a function's name says that it meets every node of a tree.
func (l *list) traverses() bool {
	return hasWord(l.title, "walk visit inspect traverse children rewrite clone copy")
}

// compareTypes takes the types that others embed, or that nothing uses, for bases, of which there are no values.
func (s *survey) compareTypes(every, in *list) *rule {
	r := compare(every, in)
	r.gaps = slices.DeleteFunc(r.gaps, func(gap *table.Entry) bool {
		isBase := len(r.gaps) <= 2*maxGaps && (slices.ContainsFunc(s.Code.Uses(gap.Object), isEmbedding) || !s.isUsed(gap.Object))
		if isBase {
			r.sentinels = append(r.sentinels, gap)
		}
		return isBase
	})
	return r
}

func isEmbedding(use gocode.Site) bool {
	if _, pointer := use.Parent().Node().(*ast.StarExpr); pointer {
		use = use.Parent()
	}
	field, ok := use.Parent().Node().(*ast.Field)
	if !ok || len(field.Names) > 0 {
		return false
	}
	_, inStruct := use.Parent().Parent().Parent().Node().(*ast.StructType)
	return inStruct
}

// typesOf returns a switch's labels, if they are all types of one package.
func typesOf(l *list) []*gocode.Object {
	var labels []*gocode.Object
	for _, e := range l.names.All {
		label := e.Go.Key
		if pointer, ok := label.Expr.(*ast.StarExpr); ok {
			label = label.To(pointer.X)
		}
		o := label.Object()
		if o == nil || !o.IsConcrete() || len(labels) > 0 && o.File.Package != labels[0].File.Package {
			return nil
		}
		labels = append(labels, o)
	}
	return labels
}

// interfaceOf returns the symbol of the interface that nearly all of some types have and the fewest
// others in their package do, or "". It looks beside the types, beside their list, and in what the types import.
func (s *survey) interfaceOf(types []*gocode.Object, in *list) string {
	sample := types[len(types)/2]
	home := sample.File.Package
	best, fewest := "", 0
	for _, dir := range slices.Concat([]string{home.Dir, in.dir}, slices.Sorted(maps.Keys(s.imports(home.Dir)))) {
		for _, candidate := range s.Code.Package(dir).Objects() {
			if candidate.Kind != gocode.Type {
				continue
			}
			methods := candidate.Methods()
			has := func(o *gocode.Object) bool { return o.IsConcrete() && o.HasMethods(methods) }
			if len(methods) == 0 || !has(sample) || 10*count(types, has) < 9*len(types) {
				continue
			}
			if n := count(home.Objects(), has); best == "" || n < fewest {
				best, fewest = symbolOf(candidate), n
			}
		}
	}
	return best
}

// commonMethods returns the methods that nearly all of some types have.
func commonMethods(types []*gocode.Object) []*gocode.Object {
	sample := types[len(types)/2]
	var common []*gocode.Object
	for _, method := range sample.File.Package.Objects() {
		has := func(o *gocode.Object) bool { return o.Member(method.Name) != nil }
		if method.Owner == sample.Name && 10*count(types, has) >= 9*len(types) {
			common = append(common, method)
		}
	}
	return common
}
