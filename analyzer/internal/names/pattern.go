package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Pattern says how an identifier spells an operator: a literal prefix and suffix around {Op}, {op} or {name}.
type Pattern struct {
	Prefix, Placeholder, Suffix string
}

// ParsePattern reads a pattern such as "OpType{Op}".
func ParsePattern(text string) (Pattern, error) {
	for _, placeholder := range []string{"{Op}", "{op}", "{name}"} {
		if prefix, suffix, ok := strings.Cut(text, placeholder); ok && !strings.ContainsAny(prefix+suffix, "{}") {
			return Pattern{prefix, placeholder, suffix}, nil
		}
	}
	return Pattern{}, fmt.Errorf("the pattern %q needs exactly one of {Op}, {op} and {name}", text)
}

func (p Pattern) String() string { return p.Prefix + p.Placeholder + p.Suffix }

// FitsAll reports whether the pattern has no literal part, so that it fits every helper too.
func (p Pattern) FitsAll() bool { return p.Prefix == "" && p.Suffix == "" }

// Cut returns the operator's name in an identifier that fits the pattern.
func (p Pattern) Cut(identifier string) (name string, fits bool) {
	name, hasPrefix := strings.CutPrefix(identifier, p.Prefix)
	name, hasSuffix := strings.CutSuffix(name, p.Suffix)
	if !hasPrefix || !hasSuffix || name == "" {
		return "", false
	}
	// {Op} starts a new word, so Build{Op} does not fit Builder.
	first, _ := utf8.DecodeRuneInString(name)
	last, _ := utf8.DecodeLastRuneInString(p.Prefix)
	if p.Placeholder == "{Op}" && unicode.IsLower(first) && unicode.IsLetter(last) {
		return "", false
	}
	return name, true
}

// Spell returns the identifier for an operator's name.
func (p Pattern) Spell(name string) string {
	if p.Placeholder == "{name}" {
		return p.Prefix + name + p.Suffix
	}
	stem := strings.TrimRight(name, "_")
	var b strings.Builder
	for word := range strings.FieldsFuncSeq(stem, func(r rune) bool { return r == '_' }) {
		first, size := utf8.DecodeRuneInString(word)
		if b.Len() == 0 && p.Placeholder == "{op}" {
			b.WriteRune(unicode.ToLower(first))
		} else {
			b.WriteRune(unicode.ToUpper(first))
		}
		b.WriteString(word[size:])
	}
	return p.Prefix + b.String() + name[len(stem):] + p.Suffix
}

// Patterns are tried in order.
type Patterns []Pattern

// Cut applies the first pattern that fits. With no patterns, every identifier is its own name.
func (ps Patterns) Cut(identifier string) (name string, by Pattern, fits bool) {
	for _, p := range ps {
		if name, fits := p.Cut(identifier); fits {
			return name, p, true
		}
	}
	return identifier, Pattern{Placeholder: "{name}"}, len(ps) == 0
}
