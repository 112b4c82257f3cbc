package gocode

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// item is one element of a list or set, or one pair of a map or indexed array. One with neither a
// key nor a value stands for elements that are not known.
type item struct {
	key, value Ref
	env        *Env
	partial    bool // the value is only a field of the element, as in `v[k].f = x`
}

// elements returns what a collection holds. open lists the variables and functions that are being
// read already, so that `v = append(v, x)` adds only x.
func (c *Code) elements(r Ref, env *Env, open []*Object) []item {
	var items []item
	solve(c, env, func(ev *eval) Ref { return ev.collection(r) }, func(found Ref, env *Env) {
		if c.budget--; c.budget <= 0 || c.nesting >= c.maxNesting {
			items = append(items, item{env: env})
			return
		}
		before := len(items)
		defer func() {
			if len(items) == before || items[before].value.Expr == nil {
				c.budget -= deadEnd
			}
		}()
		if root, fields := placeOf(found); root != nil {
			items = append(items, slices.DeleteFunc(c.variableElements(root, fields, env, open), func(it item) bool { return it.partial })...)
			return
		}
		if slices.Contains(open, found.localObject()) {
			return // as in `*list = append(*list, x)`
		}
		switch e := found.Expr.(type) {
		case *ast.CompositeLit:
			items = append(items, c.literalElements(found, e, env, open)...)
		case *ast.CallExpr:
			items = append(items, c.callElements(found, e, env, open)...)
		default:
			if e != zero && !isBuiltin(e, "nil") {
				items = append(items, item{env: env})
			}
		}
	})
	return items
}

// collection simplifies an expression, stopping at a variable because code may add to it.
func (ev *eval) collection(r Ref) Ref {
	ev.derived = true
	for {
		if root, _ := placeOf(r); root != nil {
			return r
		}
		next, moved := ev.step(r)
		if !moved {
			return r
		}
		r = next
	}
}

func (c *Code) literalElements(r Ref, literal *ast.CompositeLit, env *Env, open []*Object) []item {
	kind := r.typeOf(0).underlying(0)
	elementType := kind.elementType(0)
	_, isStruct := kind.Expr.(*ast.StructType)
	var items []item
	keyed := false
	add := func(f *File, element ast.Expr) {
		it := item{value: Ref{f, element, &elementType}, env: env.writtenAt(f, element)}
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			it.key, it.value.Expr, keyed = Ref{File: f, Expr: pair.Key}, pair.Value, true
		} else if keyed {
			it.value = Ref{} // its index follows from the one before it
		}
		if !isStruct {
			items = append(items, it)
		} else if isCollection(it.value.To(it.value.Expr), env) {
			items = append(items, c.elements(it.value, env, open)...)
		}
	}
	previous := literal.Lbrace
	addCommented := func(to token.Pos) {
		for _, element := range r.File.commentedElements(previous, to) {
			live := keyed
			add(element.File, element.Expr)
			keyed = live
		}
	}
	for _, element := range literal.Elts {
		addCommented(element.Pos())
		add(r.File, element)
		previous = element.End() - 1
	}
	addCommented(literal.Rbrace)
	return items
}

// isCollection reports whether a value is known to be a list, array or map.
func isCollection(r Ref, env *Env) bool {
	for _, candidate := range []Ref{r, newEval(env).follow(r)} {
		switch candidate.typeOf(0).underlying(0).Expr.(type) {
		case *ast.ArrayType, *ast.MapType, *ast.Ellipsis:
			return true
		}
	}
	return false
}

func isMap(r Ref) bool {
	_, ok := r.typeOf(0).underlying(0).Expr.(*ast.MapType)
	return ok
}

func returnsCollection(fn *Object) bool {
	if results := fieldsOf(fn.Signature().Results); len(results) > 0 {
		switch fn.ref(results[0].Type).underlying(0).Expr.(type) {
		case *ast.ArrayType, *ast.MapType:
			return true
		}
	}
	return false
}

