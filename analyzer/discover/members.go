package discover

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// entered returns the functions, variables or types that a list's entries name, less the helpers
// that many of them share. An entry may have several functions, but only one variable or type.
func (l *list) entered(kind gocode.Kind) []*gocode.Object {
	const maxShared = 3
	if l.members != nil {
		return l.members[kind]
	}
	var byEntry [][]*gocode.Object
	counts := map[*gocode.Object]int{}
	for _, e := range l.table.Entries.All {
		named := namedBy(e)
		for _, o := range named {
			counts[o]++
		}
		byEntry = append(byEntry, named)
	}
	l.members = map[gocode.Kind][]*gocode.Object{}
	for _, named := range byEntry {
		taken := map[gocode.Kind]bool{}
		for _, o := range named {
			if n := counts[o]; n > 0 && n <= maxShared && (o.Kind == gocode.Func || !taken[o.Kind]) {
				l.members[o.Kind], taken[o.Kind], counts[o] = append(l.members[o.Kind], o), true, 0
			}
		}
	}
	return l.members[kind]
}

// namedBy returns the project's functions, variables and types that stand in an entry.
func namedBy(e *table.Entry) []*gocode.Object {
	if e.Go == nil || e.Go.Clause != nil && len(e.Go.Clause.Body) > 3 {
		return nil // the code is in the switch, and what it calls are helpers
	}
	mentions := e.Go.Mentions(func(name string) bool { return len(name) > 2 })
	if e.Go.Name.Variable && e.Go.HasValue() {
		mentions = append([]gocode.Ref{e.Go.Key}, mentions...)
	}
	var named []*gocode.Object
	for _, mention := range mentions {
		if o := mention.Object(); mayBeMember(o) {
			named = append(named, o)
		}
	}
	return named
}

func mayBeMember(o *gocode.Object) bool {
	if o == nil || o.File == nil || isForeign(o.File.Package.Dir) {
		return false
	}
	return o.Kind == gocode.Func && o.Body() != nil || isGlobal(o) && (o.Kind == gocode.Var || o.IsConcrete())
}

// isUsed reports whether other code needs a declaration. A constructor and the methods of its type
// refer to each other, and that is no use.
func (s *survey) isUsed(o *gocode.Object) bool {
	own := typesMadeBy(o)
	return slices.ContainsFunc(s.Code.Uses(o), func(use gocode.Site) bool {
		if use.File.IsComment() || isAssertion(use) {
			return false
		}
		decl, _ := use.Stack[0].(ast.Decl)
		user := use.File.Declares(decl)
		switch {
		case user == nil:
			return o.Kind != gocode.Type || !slices.Contains(use.Stack, o.Node)
		case user == o, user.Owner != "" && slices.Contains(own, user.File.Package.Lookup(user.Owner)):
			return false
		}
		isConstructor := o.Kind == gocode.Type && user.Owner == "" && strings.EqualFold(user.Name, "new"+o.Name)
		return !isConstructor || s.isUsed(user)
	})
}

// isAssertion reports whether a use is in a declaration such as `var _ Layer = (*Relu)(nil)`.
func isAssertion(use gocode.Site) bool {
	spec, ok := use.Stack[1].(*ast.ValueSpec)
	return ok && spec.Names[0].Name == "_"
}

// typesMadeBy returns a type itself, or those of its package that a function writes literals of.
func typesMadeBy(o *gocode.Object) []*gocode.Object {
	if o.Kind == gocode.Type {
		return []*gocode.Object{o}
	}
	if o.Kind != gocode.Func || o.Owner != "" || o.Body() == nil {
		return nil
	}
	var made []*gocode.Object
	for n := range ast.Preorder(o.Body()) {
		if literal, ok := n.(*ast.CompositeLit); ok {
			if t := (gocode.Ref{File: o.File, Expr: literal.Type}).Object(); isGlobal(t) && t.File == o.File {
				made = append(made, t)
			}
		}
	}
	return made
}

func isDeprecated(o *gocode.Object) bool {
	return strings.Contains(string(declAt(o.File, o.Ident)), "Deprecated:")
}
