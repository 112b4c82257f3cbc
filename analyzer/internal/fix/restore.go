package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest/source"
)

// restoration is the commented-out code that is safe to bring back. It is planned for all findings
// at once, because one piece of code can make several entries, and one comment can hold several pieces.
type restoration struct {
	pieces    map[*table.Entry]*piece
	inComment map[*ast.Comment][]*piece
}

// piece is one commented-out statement, declaration, element or case clause.
type piece struct {
	host       text
	code       *gocode.File
	start, end token.Pos // in host
	holder     ast.Node  // the live node in which the comment stands
	imports    []finding.Edit
	edit       *finding.Edit
}

func gapsOf(f *checks.Finding) []*checks.Gap {
	if f.Gap.Variant != nil {
		return []*checks.Gap{f.Gap, f.Gap.Variant}
	}
	return []*checks.Gap{f.Gap}
}

func commentOf(e *table.Entry) *gocode.File {
	site, _ := e.Go.Env.Comment()
	return site.File
}

// placeOf identifies commented-out code, which each search parses anew.
func placeOf(e *table.Entry) source.Pos {
	host, start, _ := commentOf(e).Host()
	return host.Pos(start)
}

func (p *planner) planRestoration(findings []*checks.Finding) *restoration {
	plan := &restoration{pieces: map[*table.Entry]*piece{}, inComment: map[*ast.Comment][]*piece{}}
	var wanted []*table.Entry
	registries := map[*table.Entry]*table.Registry{}
	for _, f := range findings {
		if f.Check != "commented-out" || f.Entry.Go == nil {
			continue
		}
		for _, gap := range gapsOf(f) {
			if e := soleComment(f.Source, gap); e != nil && registries[e] == nil {
				wanted, registries[e] = append(wanted, e), f.Source
			}
		}
	}
	// Code stays in its comment if it would also make an entry that no finding asks for.
	spoiled, searched := map[source.Pos]bool{}, map[*table.Table]bool{}
	for _, e := range wanted {
		if !searched[e.Table] {
			searched[e.Table] = true
			for _, other := range e.Table.Commented.All {
				if other.Go != nil && registries[other] == nil {
					spoiled[placeOf(other)] = true
				}
			}
		}
	}
	byPlace := map[source.Pos]*piece{}
	for _, e := range wanted {
		at := placeOf(e)
		if _, known := byPlace[at]; !known && !spoiled[at] {
			if byPlace[at] = p.pieceOf(registries[e], e); byPlace[at] != nil {
				for _, comment := range byPlace[at].comments() {
					plan.inComment[comment] = append(plan.inComment[comment], byPlace[at])
				}
			}
		}
		plan.pieces[e] = byPlace[at]
	}
	return plan
}

// soleComment returns the commented-out entry that would close a gap with a function that works.
// Of several, nothing tells which is meant.
func soleComment(r *table.Registry, gap *checks.Gap) *table.Entry {
	k := gap.Entry.Key
	e := gap.Rule.In.Commented(k)
	if e == nil || e.Go == nil || isWithheld(gap) || passesOver(r, e) {
		return nil
	}
	for _, t := range gap.Rule.In {
		for other := range t.Commented.Matching(k) {
			if other != e && (other.Go == nil || commentOf(other).Source(commentOf(other).Syntax) != commentOf(e).Source(commentOf(e).Syntax)) {
				return nil
			}
		}
	}
	found := judge(r, e)
	if e.Go.Clause != nil { // its body is judged once it is read
		found = works
	}
	if found == hollow || max(found, judgeOperator(r, k)) != works && (found != works || e.Go.Clause != nil) {
		return nil
	}
	return e
}

func (p *planner) restore(f *checks.Finding) []finding.Edit {
	if f.Entry.Go == nil {
		return nil // the function is commented out
	}
	var edits []finding.Edit
	for _, gap := range gapsOf(f) {
		e := gap.Rule.In.Commented(gap.Entry.Key)
		if piece := p.restoring.pieces[e]; piece != nil {
			edits = append(slices.Concat(edits, piece.imports), p.restoring.uncomment(piece))
		} else if gap == f.Gap {
			// The comment cannot be code where it stands. If it has the operator's own function, so would a new entry.
			if own := implementer(f.Source, e.Key); own != nil && soleComment(f.Source, gap) != nil && slices.Contains(f.Source.Functions(e), own) {
				return p.addOperator(f.Source, gap)
			}
			return nil
		}
	}
	return edits
}

func (c *piece) comments() []*ast.Comment { return c.host.comments(c.start, c.end) }

// pieceOf returns an entry's commented-out code, or nil if it would not compile where it stands.
func (p *planner) pieceOf(r *table.Registry, e *table.Entry) *piece {
	code := commentOf(e)
	if e.Go.Clause != nil && code == e.Go.Env.At().File {
		if code = code.WholeClause(); code == nil || isHollowClause(code) {
			return nil
		}
	}
	host, start, end := code.Host()
	c := &piece{host: text{host}, code: code, start: start, end: end}
	for isBlank(c.host.between(c.end-1, c.end)) {
		c.end--
	}
	// The end of a block comment reads as the end of a line.
	if last := c.host.comments(c.end-1, c.end); len(last) > 0 && !isLineComment(last[0]) {
		c.end = min(c.end, c.host.commentEnd(last[0])-token.Pos(len("*/")))
	}
	c.holder = innermost(host.Syntax, start)
	if code.Commented() == nil || !c.fitsItsPlace() || !p.list(r, e.Table).accepts(e) {
		return nil
	}
	d := p.draftAt(host, start)
	d.resolveAll(code, p.list(r, e.Table))
	if c.imports = d.finish(); d.failed {
		return nil
	}
	return c
}

