package discover

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// findSentinels goes by name and by place, since Max, Count and End are operators too. limits holds
// the names that code uses for an array's length or a loop's bound.
func (e *enum) findSentinels(limits map[string]bool) {
	var identifiers []string
	exported := 0
	for _, o := range e.constants {
		if identifiers = append(identifiers, o.Name); o.Ident.IsExported() {
			exported++
		}
	}
	prefix, _ := affixes(identifiers, 0.6, 0.95)
	isLast := false // of its block, but for the constants that are derived from others
	for i, o := range slices.Backward(e.constants) {
		isFirst := i == 0 || e.constants[i-1].Node != o.Node
		isLast = i == len(e.constants)-1 || e.constants[i+1].Node != o.Node || isLast && e.isDerived(e.constants[i+1])
		stem, fits := strings.CutPrefix(o.Name, prefix)
		isHidden := 3*exported > 2*len(identifiers) && !o.Ident.IsExported()
		e.sentinels[o.Name] = e.isDerived(o) || e.isBound(o.Name) || isHidden ||
			isOneOf(names.Fold(stem), "invalid unknown illegal") || hasWord(stem, "sentinel unspecified reserved unused dummy") ||
			isFirst && hasWord(stem, "invalid unknown none illegal undefined undef unset bad xxx null auto default first start begin beg uninitialized") ||
			isLast && (limits[o.Name] || hasWord(stem, "invalid unknown none illegal undefined last end max maximum count num size limit total")) ||
			isFirst && strings.HasSuffix(names.Fold(stem), "unknown") ||
			!fits && (hasWord(stem, "first last beg begin start end min max count num") || strings.HasPrefix(stem, "MAX") || strings.HasPrefix(stem, "MIN"))
	}
}

// isDerived reports whether a constant is computed from others of its enum, as a mask or a count is.
func (e *enum) isDerived(o *gocode.Object) bool {
	others, counts := 0, false
	for _, value := range e.specs[o.Name].Values {
		for n := range ast.Preorder(value) {
			if name, ok := n.(*ast.Ident); ok {
				counts = counts || name.Name == "iota"
				if e.specs[name.Name] != nil {
					others++
				}
			}
		}
	}
	return others > 1 || others == 1 && !counts && hasWord(o.Name, "mask max min last first count num default all")
}

// isBound reports whether a name is one of a pair that marks a range, such as literal_beg and literal_end.
func (e *enum) isBound(name string) bool {
	for _, pair := range [][2]string{{"_beg", "_end"}, {"Beg", "End"}, {"_begin", "_end"}, {"_start", "_end"}} {
		for side, mark := range pair {
			if stem, ok := strings.CutSuffix(name, mark); ok && e.specs[stem+pair[1-side]] != nil {
				return true
			}
		}
	}
	return false
}

// isRetired reports whether a constant's comment says that it is out of use, or not yet in it.
func (e *enum) isRetired(name string) bool {
	value := e.specs[name]
	if value == nil {
		return false
	}
	text := strings.ToLower(value.Doc.Text() + value.Comment.Text())
	return slices.ContainsFunc([]string{
		"deprecated", "obsolete", "unused", "not used", "no longer", "reserved", "pseudo", "synthetic", "sentinel", "placeholder",
		"not supported", "unsupported", "not implemented", "not yet", "internal use", "never ",
	}, func(remark string) bool { return strings.Contains(text, remark) })
}

// findTwins pairs the constants that are written with one value, of which no switch or map can hold both.
func (e *enum) findTwins() {
	e.twins = map[string]string{}
	first := map[string]string{}
	for _, o := range e.constants {
		if values := e.specs[o.Name].Values; len(values) == 1 && len(e.specs[o.Name].Names) == 1 {
			if literal, ok := values[0].(*ast.BasicLit); ok && first[literal.Value] != "" {
				e.twins[o.Name], e.twins[first[literal.Value]] = first[literal.Value], o.Name
			} else if ok {
				first[literal.Value] = o.Name
			}
		}
	}
}

// needsNoEntry reports whether a constant is a sentinel, a second name for one that a list has, or
// the operator that does nothing, in a switch that does nothing by default.
func (e *enum) needsNoEntry(name string, in *list) bool {
	twin, _, _ := e.pattern.Cut(e.twins[name])
	return e.sentinels[name] || in.isPartialSwitch() && hasWord(name, "nop noop") ||
		twin != "" && in.names.Find(names.Key{Ident: twin}) != nil
}

// isStray reports whether a constant stands in a small block of its own, none of which a list has.
func (e *enum) isStray(o *gocode.Object, in *list) bool {
	return 4*count(e.constants, func(other *gocode.Object) bool { return other.Node == o.Node }) < len(e.constants) && !slices.ContainsFunc(in.names.All, func(entry *table.Entry) bool {
		held := constantOf(entry)
		return held != nil && held.Node == o.Node
	})
}
