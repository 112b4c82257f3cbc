package fix

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// accepts reports whether a commented-out entry's function still has the type that its place takes.
// A change of that type is a common reason for commenting an entry out.
func (l *list) accepts(e *table.Entry) bool {
	fn := namedFunction(l.registry, e)
	if fn == nil || fn.Function() == nil || e.Go.Clause != nil {
		return true
	}
	code := commentOf(e)
	expected, named := "", false
	ast.PreorderStack(code.Syntax, nil, func(n ast.Node, stack []ast.Node) bool {
		site := gocode.Site{File: code, Stack: append(slices.Clone(stack), n)}
		if isName(n) && refAt(site).Object() == fn {
			expected, named = site.Expected(), true
			return false
		}
		return true
	})
	if expected != "" && fn.Owner == "" || !named {
		return !named || expected == gocode.AnyType || expected == fn.Interchange()
	}
	offered := offers(&table.Entry{Object: fn})
	others := false
	for _, u := range l.all {
		if t := l.formOf(u).takes(); slices.Contains(offered, t) {
			return true
		} else if t != "" {
			others = true
		}
	}
	return !others
}

func isName(n ast.Node) bool {
	switch n.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return true
	}
	return false
}

// resolveAll fails the draft unless every name in commented-out code can be used, and every call has
// the arguments that it needs. It imports a package that went out with the code.
func (d *draft) resolveAll(code *gocode.File, l *list) {
	root := code.Commented()
	ast.PreorderStack(code.Syntax, nil, func(n ast.Node, stack []ast.Node) bool {
		if n.Pos() < root.Pos() || len(stack) < 2 {
			return true
		}
		site := gocode.Site{File: code, Stack: append(slices.Clone(stack), n)}
		switch n := n.(type) {
		case *ast.CallExpr:
			d.failed = d.failed || !hasItsArguments(refAt(site), n)
		case *ast.SelectorExpr:
			if name, ok := n.X.(*ast.Ident); ok && refAt(site).To(name).Object() == nil {
				d.reimport(name.Name, n.Sel.Name, l)
				return false
			}
			if refAt(site).To(n.X).IsPackage() {
				d.require(refAt(site).Object())
				return false
			}
			d.failed = d.failed || isAbsentMember(refAt(site), n)
		case *ast.Ident:
			selector, selected := site.Parent().Node().(*ast.SelectorExpr)
			isFree := (!selected || selector.Sel != n) && !gocode.IsInit(site.Parent().Node()) && n.Name != "_" && !isFieldName(site)
			if o := refAt(site).Object(); isFree && (o != nil || types.Universe.Lookup(n.Name) == nil) {
				d.require(o)
			}
		}
		return true
	})
}

func (d *draft) require(o *gocode.Object) {
	if o == nil || o.Kind != gocode.External && !o.IsLocal() && !d.canUse(o) {
		d.fail()
	}
}

func hasItsArguments(r gocode.Ref, call *ast.CallExpr) bool {
	params := r.Parameters()
	if o := r.To(call.Fun).Object(); o == nil || o.Kind != gocode.Func || len(params) == 0 {
		return true
	}
	if _, variadic := params[len(params)-1].Expr.(*ast.Ellipsis); variadic {
		return len(call.Args) >= len(params)-1
	}
	return len(call.Args) == len(params)
}

// reimport imports the package that commented-out code means by a name: the one that the registry's
// live code knows by it, or whose own name it is.
func (d *draft) reimport(name, exported string, l *list) {
	var found []*gocode.Object
	consider := func(o *gocode.Object) {
		if o != nil && !slices.ContainsFunc(found, func(seen *gocode.Object) bool { return seen.File == o.File && seen.Owner == o.Owner }) {
			found = append(found, o)
		}
	}
	for _, f := range l.files() {
		consider(f.Qualified(name, exported))
	}
	if len(found) == 0 {
		for _, f := range d.project.Code.FilesNaming(d.project.Tree.Dirs("**"), exported) {
			if f.Syntax.Name.Name == name {
				consider(f.Package.Lookup(exported))
			}
		}
	}
	if len(found) != 1 {
		d.fail()
		return
	}
	if d.require(found[0]); d.spell(found[0], name) != name+"."+exported {
		d.fail()
	}
}