func isHollowClause(code *gocode.File) bool {
	clause, ok := code.Commented().(*ast.CaseClause)
	if !ok || code.IsPlaceholderClause(clause) {
		return true
	}
	for n := range ast.Preorder(clause) {
		if e, _ := n.(ast.Expr); isName(n) {
			if o := (gocode.Ref{File: code, Expr: e}).Object(); o != nil && o.YieldsPlaceholder() {
				return true
			}
		}
	}
	return false
}

// innermost returns the smallest node around a position.
func innermost(file *ast.File, pos token.Pos) ast.Node {
	found := ast.Node(file)
	ast.Inspect(file, func(n ast.Node) bool {
		switch n.(type) {
		case nil, *ast.CommentGroup:
			return false
		case *ast.File:
			return true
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
		return atTop && isInit(code) && (len(file.Imports) == 0 || file.Imports[len(file.Imports)-1].Pos() < c.start)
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

// accepts reports whether a commented-out entry's function still has the type that its place takes.
// A change of that type is a common reason for commenting an entry out.
func (l *list) accepts(e *table.Entry) bool {
	fn := namedFunction(l.registry, e)
	if fn == nil || fn.Function() == nil || e.Go.Clause != nil {
		return true
	}
	code := commentOf(e)
	expected, named := "", false
	ast.PreorderStack(code.Syntax, nil, func(n ast.Node, stack []ast.Node) bool {
		site := gocode.Site{File: code, Stack: append(slices.Clone(stack), n)}
		if isName(n) && refAt(site).Object() == fn {
			expected, named = site.Expected(), true
			return false
		}
		return true
	})
	if expected != "" && fn.Owner == "" || !named {
		return !named || expected == gocode.AnyType || expected == typeOf(fn)
	}
	offered := offers(&table.Entry{Object: fn})
	others := false
	for _, u := range l.all {
		if t := takes(l.formOf(u).code()); slices.Contains(offered, t) {
			return true
		} else if t != "" {
			others = true
		}
	}
	return !others
}

func isName(n ast.Node) bool {
	switch n.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return true
	}
	return false
}

// resolveAll fails the draft unless every name in commented-out code can be used, and every call has
// the arguments that it needs. It imports a package that went out with the code.
func (d *draft) resolveAll(code *gocode.File, l *list) {
	root := code.Commented()
	ast.PreorderStack(code.Syntax, nil, func(n ast.Node, stack []ast.Node) bool {
		if n.Pos() < root.Pos() || len(stack) < 2 {
			return true
		}
		site := gocode.Site{File: code, Stack: append(slices.Clone(stack), n)}
		switch n := n.(type) {
		case *ast.CallExpr:
			d.failed = d.failed || !hasItsArguments(refAt(site), n)
		case *ast.SelectorExpr:
			if name, ok := n.X.(*ast.Ident); ok && refAt(site).To(name).Object() == nil {
				d.reimport(name.Name, n.Sel.Name, l)
				return false
			}
			if spec, _ := refAt(site).To(n.X).Imported(); spec != nil {
				d.require(refAt(site).Object())
				return false
			}
			d.failed = d.failed || isAbsentMember(refAt(site), n)
		case *ast.Ident:
			selector, selected := site.Parent().Node().(*ast.SelectorExpr)
			isFree := (!selected || selector.Sel != n) && !isInit(site.Parent().Node()) && n.Name != "_" && !isFieldName(site)
			if o := refAt(site).Object(); isFree && (o != nil || types.Universe.Lookup(n.Name) == nil) {
				d.require(o)
			}
		}
		return true
	})
}

func (d *draft) require(o *gocode.Object) {
	if o == nil || o.Kind != gocode.External && !o.IsLocal() && !d.canUse(o) {
		d.fail()
	}
}

func hasItsArguments(r gocode.Ref, call *ast.CallExpr) bool {
	params := r.Parameters()
	if o := r.To(call.Fun).Object(); o == nil || o.Kind != gocode.Func || len(params) == 0 {
		return true
	}
	if _, variadic := params[len(params)-1].Expr.(*ast.Ellipsis); variadic {
		return len(call.Args) >= len(params)-1
	}
	return len(call.Args) == len(params)
}

// reimport imports the package that commented-out code means by a name: the one that the registry's
// live code knows by it, or whose own name it is.
func (d *draft) reimport(name, exported string, l *list) {
	var found []*gocode.Object
	consider := func(o *gocode.Object) {
		if o != nil && !slices.ContainsFunc(found, func(seen *gocode.Object) bool { return seen.File == o.File && seen.Owner == o.Owner }) {
			found = append(found, o)
		}
	}
	for _, f := range l.files() {
		consider(f.Qualified(name, exported))
	}
	if len(found) == 0 {
		for _, f := range d.project.Code.FilesNaming(d.project.Tree.Dirs("**"), exported) {
			if f.Syntax.Name.Name == name {
				consider(f.Package.Lookup(exported))
			}
		}
	}
	if len(found) != 1 {
		d.fail()
		return
	}
	if d.require(found[0]); d.spell(found[0], name) != name+"."+exported {
		d.fail()
	}
}
