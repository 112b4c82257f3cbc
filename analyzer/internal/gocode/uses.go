package gocode

import (
	"bytes"
	"go/ast"
	"go/token"
	"path"
	"slices"
)

// Uses returns the expressions that refer to an object, live or commented out. For a method or
// field it includes those whose receiver may be of its type.
func (c *Code) Uses(o *Object) []Site {
	sites, known := c.uses[o]
	if known {
		return sites
	}
	accept := func(r Ref) bool { return r.mayBe(o) }
	switch dir := o.File.Package.Dir; {
	case o.local:
		sites = o.File.mentions(o.from, o.to, o.Name, accept)
	case token.IsExported(o.Name) && o.File.Syntax.Name.Name != "main":
		// Another package must import this one to name anything but a member of its types.
		imported := ""
		if o.Owner == "" && dir != "." && !slices.Contains(c.Tree.Dir(dir).Files, "go.mod") {
			imported = path.Base(dir) + `"`
		}
		sites = mentions(c.filesNaming(o, func(f *File) bool { return f.Package.Dir == dir || f.contains(imported) }), o.Name, accept)
	default:
		sites = c.Mentions([]string{dir}, o.Name, accept)
	}
	c.uses[o] = sites
	return sites
}

func (r Ref) mayBe(o *Object) bool {
	selector, isSelector := r.Expr.(*ast.SelectorExpr)
	if o.Owner == "" {
		// Comparing packages first spares the parsing of every other package that has this name.
		if isSelector {
			from := r.To(selector.X).importName()
			return from != nil && from.imported == o.File.Package && !o.local
		}
		return r.Object() == o
	}
	if !isSelector || r.To(selector.X).importName() != nil {
		return false
	}
	found := r.Object()
	if found == nil {
		return r.To(selector.X).namedType(0) == nil
	}
	return found == o || found.Kind == Func && o.Kind == Func && found.isAbstract() != o.isAbstract()
}

// Mentions returns the accepted identifiers and selectors of a name in the folders, live or commented out.
func (c *Code) Mentions(dirs []string, name string, accept func(Ref) bool) []Site {
	return mentions(c.FilesNaming(dirs, name), name, accept)
}

func mentions(files []*File, name string, accept func(Ref) bool) []Site {
	var sites []Site
	for _, f := range files {
		sites = append(sites, f.mentions(0, f.Syntax.FileEnd, name, accept)...)
	}
	return sites
}

// maxEnclosing bounds the nodes around all the mentions of a name in a file, since each site keeps its own.
const maxEnclosing = 1 << 24

func (f *File) mentions(from, to token.Pos, name string, accept func(Ref) bool) []Site {
	var sites []Site
	enclosing := 0
	for _, decl := range f.Syntax.Decls {
		if decl.End() < from || decl.Pos() > to || !bytes.Contains(f.bytes(decl), []byte(name)) {
			continue
		}
		ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
			ident, ok := n.(*ast.Ident)
			if !ok || ident.Name != name || isDeclaration(ident, stack[len(stack)-1]) {
				return true
			}
			if enclosing += len(stack); enclosing > maxEnclosing {
				f.refuse(f.Pos(n.Pos()), "the uses of %s are past the limit of %d levels of nesting in all", name, maxEnclosing)
				return false
			}
			site := Site{f, append(stack[:len(stack):len(stack)], n)}
			e := ast.Expr(ident)
			if selector, ok := stack[len(stack)-1].(*ast.SelectorExpr); ok && selector.Sel == ident {
				site, e = site.Parent(), selector
			}
			if accept(site.ref(e)) {
				sites = append(sites, site)
			}
			return true
		})
	}
	for _, snippet := range f.snippets(from, to, name, statementForm) {
		sites = append(sites, snippet.mentions(0, snippet.Syntax.FileEnd, name, accept)...)
	}
	return sites
}

func isDeclaration(name *ast.Ident, parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.FuncDecl:
		return true
	case *ast.TypeSpec:
		return parent.Name == name
	case *ast.Field:
		return slices.Contains(parent.Names, name)
	case *ast.ValueSpec:
		return slices.Contains(parent.Names, name)
	case *ast.AssignStmt:
		return parent.Tok == token.DEFINE && slices.Contains(parent.Lhs, ast.Expr(name))
	case *ast.KeyValueExpr:
		return parent.Key == name // most often a field's name
	}
	return false
}

// Calls returns the calls among the uses of a function, following the variables that it is stored
// in. escapes are the live uses that hand it to code which may call it with anything.
func (c *Code) Calls(uses []Site) (calls, escapes []Site) {
	seen := map[*Object]bool{}
	for pending := slices.Clone(uses); len(pending) > 0; pending = pending[1:] {
		site := pending[0]
		for isWrapper(site.Parent().Node(), site.Node()) {
			site = site.Parent()
		}
		parent := site.Parent().Node()
		if call, ok := parent.(*ast.CallExpr); ok && call.Fun == site.Node() {
			calls = append(calls, site.Parent())
			continue
		}
		if site.File.IsComment() {
			continue
		}
		switch target, stored := storedIn(parent, site.Node()); {
		case stored && (target == nil || isBuiltin(target, "_")):
		case stored:
			if variable := site.ref(target).Object(); variable == nil || variable.File == nil {
				escapes = append(escapes, site)
			} else if !seen[variable] {
				seen[variable], pending = true, append(pending, c.Uses(variable)...)
			}
		case receivingParameter(site) != nil:
			if param := receivingParameter(site); !seen[param] {
				seen[param], pending = true, append(pending, c.Uses(param)...)
			}
		case passesOn(parent):
			escapes = append(escapes, site)
		}
	}
	return calls, escapes
}

// receivingParameter returns the parameter that an argument is for, if it is a function's and in sight.
func receivingParameter(argument Site) *Object {
	call, ok := argument.Parent().Node().(*ast.CallExpr)
	if !ok {
		return nil
	}
	if fn := argument.ref(call.Fun).Function(); fn != nil {
		for _, b := range bind(fn.Signature(), argument.ref(call)) {
			if param := fn.ref(b.variable).localObject(); b.value.Expr == argument.Node() && param != nil {
				if _, isFunc := param.ref(param.typ).underlying(0).Expr.(*ast.FuncType); isFunc {
					return param
				}
			}
		}
	}
	return nil
}

// isWrapper reports whether outer only puts parentheses or type arguments on inner.
func isWrapper(outer, inner ast.Node) bool {
	switch outer := outer.(type) {
	case *ast.ParenExpr:
		return true
	case *ast.IndexExpr:
		return outer.X == inner
	case *ast.IndexListExpr:
		return outer.X == inner
	}
	return false
}

// storedIn returns what a declaration or assignment stores value in, or nil if value is itself the target.
func storedIn(statement, value ast.Node) (target ast.Expr, stored bool) {
	isValue := func(e ast.Expr) bool { return e == value }
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		if i := slices.IndexFunc(statement.Rhs, isValue); i >= 0 && i < len(statement.Lhs) {
			return statement.Lhs[i], true
		}
		return nil, true
	case *ast.ValueSpec:
		if i := slices.IndexFunc(statement.Values, isValue); i >= 0 && i < len(statement.Names) {
			return statement.Names[i], true
		}
	}
	return nil, false
}

func passesOn(parent ast.Node) bool {
	switch parent.(type) {
	case *ast.CallExpr, *ast.KeyValueExpr, *ast.CompositeLit, *ast.ReturnStmt:
		return true
	}
	return false
}
