package table

import (
	"go/ast"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/signature"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

// Service is a function, and an operator that it is entered for or named after.
type Service struct {
	Func     *gocode.Object
	Entry    *Entry   // what ties the two
	Declared []*Entry // the operator in each manifest that has it
}

func (r *Registry) readSignature() (err error) {
	c := r.Config.Signature
	if c == nil {
		return nil
	}
	var ops []*manifest.Op
	for _, t := range r.Tables.Where((*Table).IsManifest) {
		for _, e := range slices.Concat(t.Entries.All, t.Undeclared.All) {
			ops = append(ops, e.Op)
		}
	}
	if r.Signature, err = signature.Read(c, ops, finder{&builder{Project: r.Project, Table: &Table{Source: "signature"}}}); err != nil {
		return err
	}
	services := r.Services()
	if len(services) > 0 && !slices.ContainsFunc(services, func(s Service) bool { return r.Signature.AppliesTo(s.Func) }) {
		return source.Errorf(c.Pos, "`signature` checks nothing: no operator's function, such as the one at %s, takes one of its `types`, "+
			"and it names no accessors", services[0].Func.Pos())
	}
	return nil
}

// Services returns the functions of the manifests' operators, those that are entered first.
func (r *Registry) Services() []Service {
	var services []Service
	isRequired := func(t *Table) bool {
		return slices.ContainsFunc(r.Rules, func(rule *Rule) bool { return slices.Contains(rule.In, t) })
	}
	for _, t := range slices.Concat(r.Tables.Where(func(t *Table) bool { return !t.IsFuncs() }), r.Tables.Where((*Table).IsFuncs)) {
		for _, e := range t.Entries.All {
			// A function that merely shares an operator's name may be any helper.
			if t.IsManifest() || t.IsFuncs() && e.Pattern.FitsAll() && !isRequired(t) {
				continue
			}
			if fn, declared := r.server(e), r.Declarations(e.Key); fn != nil && fn.Body() != nil && len(declared) > 0 {
				services = append(services, Service{fn, e, declared})
			}
		}
	}
	return services
}

// server is like Implementation, but gives only a function that is itself called for the operator.
func (r *Registry) server(e *Entry) *gocode.Object {
	if e.Go != nil {
		if fn := e.Go.Function(); fn != nil {
			return fn
		}
	}
	fn := r.Implementation(e)
	if fn == nil || slices.ContainsFunc(fn.Results(), func(p gocode.Param) bool { return p.Type.IsFuncType() }) {
		return nil
	}
	if e.Go != nil && r.Functions(e)[0].Pattern.FitsAll() && (e.Go.Clause != nil || slices.ContainsFunc(e.Go.Values, func(value gocode.Ref) bool {
		call, ok := value.Expr.(*ast.CallExpr)
		return !ok || value.To(call.Fun).Object() == fn
	})) {
		return nil
	}
	return fn
}

// Declarations returns an operator's manifest entries: those that list the interface or, failing that, the others.
func (r *Registry) Declarations(key names.Key) []*Entry {
	var declared, undeclared []*Entry
	for _, t := range r.Tables.Where((*Table).IsManifest) {
		declared = slices.AppendSeq(declared, t.Entries.Matching(key))
		undeclared = slices.AppendSeq(undeclared, t.Undeclared.Matching(key))
	}
	if len(declared) == 0 {
		return undeclared
	}
	return declared
}

// finder finds what the config's `signature` names.
type finder struct{ *builder }

func (f finder) Accessors(value config.Value) ([]*gocode.Object, error) {
	symbols, err := f.members(value)
	if err != nil {
		if uses := f.externalUses(value.Text); len(uses) > 0 {
			expr, _ := uses[0].Node().(ast.Expr)
			return []*gocode.Object{gocode.Ref{File: uses[0].File, Expr: expr}.Object()}, nil
		}
	}
	var found []*gocode.Object
	for _, s := range symbols {
		if s.Kind != gocode.Func && s.Element().Expr == nil || len(s.rest) > 0 {
			return nil, value.Errorf("`%s` is not a function or method, nor a field that is a slice or map", value.Text)
		}
		found = append(found, s.Object)
	}
	return found, err
}

func (f finder) Type(at config.Value, pkg, name string) (*gocode.Object, error) {
	dirs := f.packages("**")
	homes := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return pkg != "" && path.Base(dir) != pkg })
	found := f.typesNamed(homes, name)
	if len(found) == 0 && pkg != "" {
		homes = slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool {
			clause, _ := f.Code.Package(dir).Clause()
			return clause != pkg
		})
		found = f.typesNamed(homes, name)
	}
	// Of namesakes, the one meant is the one that the code calls by this name.
	if len(found) != 1 && pkg != "" {
		var imported *gocode.Object
		f.Code.Mentions(dirs, name, func(r gocode.Ref) bool {
			if selector, ok := r.Expr.(*ast.SelectorExpr); ok && imported == nil && r.To(selector.X).IsPackage() && r.To(selector.X).Name() == pkg {
				imported = r.Object()
			}
			return false
		})
		if imported != nil && imported.TypeID() != "" {
			return imported, nil
		}
	}
	switch {
	case len(found) > 1 && found[0].File.Package.Dir != ".":
		return nil, at.Errorf("both %s and %s declare `%s`: write it as the functions' package would import it",
			found[0].File.Package.Dir, found[1].File.Package.Dir, name)
	case len(found) > 0:
		return found[0], nil
	}
	written := strings.TrimPrefix(pkg+"."+name, ".")
	return nil, at.Errorf("there is no Go type `%s`%s", written, names.Hint(written, f.typeNames(dirs, pkg != "")))
}

func (f finder) typesNamed(dirs []string, name string) []*gocode.Object {
	var found []*gocode.Object
	for _, s := range f.lookup(dirs, []string{name}) {
		if s.Kind == gocode.Type {
			found = append(found, s.Object)
		}
	}
	return found
}

func (f finder) typeNames(dirs []string, qualified bool) []string {
	all := []string{"bool", "string", "int", "int32", "int64", "float32", "float64"}
	for _, dir := range dirs {
		for _, o := range f.Code.Package(dir).Objects() {
			if o.Kind == gocode.Type && qualified {
				all = append(all, o.File.Syntax.Name.Name+"."+o.Name)
			} else if o.Kind == gocode.Type {
				all = append(all, o.Name)
			}
		}
	}
	return all
}
