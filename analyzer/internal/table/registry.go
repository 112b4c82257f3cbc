package table

import (
	"cmp"
	"go/ast"
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/signature"
)

// Registry is a config's registry with its tables read.
type Registry struct {
	Name    string
	Config  config.Registry
	Project *Project
	Tables  Union
	Rules   []*Rule

	Signature *signature.Convention // nil unless the config has one

	funcs     map[*gocode.Object][]*Entry // the entries of the funcs, vars and types tables
	funcNames map[string]bool
	functions map[*Entry][]*Entry
	namers    map[*Entry][]*Entry
}

// Rule says that each name in Every is in In.
type Rule struct {
	Every, In Union
	Except    *Globs
}

// Registry reads every table of a registry.
func (p *Project) Registry(name string, c config.Registry) (*Registry, error) {
	r := &Registry{Name: name, Config: c, Project: p}
	for _, item := range c.Tables {
		t, err := p.Table(item.Key.Text, item.Value, c.Name)
		if err != nil {
			return nil, err
		}
		r.Tables = append(r.Tables, t)
	}
	for _, rule := range c.Rules {
		var except config.Values
		for _, item := range rule.Except {
			except = append(except, item.Key)
		}
		r.Rules = append(r.Rules, &Rule{r.union(rule.Every), r.union(rule.In), NewGlobs(except)})
	}
	r.indexFuncs()
	for _, t := range r.Tables {
		if t.Source == "register" {
			r.dropNamesakes(t)
		}
		r.settleOpaque(t)
	}
	r.namers = map[*Entry][]*Entry{}
	for _, t := range r.Tables {
		for _, e := range slices.Concat(t.Entries.All, t.Unresolved) {
			for _, fn := range r.Functions(e) {
				r.namers[fn] = append(r.namers[fn], e)
			}
		}
	}
	return r, r.readSignature()
}

func (r *Registry) union(values config.Values) Union {
	var u Union
	for _, value := range values {
		u = append(u, r.Tables.Where(func(t *Table) bool { return t.Name == value.Text })...)
	}
	return u
}

func (r *Registry) indexFuncs() {
	r.funcs, r.funcNames, r.functions = map[*gocode.Object][]*Entry{}, map[string]bool{}, map[*Entry][]*Entry{}
	for _, t := range r.Tables.Where((*Table).IsDeclarations) {
		for _, e := range t.Entries.All {
			r.funcs[e.Object], r.funcNames[e.Object.Name] = append(r.funcs[e.Object], e), true
		}
	}
}

// settleOpaque decides about identifiers whose values are out of sight. Among strings such an
// identifier is a string too, so unless it spells a known operator, its name is unknown.
func (r *Registry) settleOpaque(t *Table) {
	if !slices.ContainsFunc(t.Entries.All, func(e *Entry) bool { return e.opaque }) || len(t.Patterns) > 0 {
		return
	}
	others := r.Tables.Where(func(other *Table) bool { return other != t })
	amongStrings := t.Source == "register" || slices.ContainsFunc(t.Entries.All, func(e *Entry) bool { return e.Key.String != "" })
	t.Entries.keep(func(e *Entry) bool {
		unknown := e.opaque && (amongStrings || e.Go.Name.Variable) && others.Find(e.Key) == nil && (!e.Go.Name.Variable || len(r.Functions(e)) == 0)
		if unknown {
			e.Name = keyText(e.Go)
			t.Unresolved = append(t.Unresolved, e)
		}
		return !unknown
	})
}

// Functions returns the entries of the registry's funcs, vars and types tables that an entry's value names.
func (r *Registry) Functions(e *Entry) []*Entry {
	found, known := r.functions[e]
	if known || e.Go == nil || len(r.funcs) == 0 {
		return found
	}
	for _, mention := range e.Go.Mentions(func(name string) bool { return r.funcNames[name] }) {
		named := r.funcs[mention.Object()]
		if selector, ok := mention.Expr.(*ast.SelectorExpr); ok && mention.Object() == nil {
			named = r.methodsNamed(selector.Sel.Name)
		}
		for _, fn := range named {
			if !slices.Contains(found, fn) {
				found = append(found, fn)
			}
		}
	}
	r.functions[e] = found
	return found
}

// methodsNamed stands in for a method whose receiver's type is unknown.
func (r *Registry) methodsNamed(name string) []*Entry {
	var methods []*Entry
	for _, t := range r.Tables.Where((*Table).IsFuncs) {
		if stem, _, fits := t.Patterns.Cut(name); fits {
			if e := t.Entries.Find(names.Key{Ident: stem}); e != nil && e.Object.Owner != "" {
				methods = append(methods, e)
			}
		}
	}
	return methods
}

// Namers returns the entries, resolved or not, whose values name an entry of a funcs table.
func (r *Registry) Namers(fn *Entry) []*Entry { return r.namers[fn] }

// Implementation returns the function that does an entry's work, or nil if it has no single one:
// the entry itself in a funcs table, its value, or the one function of a funcs table that its value wraps.
func (r *Registry) Implementation(e *Entry) *gocode.Object {
	if e.Table.IsFuncs() {
		return e.Object.Function()
	}
	if e.Go == nil {
		return nil
	}
	fn := e.Go.Function()
	if named := r.Functions(e); len(named) == 1 && named[0].Table.IsFuncs() && (fn == nil || fn.Name == "") {
		return named[0].Object.Function()
	}
	return fn
}

// Op returns how findings spell an entry's operator.
func (r *Registry) Op(e *Entry) string {
	if !r.Config.Shorthand || e.Key.Ident == "" || e.Key.String != "" {
		return e.Name
	}
	manifests := r.Tables.Where((*Table).IsManifest)
	if known := cmp.Or(manifests.Find(e.Key), manifests.Undeclared(e.Key), manifests.Commented(e.Key)); known != nil {
		return known.Name
	}
	if operator := manifests.Find(e.Key.Sibling()); operator != nil && e.Key.IsVariant() {
		return operator.Name + "_"
	}
	return names.Snake(e.Name)
}
