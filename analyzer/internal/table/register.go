package table

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
)

func (b *builder) readRegister(value config.Value) error {
	if token.IsIdentifier(value.Text) {
		return b.readRegisterByName(value)
	}
	symbols, err := b.members(value)
	if err != nil && b.addExternalCalls(value.Text) {
		return nil
	}
	for _, s := range symbols {
		add := b.addCalls
		if s.IsCollection() || len(s.rest) > 0 || s.Kind == gocode.Func && s.Signature().Params.NumFields() == 0 {
			add = b.addKeys
			if len(s.rest) == 0 {
				b.Registrars = append(b.Registrars, s.Object)
			}
		}
		if err := add(s, value); err != nil {
			return err
		}
	}
	return err
}

// callee tells apart the functions and maps that share a name. It is zero for a method on a value of unknown type.
type callee struct {
	object   *gocode.Object
	external string
	standard bool
}

// readRegisterByName reads every function, method and map of one name, in any package.
func (b *builder) readRegisterByName(value config.Value) error {
	dirs := b.Tree.Dirs("**")
	var objects []*gocode.Object
	for _, s := range b.lookup(dirs, []string{value.Text}) {
		objects = append(objects, s.Object)
	}
	uses := b.Code.Mentions(dirs, value.Text, func(gocode.Ref) bool { return true })
	for _, use := range uses {
		expr, _ := use.Node().(ast.Expr)
		var from callee
		switch o := (gocode.Ref{File: use.File, Expr: expr}).Object(); {
		case o == nil:
		case o.Kind == gocode.External:
			from = callee{external: o.Owner, standard: o.IsStandard()}
		case o.Kind == gocode.Type || o.Kind == gocode.Const:
			continue
		default:
			if from.object = o; !slices.Contains(objects, o) {
				objects = append(objects, o)
			}
		}
		if from.object == nil || !from.object.IsCollection() {
			b.addCode(b.Code.Arguments(use, b.pickIn(from.object)), from)
		}
	}
	b.Registrars = append(b.Registrars, objects...)
	for _, o := range objects {
		if o.IsCollection() {
			b.addCode(b.Code.Keys(o, nil, b.pick()), callee{object: o})
		}
	}
	if len(objects)+len(uses) > 0 || value.Default {
		return nil
	}
	var declared []string
	for _, dir := range dirs {
		for _, o := range b.Code.Package(dir).Objects() {
			declared = append(declared, o.Name)
		}
	}
	if slices.Contains(declared, value.Text) {
		return nil // a method that nothing calls yet
	}
	return value.Errorf("no function, method or map is named `%s`%s", value.Text, names.Hint(value.Text, declared))
}

// dropNamesakes leaves out what other functions of the same name register: SQL drivers, metrics, or
// the kernels of the same operators. The ones meant are those that are given the registry's
// functions or, failing that, its names.
func (r *Registry) dropNamesakes(t *Table) {
	others := r.Tables.Where(func(other *Table) bool { return other != t })
	takesFunctions, takesNames := map[any]bool{}, map[any]bool{}
	all := slices.Concat(t.Entries.All, t.Unresolved, t.Commented.All)
	for _, e := range all {
		takesFunctions[e.callee] = takesFunctions[e.callee] || len(r.Functions(e)) > 0
		takesNames[e.callee] = takesNames[e.callee] || others.Find(e.Key) != nil
	}
	repeats := map[any]bool{}
	withFunctions := Set{All: slices.DeleteFunc(slices.Clone(t.Entries.All), func(e *Entry) bool { return !takesFunctions[e.callee] })}
	for _, e := range t.Entries.All {
		for other := range withFunctions.Matching(e.Key) {
			if takesFunctions[e.callee] || repeats[e.callee] {
				break
			}
			repeats[e.callee] = other.Pos != e.Pos
		}
	}
	isMeant := func(e *Entry) bool { return takesFunctions[e.callee] || takesNames[e.callee] && !repeats[e.callee] }
	anyMeant := slices.ContainsFunc(all, isMeant)
	isNew := firstSight()
	keep := func(e *Entry) bool {
		from, byName := e.callee.(callee)
		mayBeMeant := (!anyMeant || from == callee{}) && !from.standard && !repeats[e.callee] && e.Go.HasValue()
		// A function may forward to its namesake, and then both have the entry.
		return (!byName || isMeant(e) || mayBeMeant) && isNew(e, nil)
	}
	t.Entries.keep(keep)
	t.Commented.keep(keep)
	t.Unresolved = slices.DeleteFunc(t.Unresolved, func(e *Entry) bool { return !keep(e) })
}
