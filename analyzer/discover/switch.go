package discover

import (
	"cmp"
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

func (s *survey) switchLeads() []*list {
	var leads []*list
	for _, f := range s.files {
		for _, decl := range s.notes[f].switches {
			fn := f.Declares(decl)
			if fn == nil {
				continue
			}
			switches := fn.Switches()
			for _, group := range switches {
				if group.Largest < minNames-1 {
					continue
				}
				l := &list{title: fn.Name, owner: fn, role: switchRole(group)}
				l.spec = spec{source: "cases", values: []string{symbolOf(fn)}}
				if group != slices.MaxFunc(switches, func(a, b *gocode.Switch) int { return cmp.Compare(a.Largest, b.Largest) }) {
					l.on = group.On
				}
				leads = append(leads, l)
			}
		}
	}
	return leads
}

func clausesOf(site gocode.Site) []*ast.CaseClause {
	var body *ast.BlockStmt
	switch statement := site.Node().(type) {
	case *ast.SwitchStmt:
		body = statement.Body
	case *ast.TypeSwitchStmt:
		body = statement.Body
	}
	var clauses []*ast.CaseClause
	for _, statement := range body.List {
		if clause, ok := statement.(*ast.CaseClause); ok {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}

// switchRole asks what becomes of a value that has no case. If that is a failure, the switch is meant to be complete.
func switchRole(group *gocode.Switch) role {
	site := slices.MaxFunc(group.Sites(), func(a, b gocode.Site) int { return cmp.Compare(len(clausesOf(a)), len(clausesOf(b))) })
	clauses := clausesOf(site)
	// A few clauses with many labels each sort the names into classes.
	if len(clauses) < minNames-1 {
		return selects
	}
	rest, hasDefault := following(site), false
	for _, clause := range clauses {
		if clause.List == nil {
			rest, hasDefault = clause.Body, true
		}
	}
	switch fn, _ := site.Stack[0].(*ast.FuncDecl); {
	case !hasDefault && !mostlyLeave(clauses):
		return selects
	case fn != nil && isOneOf(fn.Name.Name, "String Name GoString") && len(rest) <= 1:
		return describes
	case fails(rest):
		return dispatches
	}
	return selects
}

// following returns the statements after a switch in its block.
func following(site gocode.Site) []ast.Stmt {
	var siblings []ast.Stmt
	switch parent := site.Parent().Node().(type) {
	case *ast.BlockStmt:
		siblings = parent.List
	case *ast.CaseClause:
		siblings = parent.Body
	}
	return siblings[slices.IndexFunc(siblings, func(s ast.Stmt) bool { return s == site.Node() })+1:]
}

func mostlyLeave(clauses []*ast.CaseClause) bool {
	leaving := 0
	for _, clause := range clauses {
		if len(clause.Body) > 0 {
			if _, returns := clause.Body[len(clause.Body)-1].(*ast.ReturnStmt); returns {
				leaving++
			}
		}
	}
	return 2*leaving > len(clauses)
}

// fails reports whether statements do nothing but panic, return an error or call the value unknown.
func fails(statements []ast.Stmt) bool {
	const maxStatements = 3
	if len(statements) > maxStatements {
		return false
	}
	failed := false
	for _, statement := range statements {
		switch statement.(type) {
		case *ast.ExprStmt, *ast.ReturnStmt, *ast.AssignStmt, *ast.BranchStmt:
		default:
			return false
		}
		for n := range ast.Preorder(statement) {
			switch n := n.(type) {
			case *ast.Ident:
				failed = failed || n.Name != "err" && hasWord(n.Name,
					"panic panicf fatal fatalf error errorf err errors throw unreachable fail failf unknown invalid unsupported unimplemented unexpected")
			case *ast.BasicLit:
				failed = failed || slices.ContainsFunc([]string{"unknown", "invalid", "unsupported", "unexpected", "unhandled", "%d", "?"},
					func(word string) bool { return strings.Contains(strings.ToLower(n.Value), word) })
			}
		}
	}
	return failed
}
