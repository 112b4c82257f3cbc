package gocode

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/names"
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
		if !root.isBuiltUpon(value) {
			env = env.with(Env{replaced: root, replacement: value.Expr})
		}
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

// isBuiltUpon reports whether a new value keeps what a variable or field holds, as `append(v, x)` does.
func (o *Object) isBuiltUpon(value Ref) bool {
	call, ok := value.Expr.(*ast.CallExpr)
	return ok && names.ContainsWord(value.File.bytes(call), o.Name)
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
		if n.X == site.Node() {
			return indexed(parent, n, env)
		}
	case *ast.ParenExpr, *ast.StarExpr:
		if value, ok := assignedValue(parent); ok {
			return c.elements(value, env.through(parent.Parent()), open)
		}
		return c.written(parent, env, open)
	case *ast.SelectorExpr:
		if call, ok := parent.Parent().Node().(*ast.CallExpr); ok && call.Fun == ast.Expr(n) {
			if inserts(n.Sel.Name) {
				return c.inserted(parent.Parent(), call, n.Sel.Name, env, open)
			}
			return c.received(parent.Parent(), call, env, open)
		}
	case *ast.UnaryExpr:
		if call, ok := parent.Parent().Node().(*ast.CallExpr); ok && n.Op == token.AND {
			if newEval(env).function(site.ref(call.Fun)) == nil {
				return []item{{env: env.through(parent.Parent())}} // as in json.Unmarshal(data, &names)
			}
			return c.passed(parent, call, env, open)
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

// indexed returns what is stored at v[k].
func indexed(site Site, element *ast.IndexExpr, env *Env) []item {
	it := item{key: site.ref(element.Index)}
	if _, isField := site.Parent().Node().(*ast.SelectorExpr); isField {
		// An element that is a pointer must be there before its fields can be set.
		if _, isPointer := site.ref(element).typeOf(0).Expr.(*ast.StarExpr); isPointer || isMap(site.ref(element.X)) {
			return nil
		}
		site, it.partial = site.Parent(), true
	}
	value, ok := assignedValue(site)
	if !ok || fills(site, element) {
		return nil
	}
	it.value, it.env = value, env.through(site.Parent())
	statement, _ := site.Parent().Node().(*ast.AssignStmt)
	if it.partial || statement.Tok != token.ASSIGN || value.Expr != nil && bytes.Contains(site.File.bytes(value.Expr), site.File.bytes(element)) {
		it.env = it.env.with(Env{amends: true})
	}
	return []item{it}
}

// fills reports whether v[i] is in a loop over all of v, which sets a default and names no entry.
func fills(site Site, element *ast.IndexExpr) bool {
	if site.ref(element).loopKey() != nil {
		return true
	}
	return slices.ContainsFunc(site.Stack, func(n ast.Node) bool {
		loop, ok := n.(*ast.ForStmt)
		return ok && loop.Cond != nil && types.ExprString(loop.Cond) == types.ExprString(element.Index)+" < len("+types.ExprString(element.X)+")"
	})
}

// inserts reports whether a method is known by its name to add its arguments to a collection.
func inserts(method string) bool {
	return slices.Contains([]string{"Add", "Insert", "Store", "LoadOrStore", "Set", "Put", "Register"}, strings.TrimPrefix(method, "Must"))
}

// received returns what a method of a map or list type adds to its receiver.
func (c *Code) received(site Site, call *ast.CallExpr, env *Env, open []*Object) []item {
	method := site.ref(call.Fun).Object()
	if method == nil || method.Body() == nil {
		return nil
	}
	decl, _ := method.Node.(*ast.FuncDecl)
	for _, field := range fieldsOf(decl.Recv) {
		if len(field.Names) > 0 && isCollection(method.ref(field.Names[0]), nil) {
			env = env.through(site).with(Env{bindings: bind(method.Signature(), site.ref(call))})
			return c.writtenThrough(method.ref(field.Names[0]).localObject(), env, open)
		}
	}
	return nil
}

// inserted returns what a method call adds to a set or a concurrent map.
func (c *Code) inserted(site Site, call *ast.CallExpr, method string, env *Env, open []*Object) []item {
	if len(call.Args) == 0 {
		return nil
	}
	env = env.through(site)
	if len(call.Args) == 2 {
		second := site.ref(call.Args[1])
		o := second.Object()
		if isName := newEval(env).name(second).IsString || o != nil && o.Kind == Const; !isName || method != "Add" && method != "Insert" {
			return []item{{key: site.ref(call.Args[0]), value: second, env: env}}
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
