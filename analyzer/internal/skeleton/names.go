package skeleton

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

var lowerCamel, upperCamel = names.Pattern{Placeholder: "{op}"}, names.Pattern{Placeholder: "{Op}"}

// plainName returns a name with an underscore for each character that no identifier can have.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if names.IsWordRune(r) {
			return r
		}
		return '_'
	}, name)
}

// inComment returns manifest text as part of one line of a comment.
func inComment(text string) string {
	if text = strings.Join(strings.Fields(text), " "); strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// funcName spells the operator by the pattern that most functions follow. Where that gives no
// identifier, or one that is taken, the name fits no pattern, which would tie it to some other operator.
func (w *writer) funcName(services []table.Service, owner string) string {
	var patterns, used names.Patterns
	for _, t := range w.Tables.Where((*table.Table).IsFuncs) {
		patterns = append(patterns, t.Patterns...)
	}
	for _, s := range services {
		if _, pattern, fits := patterns.Cut(s.Func.Name); fits && len(patterns) > 0 {
			used = append(used, pattern)
		}
	}
	plain := lowerCamel
	if w.model != nil && token.IsExported(w.model.Name) {
		plain = upperCamel
	}
	used = commonest(used, func(p names.Pattern) names.Pattern { return p })
	name := slices.Concat(used, patterns, names.Patterns{plain})[0].Spell(w.op.Name)
	if w.isFree(owner, name) {
		return name
	}
	if name = plain.Spell(strings.TrimRight(plainName(w.op.Name), "_") + "_op"); !token.IsIdentifier(name) || token.IsExported(name) != (plain == upperCamel) {
		name = plain.Spell("op_" + plainName(w.op.Name))
	}
	for !w.isFree(owner, name) {
		name += "Op"
	}
	return name
}

// isFree reports whether a new function can have a name without changing what any code means.
func (w *writer) isFree(owner, name string) bool {
	if !token.IsIdentifier(name) || w.home.Lookup(owner+name) != nil {
		return false
	}
	isVisible := func(f *gocode.File) bool { return f.Visible(name, token.NoPos) != nil }
	return owner != "" || name != "init" && name != "main" && name != "_" && types.Universe.Lookup(name) == nil &&
		!slices.ContainsFunc(w.Project.Code.Files([]string{w.home.Dir}), isVisible)
}

// localName returns the name for a parameter or result, and marks it as taken. Case and underscores
// do not count when it is matched with the manifest's, so they settle every clash.
func localName(name string, taken map[string]bool) string {
	return freeName(lowerCamel.Spell(name), taken)
}

func freeName(local string, taken map[string]bool) string {
	if first := []rune(local + "_")[0]; unicode.IsDigit(first) {
		local = "_" + local
	}
	for token.IsKeyword(local) || local == "panic" || taken[local] {
		local += "_"
	}
	taken[local] = true
	return local
}
