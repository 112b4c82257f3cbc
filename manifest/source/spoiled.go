package source

import (
	"bytes"
	"cmp"
)

// Spoiled returns an error if git or an editor has left a file in a state in which no reader can
// trust it, and otherwise nil.
func Spoiled(file string, text []byte) *Error {
	return cmp.Or(Unreadable(file, text), conflict(file, text))
}

// Unreadable is like Spoiled, for a file of which no part can be read.
func Unreadable(file string, text []byte) *Error {
	start, head := Pos{File: file, Line: 1, Column: 1}, text[:min(len(text), 1024)]
	if bytes.HasPrefix(text, []byte("version https://git-lfs")) {
		return &Error{start, "this is a Git LFS pointer, not the file itself: run git lfs pull"}
	}
	if len(head) > 3 && (head[0] == 0) != (head[1] == 0) && (head[0] == 0) == (head[2] == 0) && (head[1] == 0) == (head[3] == 0) &&
		bytes.Count(head, []byte{0}) > len(head)/3 {
		return &Error{start, "this looks like UTF-16 without a byte order mark: save it as UTF-8"}
	}
	return nil
}

func conflict(file string, text []byte) *Error {
	line := 0
	for content := range bytes.Lines(text) {
		if line++; isMarker(content, "<<<<<<<") || isMarker(content, ">>>>>>>") {
			return &Error{Pos{File: file, Line: line, Column: 1}, "merge conflict marker: resolve the conflict first"}
		}
	}
	return nil
}

// isMarker tells git's markers from a longer row of the same character, which underlines a heading.
func isMarker(line []byte, marker string) bool {
	rest, found := bytes.CutPrefix(line, []byte(marker))
	return found && (len(rest) == 0 || rest[0] <= ' ')
}
