package gocode

import (
	"bytes"
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"sort"
)

// Code that is commented out is parsed as a small file of its own, whose names resolve as they
// would at the comment. So each source finds it by the same means as live code. It must start a
// line of the comment: prose that merely quotes a call is not code.

// form is one kind of commented-out code.
type form struct {
	prefix, suffix string      // what makes a file of it
	end            token.Token // the token that ends it
}

var (
	statementForm   = form{"package p; func _() {", "\n}", token.SEMICOLON}
	declarationForm = form{"package p;", "", token.SEMICOLON}
	elementForm     = form{"package p; var _ = T{", "}", token.COMMA}
	linkForm        = form{"package p; func _() { _.", "_\n}", token.PERIOD} // one call of a chain
	caseForm        = form{"package p; func _() { switch {", "}}", token.COLON}
	constantForm    = form{"package p; const (_ = 0;", "\n)", token.SEMICOLON}
)

// maxSnippet bounds how far one piece of commented-out code reaches, in bytes.
const maxSnippet = 16 << 10

// commentLines calls visit with the rest of the comment group from each line's first word, with
// the comment markers blanked. visit returns how many bytes it has used.
func (f *File) commentLines(from, to token.Pos, word string, visit func(text []byte, at token.Pos) int) {
	if f.host != nil {
		return
	}
	groups := f.Syntax.Comments
	for _, group := range groups[sort.Search(len(groups), func(i int) bool { return groups[i].Pos() > from }):] {
		if group.Pos() >= to {
			break
		}
		if group.Pos() < f.Syntax.Package || !bytes.Contains(f.bytes(group), []byte(word)) {
			continue
		}
		text := f.uncomment(group)
		for offset := 0; offset < len(text); {
			rest := bytes.TrimLeft(text[offset:], " \t\r\n")
			offset = len(text) - len(rest)
			used := visit(rest[:min(len(rest), maxSnippet)], group.Pos()+token.Pos(offset))
			if used == 0 {
				line, _, _ := bytes.Cut(rest, []byte("\n"))
				used = len(line) + 1
			}
			offset += used
		}
	}
}

func (f *File) uncomment(group *ast.CommentGroup) []byte {
	start := f.tokens.Offset(group.Pos())
	// A comment's End is short by the carriage returns that go/scanner drops from it.
	end := f.tokens.Offset(group.List[len(group.List)-1].Pos())
	closer := []byte("\n")
	if f.Text[end+1] == '*' {
		closer = []byte("*/")
	}
	last, _, _ := bytes.Cut(f.Text[end+2:], closer)
	text := slices.Clone(f.Text[start : end+2+len(last)])
	for _, comment := range group.List {
		rest := text[f.tokens.Offset(comment.Pos())-start:]
		if rest[1] == '*' {
			if at := bytes.Index(rest[2:], []byte("*/")); at >= 0 {
				// The comment's end also ends its code, whatever follows on the line.
				copy(rest[2+at:], "\n ")
			}
		}
		copy(rest, "  ")
	}
	return text
}

// snippets returns the commented-out code of one form that lies between two positions and contains a word.
func (f *File) snippets(from, to token.Pos, word string, kind form) []*File {
	var found []*File
	f.commentLines(from, to, word, func(text []byte, at token.Pos) int {
		if bytes.HasPrefix(text, []byte("//")) {
			return 0 // a comment within the comment is no part of the code after it
		}
		forms := []form{kind}
		if kind == statementForm {
			// A call also stands as a link of a chain, or in a list.
			forms = []form{linkForm, statementForm, elementForm}
		}
		for _, candidate := range forms {
			code := text[:candidate.extent(text)]
			if len(code) == 0 || !bytes.Contains(code, []byte(word)) || candidate != kind && !isWholeCall(code, text) {
				continue
			}
			snippet := f.snippet(candidate, code, at)
			if snippet == nil && candidate == statementForm && bytes.HasPrefix(code, []byte("func ")) {
				snippet = f.snippet(declarationForm, code, at)
			}
			if snippet != nil {
				found = append(found, snippet)
				return len(code)
			}
		}
		return 0
	})
	return found
}

// isWholeCall reports whether the code at the start of text is a call and one mark, with no prose after it.
func isWholeCall(code, text []byte) bool {
	rest, _, _ := bytes.Cut(text[len(code):], []byte("\n"))
	rest = bytes.TrimSpace(rest)
	return bytes.HasSuffix(code[:len(code)-1], []byte(")")) && (len(rest) == 0 || bytes.HasPrefix(rest, []byte("//")))
}

// commentedElements returns the elements of a list that are commented out between two positions.
func (f *File) commentedElements(from, to token.Pos) []Ref {
	var elements []Ref
	for _, snippet := range f.snippets(from, to, "", elementForm) {
		for n := range ast.Preorder(snippet.Syntax) {
			if outer, ok := n.(*ast.CompositeLit); ok {
				elements = append(elements, Ref{File: snippet, Expr: outer.Elts[0]})
				break
			}
		}
	}
	return elements
}

