package source

import (
	"cmp"
	"fmt"
)

// Pos is a place in a file. Lines and columns start at 1, and 0 means unknown.
// A column counts bytes of UTF-8, as go/token does.
type Pos struct {
	File         string
	Line, Column int
}

// String returns file:line:column, less the parts that are unknown.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Compare orders positions by file, line and column.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// Error is a fault in a user's file.
type Error struct {
	Pos     Pos
	Message string
}

// Errorf returns an *Error at pos.
func Errorf(pos Pos, format string, args ...any) error {
	return &Error{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Error returns one line that is safe to print.
func (e *Error) Error() string {
	if e.Pos.File == "" {
		return Printable(e.Message)
	}
	return Printable(e.Pos.String() + ": " + e.Message)
}
