package table

import (
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/names"
)

// Globs is a list of names and globs on names that remembers which of them have matched.
type Globs struct {
	values config.Values
	plain  map[string][]int // by folded name, so that a long list costs no more than a short one
	wild   []int
	used   []bool
}

// NewGlobs indexes the values.
func NewGlobs(values config.Values) *Globs {
	g := &Globs{values: values, plain: map[string][]int{}, used: make([]bool, len(values))}
	for i, value := range values {
		if names.IsGlob(value.Text) {
			g.wild = append(g.wild, i)
		} else {
			g.plain[names.Fold(value.Text)] = append(g.plain[names.Fold(value.Text)], i)
		}
	}
	return g
}

// Match reports whether any value fits the entry's name, with or without its pattern.
func (g *Globs) Match(e *Entry) bool {
	if len(g.values) == 0 {
		return false
	}
	matched := false
	for _, spelling := range []string{e.Name, e.written, e.Key.String} {
		for _, i := range slices.Concat(g.plain[names.Fold(spelling)], g.wild) {
			if text := g.values[i].Text; spelling != "" && (names.Glob(text, spelling) || e.Key.Matches(names.Key{String: text})) {
				g.used[i], matched = true, true
			}
		}
	}
	return matched
}

// Unused returns the values that have matched nothing.
func (g *Globs) Unused() config.Values {
	var unused config.Values
	for i, value := range g.values {
		if !g.used[i] {
			unused = append(unused, value)
		}
	}
	return unused
}