// snippet parses text, which stands at a position in f, or returns nil if it is not code of that form.
func (f *File) snippet(kind form, text []byte, at token.Pos) *File {
	snippet := &File{Path: f.Path, Package: f.Package, host: f, shift: int(at) - 1 - len(kind.prefix), form: kind}
	snippet.Text = slices.Concat([]byte(kind.prefix), text, []byte(kind.suffix))
	if snippet.parse(); snippet.Err != nil {
		return nil
	}
	return snippet
}

// extent returns the length of the code at the start of text, or 0 if there is none.
func (kind form) extent(text []byte) int {
	depth, previous, inHeader := 0, token.ILLEGAL, false
	for offset, tok := range tokensOf(text) {
		if depth == 0 {
			inHeader = tok == token.IF || tok == token.FOR || tok == token.SWITCH || inHeader && tok != token.LBRACE
		}
		switch {
		case inHeader && tok == token.SEMICOLON && offset < len(text) && text[offset] == ';':
		case tok == token.IDENT && previous == token.IDENT && depth == 0 && kind != constantForm:
			return 0 // prose
		case depth == 0 && tok == kind.end:
			return min(offset+1, len(text))
		case depth == 0 && tok == token.COLON && kind != elementForm, depth == 0 && tok == token.SEMICOLON && kind.end == token.COMMA:
			return 0 // a remark such as `TODO: f(x)`, or a heading
		case tok == token.LPAREN || tok == token.LBRACE || tok == token.LBRACK:
			depth++
		case tok == token.RPAREN || tok == token.RBRACE || tok == token.RBRACK:
			if depth--; depth < 0 {
				return 0
			}
		}
		previous = tok
	}
	return 0
}

// tokensOf yields each token with its offset, up to the first that is not Go.
func tokensOf(text []byte) func(yield func(int, token.Token) bool) {
	return func(yield func(int, token.Token) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(text))
		s.Init(file, text, nil, 0)
		for {
			pos, tok, _ := s.Scan()
			if tok == token.EOF || s.ErrorCount > 0 || !yield(file.Offset(pos), tok) {
				return
			}
		}
	}
}

// startsComment reports whether some line comment in the package starts as a call of a name does.
// It spares the search for the uses of every function that holds entries.
func (p *Package) startsComment(name string) bool {
	if p.commentedCalls == nil {
		p.commentedCalls = map[string]bool{}
		for _, f := range p.files {
			f.read()
			for comment := range bytes.SplitSeq(f.Text, []byte("//")) {
				comment = bytes.TrimLeft(comment, " \t")
				if end := slices.IndexFunc(comment, func(b byte) bool { return !isWordByte(b) }); end > 0 && comment[end] == '(' {
					p.commentedCalls[string(comment[:end])] = true
				}
			}
		}
	}
	return p.commentedCalls[name]
}

// CommentedFuncs returns the functions and methods whose declarations are commented out. Only the
// first line of each needs to be Go.
func (f *File) CommentedFuncs() []*Object {
	var funcs []*Object
	f.commentLines(0, f.Syntax.FileEnd, "func ", func(text []byte, at token.Pos) int {
		if !bytes.HasPrefix(text, []byte("func ")) {
			return 0
		}
		depth, previous := 0, token.ILLEGAL
		for offset, tok := range tokensOf(text) {
			opens := tok == token.LPAREN || tok == token.LBRACK
			if opens && depth == 0 && previous == token.IDENT {
				if head := f.snippet(declarationForm, append(text[:offset:offset], "()"...), at); head != nil {
					funcs = append(funcs, head.declared()...)
				}
				break
			}
			if tok == token.SEMICOLON {
				break
			}
			if previous = tok; opens {
				depth++
			} else if tok == token.RPAREN || tok == token.RBRACK {
				depth--
			}
		}
		return 0
	})
	return funcs
}

// CommentedConstants returns the constants that are commented out of the blocks that declare the given ones.
func CommentedConstants(live []*Object) []*Object {
	var constants []*Object
	seen := map[ast.Node]bool{}
	for _, o := range live {
		if !seen[o.Node] {
			seen[o.Node] = true
			for _, snippet := range o.File.snippets(o.Node.Pos(), o.Node.End(), "", constantForm) {
				decl, _ := snippet.Syntax.Decls[0].(*ast.GenDecl)
				// Prose such as "Abs is" parses as a name and a type with no value.
				if spec, _ := decl.Specs[len(decl.Specs)-1].(*ast.ValueSpec); len(spec.Names) == 1 && (spec.Type == nil || spec.Values != nil) {
					constants = append(constants, snippet.declared()[1:]...)
				}
			}
		}
	}
	return constants
}
