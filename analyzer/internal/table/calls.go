package table

import (
	"path"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
)

func (b *builder) readCalls(value config.Value) error {
	symbols, err := b.members(value)
	if err != nil && b.addExternalCalls(value.Text) {
		return nil
	}
	for _, s := range symbols {
		if err := b.addCalls(s, value); err != nil {
			return err
		}
	}
	return err
}

func (b *builder) addCalls(s symbol, value config.Value) error {
	if s.Kind == gocode.Type || s.Kind == gocode.Const || s.IsCollection() || len(s.rest) > 0 {
		return value.Errorf("`%s` is not a function or method, which `%s` takes", value.Text, b.Source)
	}
	if arg, signature := b.Config.Arg, s.Signature(); arg != nil && signature != nil && *arg >= signature.Params.NumFields() && !s.IsVariadic() {
		return value.Errorf("`arg: %d` is past the last parameter of `%s`: the first is 0", *arg, value.Text)
	}
	b.declaredAt(s.Pos())
	b.Registrars = append(b.Registrars, s.Object)
	for _, use := range b.Code.Uses(s.Object) {
		b.addCode(b.Code.Arguments(use, b.pickIn(s.Object)), nil)
	}
	return nil
}

// pickIn says where a function's calls have the name. The shorthand has no `arg`, so `register` goes by the parameters.
func (b *builder) pickIn(fn *gocode.Object) gocode.Pick {
	pick := b.pick()
	if b.Source == "register" && pick == (gocode.Pick{}) && fn != nil {
		pick.Arg = new(fn.NameParameter())
	}
	return pick
}

// addExternalCalls reads IMPORTPATH.Func or IMPORTPATH.Type.Method in a package whose source is not
// at hand, and reports whether anything uses it.
func (b *builder) addExternalCalls(text string) bool {
	uses := b.externalUses(text)
	for _, use := range uses {
		b.addCode(b.Code.Arguments(use, b.pick()), nil)
	}
	return len(uses) > 0
}

func (b *builder) externalUses(text string) []gocode.Site {
	dot := strings.LastIndexByte(text, '.')
	if dot < 0 {
		return nil
	}
	owner := text[:dot]
	return b.Code.Mentions(b.Tree.Dirs("**"), text[dot+1:], func(r gocode.Ref) bool {
		o := r.Object()
		return o != nil && o.Kind == gocode.External &&
			(o.Owner == owner || path.Base(o.Owner) == owner || o.Owner == strings.TrimSuffix(owner, path.Ext(owner)))
	})
}
