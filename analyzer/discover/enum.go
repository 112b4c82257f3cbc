package discover

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// enum is the constants of one type, or of one block that has no type.
type enum struct {
	owner     *gocode.Object // the type, or the block's first constant
	constants []*gocode.Object
	textual   bool // its values are strings

	pattern   names.Patterns  // empty if its constants share no affix
	sentinels map[string]bool // by identifier: markers and masks, which are no operators
	twins     map[string]string
	specs     map[string]*ast.ValueSpec
	list      *list // nil until a table is found to use it
}

func (s *survey) findEnums() {
	s.enums = map[*gocode.Object]*enum{}
	byOwner := map[any]*enum{}
	for _, f := range s.files {
		for _, o := range f.Objects() {
			if o.Kind != gocode.Const {
				continue
			}
			var key any = o.Node
			owner := o
			if t := o.ConstantType(); t != nil && t.Kind == gocode.Type && t.File.Package == f.Package {
				key, owner = t, t
			}
			if byOwner[key] == nil {
				byOwner[key] = &enum{owner: owner}
			}
			e := byOwner[key]
			e.constants, s.enums[o] = append(e.constants, o), e
		}
	}
}

// use reads an enum, the first time that it is needed.
func (s *survey) use(e *enum) {
	if e.specs != nil {
		return
	}
	e.specs, e.sentinels = map[string]*ast.ValueSpec{}, map[string]bool{}
	for _, o := range e.constants {
		if decl, _ := o.Node.(*ast.GenDecl); e.specs[o.Name] == nil {
			for _, spec := range decl.Specs {
				value, _ := spec.(*ast.ValueSpec)
				for _, name := range value.Names {
					e.specs[name.Name] = value
				}
			}
		}
	}
	e.textual = e.constants[len(e.constants)/2].Value().IsString
	e.findSentinels(s.limits)
	e.findPattern()
	e.findTwins()

	l := &list{role: declares, title: e.owner.Name, owner: e.owner, enum: e}
	l.spec = spec{source: "enum", values: []string{symbolOf(e.owner)}}
	if e.owner.Kind == gocode.Const {
		l.title = "constants"
	}
	if len(e.constants) >= minNames && e.isOneSeries() && s.read(l) {
		e.list, s.lists = l, append(s.lists, l)
	}
}

// isOneSeries reports whether constants belong together. A type says so. A block with none may be a
// mere grouping, unless it counts with iota or its constants share an affix and have plain values.
func (e *enum) isOneSeries() bool {
	if e.owner.Kind == gocode.Type {
		return true
	}
	counted, plain := 0, 0
	for _, o := range e.constants {
		values := e.specs[o.Name].Values
		if len(values) == 0 {
			counted++
		} else if _, ok := values[0].(*ast.BasicLit); ok {
			plain++
		}
	}
	return 4*counted > 3*len(e.constants) || len(e.pattern) > 0 && 10*(counted+plain) >= 9*len(e.constants)
}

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

func (e *enum) findPattern() {
	var members []string
	for _, o := range e.constants {
		if !e.sentinels[o.Name] && o.AliasOf() == nil {
			members = append(members, o.Name)
		}
	}
	prefix, suffix := affixes(members, 1, 1)
	pattern := names.Pattern{Prefix: prefix, Placeholder: "{Op}", Suffix: suffix}
	if !pattern.FitsAll() {
		e.pattern = names.Patterns{pattern}
	}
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

// isOfOperators reports whether the enum's name says that it lists what a program can do.
func (e *enum) isOfOperators() bool {
	return hasWord(e.owner.Name, "op ops opcode operator operation instr instruction bytecode func function builtin command cmd")
}
