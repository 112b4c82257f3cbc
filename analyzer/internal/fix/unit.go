package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// kind says how a unit is set apart from its neighbours.
type kind int

const (
	statement kind = iota // also a declaration or a case clause
	element               // of a literal, of variadic arguments, or of a case's labels
	link                  // a call in a chain of calls
)

// unit is the smallest piece of code that can be written a second time to make another entry.
type unit struct {
	gocode.Site
	kind    kind
	holder  ast.Node       // what holds it and its siblings
	entries []*table.Entry // what it makes: nearly always one
	run     *run
	form    *form
}

func (u *unit) text() text { return text{u.File} }

func (u *unit) entry() *table.Entry { return u.entries[0] }

func (u *unit) start() token.Pos {
	if u.kind == link {
		return linkOf(u.Node()).Sel.Pos()
	}
	return u.Node().Pos()
}

func (u *unit) end() token.Pos { return u.Node().End() }

// list is a table's entries as code.
type list struct {
	registry  *table.Registry
	all       []*unit
	units     map[*table.Entry]*unit
	clauses   []*unit // the case clauses that have one label
	commented map[*gocode.File][]commentedLines

	// What is worked out from them when it is first needed.
	near      map[any][]*unit // by their own and their functions' files and packages, and by function
	models    map[place]map[string]*group
	pairs     map[kind]*pairs
	constants map[*gocode.Package]*table.Set
	spellings []func(string) string
}

// files returns the files that hold the entries.
func (l *list) files() []*gocode.File {
	var files []*gocode.File
	for _, u := range l.all {
		files = append(files, u.File)
	}
	return slices.Compact(files)
}

func (p *planner) list(r *table.Registry, t *table.Table) *list {
	if p.lists[t] == nil {
		p.lists[t] = newList(r, t)
	}
	return p.lists[t]
}

func newList(r *table.Registry, t *table.Table) *list {
	l := &list{
		registry: r, units: map[*table.Entry]*unit{},
		models: map[place]map[string]*group{}, pairs: map[kind]*pairs{}, constants: map[*gocode.Package]*table.Set{},
	}
	var files []*gocode.File
	made := map[*gocode.File]map[ast.Node][]*table.Entry{}
	for _, e := range t.Entries.All {
		if e.Go == nil {
			continue
		}
		at := e.Go.Env.At()
		if made[at.File] == nil {
			files, made[at.File] = append(files, at.File), map[ast.Node][]*table.Entry{}
		}
		made[at.File][at.Node()] = append(made[at.File][at.Node()], e)
	}
	for _, f := range files {
		l.addUnits(f, made[f])
	}
	l.commented = findCommentedLines(t)
	formRuns(l.all)
	formRuns(l.clauses)
	return l
}

func (l *list) addUnits(f *gocode.File, made map[ast.Node][]*table.Entry) {
	byNode, fallsThrough := map[ast.Node]*unit{}, map[ast.Node]bool{}
	left := len(made)
	ast.PreorderStack(f.Syntax, nil, func(n ast.Node, stack []ast.Node) bool {
		entries := made[n]
		if entries == nil {
			return left > 0
		}
		left--
		u := enclosingUnit(gocode.Site{File: f, Stack: append(slices.Clone(stack), n)}, made)
		if u == nil {
			return true
		}
		if byNode[u.Node()] == nil {
			byNode[u.Node()], l.all = u, append(l.all, u)
		}
		u = byNode[u.Node()]
		u.entries = append(u.entries, entries...)
		for _, e := range entries {
			l.units[e] = u
		}
		if clause, ok := u.holder.(*ast.CaseClause); ok && u.kind == element && isPlainClause(clause, u.Parent().Parent().Node(), fallsThrough) {
			l.clauses = append(l.clauses, &unit{Site: u.Parent(), holder: u.Parent().Parent().Node(), entries: entries})
		}
		return true
	})
}

// isPlainClause reports whether a clause has one label and one statement, in a switch where none falls through.
func isPlainClause(clause *ast.CaseClause, body ast.Node, fallsThrough map[ast.Node]bool) bool {
	if _, known := fallsThrough[body]; !known {
		fallsThrough[body] = false
		for n := range ast.Preorder(body) {
			fallsThrough[body] = fallsThrough[body] || isBranch(n, token.FALLTHROUGH)
		}
	}
	return len(clause.List) == 1 && len(clause.Body) == 1 && !fallsThrough[body]
}

