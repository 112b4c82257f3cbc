package gocode

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// function returns the function with a body that a value is, or nil. A function literal gets an
// object with no name, so compare functions by their Node.
func (ev *eval) function(r Ref) *Object {
	r = ev.follow(r)
	if literal, ok := r.Expr.(*ast.FuncLit); ok {
		return &Object{Kind: Func, File: r.File, Node: literal, typ: literal.Type}
	}
	if o := r.Object(); o != nil && o.Kind == Func && o.Body() != nil {
		return o
	}
	return nil
}

// Function returns the function that an object is, or that a variable holds, or nil.
func (o *Object) Function() *Object {
	switch {
	case o.Kind == Func:
		return o
	case o.Kind == Var && o.value != nil:
		return newEval(nil).function(o.ref(o.value))
	}
	return nil
}

// Signature returns a function's type.
func (o *Object) Signature() *ast.FuncType {
	signature, _ := o.typ.(*ast.FuncType)
	return signature
}

// Body returns a function's body, or nil if it has none.
func (o *Object) Body() *ast.BlockStmt {
	switch fn := o.Node.(type) {
	case *ast.FuncDecl:
		return fn.Body
	case *ast.FuncLit:
		return fn.Body
	}
	return nil
}

// IsVariadic reports whether a function takes any number of last arguments.
func (o *Object) IsVariadic() bool {
	return slices.ContainsFunc(fieldsOf(o.Signature().Params), func(field *ast.Field) bool {
		_, variadic := field.Type.(*ast.Ellipsis)
		return variadic
	})
}

// NameParameter returns the index of the first parameter or, where that is plainly no name, as in
// Register(r *Registry, name string), of the first string.
func (o *Object) NameParameter() int {
	if o.Signature() == nil {
		return 0
	}
	index := 0
	for i, field := range fieldsOf(o.Signature().Params) {
		if i == 0 {
			_, isPointer := field.Type.(*ast.StarExpr)
			switch o.ref(field.Type).underlying(0).Expr.(type) {
			case *ast.FuncType, *ast.MapType, *ast.StructType, *ast.InterfaceType:
			default:
				if !isPointer {
					return 0
				}
			}
		}
		if strings.TrimLeft(types.ExprString(field.Type), ".[]") == "string" {
			return index
		}
		index += max(len(field.Names), 1)
	}
	return 0
}

// returns gives a function's own return statements.
func (o *Object) returns() []Site {
	var sites []Site
	if body := o.Body(); body != nil {
		ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
			if _, ok := n.(*ast.ReturnStmt); ok {
				sites = append(sites, Site{o.File, append(slices.Clone(stack), n)})
			}
			_, nested := n.(*ast.FuncLit)
			return !nested
		})
	}
	return sites
}

// result returns the first value that a return statement gives.
func (o *Object) result(site Site) Ref {
	if statement, _ := site.Node().(*ast.ReturnStmt); len(statement.Results) > 0 {
		return o.ref(statement.Results[0])
	}
	if results := fieldsOf(o.Signature().Results); len(results) > 0 && len(results[0].Names) > 0 {
		return o.ref(results[0].Names[0])
	}
	return Ref{}
}

// Function returns the function that is the entry's value, or nil if it has none or several.
func (e Entry) Function() *Object {
	var found *Object
	for _, value := range e.Values {
		if fn := newEval(e.Env).function(value); fn != nil {
			if found != nil {
				return nil
			}
			found = fn
		}
	}
	return found
}

// Mentions returns the identifiers with a wanted name that stand anywhere in the entry's value.
func (e Entry) Mentions(wanted func(name string) bool) []Ref {
	var found []Ref
	ev := newEval(e.Env)
	seen := map[ast.Node]bool{}
	var visit func(f *File, root ast.Node)
	visit = func(f *File, root ast.Node) {
		if seen[root] {
			return
		}
		seen[root] = true
		_, inBody := root.(*ast.FuncLit)
		for _, r := range f.references(root) {
			if wanted(r.Name()) {
				found = append(found, r)
			}
			if !inBody && e.Clause == nil && types.Universe.Lookup(r.Name()) == nil {
				if next, moved := ev.step(r); moved && next.Expr != nil {
					visit(next.File, next.Expr)
				}
			}
		}
	}
	for _, value := range e.Values {
		visit(value.File, value.Expr)
	}
	if e.Clause != nil {
		for _, statement := range e.Clause.Body {
			visit(e.Env.At().File, statement)
		}
	}
	return found
}

// references returns the identifiers and selectors under a node that refer to something.
func (f *File) references(root ast.Node) []Ref {
	var found []Ref
	ast.PreorderStack(root, []ast.Node{nil}, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			found = append(found, Ref{File: f, Expr: n})
		case *ast.IndexExpr:
			// One element of a list says nothing of the others.
			if list, ok := n.X.(*ast.Ident); ok {
				if o := f.lookup(list); o != nil && o.Kind != Func && o.Kind != Type {
					found = append(found, Ref{File: f, Expr: n})
					return false
				}
			}
		case *ast.Ident:
			parent := stack[len(stack)-1]
			if _, selected := parent.(*ast.SelectorExpr); !selected && !isDeclaration(n, parent) {
				found = append(found, Ref{File: f, Expr: n})
			}
		}
		return true
	})
	return found
}
