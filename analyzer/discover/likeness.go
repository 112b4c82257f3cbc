package discover

import (
	"slices"
	"strings"
	"sync"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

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
	// Where each takes or returns a type of its own, a signature says nothing. An unused private
	// function does, and so does a constructor of a type like theirs.
	isVaried, makesAlike := 2*len(shapes) > len(entered), productLikenessTo(entered)
	return func(o *gocode.Object) bool {
		return shapes[o.Shape()] > 1 || isVaried && (!o.Ident.IsExported() || makesAlike(o)) ||
			o.Kind == gocode.Func && !slices.ContainsFunc(partsOf(o), func(part string) bool { return 2*parts[part] < len(entered) })
	}
}

// productLikenessTo returns a test for the constructors of types that are like those that some others make.
func productLikenessTo(constructors []*gocode.Object) func(*gocode.Object) bool {
	isAlike := sync.OnceValue(func() func(*gocode.Object) bool {
		var products []*gocode.Object
		for _, o := range constructors {
			if made := typesMadeBy(o); len(made) > 0 {
				products = append(products, made[0])
			}
		}
		if 4*len(products) < 3*len(constructors) {
			return func(*gocode.Object) bool { return false }
		}
		return likenessTo(products)
	})
	return func(o *gocode.Object) bool { return slices.ContainsFunc(typesMadeBy(o), isAlike()) }
}

// partsOf returns a function's results, and the type of each parameter: what the constructors of
// operators with one operand and with two have in common.
func partsOf(o *gocode.Object) []string {
	parameters, results, _ := strings.Cut(o.Shape(), ";")
	parts := strings.FieldsFunc(strings.ReplaceAll(parameters, "...", ""), func(r rune) bool { return r == ',' })
	slices.Sort(parts)
	return append(slices.Compact(parts), ";"+results)
}

// hasRival reports whether an entered function is another form of a constructor, as NewSumOf is of NewSum.
func hasRival(o *gocode.Object, entered []*gocode.Object) bool {
	made := typesMadeBy(o)
	return o.Kind == gocode.Func && len(made) > 0 && slices.ContainsFunc(entered, func(other *gocode.Object) bool {
		isNamesake := strings.HasPrefix(other.Name, o.Name) || strings.HasPrefix(o.Name, other.Name)
		return other.File == o.File && isNamesake && other.Shape() != o.Shape() && slices.Contains(typesMadeBy(other), made[0])
	})
}
