package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
)

func (b *builder) readFuncs(value config.Value) error {
	if dirs := b.packages(value.Text); len(dirs) > 0 || value.Default {
		b.addFuncs(dirs, "")
		return nil
	}
	symbols, err := b.symbols(value)
	if err != nil && !strings.Contains(value.Text, ".") && strings.ToLower(value.Text) == value.Text {
		return b.noPackageError(value, value.Text)
	}
	for _, s := range symbols {
		if s.Kind != gocode.Type || len(s.rest) > 0 {
			return value.Errorf("`%s` is not a package or a type, which `funcs` takes", value.Text)
		}
		b.declaredAt(s.Pos())
		b.addFuncs([]string{s.File.Package.Dir}, s.Name)
		for _, method := range s.Methods() {
			if e := b.identifier(method.Name, method.Pos()); e != nil {
				e.Object = method
				b.add(e, false)
			}
		}
	}
	return err
}

// candidates returns the files that may declare a name that fits the table's patterns.
func (b *builder) candidates(dirs []string) []*gocode.File {
	var words []string
	for _, pattern := range b.Patterns {
		words = append(words, cmp.Or(pattern.Suffix, pattern.Prefix))
	}
	return b.Code.Files(dirs, words...)
}

// addFuncs adds the methods of a type or, with no owner, the functions.
func (b *builder) addFuncs(dirs []string, owner string) {
	for _, f := range b.candidates(dirs) {
		for _, o := range slices.Concat(f.Objects(), f.CommentedFuncs()) {
			if o.Owner != owner || o.Kind != gocode.Func && o.Kind != gocode.Var || owner == "" && (o.Name == "init" || o.Name == "main") {
				continue
			}
			if e := b.identifier(o.Name, o.Pos()); e != nil && o.Function() != nil {
				e.Object, e.Lines = o, lineOf(e.Pos)
				if o.Kind == gocode.Func && !o.File.IsComment() {
					e.Lines.Last = o.File.Pos(o.Node.End() - 1).Line
				}
				b.add(e, o.File.IsComment())
			}
		}
	}
}

func (b *builder) readVars(value config.Value) error {
	return b.addDeclared(value, func(o *gocode.Object) bool { return o.Kind == gocode.Var })
}

func (b *builder) readTypes(value config.Value) error {
	methods, err := b.requiredMethods()
	if err != nil {
		return err
	}
	return b.addDeclared(value, func(o *gocode.Object) bool { return o.IsConcrete() && o.HasMethods(methods) })
}

// requiredMethods returns the methods of the interface that `implements` names.
func (b *builder) requiredMethods() ([]*gocode.Object, error) {
	value := b.Config.Implements
	if value.Text == "" {
		return nil, nil
	}
	symbols, err := b.symbols(value)
	if err != nil {
		return nil, err
	}
	methods := symbols[0].Methods()
	if len(methods) == 0 || len(symbols[0].rest) > 0 {
		return nil, value.Errorf("`%s` is not an interface with methods that the project declares, which `implements` takes", value.Text)
	}
	return methods, nil
}

// addDeclared adds the package-level declarations that pass a test.
func (b *builder) addDeclared(glob config.Value, wanted func(*gocode.Object) bool) error {
	dirs := b.packages(glob.Text)
	if len(dirs) == 0 {
		return b.noPackageError(glob, glob.Text)
	}
	for _, f := range b.candidates(dirs) {
		for _, o := range f.Objects() {
			if !wanted(o) {
				continue
			}
			if e := b.identifier(o.Name, o.Pos()); e != nil {
				e.Object = o
				b.add(e, false)
			}
		}
	}
	return nil
}

// keepAlike applies `like`.
func (b *builder) keepAlike() error {
	like := b.Config.Like
	if like.Text == "" {
		return nil
	}
	var all []string
	for _, model := range b.Entries.All {
		if all = append(all, model.Object.Name); model.Object.Name == like.Text {
			shape := model.Object.Shape()
			isAlike := func(e *Entry) bool { return e.Object.Shape() == shape }
			b.Entries.keep(isAlike)
			b.Commented.keep(isAlike)
			return nil
		}
	}
	return like.Errorf("the table `%s` has no `%s`%s", b.Name, like.Text, names.Hint(like.Text, all))
}
