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
			return types.ExprString(n.Tag), n.Body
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
			clause, ok := n.(*ast.CaseClause)
			if !ok {
				return
			}
			for _, label := range labelsOf(clause, site.Node(), group.On) {
				if !isBuiltin(label, "nil") {
					entry := Entry{Key: Ref{File: f, Expr: label}, Clause: clause, Env: (*Env)(nil).through(site).writtenAt(f, label)}
					if name := lastName(label); types.Universe.Lookup(name) != nil && entry.Key.Object() == nil {
						entry.Name.Idents = []string{name}
						entries = append(entries, entry)
					} else {
						entries = append(entries, c.resolve(entry, Pick{})...)
					}
				}
			}
		}
		_, body := switchOn(site.Node())
		for _, clause := range body.List {
			add(site.File, clause)
		}
		for _, snippet := range site.File.snippets(body.Lbrace, body.Rbrace, "case", caseForm) {
			for n := range ast.Preorder(snippet.Syntax) {
				add(snippet, n)
			}
		}
	}
	return entries
}

// Sites returns the switch statements.
func (s *Switch) Sites() []Site { return s.sites }
