package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"sort"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// innermost returns the smallest node around a position.
func innermost(file *ast.File, pos token.Pos) ast.Node {
	found := ast.Node(file)
	after := sort.Search(len(file.Decls), func(i int) bool { return file.Decls[i].Pos() > pos })
	if after == 0 {
		return found
	}
	ast.Inspect(file.Decls[after-1], func(n ast.Node) bool {
		if _, isComment := n.(*ast.CommentGroup); isComment || n == nil {
			return false
		}
		within := n.Pos() <= pos && pos < n.End()
		if within {
			found = n
		}
		return within
	})
	return found
}

// fitsItsPlace reports whether the code is of a kind that can stand, and will run, where its comment is.
func (c *piece) fitsItsPlace() bool {
	switch code := c.code.Commented().(type) {
	case *ast.FuncDecl:
		file, atTop := c.holder.(*ast.File)
		return atTop && gocode.IsInit(code) && (len(file.Imports) == 0 || file.Imports[len(file.Imports)-1].Pos() < c.start)
	case *ast.CaseClause:
		block, ok := c.holder.(*ast.BlockStmt)
		if !ok || len(block.List) == 0 || !isClause(block.List[0]) {
			return false
		}
		previous, _ := c.previous(block.List).(*ast.CaseClause)
		return previous == nil || len(previous.Body) == 0 || !isBranch(previous.Body[len(previous.Body)-1], token.FALLTHROUGH)
	case *ast.DeclStmt:
		spec, _ := code.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec)
		_, atTop := c.holder.(*ast.File)
		return atTop && spec != nil && isRepeatable(spec, nil)
	case ast.Stmt:
		return isRepeatable(code, nil) && !isJump(code) && c.isReached()
	}
	switch holder := c.holder.(type) {
	case *ast.CompositeLit:
		_, keyed := c.code.Commented().(*ast.KeyValueExpr)
		if len(holder.Elts) == 0 {
			return true
		}
		_, wantsKeys := holder.Elts[0].(*ast.KeyValueExpr)
		return keyed == wantsKeys && takesMore(gocode.Site{File: c.host.File, Stack: []ast.Node{holder}})
	case *ast.CallExpr:
		return !holder.Ellipsis.IsValid()
	}
	return false
}

func isClause(n ast.Node) bool {
	_, ok := n.(*ast.CaseClause)
	return ok
}

func isBranch(n ast.Node, word token.Token) bool {
	branch, ok := n.(*ast.BranchStmt)
	return ok && branch.Tok == word
}

// isJump reports whether nothing runs after a statement.
func isJump(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	case *ast.ExprStmt:
		call, ok := n.X.(*ast.CallExpr)
		return ok && isNamed(call.Fun, "panic")
	}
	return false
}

func (c *piece) previous(statements []ast.Stmt) ast.Stmt {
	at, _ := slices.BinarySearchFunc(statements, c.start, func(s ast.Stmt, pos token.Pos) int { return int(s.Pos() - pos) })
	if at == 0 {
		return nil
	}
	return statements[at-1]
}

func (c *piece) isReached() bool {
	var statements []ast.Stmt
	switch holder := c.holder.(type) {
	case *ast.BlockStmt:
		statements = holder.List
	case *ast.CaseClause:
		statements = holder.Body
	default:
		return false
	}
	previous := c.previous(statements)
	if clause, ok := previous.(*ast.CaseClause); ok {
		previous = c.previous(clause.Body)
	} else if len(statements) > 0 && isClause(statements[0]) {
		return false
	}
	return !isJump(previous)
}