// callElements returns what the result of a call holds.
func (c *Code) callElements(r Ref, call *ast.CallExpr, env *Env, open []*Object) []item {
	callee := r.To(call.Fun).Object()
	hasCollection := slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return isCollection(r.To(arg), env) })
	switch name := lastName(call.Fun); {
	case callee == nil && (name == "make" || name == "new"):
		return nil
	case callee == nil && name == "append" && len(call.Args) > 0:
		return append(c.elements(r.To(call.Args[0]), env, open), c.argumentElements(r, call, call.Args[1:], env, open)...)
	case callee != nil && callee.Kind == External && callee.IsStandard():
		return c.standardElements(r, call, callee.Owner+"."+name, env, open)
	}
	fn := newEval(env).function(r.To(call.Fun))
	if fn != nil && !hasCollection && !fn.IsVariadic() {
		return c.returnedElements(fn, env.with(Env{bindings: bind(fn.Signature(), r)}), open)
	}
	// Only its body tells whether a function such as invert or keysOf takes a map's keys or its values.
	if fn != nil && !fn.IsVariadic() && returnsCollection(fn) && slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return isMap(r.To(arg)) }) {
		items := c.returnedElements(fn, env.with(Env{bindings: bind(fn.Signature(), r)}), open)
		if len(items) > 0 && !slices.ContainsFunc(items, func(it item) bool { return it.value.Expr == nil }) {
			return items
		}
	}
	name := strings.ToLower(lastName(call.Fun))
	isConstructor := strings.HasPrefix(name, "new") || strings.HasPrefix(name, "make") || strings.Contains(name, "set") || inserts(lastName(call.Fun))
	if fn == nil && !isConstructor && !hasCollection && len(call.Args) < 2 {
		return []item{{env: env}}
	}
	// Beside a list that is written out, as in NewModule("math", map[string]Func{…}), the rest are settings.
	wraps := fn != nil && slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		literal, ok := arg.(*ast.CompositeLit)
		if !ok {
			return false
		}
		_, writtenAsMap := literal.Type.(*ast.MapType)
		return writtenAsMap || !fn.IsVariadic() && isCollection(r.To(arg), env)
	})
	args := slices.DeleteFunc(slices.Clone(call.Args), func(arg ast.Expr) bool {
		if wraps && !isCollection(r.To(arg), env) {
			return true
		}
		size, ok := arg.(*ast.BasicLit)
		return ok && size.Kind == token.INT && len(call.Args) == 1
	})
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && r.To(method.X).importName() == nil {
		// As in a.Union(b).
		return append(c.elements(r.To(method.X), env, open), c.argumentElements(r, call, args, env, open)...)
	}
	return c.argumentElements(r, call, args, env, open)
}

// argumentElements takes a call's arguments for elements, and those that are collections for theirs.
func (c *Code) argumentElements(r Ref, call *ast.CallExpr, args []ast.Expr, env *Env, open []*Object) []item {
	var items []item
	for _, it := range c.literalElements(r.To(listOf(call, args)), listOf(call, args), env, open) {
		spread := call.Ellipsis.IsValid() && it.value.Expr == call.Args[len(call.Args)-1]
		if spread || isCollection(it.value, env) {
			items = append(items, c.elements(it.value, it.env, open)...)
		} else {
			items = append(items, it)
		}
	}
	return items
}

// standardElements knows the functions of the standard library that build one list from another.
func (c *Code) standardElements(r Ref, call *ast.CallExpr, function string, env *Env, open []*Object) []item {
	if len(call.Args) == 0 {
		return []item{{env: env}}
	}
	first := r.To(call.Args[0])
	var items []item
	switch function {
	case "slices.Concat":
		for _, arg := range call.Args {
			items = append(items, c.elements(r.To(arg), env, open)...)
		}
		return items
	case "maps.Keys":
		for _, it := range c.elements(first, env, open) {
			items = append(items, item{value: it.key, env: it.env})
		}
		return items
	case "slices.Clone", "slices.Collect", "slices.Sorted", "slices.Compact", "maps.Clone":
		return c.elements(first, env, open)
	case "sync.OnceValue":
		if fn := newEval(env).function(first); fn != nil {
			return c.returnedElements(fn, env, open)
		}
	case "strings.Fields":
		if text := newEval(env).name(first); text.IsString {
			for word := range strings.FieldsSeq(text.String) {
				literal := &ast.BasicLit{ValuePos: first.Expr.Pos(), Kind: token.STRING, Value: strconv.Quote(word)}
				items = append(items, item{value: r.To(literal), env: env.writtenAt(r.File, first.Expr)})
			}
			return items
		}
	}
	return []item{{env: env}}
}

func (c *Code) returnedElements(fn *Object, env *Env, open []*Object) []item {
	if slices.Contains(open, fn) || len(open) > maxRoute {
		return nil
	}
	var items []item
	for _, declaration := range fn.Declarations() {
		for _, site := range declaration.returns() {
			items = append(items, c.elements(declaration.result(site), env.through(site), append(slices.Clip(open), fn))...)
		}
	}
	return items
}

// IsCollection reports whether a variable or field may hold entries, as opposed to a function or a string.
func (o *Object) IsCollection() bool {
	if o.Kind != Var && o.Kind != Field || o.Function() != nil {
		return false
	}
	declared := o.ref(o.typ)
	if o.typ == nil {
		declared = o.ref(o.value).typeOf(0)
		if value := o.ref(o.value).Object(); value != nil && value.Kind == External {
			return false // most likely another package's function
		}
	}
	switch t := declared.underlying(0).Expr.(type) {
	case *ast.FuncType, nil:
		return false
	case *ast.Ident:
		return types.Universe.Lookup(t.Name) == nil
	}
	return true
}
