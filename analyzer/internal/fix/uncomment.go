package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
)

// uncomment returns the edit that brings a piece back. Pieces that share a comment share their edit.
func (r *restoration) uncomment(c *piece) finding.Edit {
	if c.edit != nil {
		return *c.edit
	}
	pieces, comments := []*piece{c}, []*ast.Comment{}
	seen := map[any]bool{c: true}
	for i := 0; i < len(pieces); i++ {
		for _, comment := range pieces[i].comments() {
			if seen[comment] {
				continue
			}
			seen[comment], comments = true, append(comments, comment)
			for _, other := range r.inComment[comment] {
				if !seen[other] {
					seen[other], pieces = true, append(pieces, other)
				}
			}
		}
	}
	slices.SortFunc(pieces, func(a, b *piece) int { return int(a.start - b.start) })
	slices.SortFunc(comments, func(a, b *ast.Comment) int { return int(a.Pos() - b.Pos()) })

	t := c.host
	from, to := comments[0].Pos(), t.commentEnd(comments[len(comments)-1])
	code, at := "", from
	for _, comment := range comments {
		code += t.between(at, comment.Pos()) + t.opened(comment, pieces)
		at = t.commentEnd(comment)
	}
	edit := c.joined(from, to, code)
	for _, other := range pieces {
		other.edit = &edit
	}
	return edit
}

// opened returns a comment with the pieces in it as code, and all else in it still a comment.
func (t text) opened(comment *ast.Comment, pieces []*piece) string {
	from, to := comment.Pos()+2, t.commentEnd(comment)
	if !isLineComment(comment) {
		to -= 2
	}
	var out strings.Builder
	isTall := strings.Contains(t.between(from, to), "\n")
	keep := func(rest string, isLast bool) {
		// Line comments inside a block comment can stand by themselves.
		for strings.HasPrefix(strings.TrimSpace(rest), "//") && out.Len() > 0 && !isLineComment(comment) {
			start := strings.Index(rest, "//")
			length := strings.IndexAny(rest[start:], "\r\n")
			if length < 0 || isLast && !t.endsLine(t.commentEnd(comment), "") {
				break
			}
			out.WriteString(rest[:start+length])
			rest = rest[start+length:]
		}
		words := strings.TrimSpace(rest)
		lead, tail, _ := strings.Cut(rest, words)
		switch indent := t.indent(comment.Pos()); {
		case words == "", isLast && isLineComment(comment) && strings.HasPrefix(words, "//"):
			out.WriteString(rest)
		case isLast && isLineComment(comment):
			out.WriteString(lead + "// " + words)
		case isTall && (strings.Contains(lead, "\n") || out.Len() == 0):
			out.WriteString(strings.TrimRight(lead, " \t") + indent + "/*\n" + indent + "\t" + words + "\n" + indent + "*/\n" + indent)
		default:
			out.WriteString(lead + "/* " + words + " */" + tail)
		}
	}
	for _, c := range pieces {
		if start, end := max(c.start, from), min(c.end, to); start < end {
			keep(t.between(from, start), false)
			out.WriteString(t.between(start, end))
			from = end
		}
	}
	keep(t.between(from, to), true)
	if isLineComment(comment) {
		return strings.TrimPrefix(out.String(), " ")
	}
	return strings.TrimSpace(out.String())
}

// joined returns the edit that puts code in place of comments, with what must part it from live code on their lines.
func (c *piece) joined(from, to token.Pos, code string) finding.Edit {
	t := c.host
	if _, isElement := c.code.Commented().(ast.Expr); !isElement {
		newLine := "\n" + t.indent(from)
		if !t.startsLine(from) {
			from -= token.Pos(len(t.before(from)) - len(strings.TrimRight(t.before(from), " \t")))
			code = newLine + code
		}
		if !t.endsLine(to, "") {
			code += newLine
		}
		return t.replace(from, to, code)
	}
	// gofmt moves the comma before a comment to after it, or drops it at the end of a list.
	var elements []ast.Expr
	switch holder := c.holder.(type) {
	case *ast.CompositeLit:
		elements = holder.Elts
	case *ast.CallExpr:
		elements = holder.Args
	}
	if next, _ := slices.BinarySearchFunc(elements, from, func(e ast.Expr, pos token.Pos) int { return int(e.Pos() - pos) }); next > 0 {
		if end := elements[next-1].End(); isBlank(t.between(end, from)) {
			return t.replace(end, to, ", "+strings.TrimSuffix(code, ","))
		}
	}
	return t.replace(from, to, code)
}
