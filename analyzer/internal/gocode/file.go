package gocode

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest/source"
)

const (
	maxFileSize = 256 << 20
	maxTokens   = 10_000_000 // a syntax tree takes up to about 100 bytes for each
)

// File is a Go file, or a piece of code that is commented out in one.
type File struct {
	Path      string
	Package   *Package
	Text      []byte
	Syntax    *ast.File     // as much as could be parsed
	Err       *source.Error // why the file could not be read or parsed
	PastLimit bool          // Err is about a limit

	tokens  *token.File
	objects []*Object
	scopes  map[ast.Decl]scope
	imports map[string]*Object
	exits   map[*ast.BlockStmt][]ast.Stmt

	host  *File // for commented-out code, the file that has the comment
	shift int   // what to add to a position here to get the one in host
	form  form
}

// read takes the bytes as they are, since the compiler does: go/scanner skips a byte order mark.
func (f *File) read() {
	if f.Text != nil || f.Err != nil {
		return
	}
	abs := f.Package.code.Tree.Abs(f.Path)
	if f.Text = f.Package.code.Tree.Overlay[abs]; f.Text != nil {
		return
	}
	info, err := os.Stat(abs)
	if err == nil && info.Size() > maxFileSize {
		f.refuse(f.start(), "it is larger than the limit of %d MiB", maxFileSize>>20)
		return
	}
	if err == nil {
		f.Text, err = os.ReadFile(abs)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		f.Err = &source.Error{Pos: f.start(), Message: err.Error()}
	}
}

func (f *File) start() source.Pos { return source.Pos{File: f.Path, Line: 1, Column: 1} }

func (f *File) refuse(pos source.Pos, format string, args ...any) {
	if f.Err == nil {
		f.Err, f.PastLimit = &source.Error{Pos: pos, Message: fmt.Sprintf(format, args...)}, true
	}
}

func (f *File) contains(text string) bool { return bytes.Contains(f.Text, []byte(text)) }

func (f *File) hasWord(word string) bool { return names.ContainsWord(f.Text, word) }

func (f *File) parse() {
	if f.Syntax != nil {
		return
	}
	fset, mode := token.NewFileSet(), parser.ParseComments|parser.SkipObjectResolution
	if len(f.Text) > maxTokens && hasTooManyTokens(f.Text) {
		f.refuse(f.start(), "it has more than the limit of %d tokens", maxTokens)
		mode |= parser.ImportsOnly
	}
	syntax, err := parser.ParseFile(fset, f.Path, f.Text, mode)
	f.Syntax, f.tokens = syntax, fset.File(syntax.FileStart)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok && f.Err == nil {
		f.Err = cmp.Or(source.Spoiled(f.Path, f.Text), &source.Error{Pos: f.Pos(f.tokens.Pos(list[0].Pos.Offset)), Message: list[0].Msg})
	}
}

func hasTooManyTokens(text []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, scanner.ScanComments)
	for range maxTokens + 1 {
		if _, tok, _ := s.Scan(); tok == token.EOF {
			return false
		}
	}
	return true
}

// IsComment reports whether the file is code that is commented out.
func (f *File) IsComment() bool { return f.host != nil }

// Pos returns the place of a position in the file on disk, whatever //line comments say.
func (f *File) Pos(pos token.Pos) source.Pos {
	if f.host != nil {
		return f.host.Pos(pos + token.Pos(f.shift))
	}
	at := f.tokens.PositionFor(pos, false)
	return source.Pos{File: f.Path, Line: at.Line, Column: at.Column}
}

// Source returns a node as it is written.
func (f *File) Source(n ast.Node) string { return string(f.bytes(n)) }

func (f *File) bytes(n ast.Node) []byte {
	start := f.tokens.Offset(n.Pos())
	return f.Text[start:max(start, f.tokens.Offset(n.End()))]
}

// Ref is an expression and its file. The zero Ref stands for a value that is not known.
type Ref struct {
	File *File
	Expr ast.Expr

	elided *Ref // the type of a composite literal that leaves it out
}

// To returns a reference to another expression of the same file.
func (r Ref) To(e ast.Expr) Ref { return Ref{File: r.File, Expr: e} }

// Site is a node with the nodes that enclose it.
type Site struct {
	File  *File
	Stack []ast.Node // from the outermost to the node itself
}

// Node returns the innermost node.
func (s Site) Node() ast.Node { return s.Stack[len(s.Stack)-1] }

// Pos returns where the node starts or, for a call in a chain of calls, where its own part does.
func (s Site) Pos() source.Pos {
	if call, ok := s.Node().(*ast.CallExpr); ok {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			if _, chained := method.X.(*ast.CallExpr); chained {
				return s.File.Pos(method.Sel.Pos())
			}
		}
	}
	return s.File.Pos(s.Node().Pos())
}

// Parent returns the site of the enclosing node.
func (s Site) Parent() Site { return Site{s.File, s.Stack[:len(s.Stack)-1]} }

func (s Site) ref(e ast.Expr) Ref { return Ref{File: s.File, Expr: e} }

// Name returns the identifier that names the expression: F for pkg.F[T].
func (r Ref) Name() string { return lastName(r.Expr) }
