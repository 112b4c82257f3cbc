package names

import (
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Key is how an entry spells an operator: as a string, as an identifier less its pattern, or, for
// a string constant, as both.
type Key struct {
	String, Ident string
	Enum          bool // the identifier counts even against another string
}

// Matches reports whether two keys are one operator. Two strings must be equal, while an
// identifier matches whatever its case and inner underscores.
func (k Key) Matches(other Key) bool {
	same := func(ident, name string) bool {
		return ident != "" && name != "" && (ident == name || Fold(ident) == Fold(name))
	}
	if k.String != "" && other.String != "" {
		return k.String == other.String || k.Enum && same(k.Ident, other.String) || other.Enum && same(other.Ident, k.String)
	}
	return same(k.Ident, other.Ident) || same(k.Ident, other.String) || same(k.String, other.Ident)
}

// Folds returns the folded spellings, of which two keys that match share one.
func (k Key) Folds() []string {
	text, ident := Fold(k.String), Fold(k.Ident)
	switch {
	case k.Ident == "" || text == ident:
		return []string{text}
	case k.String == "":
		return []string{ident}
	}
	return []string{text, ident}
}

// IsVariant reports whether the key names an in-place variant.
func (k Key) IsVariant() bool {
	return strings.HasSuffix(k.String, "_") || k.String == "" && strings.HasSuffix(k.Ident, "_")
}

// Sibling returns the key of an operator's in-place variant, or of a variant's operator.
func (k Key) Sibling() Key {
	variant := k.IsVariant()
	toggle := func(name string) string {
		if variant || name == "" {
			return strings.TrimSuffix(name, "_")
		}
		return name + "_"
	}
	return Key{toggle(k.String), toggle(k.Ident), k.Enum}
}

// IsGlob reports whether a pattern has any wildcard.
func IsGlob(pattern string) bool { return strings.ContainsAny(pattern, `*?[{\`) }

// Glob reports whether a name fits a glob. A slash in a name is a character like any other.
func Glob(pattern, name string) bool {
	flat := func(s string) string { return strings.ReplaceAll(s, "/", "\x00") }
	return pattern == name || IsGlob(pattern) && doublestar.MatchUnvalidated(flat(pattern), flat(name))
}
