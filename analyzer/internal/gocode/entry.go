package gocode

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// Entry is one name that a collection, a call or a switch holds.
type Entry struct {
	Name   Name
	Key    Ref             // the expression that gives the name; its Expr is nil if there is none
	Values []Ref           // the map's value, the list's element, or the call's other arguments
	Clause *ast.CaseClause // for a switch's label
	Env    *Env
}

// IsNamed reports whether the entry's name was worked out.
func (e Entry) IsNamed() bool { return e.Name.IsString || len(e.Name.Idents) > 0 }

// HasValue reports whether the entry pairs its name with something.
func (e Entry) HasValue() bool {
	return slices.ContainsFunc(e.Values, func(value Ref) bool { return value.Expr != e.Key.Expr })
}

// Pick says which part of an element holds its name.
type Pick struct {
	Field string // a struct field, a path of them with dots, PackageField or TypeField
	Arg   *int   // an argument, where elements are calls
}

// PackageField picks the folder of the package that an element comes from, as in nilness.Analyzer.
// It is a keyword, so no struct has a field of this name.
const PackageField = "package"

// TypeField picks the type of an element such as &Relu{}, or the constructor of one such as NewRelu().
const TypeField = "type"

// ValueField picks a map's values in place of its keys: it is the path of no fields.
const ValueField = "."

// Keys returns the entries of a variable, of a field within one, or of the collection that a function returns.
func (c *Code) Keys(root *Object, fields []string, pick Pick) []Entry {
	var items []item
	if root.Kind == Func {
		items = c.returnedElements(root, nil, nil)
	} else {
		items = c.variableElements(root, fields, nil, nil)
	}
	var entries []Entry
	for _, it := range items {
		entry := Entry{Key: it.key, Env: it.env}
		if it.value.Expr != nil {
			entry.Values = []Ref{it.value}
		}
		if it.key.Expr == nil || pick != (Pick{}) && !it.isKeyedBy(pick.Field) {
			entry.Key = it.value
		}
		if it.partial && pick != (Pick{}) {
			continue
		}
		for _, e := range c.resolve(entry, pick) {
			if it.partial && e.Name.Constant == nil && !e.Name.Opaque {
				continue // most likely a count that is kept at run time
			}
			if it.key.Expr == nil || !isFalse(it.value, e.Env) {
				entries = append(entries, e)
			} else {
				c.SwitchedOff = append(c.SwitchedOff, e.Name)
			}
		}
	}
	if root.Kind == Var && !root.local {
		return c.withCommentedCalls(entries)
	}
	return entries
}

// isKeyedBy reports whether a field is one of a map's key, which is a struct, and not of its value.
func (it item) isKeyedBy(path string) bool {
	field, _, _ := strings.Cut(path, ".")
	return field != "" && slices.Contains(it.key.FieldNames(), field) && !slices.Contains(it.value.FieldNames(), field)
}

// isFalse looks only at identifiers that can be false, so that a map of functions loads no packages.
func isFalse(value Ref, env *Env) bool {
	if _, ok := value.Expr.(*ast.Ident); !ok {
		return false
	}
	truth, known := newEval(env).truth(value)
	return known && !truth
}

// Arguments returns the entries that one use of a function makes.
func (c *Code) Arguments(use Site, pick Pick) []Entry {
	arg := 0
	if pick.Arg != nil {
		arg = *pick.Arg
	}
	calls, escapes := c.Calls([]Site{use})
	var entries []Entry
	for _, site := range escapes {
		entries = append(entries, Entry{Env: (*Env)(nil).through(site)})
	}
	for _, site := range calls {
		call, _ := site.Node().(*ast.CallExpr)
		entry := Entry{Env: (*Env)(nil).through(site)}
		for i, value := range call.Args {
			if i == arg {
				entry.Key = site.ref(value)
			}
			if i != arg || pick.Field != "" || len(call.Args) == 1 {
				entry.Values = append(entry.Values, site.ref(value))
			}
		}
		for _, entry := range c.spread(entry, site.ref(call), arg) {
			entries = append(entries, c.resolve(entry, Pick{Field: pick.Field})...)
		}
	}
	return c.withCommentedCalls(entries)
}

// spread gives an entry for each name where one argument is a list of them, or is variadic.
func (c *Code) spread(entry Entry, r Ref, arg int) []Entry {
	call, _ := r.Expr.(*ast.CallExpr)
	list := entry.Key
	if _, literal := list.Expr.(*ast.BasicLit); len(call.Args) > arg+1 || !literal {
		if fn := r.To(call.Fun).Object(); fn != nil && fn.Kind == Func && fn.IsVariadic() && fn.Signature().Params.NumFields() == arg+1 {
			if bindings := bind(fn.Signature(), r); len(bindings) > arg {
				list, entry.Values = bindings[arg].value, entry.Values[:min(arg, len(entry.Values))]
			}
		}
	}
	if !isCollection(list, entry.Env) {
		return []Entry{entry}
	}
	var entries []Entry
	for _, it := range c.elements(list, entry.Env, nil) {
		each := Entry{Key: it.key, Values: slices.DeleteFunc(slices.Clone(entry.Values), func(v Ref) bool { return v.Expr == list.Expr }), Env: it.env}
		if it.key.Expr == nil {
			each.Key = it.value
		}
		if it.value.Expr != nil {
			each.Values = append(each.Values, it.value)
		}
		entries = append(entries, each)
	}
	return entries
}

// resolve works out an entry's name. A loop or a wrapper makes several entries of one.
func (c *Code) resolve(entry Entry, pick Pick) []Entry {
	var entries []Entry
	var key Ref
	solve(c, entry.Env, func(ev *eval) Entry {
		e := entry
		key = e.Key
		if pick.Arg != nil {
			key = ev.follow(key)
			call, ok := key.Expr.(*ast.CallExpr)
			if !ok || *pick.Arg >= len(call.Args) {
				return e
			}
			e.Values = nil
			for _, value := range slices.Delete(slices.Clone(call.Args), *pick.Arg, *pick.Arg+1) {
				e.Values = append(e.Values, key.To(value))
			}
			key = key.To(call.Args[*pick.Arg])
		}
		if pick.Field == PackageField {
			e.Name = ev.origin(key)
			return e
		}
		if pick.Field == TypeField {
			e.Name = ev.maker(key)
			return e
		}
		for field := range strings.FieldsFuncSeq(pick.Field, func(r rune) bool { return r == '.' }) {
			key = ev.field(key, field)
		}
		e.Name = ev.name(key)
		return e
	}, func(e Entry, env *Env) {
		if !e.IsNamed() && pick.Field != "" && !token.IsKeyword(pick.Field) && isCollection(key, env) {
			for _, it := range c.elements(key, env, nil) {
				entries = append(entries, c.resolve(Entry{Key: it.value, Values: e.Values, Env: it.env}, Pick{})...)
			}
			return
		}
		if !e.IsNamed() {
			c.budget -= deadEnd
		}
		if e.Env = env; env.dead() {
			c.SwitchedOff = append(c.SwitchedOff, e.Name)
		} else if !e.Name.IsString || e.Name.String != "" {
			entries = append(entries, e)
		}
	})
	return entries
}
