// Package syntax holds what the readers of programs share: a scanner, a builder and their limits.
package syntax

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/opvet/opvet/manifest/source"
)

// A Scanner is a cursor over text. Each method skips the blanks after what it takes.
// A line break is a blank only between the brackets of a List.
// Copying a Scanner saves its place.
type Scanner struct {
	Nesting
	file, text      string
	comment         string
	at              int
	line, lineStart int
	brackets        int
	items           Items
}

// NewScanner starts at the first token of text. A comment runs from its marker to the end of the line.
func NewScanner(file, text, comment string) Scanner {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	s := Scanner{file: file, text: text, comment: comment, line: 1}
	s.Skip(0)
	return s
}

// Pos returns the position of the next token.
func (s *Scanner) Pos() source.Pos {
	return source.Pos{File: s.file, Line: s.line, Column: s.at - s.lineStart + 1}
}

// Rest returns the text from the next token on.
func (s *Scanner) Rest() string { return s.text[s.at:] }

// Peek returns the next byte. The end of the text reads as a line break.
func (s *Scanner) Peek() byte {
	if s.at == len(s.text) {
		return '\n'
	}
	return s.text[s.at]
}

// Skip takes n bytes, none of them a line break, and returns them.
func (s *Scanner) Skip(n int) string {
	taken := s.text[s.at : s.at+n]
	for s.at += n; s.at < len(s.text); {
		switch c := s.text[s.at]; {
		case c == ' ' || c == '\t' || c == '\r':
			s.at++
		case c == '\n' && s.brackets > 0:
			s.newline()
		case c == s.comment[0] && strings.HasPrefix(s.Rest(), s.comment):
			s.at += len(s.Line())
		default:
			return taken
		}
	}
	return taken
}

func (s *Scanner) newline() {
	s.at++
	s.line, s.lineStart = s.line+1, s.at
}

// Line returns what is left of the line, without taking it.
func (s *Scanner) Line() string {
	line, _, _ := strings.Cut(s.Rest(), "\n")
	return line
}

// More skips line breaks and reports whether any text is left.
func (s *Scanner) More() bool {
	for s.at < len(s.text) && s.text[s.at] == '\n' {
		s.newline()
		s.Skip(0)
	}
	return s.at < len(s.text)
}

// EndLine fails unless the line has ended.
func (s *Scanner) EndLine() {
	if s.Peek() != '\n' {
		s.Expected("the end of the line")
	}
}

// Accept takes token if it is next.
func (s *Scanner) Accept(token string) bool {
	if s.Peek() != token[0] || !strings.HasPrefix(s.Rest(), token) {
		return false
	}
	s.Skip(len(token))
	return true
}

// Expect takes token or fails.
func (s *Scanner) Expect(token string) {
	if !s.Accept(token) {
		s.Expected(strconv.Quote(token))
	}
}

// Expected fails, naming what should have come next and what does.
func (s *Scanner) Expected(what string) {
	found := "the end of the line"
	if s.at == len(s.text) {
		found = "the end of the file"
	} else if s.Peek() != '\n' {
		found = fmt.Sprintf("%.20q", strings.TrimSpace(s.Line()))
	}
	Fail(s.Pos(), "expected %s, found %s", what, found)
}

// PeekWord returns the letters, digits and underscores that come next.
func (s *Scanner) PeekWord() string {
	rest := s.Rest()
	for i, c := range rest {
		if c < utf8.RuneSelf && ('a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_') {
			continue
		}
		if c < utf8.RuneSelf || !unicode.IsLetter(c) {
			return rest[:i]
		}
	}
	return rest
}

// AcceptWord takes word if it is next and whole.
func (s *Scanner) AcceptWord(word string) bool {
	return s.Peek() == word[0] && s.PeekWord() == word && s.Accept(word)
}

// Name takes an identifier, or fails with what was expected.
func (s *Scanner) Name(what string) string {
	word := s.PeekWord()
	if word == "" || word[0] <= '9' {
		s.Expected(what)
	}
	return s.Skip(len(word))
}

// Number takes an int or a float64, or returns nil if no number is next.
func (s *Scanner) Number() any {
	rest := s.Rest()
	sign := 0
	if s.Peek() == '-' {
		sign = 1
	}
	n := sign
	for ; n < len(rest); n++ {
		c := rest[n]
		inExponent := n > sign && (c|0x20 == 'e' || (c == '+' || c == '-') && rest[n-1]|0x20 == 'e')
		if (c < '0' || c > '9') && c != '.' && !inExponent {
			break
		}
	}
	if n == sign {
		return s.nonFinite(rest[:sign])
	}
	if i, err := strconv.Atoi(rest[:n]); err == nil {
		s.Skip(n)
		return i
	}
	f, err := strconv.ParseFloat(rest[:n], 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return nil
	}
	s.Skip(n)
	return f
}

func (s *Scanner) nonFinite(sign string) any {
	after := *s
	after.at += len(sign)
	var f float64
	switch {
	case after.AcceptWord("inf"):
		f = math.Inf(1 - 2*len(sign))
	case after.AcceptWord("nan"):
		f = math.NaN()
	default:
		return nil
	}
	*s = after
	return f
}

// Quoted takes a string in the quotes that come next, and returns what is between them as written.
func (s *Scanner) Quoted() string {
	rest := s.Rest()
	for i := 1; i < len(rest) && rest[i] != '\n'; i++ {
		if rest[i] == rest[0] {
			return s.Skip(i + 1)[1:i]
		}
		if rest[i] == '\\' && i+1 < len(rest) && rest[i+1] != '\n' {
			i++
		}
	}
	Fail(s.Pos(), "the string has no closing quote")
	return ""
}

// List reads items between brackets, with commas between them and optionally after the last.
func (s *Scanner) List(opening, closing string, item func()) {
	s.Enter(s.Pos())
	s.brackets++
	s.Expect(opening)
	for n := 1; !strings.HasPrefix(s.Rest(), closing); n++ {
		s.items.Count(s.Pos(), n)
		item()
		if !s.Accept(",") && !strings.HasPrefix(s.Rest(), closing) {
			s.Expected(fmt.Sprintf(`"," or %q`, closing))
		}
	}
	s.brackets--
	s.Expect(closing)
	s.Leave()
}
