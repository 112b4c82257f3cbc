package gocode

import (
	"go/ast"
	"go/token"
	"slices"
)

// placeOf returns the variable or struct field that an expression names, and the fields that it
// selects from it. The root is nil for anything else.
func placeOf(r Ref) (root *Object, fields []string) {
	switch o := r.Object(); {
	case o != nil && o.Kind == Var:
		return o, nil
	case o != nil && o.Kind == Func:
		return nil, nil
	}
	selector, ok := r.Expr.(*ast.SelectorExpr)
	if !ok {
		return nil, nil
	}
	if base := r.To(selector.X).localObject(); base != nil && base.Kind == receiver {
		if field := r.Object(); field != nil && field.Kind == Field {
			return field, nil
		}
	}
	root, fields = placeOf(r.To(selector.X))
	return root, append(fields, selector.Sel.Name)
}

// Place returns the variable or struct field that an expression names, or nil, and the fields that it selects from it.
func (r Ref) Place() (root *Object, fields []string) { return placeOf(r) }

// variableElements returns what a variable, or a field within it, starts with and what code adds to it.
func (c *Code) variableElements(root *Object, fields []string, env *Env, open []*Object) []item {
	if slices.Contains(open, root) || len(open) > maxRoute {
		return nil
	}
	defer c.enter()()
	open = append(slices.Clip(open), root)
	var items []item
	assign := func(value Ref, fields []string, env *Env) {
		ev := newEval(env)
		for _, field := range fields {
			value = ev.field(value, field)
		}
		items = append(items, c.elements(value, ev.env, open)...)
	}
	for _, o := range root.Declarations() {
		if o.value != nil || o.unknown {
			assign(o.ref(o.value), fields, env.declaredAt(o))
		}
	}
	if root.Kind == Field {
		for _, value := range c.literalFields(root) {
			assign(value, fields, env.writtenAt(value.File, value.Expr))
		}
	}
	for _, site := range c.Uses(root) {
		rest := fields
		for len(rest) > 0 && selects(site.Parent().Node(), rest[0]) {
			site, rest = site.Parent(), rest[1:]
		}
		if value, ok := assignedValue(site); ok {
			assign(value, rest, env.through(site.Parent()))
		} else if len(rest) == 0 {
			items = append(items, c.written(site, env, open)...)
		}
	}
	return items
}

// declaredAt adds a variable's declaration to the route. That is the entry's place only if it has no other.
func (e *Env) declaredAt(o *Object) *Env {
	site := Site{o.File, []ast.Node{o.Ident}}
	if e == nil {
		return e.through(site)
	}
	return e.with(Env{site: &site})
}

func selects(n ast.Node, field string) bool {
	selector, ok := n.(*ast.SelectorExpr)
	return ok && selector.Sel.Name == field
}

// assignedValue returns what is assigned to the expression at a site, if it is on the left of an assignment.
func assignedValue(site Site) (Ref, bool) {
	statement, ok := site.Parent().Node().(*ast.AssignStmt)
	if !ok {
		return Ref{}, false
	}
	i := slices.IndexFunc(statement.Lhs, func(e ast.Expr) bool { return e == site.Node() })
	if i < 0 || len(statement.Lhs) != len(statement.Rhs) {
		return Ref{}, i >= 0
	}
	return site.ref(statement.Rhs[i]), true
}

// literalFields returns the values that literals in a field's package give it.
func (c *Code) literalFields(field *Object) []Ref {
	var values []Ref
	for _, f := range c.Files([]string{field.File.Package.Dir}, field.Name) {
		for n := range ast.Preorder(f.Syntax) {
			if literal, ok := n.(*ast.CompositeLit); ok && lastName(literal.Type) == field.Owner {
				values = append(values, newEval(nil).field(Ref{File: f, Expr: literal}, field.Name))
			}
		}
	}
	return slices.DeleteFunc(values, func(r Ref) bool { return r.Expr == nil || r.Expr == zero })
}

// written returns what one use of a collection adds to it.
func (c *Code) written(site Site, env *Env, open []*Object) []item {
	parent := site.Parent()
	switch n := parent.Node().(type) {
	case *ast.IndexExpr:
		// A loop that fills a table with a default names no entry.
		if value, ok := assignedValue(parent); ok && n.X == site.Node() && site.ref(n).loopKey() == nil {
			return []item{{key: site.ref(n.Index), value: value, env: env.through(parent.Parent())}}
		}
	case *ast.SelectorExpr:
		if call, ok := parent.Parent().Node().(*ast.CallExpr); ok && call.Fun == ast.Expr(n) {
			return c.inserted(parent.Parent(), call, n.Sel.Name, env, open)
		}
	case *ast.UnaryExpr:
		if call, ok := parent.Parent().Node().(*ast.CallExpr); ok && n.Op == token.AND && newEval(env).function(site.ref(call.Fun)) == nil {
			return []item{{env: env.through(parent.Parent())}} // as in json.Unmarshal(data, &names)
		}
	case *ast.CallExpr:
		return c.passed(site, n, env, open)
	case *ast.AssignStmt, *ast.ValueSpec:
		if target, _ := storedIn(n, site.Node()); target != nil {
			if alias := site.ref(target).localObject(); alias != nil && alias.Kind == Var {
				return c.writtenThrough(alias, env, open)
			}
		}
	}
	return nil
}

// inserted returns what a method call adds to a set or a concurrent map.
func (c *Code) inserted(site Site, call *ast.CallExpr, method string, env *Env, open []*Object) []item {
	if !slices.Contains([]string{"Add", "Insert", "Store", "Set", "Put", "Register"}, method) || len(call.Args) == 0 {
		return nil
	}
	env = env.through(site)
	if len(call.Args) == 2 {
		second := site.ref(call.Args[1])
		o := second.Object()
		if isName := newEval(env).name(second).IsString || o != nil && o.Kind == Const; !isName || method != "Add" && method != "Insert" {
			return []item{{site.ref(call.Args[0]), second, env}}
		}
	}
	return c.argumentElements(site.ref(call), call, call.Args, env, open)
}

// passed returns what a function adds to a collection that it is given.
func (c *Code) passed(site Site, call *ast.CallExpr, env *Env, open []*Object) []item {
	env = env.through(site.Parent())
	callee := site.ref(call.Fun).Object()
	if callee != nil && callee.Owner == "maps" && callee.Name == "Copy" && len(call.Args) == 2 && call.Args[0] == site.Node() {
		return c.elements(site.ref(call.Args[1]), env, open)
	}
	fn := newEval(env).function(site.ref(call.Fun))
	if fn == nil {
		return nil
	}
	bindings := bind(fn.Signature(), site.ref(call))
	for _, b := range bindings {
		if b.value.Expr == site.Node() {
			return c.writtenThrough(fn.ref(b.variable).localObject(), env.with(Env{bindings: bindings}), open)
		}
	}
	return nil
}

// writtenThrough returns what is added to a collection under another name.
func (c *Code) writtenThrough(alias *Object, env *Env, open []*Object) []item {
	if c.budget--; alias == nil || alias.assigned || slices.Contains(open, alias) || len(open) > maxRoute || c.budget <= 0 {
		return nil
	}
	var items []item
	for _, site := range c.Uses(alias) {
		items = append(items, c.written(site, env, append(slices.Clip(open), alias))...)
	}
	return items
}
