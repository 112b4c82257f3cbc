package discover

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// guardedCalls keeps the leads whose function looks its argument up in a list, and notes which.
func (s *survey) guardedCalls(leads []*list) []*list {
	byOwner := map[*gocode.Object][]*list{}
	for _, l := range s.lists {
		if l.enum != nil && l.role != declares && l.size() >= minCalls {
			byOwner[l.owner] = append(byOwner[l.owner], l)
		}
	}
	return slices.DeleteFunc(leads, func(l *list) bool {
		for _, o := range consulted(argument{l.owner, l.index()}, map[argument]bool{}) {
			for _, guard := range byOwner[o] {
				if guard.isComplete() && guard.size() >= minStrings || shareWord(l.title, guard.title) {
					l.guards = append(l.guards, guard)
				}
			}
		}
		return len(l.guards) == 0 || !s.isMostlyFixed(l)
	})
}

// isMostlyFixed reports whether most calls name their operator, rather than pass on one from elsewhere.
func (s *survey) isMostlyFixed(l *list) bool {
	calls, _ := s.Code.Calls(s.Code.Uses(l.owner))
	fixed := 0
	for _, site := range calls {
		if call, _ := site.Node().(*ast.CallExpr); l.index() < len(call.Args) && s.isFixed(gocode.Ref{File: site.File, Expr: call.Args[l.index()]}) {
			fixed++
		}
	}
	return 2*fixed > len(calls)
}

// consulted returns the variables in which a function looks up a parameter and the functions that
// switch on it, following it into the functions that it is handed to.
func consulted(a argument, seen map[argument]bool) []*gocode.Object {
	const maxFunctions = 12
	parameter := a.name()
	if parameter == "" || seen[a] || len(seen) > maxFunctions {
		return nil
	}
	seen[a] = true
	isParameter := func(e ast.Expr) bool { name, ok := e.(*ast.Ident); return ok && name.Name == parameter }
	at := gocode.Ref{File: a.callee.File}
	var found []*gocode.Object
	for n := range ast.Preorder(a.callee.Body()) {
		switch n := n.(type) {
		case *ast.SwitchStmt:
			if isParameter(n.Tag) {
				found = append(found, a.callee)
			}
		case *ast.IndexExpr:
			if isParameter(n.Index) {
				found = append(found, at.To(n.X).Object())
			}
		case *ast.CallExpr:
			if position := slices.IndexFunc(n.Args, isParameter); position >= 0 {
				// As in set.Has(op) and slices.Contains(list, op).
				if method, ok := n.Fun.(*ast.SelectorExpr); ok {
					found = append(found, at.To(method.X).Object(), at.To(n.Args[0]).Object())
				}
				found = append(found, consulted(argument{at.To(n.Fun).Object(), position}, seen)...)
			}
		}
	}
	return found
}

// name is empty for anything but a named parameter of a function with a body.
func (a argument) name() string {
	if a.callee == nil || a.callee.Kind != gocode.Func || a.callee.Body() == nil {
		return ""
	}
	if params := a.callee.Params(); a.index < len(params) && params[a.index].Name != nil {
		return params[a.index].Name.Name
	}
	return ""
}

// shareWord reports whether two identifiers have a word in common that says something.
func shareWord(a, b string) bool {
	const minLength = 4
	return slices.ContainsFunc(wordsOf(a), func(word string) bool {
		return len(word) >= minLength && !isOneOf(word, "operation operations type types kind") && slices.ContainsFunc(wordsOf(b), func(other string) bool {
			return len(other) >= minLength && (strings.HasPrefix(other, word) || strings.HasPrefix(word, other))
		})
	})
}
