package fix

import (
	"go/ast"
	"go/types"
	"path"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// verdict says what stands behind an entry. A fix must not hide a gap, so it needs code that works.
type verdict int

const (
	nameOnly verdict = iota // the entry says nothing of any code
	works
	hollow // its code is a placeholder, nil, or not there
)

func judge(r *table.Registry, e *table.Entry) verdict {
	switch {
	case e.Table.IsDeclarations() && isHollow(e.Object):
		return hollow
	case e.Table.IsDeclarations():
		return works
	case e.Go == nil:
		return nameOnly
	case e.Go.Clause != nil && e.Go.Env.At().File.IsPlaceholderClause(e.Go.Clause):
		return hollow
	}
	if slices.ContainsFunc(r.Functions(e), func(named *table.Entry) bool { return isHollow(named.Object) }) {
		return hollow
	}
	found := nameOnly
	if fn := r.Implementation(e); fn != nil && fn.YieldsPlaceholder() {
		return hollow
	} else if fn != nil || e.Go.Clause != nil {
		found = works
	}
	for _, mention := range e.Go.Mentions(func(string) bool { return true }) {
		_, isIdent := mention.Expr.(*ast.Ident)
		isValue := slices.ContainsFunc(e.Go.Values, func(value gocode.Ref) bool { return value.Expr == mention.Expr })
		switch o := mention.Object(); {
		case o == nil && isIdent && isValue && types.Universe.Lookup(mention.Name()) == nil:
			return hollow
		case o == nil && isIdent:
		case o == nil:
			if selector, ok := mention.Expr.(*ast.SelectorExpr); ok && isAbsentMember(mention, selector) {
				return hollow
			}
		case o.YieldsPlaceholder(), isValue && o.IsUnset():
			return hollow
		case o.Kind != gocode.Const && !o.IsLocal() && mention.Expr != e.Go.Key.Expr && !isWithin(mention, e.Go.Key, e):
			found = works
		}
	}
	if found == nameOnly && len(e.Go.Mentions(func(name string) bool { return name == "nil" })) > 0 {
		return hollow
	}
	return found
}

func isHollow(o *gocode.Object) bool {
	return o.File.Err != nil || o.YieldsPlaceholder() || o.Kind == gocode.Type && o.HasPlaceholderMethods()
}

// isWithin reports whether a mention is only a part of the entry's name, such as a conversion.
func isWithin(mention, key gocode.Ref, e *table.Entry) bool {
	_, isStruct := key.Expr.(*ast.CompositeLit)
	return !isStruct && !e.Go.HasValue() && mention.File == key.File
}

// isAbsentMember reports whether a selector asks a package or a type that is in sight for what it lacks.
func isAbsentMember(r gocode.Ref, selector *ast.SelectorExpr) bool {
	owner := r.To(selector.X)
	if owner.IsPackage() {
		return r.Object() == nil
	}
	return owner.LacksMember(selector.Sel.Name)
}

// implementer returns the first function or package that is named after an operator, or nil.
func implementer(r *table.Registry, key names.Key) *table.Entry {
	return r.Tables.Where((*table.Table).Implements).Find(key)
}

// judgeOperator judges all that the registry's tables have under an operator's name.
func judgeOperator(r *table.Registry, key names.Key) verdict {
	found := nameOnly
	for _, t := range r.Tables {
		for e := range t.Entries.Matching(key) {
			found = max(found, judge(r, e))
		}
	}
	return found
}

// passesOver reports whether an entry leaves the operator's own function unused.
func passesOver(r *table.Registry, e *table.Entry) bool {
	own := implementer(r, e.Key)
	return own != nil && own.Object != nil && !own.Pattern.FitsAll() && len(r.Namers(own)) == 0 &&
		r.Implementation(e) != nil && !slices.Contains(r.Functions(e), own)
}

// isWithheld reports whether someone has kept an operator out of a rule's tables on purpose.
func isWithheld(gap *checks.Gap) bool {
	return slices.ContainsFunc(gap.Rule.In, func(t *table.Table) bool {
		only, exclude := table.NewGlobs(t.Config.Only), table.NewGlobs(t.Config.Exclude)
		return t.SwitchedOff.Find(gap.Entry.Key) != nil || exclude.Match(gap.Entry) || len(t.Config.Only) > 0 && !only.Match(gap.Entry)
	})
}

// packageOf returns the package that an entry of a funcs or packages table is, or is in.
func packageOf(r *table.Registry, code *table.Entry) *gocode.Package {
	return r.Project.Code.Package(path.Dir(code.Pos.File))
}
