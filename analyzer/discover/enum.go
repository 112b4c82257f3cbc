package discover

import (
	"go/ast"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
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

// isOfOperators reports whether the enum's name says that it lists what a program can do.
func (e *enum) isOfOperators() bool {
	return hasWord(e.owner.Name, "op ops opcode operator operation instr instruction bytecode func function builtin command cmd")
}
