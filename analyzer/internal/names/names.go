// Package names says when two spellings are the same operator, and which name a typo stands for.
package names

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Fold returns the form in which an identifier is compared: lower case, with only its trailing underscores.
func Fold(name string) string {
	stem := strings.TrimRight(name, "_")
	return strings.ToLower(strings.ReplaceAll(stem, "_", "")) + name[len(stem):]
}

// Snake spells an identifier as a manifest would: ShareData_ becomes share_data_.
func Snake(identifier string) string {
	var b strings.Builder
	previous := '_'
	for _, r := range identifier {
		if unicode.IsUpper(r) && previous != '_' && !unicode.IsUpper(previous) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return b.String()
}

// maxCompared bounds the length of names whose distance is worked out, which is quadratic in it.
const maxCompared = 256

// Nearest returns the candidate with the fewest edits from name, and whether it is near enough to
// be what was meant. Of equals, the first in alphabetical order wins.
func Nearest(name string, candidates []string) (nearest string, near bool) {
	folded, best := Fold(name), maxCompared
	for _, candidate := range candidates {
		other := Fold(candidate)
		if max(len(folded), len(other)) > maxCompared || max(len(folded)-len(other), len(other)-len(folded)) > best {
			continue
		}
		if distance := levenshtein.ComputeDistance(folded, other); distance < best || distance == best && candidate < nearest {
			nearest, best = candidate, distance
		}
	}
	return nearest, nearest != "" && best <= max(2, len(folded)/3) && best < len(folded)
}

// Hint returns the end of an error message about an unknown name, which offers the nearest valid one.
func Hint(name string, candidates []string) string {
	switch nearest, near := Nearest(name, candidates); {
	case near:
		return "; did you mean `" + nearest + "`?"
	case nearest != "":
		return "; the nearest is `" + nearest + "`"
	}
	return ""
}
