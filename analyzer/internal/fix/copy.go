package fix

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// wanted is an entry to be written.
type wanted struct {
	key  names.Key
	code *table.Entry // its function or package; nil keeps the model's
}

// copyOf returns the model's code with the wanted entry in place of its own.
func (d *draft) copyOf(l *list, model *unit, w wanted) string {
	f := l.formOf(model)
	moved := model.run != d.run
	// A clause is named by its label alone, whatever its body calls.
	clause := model.entry().Go.Clause
	codeNames := f.code() != nil && !model.entry().Go.Name.IsString && (clause == nil || f.code().Node().Pos() < clause.Colon)
	isNamed := f.find(key) != nil || codeNames && w.code != nil
	if f.hasBody || !isNamed || f.isClosed && model.File.Package != d.file.Package {
		return d.fail()
	}
	var code strings.Builder
	from := model.start()
	for _, h := range f.holes {
		spelled := model.File.Source(h.Node())
		switch {
		case h.role == key:
			spelled = d.spellKey(l, model, h, w.key)
		case h.role != other && w.code != nil:
			spelled = d.spellCode(l, h, w.code)
		case moved && !model.declares(h.object):
			spelled = d.spell(h.object, h.alias())
		}
		code.WriteString(model.withoutComments(from, h.Node().Pos()) + spelled)
		from = h.Node().End()
	}
	return code.String() + model.withoutComments(from, model.end())
}

// declares reports whether an object is declared within the unit.
func (u *unit) declares(o *gocode.Object) bool {
	return o != nil && o.IsLocal() && u.start() <= o.Ident.Pos() && o.Ident.Pos() < u.end()
}

// alias returns the import name by which a hole names its object, or "".
func (h hole) alias() string {
	if selector, ok := h.Node().(*ast.SelectorExpr); ok {
		return h.File.Source(selector.X)
	}
	return ""
}

func (d *draft) spellCode(l *list, h hole, code *table.Entry) string {
	switch {
	case h.role == member:
		own := packageOf(l.registry, code).Lookup(h.object.Name)
		if own == nil || own.Kind != h.object.Kind || own.Interchange() != h.object.Interchange() {
			return d.fail()
		}
		// A constant answer, such as a priority, is fine beside the function that does the work.
		if _, isCalled := h.Parent().Node().(*ast.CallExpr); own.YieldsPlaceholder() && (!isCalled || !h.object.YieldsPlaceholder()) {
			return d.fail()
		}
		return d.spell(own, "")
	case code.Object == nil, code.Object.Kind == gocode.Type && isFilled(h.Parent().Node()):
		return d.fail()
	case h.role == function:
		return d.spell(code.Object, "")
	case code.Object.File.Package != h.object.File.Package || !d.canUse(code.Object):
		return d.fail()
	}
	return code.Object.Name
}

// isFilled reports whether a node is a literal that sets fields, which another type need not have.
func isFilled(n ast.Node) bool {
	literal, ok := n.(*ast.CompositeLit)
	return ok && len(literal.Elts) > 0
}

// spellKey names an operator as the hole does its own: by a constant if there is one.
func (d *draft) spellKey(l *list, model *unit, h hole, k names.Key) string {
	if h.object != nil {
		if constant := l.constantFor(model.entry().Table, h.object, k); constant != nil {
			return d.spell(constant, h.alias())
		}
	}
	text, known := l.stringFor(k)
	if _, isReceiver := h.Parent().Node().(*ast.SelectorExpr); !known || isReceiver || !refAt(h.Site).Static().IsString {
		return d.fail()
	}
	literal := strconv.Quote(text)
	if strings.HasPrefix(h.File.Source(h.Node()), "`") && strconv.CanBackquote(text) {
		literal = "`" + text + "`"
	}
	if h.object != nil && h.object.Kind == gocode.Const && h.object.ConstantType() != nil {
		return d.spell(h.object.ConstantType(), h.alias()) + "(" + literal + ")"
	}
	return literal
}

// constantFor returns the constant for an operator that is a sibling of like, or nil.
func (l *list) constantFor(t *table.Table, like *gocode.Object, k names.Key) *gocode.Object {
	if like.File == nil || like.IsLocal() {
		return nil
	}
	p := like.File.Package
	if l.constants[p] == nil {
		l.constants[p] = &table.Set{}
		for _, o := range p.Objects() {
			if o.Kind != gocode.Const && o.Kind != gocode.Var {
				continue
			}
			if own, ok := t.KeyOf(o.Ref().Static()); ok {
				l.constants[p].Add(&table.Entry{Key: own, Object: o})
			}
		}
	}
	var found []*gocode.Object
	for e := range l.constants[p].Matching(k) {
		o := e.Object
		if o.Kind == like.Kind && o.ConstantType() == like.ConstantType() && (e.Key.String == "") == (like.Ref().Static().String == "") && !slices.Contains(found, o) {
			if o.Node == like.Node {
				return o
			}
			found = append(found, o)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// spellings are the ways in which projects turn an identifier into a string.
var spellings = []func(string) string{
	strings.Clone, strings.ToLower, strings.ToUpper, names.Snake,
	func(name string) string { return strings.ToUpper(names.Snake(name)) },
	func(name string) string { return strings.ReplaceAll(names.Snake(name), "_", "-") },
	func(name string) string {
		letters := []rune(name)
		letters[0] = unicode.ToLower(letters[0])
		return string(letters)
	},
}

// stringFor returns an operator's name as a string. If only an identifier gives it, every way of
// spelling that the list's entries bear out must give the same.
func (l *list) stringFor(k names.Key) (text string, known bool) {
	if k.String != "" {
		return k.String, true
	}
	for _, t := range l.registry.Tables {
		if e := t.Entries.Find(k); e != nil && e.Key.String != "" && (t.IsManifest() || e.Go != nil) {
			return e.Key.String, true
		}
	}
	if l.spellings == nil {
		l.spellings = slices.Clone(spellings)
		for _, u := range l.all {
			for _, t := range l.registry.Tables {
				if e, named := u.entry(), t.Entries.Find(u.entry().Key); named != nil && named.Key.String == "" && e.Key.String != "" {
					l.spellings = slices.DeleteFunc(l.spellings, func(spell func(string) string) bool { return spell(named.Key.Ident) != e.Key.String })
				}
			}
		}
	}
	for _, spell := range l.spellings {
		if text != "" && text != spell(k.Ident) {
			return "", false
		}
		text = spell(k.Ident)
	}
	return text, text != ""
}
