package discover

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// pieces yields an identifier's words. Each keeps the underscores after it, so they add up to the whole.
func pieces(identifier string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, previous := 0, rune(0)
		for i, r := range identifier {
			startsWord := previous == '_' && r != '_'
			if i > 0 && unicode.IsUpper(r) {
				next, _ := utf8.DecodeRuneInString(identifier[i+utf8.RuneLen(r):])
				startsWord = !unicode.IsUpper(previous) || unicode.IsLower(next)
			}
			if previous = r; startsWord {
				if !yield(identifier[start:i]) {
					return
				}
				start = i
			}
		}
		yield(identifier[start:])
	}
}

func split(identifier string) []string { return slices.Collect(pieces(identifier)) }

// wordsOf returns an identifier's words in lower case, without underscores.
func wordsOf(identifier string) []string {
	words := split(identifier)
	for i, word := range words {
		words[i] = strings.ToLower(strings.Trim(word, "_"))
	}
	return words
}

// hasWord reports whether an identifier has one of some words, which are separated by spaces.
func hasWord(identifier, wanted string) bool {
	for word := range pieces(identifier) {
		if isOneOf(strings.ToLower(strings.Trim(word, "_")), wanted) {
			return true
		}
	}
	return false
}

func isOneOf(word, wanted string) bool {
	return strings.Contains(wanted, word) && slices.Contains(strings.Fields(wanted), word)
}

// affixes returns the whole words with which at least a share of the identifiers start, and those with which they end.
// A word after the first must be in the share further of those that are left.
func affixes(identifiers []string, share, further float64) (prefix, suffix string) {
	var all [][]string
	for _, identifier := range identifiers {
		all = append(all, split(identifier))
	}
	needed := max(2, share*float64(len(all)))
	// take removes the commonest word at one end, and forgets the identifiers that lack it.
	take := func(end func(words []string) (word string, rest []string)) string {
		counts, best := map[string]int{}, ""
		for _, words := range all {
			if word, rest := end(words); len(rest) > 0 {
				if counts[word]++; counts[word] > counts[best] {
					best = word
				}
			}
		}
		if float64(counts[best]) < needed {
			return ""
		}
		var kept [][]string
		for _, words := range all {
			if word, rest := end(words); word == best && len(rest) > 0 {
				kept = append(kept, rest)
			}
		}
		all, needed = kept, max(needed, further*float64(len(kept)))
		return best
	}
	first := func(words []string) (string, []string) { return words[0], words[1:] }
	last := func(words []string) (string, []string) { return words[len(words)-1], words[:len(words)-1] }
	for word := take(first); word != ""; word = take(first) {
		prefix += word
	}
	for word := take(last); word != ""; word = take(last) {
		suffix = word + suffix
	}
	// A stem must not keep the underscore before the suffix, which would make it an in-place variant.
	if suffix != "" && !slices.ContainsFunc(all, func(words []string) bool { return !strings.HasSuffix(words[len(words)-1], "_") }) {
		suffix = "_" + suffix
	}
	return prefix, suffix
}
