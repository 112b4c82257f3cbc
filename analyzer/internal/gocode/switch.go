package gocode

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/opvet/opvet/manifest/source"
)

// Switch is the labels of a function's switches on one expression.
type Switch struct {
	On      string
	Largest int // how many labels the largest of them has
	sites   []Site
}

// Pos returns the place of the first of the switches.
func (s *Switch) Pos() source.Pos { return s.sites[0].Pos() }

// Switches returns a function's switches, grouped by the expression that they are on.
func (o *Object) Switches() []*Switch {
	if o.switches != nil {
		return o.switches
	}
	byTag := map[string]*Switch{}
	for _, fn := range o.Declarations() {
		ast.PreorderStack(fn.Node, nil, func(n ast.Node, stack []ast.Node) bool {
			on, body := switchOn(n)
			if body == nil {
				return true
			}
			if byTag[on] == nil {
				byTag[on] = &Switch{On: on}
				o.switches = append(o.switches, byTag[on])
			}
			labels := 0
			for _, statement := range body.List {
				labels += len(labelsOf(statement, n, on))
			}
			group := byTag[on]
			group.Largest, group.sites = max(group.Largest, labels), append(group.sites, Site{fn.File, append(slices.Clone(stack), n)})
			return true
		})
	}
	return o.switches
}

func switchOn(n ast.Node) (on string, body *ast.BlockStmt) {
	switch n := n.(type) {
	case *ast.SwitchStmt:
		if n.Tag != nil {
			return types.ExprString(ast.Unparen(n.Tag)), n.Body
		}
		if subject := commonSubject(n.Body); subject != "" {
			return subject, n.Body
		}
	case *ast.TypeSwitchStmt:
		for inner := range ast.Preorder(n.Assign) {
			if assertion, ok := inner.(*ast.TypeAssertExpr); ok {
				return types.ExprString(assertion.X), n.Body
			}
		}
	}
	return "", nil
}

// Labels returns the entries of a group of switches.
func (c *Code) Labels(group *Switch) []Entry {
	var entries []Entry
	for _, site := range group.sites {
		add := func(f *File, n ast.Node) {
			clause, _ := n.(*ast.CaseClause)
			for _, label := range labelsOf(n, site.Node(), group.On) {
				entries = append(entries, c.label(Entry{Key: Ref{File: f, Expr: label}, Clause: clause, Env: (*Env)(nil).through(site).writtenAt(f, label)})...)
			}
		}
		_, body := switchOn(site.Node())
		for _, statement := range body.List {
			add(site.File, statement)
			if clause, ok := statement.(*ast.CaseClause); ok {
				for _, label := range site.File.commentedElements(clause.Case, clause.Colon) {
					add(label.File, &ast.CaseClause{Case: label.Expr.Pos(), List: []ast.Expr{label.Expr}, Colon: label.Expr.End()})
				}
			}
		}
		for _, snippet := range site.File.snippets(body.Lbrace, body.Rbrace, "case", caseForm) {
			for n := range ast.Preorder(snippet.Syntax) {
				add(snippet, n)
			}
		}
	}
	return entries
}

// label works out the name of one label. A predeclared type has its own, and nil has none.
func (c *Code) label(entry Entry) []Entry {
	if isBuiltin(entry.Key.Expr, "nil") {
		return nil
	}
	if name := entry.Key.Name(); types.Universe.Lookup(name) != nil && entry.Key.Object() == nil {
		entry.Name.Idents = []string{name}
		return []Entry{entry}
	}
	return c.resolve(entry, Pick{})
}

// Sites returns the switch statements.
func (s *Switch) Sites() []Site { return s.sites }
