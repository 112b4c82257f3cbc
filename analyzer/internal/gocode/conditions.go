package gocode

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A switch with no tag lists names too, where its conditions all test one thing: `op == OpAdd`, or
// `lex.isKeyword("add", "plus")`.

// test is a condition's question, and one of the names that it asks for.
type test struct {
	subject string
	name    ast.Expr
}

func testsOf(conditions []ast.Expr) []test {
	var tests []test
	for _, condition := range conditions {
		switch e := ast.Unparen(condition).(type) {
		case *ast.BinaryExpr:
			if e.Op == token.LOR {
				tests = append(tests, testsOf([]ast.Expr{e.X, e.Y})...)
			}
			if e.Op == token.EQL {
				tests = append(tests, test{types.ExprString(e.X), e.Y})
			}
		case *ast.CallExpr:
			for _, arg := range e.Args {
				if literal, ok := arg.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					tests = append(tests, test{types.ExprString(e.Fun), arg})
				}
			}
		}
	}
	return tests
}

// commonSubject returns what most of the clauses of a switch with no tag test, or "".
func commonSubject(body *ast.BlockStmt) string {
	counts := map[string]int{}
	for _, statement := range body.List {
		if clause, ok := statement.(*ast.CaseClause); ok {
			if tests := testsOf(clause.List); len(tests) > 0 {
				subject := tests[0].subject
				if counts[subject]++; counts[subject] > 1 && 2*counts[subject] > len(body.List) {
					return subject
				}
			}
		}
	}
	return ""
}

// labelsOf returns the names that one clause of a switch on a subject is for.
func labelsOf(statement, of ast.Node, subject string) []ast.Expr {
	clause, ok := statement.(*ast.CaseClause)
	if !ok {
		return nil
	}
	if plain, ok := of.(*ast.SwitchStmt); !ok || plain.Tag != nil {
		return clause.List
	}
	var labels []ast.Expr
	for _, t := range slices.DeleteFunc(testsOf(clause.List), func(t test) bool { return t.subject != subject }) {
		labels = append(labels, t.name)
	}
	return labels
}
