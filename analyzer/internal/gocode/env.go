package gocode

import (
	"go/ast"
	"slices"
)

// Env is the route by which an entry comes to be made: the statements that it passes through, and
// the values that loop variables and parameters have on the way. A nil *Env is the empty route.
type Env struct {
	outer *Env

	site     *Site // a statement or call that must run
	at       *Site // where the entry is written, if this step moves that
	bindings []binding
	function ast.Node // the wrapper whose parameters the bindings are of

	amends      bool     // the entry builds on any earlier one, as in `v[k] = append(v[k], x)`
	replaced    *Object  // a variable or field that loses what it held
	replacement ast.Expr // and what it holds instead
}

type binding struct {
	variable *ast.Ident
	value    Ref
	element  Ref // for an index into a list, the element there
}

const (
	maxWrappers = 8  // how many functions a name may be forwarded through
	maxRoute    = 48 // how deep loops, lists and wrappers may nest in all
)

func (e *Env) with(step Env) *Env {
	step.outer = e
	return &step
}

// through adds a statement to the route, and makes it the place of the entry.
func (e *Env) through(site Site) *Env { return e.with(Env{site: &site, at: &site}) }

// writtenAt makes a node the place of the entry.
func (e *Env) writtenAt(f *File, n ast.Node) *Env { return e.through(Site{f, []ast.Node{n}}) }

func (e *Env) lookup(o *Object) (binding, bool) {
	for ; e != nil; e = e.outer {
		for _, b := range e.bindings {
			if b.variable == o.Ident {
				return b, true
			}
		}
	}
	return binding{}, false
}

func (e *Env) sites() []Site {
	var sites []Site
	for ; e != nil; e = e.outer {
		if e.site != nil {
			sites = append(sites, *e.site)
		}
	}
	return sites
}

// At returns where the entry is written: the call, assignment or element that supplies its name.
func (e *Env) At() Site {
	for e.at == nil {
		e = e.outer
	}
	return *e.at
}

// Comment returns the commented-out code on the route, if there is any.
func (e *Env) Comment() (Site, bool) {
	for ; e != nil; e = e.outer {
		if e.site != nil && e.site.File.IsComment() {
			return *e.site, true
		}
	}
	return Site{}, false
}

// solve calls use with compute's result for each way to give values to the loop variables and
// parameters that it needs.
func solve[T any](c *Code, env *Env, compute func(*eval) T, use func(T, *Env)) {
	defer c.enter()()
	ev := newEval(env)
	result := compute(ev)
	if ev.needed == nil || c.budget <= 0 || c.nesting >= c.maxNesting {
		use(result, ev.env)
		return
	}
	routes := c.turns
	if ev.needed.Kind == parameter {
		routes = c.callers
	}
	c.budget--
	envs := routes(ev)
	if c.budget -= len(envs); c.budget <= 0 {
		use(result, ev.env)
		return
	}
	for _, next := range envs {
		solve(c, next, compute, use)
	}
}

// enter counts a level of work, and returns the function that leaves it. Each question from
// outside has a budget of its own, so that one hopeless entry does not spoil the others.
func (c *Code) enter() (leave func()) {
	if c.nesting == 0 {
		c.budget = maxExpansions
	}
	c.nesting++
	return func() { c.nesting-- }
}

// turns returns a route for each turn of the loop that declares the needed variable.
func (c *Code) turns(ev *eval) []*Env {
	loop, _ := ev.needed.Node.(*ast.RangeStmt)
	key, _ := loop.Key.(*ast.Ident)
	value, _ := loop.Value.(*ast.Ident)
	var envs []*Env
	for _, item := range c.elements(ev.needed.ref(loop.X), ev.env, nil) {
		step := Env{bindings: []binding{{key, item.key, item.value}, {value, item.value, Ref{}}}}
		// A name that the loop computes, or that nobody knows, is reported where it is used.
		if ev.joined || item.value.Expr == nil && item.key.Expr == nil {
			at := ev.env.At()
			step.at = &at
		}
		envs = append(envs, item.env.with(step))
	}
	return envs
}

// callers returns a route for each call of the function that declares the needed parameter.
func (c *Code) callers(ev *eval) []*Env {
	param := ev.needed
	var signature *ast.FuncType
	var uses []Site
	switch fn := param.Node.(type) {
	case *ast.FuncLit:
		signature, uses = fn.Type, []Site{param.site}
	case *ast.FuncDecl:
		signature = fn.Type
		if o := param.File.Declares(fn); o != nil {
			uses = c.Uses(o)
		}
	}
	unknown := ev.env.with(Env{bindings: []binding{{variable: param.Ident}}})
	entered := append(ev.env.functions(), param.Node)
	if len(entered) > maxWrappers {
		return []*Env{unknown}
	}
	calls, escapes := c.Calls(uses)
	var envs []*Env
	called, unseen := false, len(escapes) > 0
	for _, site := range calls {
		bindings := bind(signature, site.ref(site.Node().(ast.Expr)))
		if slices.ContainsFunc(site.Stack, func(n ast.Node) bool { return slices.Contains(entered, n) }) {
			// A recursive call that passes its own parameter on adds nothing, and one that changes it has no end.
			i := slices.IndexFunc(bindings, func(b binding) bool { return b.variable == param.Ident })
			passed := bindings[i].value.localObject()
			if _, literal := bindings[i].value.Expr.(*ast.BasicLit); !literal {
				unseen = unseen || (passed == nil || passed.Kind != parameter) && !site.File.IsComment()
				continue
			}
		}
		envs = append(envs, ev.env.through(site).with(Env{bindings: bindings, function: param.Node}))
		called = called || !site.File.IsComment()
	}
	// A function that only forwards its argument, and that nobody calls, makes no entry.
	if unseen || !called && (ev.joined || ev.derived) {
		envs = append(envs, unknown)
	}
	return envs
}

// functions returns the wrappers whose callers the route goes on to.
func (e *Env) functions() []ast.Node {
	var functions []ast.Node
	for ; e != nil; e = e.outer {
		if e.function != nil {
			functions = append(functions, e.function)
		}
	}
	return functions
}

// Declares returns the function or method that one of the file's declarations is, or nil.
func (f *File) Declares(node ast.Decl) *Object {
	decl, ok := node.(*ast.FuncDecl)
	if !ok {
		return nil
	}
	if decl.Recv != nil && len(decl.Recv.List) > 0 {
		return f.Package.Lookup(lastName(decl.Recv.List[0].Type) + "." + decl.Name.Name)
	}
	return f.Package.Lookup(decl.Name.Name)
}

// bind pairs a function's parameters with a call's arguments.
func bind(signature *ast.FuncType, r Ref) []binding {
	call, _ := r.Expr.(*ast.CallExpr)
	var bindings []binding
	for _, field := range fieldsOf(signature.Params) {
		for _, name := range field.Names {
			b, rest := binding{variable: name}, call.Args[min(len(bindings), len(call.Args)):]
			if _, variadic := field.Type.(*ast.Ellipsis); variadic && !call.Ellipsis.IsValid() {
				b.value = r.To(listOf(call, rest))
			} else if len(rest) > 0 {
				b.value = r.To(rest[0])
			}
			bindings = append(bindings, b)
		}
	}
	return bindings
}

// listOf returns some of a call's arguments as the list literal that they amount to.
func listOf(call *ast.CallExpr, args []ast.Expr) *ast.CompositeLit {
	return &ast.CompositeLit{Type: &ast.ArrayType{Lbrack: call.Lparen, Elt: ast.NewIdent("any")}, Lbrace: call.Lparen, Elts: args, Rbrace: call.Rparen}
}
