package fix

import (
	"go/ast"
	"go/token"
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
	spoiled := unwantedPlaces(wanted)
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

// unwantedPlaces returns the code that would also make an entry which no finding asks for.
func unwantedPlaces(wanted []*table.Entry) map[source.Pos]bool {
	isWanted, tables := map[*table.Entry]bool{}, map[*table.Table]bool{}
	for _, e := range wanted {
		isWanted[e], tables[e.Table] = true, true
	}
	places := map[source.Pos]bool{}
	for t := range tables {
		for _, e := range t.Commented.All {
			if e.Go != nil && !isWanted[e] {
				places[placeOf(e)] = true
			}
		}
	}
	return places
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
			if other != e && (other.Go == nil || other.Pos.File != e.Pos.File || commentOf(other).Source(commentOf(other).Syntax) != commentOf(e).Source(commentOf(e).Syntax)) {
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
		if _, whole := code.Commented().(*ast.CaseClause); !whole {
			return nil // one label of a live clause, whose body may not suit it
		}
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
