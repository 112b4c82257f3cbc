package discover

import (
	"go/ast"
	"maps"
	"path"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// minTypes is the size from which a type switch is taken to be a walk over a whole syntax tree.
const minTypes = 10

// pairTypes returns a rule for each type switch that has a case for nearly every type with some
// method, as a walk has for the nodes of a syntax tree.
func (s *survey) pairTypes() []*rule {
	var rules []*rule
	methods := map[*gocode.Package]map[string][]string{}
	implementers := map[[2]string]*list{}
	for _, in := range s.lists {
		if in.source != "cases" || in.role != dispatches || in.enum != nil || in.textual || in.size() < minTypes || in.generated {
			continue
		}
		home := packageOfTypes(in)
		if home == nil {
			continue
		}
		if methods[home] == nil {
			methods[home] = receiversByMethod(home)
		}
		method := markerOf(in, methods[home])
		key := [2]string{home.Dir, method}
		if _, known := implementers[key]; !known && method != "" {
			implementers[key] = s.implementers(home, method)
		}
		if every := implementers[key]; every != nil {
			// An evaluator may never meet some type, but a traversal meets them all.
			traverses := hasWord(in.title, "walk visit inspect traverse children rewrite clone copy")
			if r := compare(every, in); r.shared >= minTypes && (len(r.gaps) == 0 || len(r.gaps) == 1 && traverses) {
				rules = append(rules, r)
			}
		}
	}
	return rules
}

// packageOfTypes returns the package that declares all of a switch's types, or nil.
func packageOfTypes(l *list) *gocode.Package {
	var home *gocode.Package
	for _, e := range l.names.All {
		o := typeOf(e)
		if o == nil || o.Kind != gocode.Type || home != nil && o.File.Package != home {
			return nil
		}
		home = o.File.Package
	}
	return home
}

func typeOf(e *table.Entry) *gocode.Object {
	label := e.Go.Key
	if pointer, ok := label.Expr.(*ast.StarExpr); ok {
		label = label.To(pointer.X)
	}
	return label.Object()
}

func receiversByMethod(p *gocode.Package) map[string][]string {
	receivers := map[string][]string{}
	for _, o := range p.Objects() {
		if o.Kind == gocode.Func && o.Owner != "" {
			receivers[o.Name] = append(receivers[o.Name], o.Owner)
		}
	}
	return receivers
}

// markerOf returns the method that nearly all of a switch's types have and the fewest other types do, or "".
func markerOf(l *list, receivers map[string][]string) string {
	best, bestHeld, fewest := "", 0, 0
	for _, method := range slices.Sorted(maps.Keys(receivers)) {
		held := count(receivers[method], func(name string) bool { return l.names.Find(names.Key{Ident: name}) != nil })
		others := len(receivers[method]) - held
		if 10*held >= 9*l.size() && (best == "" || held > bestHeld || held == bestHeld && others < fewest) {
			best, bestHeld, fewest = method, held, others
		}
	}
	return best
}

// implementers returns the types of a package that declare a method, or nil.
func (s *survey) implementers(p *gocode.Package, method string) *list {
	l := &list{role: declares, title: "types", dir: p.Dir}
	l.spec = spec{source: "text", values: []string{path.Join(escapeGlob(p.Dir), "*.go")}, match: `^func \((?:\w+ )?\*?(\w+)\) ` + method + `\(`}
	if !s.read(l) {
		return nil
	}
	return l
}
