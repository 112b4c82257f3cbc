package names

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// IsWordRune reports whether an identifier can hold a character.
func IsWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// ContainsWord reports whether a name stands in a text, and not only as a part of a longer word.
func ContainsWord(text []byte, name string) bool {
	for from := 0; name != ""; {
		at := bytes.Index(text[from:], []byte(name))
		if at < 0 {
			break
		}
		before, _ := utf8.DecodeLastRune(text[:from+at])
		from += at + len(name)
		if after, _ := utf8.DecodeRune(text[from:]); !IsWordRune(before) && !IsWordRune(after) {
			return true
		}
	}
	return false
}