// enclosingUnit returns the unit around the node that makes an entry, or nil if no copy would do.
func enclosingUnit(site gocode.Site, made map[ast.Node][]*table.Entry) *unit {
	if root := chainOf(site, made); root != nil {
		return &unit{Site: site, kind: link, holder: root}
	}
	for ; len(site.Stack) > 1; site = site.Parent() {
		n := site.Node()
		if !isRepeatable(n, site.Parent().Node()) {
			return nil
		}
		switch parent := site.Parent().Node().(type) {
		case *ast.CompositeLit:
			if !takesMore(site.Parent()) {
				return nil
			}
			return &unit{Site: site, kind: element, holder: parent}
		case *ast.CallExpr:
			if isVariadicArgument(site, parent, made) {
				return &unit{Site: site, kind: element, holder: parent}
			}
		case *ast.CaseClause:
			if n.Pos() < parent.Colon {
				return &unit{Site: site, kind: element, holder: parent}
			}
			return &unit{Site: site, holder: parent}
		case *ast.BlockStmt, *ast.File:
			return &unit{Site: site, holder: parent}
		case *ast.GenDecl:
			if parent.Lparen.IsValid() {
				return &unit{Site: site, holder: parent}
			}
		case *ast.ExprStmt, *ast.AssignStmt, *ast.ValueSpec, *ast.DeclStmt, *ast.ParenExpr, *ast.BinaryExpr, *ast.UnaryExpr, *ast.IfStmt:
		default:
			return nil
		}
	}
	return nil
}

// isRepeatable is false of code that declares a name, or keeps a result that a copy would overwrite.
func isRepeatable(n, parent ast.Node) bool {
	switch n := n.(type) {
	case *ast.AssignStmt:
		if _, scoped := parent.(*ast.IfStmt); scoped {
			return true
		}
		if call, ok := n.Rhs[0].(*ast.CallExpr); ok && isNamed(call.Fun, "append") {
			return n.Tok == token.ASSIGN
		}
		return !slices.ContainsFunc(n.Lhs, func(target ast.Expr) bool {
			_, indexed := target.(*ast.IndexExpr)
			return !indexed && !isNamed(target, "_")
		})
	case *ast.ValueSpec:
		return len(n.Names) == 1 && n.Names[0].Name == "_"
	}
	return true
}

func isNamed(n ast.Node, name string) bool {
	ident, ok := n.(*ast.Ident)
	return ok && ident.Name == name
}

// takesMore is false of a struct, and of an array whose length is that of its list.
func takesMore(literal gocode.Site) bool {
	switch t := literal.LiteralType().Expr.(type) {
	case *ast.StructType:
		return false
	case *ast.ArrayType:
		_, counted := t.Len.(*ast.Ellipsis)
		elements := literal.Node().(*ast.CompositeLit).Elts
		_, keyed := elements[0].(*ast.KeyValueExpr)
		return t.Len == nil || counted || keyed
	}
	return true
}

func isVariadicArgument(site gocode.Site, call *ast.CallExpr, made map[ast.Node][]*table.Entry) bool {
	if call.Ellipsis.IsValid() || call.Fun == site.Node() {
		return false
	}
	if params := (gocode.Ref{File: site.File, Expr: call}).Parameters(); len(params) > 0 {
		_, variadic := params[len(params)-1].Expr.(*ast.Ellipsis)
		return variadic && len(call.Args) >= len(params) && site.Node().Pos() >= call.Args[len(params)-1].Pos()
	}
	// A function that is out of sight takes any number if it is given several.
	last := len(call.Args) - 1
	return last > 0 && made[call.Args[last]] != nil && made[call.Args[last-1]] != nil
}

func linkOf(n ast.Node) *ast.SelectorExpr {
	if call, ok := n.(*ast.CallExpr); ok {
		method, _ := call.Fun.(*ast.SelectorExpr)
		return method
	}
	return nil
}

// chainOf returns the outermost call of the chain that a call is a link of, or nil. Only a method
// that is called on its own result is sure to chain.
func chainOf(site gocode.Site, made map[ast.Node][]*table.Entry) ast.Node {
	method := linkOf(site.Node())
	if method == nil {
		return nil
	}
	root, chained := site, made[method.X] != nil
	for len(root.Stack) > 2 {
		outer := root.Parent().Parent()
		if next := linkOf(outer.Node()); next == nil || next.X != root.Node() {
			break
		}
		root, chained = outer, chained || made[outer.Node()] != nil
	}
	if !chained {
		return nil
	}
	return root.Node()
}

// isConditional reports whether the unit runs only in some branch.
func (u *unit) isConditional() bool {
	for _, n := range u.Stack[:len(u.Stack)-1] {
		switch n.(type) {
		case *ast.IfStmt, *ast.CaseClause, *ast.CommClause:
			if n != u.holder || u.kind != element {
				return true
			}
		}
	}
	return false
}

// opensInit reports whether the unit is in an init function, with only its siblings before it.
func (u *unit) opensInit() bool {
	block, ok := u.holder.(*ast.BlockStmt)
	return ok && len(u.Stack) == 4 && gocode.IsInit(u.Stack[1]) && block.List[0] == u.run.units[0].Node()
}

// withoutComments returns a part of the unit's code. Its comments speak of its own operator.
func (u *unit) withoutComments(from, to token.Pos) string {
	t, code := u.text(), ""
	for _, comment := range t.comments(from, to) {
		start, end := comment.Pos(), t.commentEnd(comment)
		if t.startsLine(start) && isBlank(t.after(end)) {
			start, end = t.lineStart(start), t.nextLine(end)
			code += t.between(from, max(from, start))
		} else {
			code += strings.TrimRight(t.between(from, start), " \t")
		}
		from = end
	}
	return code + t.between(from, to)
}
