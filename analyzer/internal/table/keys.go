package table

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
)

func (b *builder) readKeys(value config.Value) error {
	symbols, err := b.members(value)
	if err != nil {
		return err
	}
	for _, s := range symbols {
		if err := b.addKeys(s, value); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) addKeys(s symbol, value config.Value) error {
	if s.Kind == gocode.Func && len(s.rest) > 0 {
		return b.addLocalKeys(s, value)
	}
	if s.Kind != gocode.Var && s.Kind != gocode.Field && s.Kind != gocode.Func {
		return value.Errorf("`%s` is not a variable or a function, which `%s` takes; `enum` reads a type's constants", value.Text, b.Source)
	}
	if fields := s.Ref().FieldNames(); len(s.rest) > 0 && len(fields) > 0 && !s.Ref().HasMember(s.rest[0]) {
		return value.Errorf("%s has no field `%s`%s", s.Name, s.rest[0], names.Hint(s.rest[0], fields))
	}
	b.declaredAt(s.Pos())
	entries := b.Code.Keys(s.Object, s.rest, b.pick())
	if len(s.rest) > 0 && len(entries) == 0 {
		return value.Errorf("nothing is stored in `%s`%s", value.Text, names.Hint(s.rest[0], s.Ref().FieldNames()))
	}
	if field := b.Config.Field; field.Text != "" && !token.IsKeyword(field.Text) && !slices.ContainsFunc(entries, gocode.Entry.IsNamed) {
		first, _, _ := strings.Cut(field.Text, ".")
		for _, whole := range b.Code.Keys(s.Object, s.rest, gocode.Pick{}) {
			if len(whole.Values) == 0 {
				continue
			}
			if fields := whole.Values[0].FieldNames(); len(fields) > 0 && !slices.Contains(fields, first) {
				return field.Errorf("the elements of `%s` have no field `%s`%s", value.Text, first, names.Hint(first, fields))
			}
		}
	}
	b.addCode(entries, nil)
	return nil
}

func (b *builder) addLocalKeys(s symbol, value config.Value) error {
	var declared []string
	for _, fn := range s.Declarations() {
		for _, local := range fn.Locals() {
			if declared = append(declared, local.Name); local.Name == s.rest[0] {
				if err := b.addKeys(symbol{local, s.rest[1:]}, value); err != nil {
					return err
				}
			}
		}
	}
	if !slices.Contains(declared, s.rest[0]) {
		return value.Errorf("%s has no variable `%s`%s", s.Name, s.rest[0], names.Hint(s.rest[0], declared))
	}
	return nil
}

func (b *builder) pick() gocode.Pick {
	return gocode.Pick{Field: b.Config.Field.Text, Arg: b.Config.Arg}
}

// addCode adds the entries of a collection, a series of calls or a switch.
func (b *builder) addCode(entries []gocode.Entry, callee any) {
	for i := range entries {
		code := &entries[i]
		at := code.Env.At()
		comment, commented := code.Env.Comment()
		if commented {
			at = comment
		}
		e := b.named(code.Name, at)
		rejected := e == nil && code.IsNamed()
		if e == nil {
			e = &Entry{Name: keyText(code)}
		}
		e.Table, e.Go, e.Pos, e.callee = b.Table, code, at.Pos(), callee
		e.Lines = Span{e.Pos.File, e.Pos.Line, at.File.Pos(at.Node().End() - 1).Line}
		switch {
		case code.IsNamed() && !rejected:
			b.add(e, commented)
		case commented:
		case !rejected:
			b.Unresolved = append(b.Unresolved, e)
		case code.Name.Opaque:
			b.doubtful = append(b.doubtful, e)
		}
	}
}

// named returns the entry for a name, or nil if it has none that the table takes. Of an alias and
// what it stands for, the last that fits a pattern is the operator.
func (b *builder) named(name gocode.Name, at gocode.Site) *Entry {
	for _, ident := range slices.Backward(name.Idents) {
		if e := b.identifier(ident, at.Pos()); e != nil {
			if e.Key.String, e.opaque = name.String, name.Opaque; name.IsString && len(b.Patterns) == 0 {
				e.Name = name.String
			}
			return e
		}
	}
	if !name.IsString {
		return nil
	}
	return &Entry{Name: name.String, Key: names.Key{String: name.String}}
}

// keyText returns the start of the code that should give an entry's name.
func keyText(code *gocode.Entry) string {
	const maxLength = 60
	at := code.Env.At()
	file, node := at.File, at.Node()
	if code.Key.Expr != nil {
		file, node = code.Key.File, ast.Node(code.Key.Expr)
	}
	text := file.Source(node)
	short := []rune(strings.Join(strings.Fields(text[:min(len(text), 8*maxLength)]), " "))
	if len(short) > maxLength {
		return string(short[:maxLength]) + "…"
	}
	return string(short)
}
