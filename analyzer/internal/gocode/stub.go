package gocode

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// Placeholder says in what way a function is only a placeholder, or returns "". A function that is
// real on any platform is none.
func (o *Object) Placeholder() string {
	reason := ""
	for _, fn := range o.Declarations() {
		if reason = fn.placeholder(); reason == "" {
			return ""
		}
	}
	return reason
}

func (o *Object) placeholder() string {
	if o.Body() == nil || o.File.Err != nil {
		return ""
	}
	work := slices.DeleteFunc(slices.Clone(o.Body().List), doesNothing)
	if len(work) == 0 {
		return "its body is empty"
	}
	if statement, ok := work[0].(*ast.ReturnStmt); ok && !slices.ContainsFunc(statement.Results, o.isRealResult) {
		return "its body is only `" + strings.Join(strings.Fields(o.File.Source(statement)), " ") + "`"
	}
	if Panics(work[0]) {
		return "it panics on every path"
	}
	if !ends(work) {
		return ""
	}
	returns := o.returns()
	if len(returns) == 0 {
		return "it panics on every path"
	}
	if !slices.ContainsFunc(returns, func(site Site) bool { return !saysNotImplemented(site.File, site.Node(), 0) }) {
		return `it returns a "not implemented" error on every path`
	}
	return ""
}

// doesNothing is true of `_ = x` and of `var zero T`.
func doesNothing(statement ast.Stmt) bool {
	switch s := statement.(type) {
	case *ast.EmptyStmt:
		return true
	case *ast.AssignStmt:
		return !slices.ContainsFunc(s.Lhs, func(e ast.Expr) bool { return !isBuiltin(e, "_") }) && !hasCall(s)
	case *ast.DeclStmt:
		for n := range ast.Preorder(s) {
			if spec, ok := n.(*ast.ValueSpec); ok && spec.Values != nil {
				return false
			}
		}
		return true
	}
	return false
}

func hasCall(root ast.Node) bool {
	for n := range ast.Preorder(root) {
		if _, ok := n.(*ast.CallExpr); ok {
			return true
		}
	}
	return false
}

// isRealResult is false of true and of zero values. &T{} is real: it is how constructors are written.
func (o *Object) isRealResult(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if local := o.ref(e).localObject(); local != nil {
			return local.Kind != Var || local.value != nil || local.Ident.Pos() < o.Node.Pos()
		}
		return e.Name != "nil" && e.Name != "true" && e.Name != "false"
	case *ast.BasicLit:
		return len(e.Value) > 2 && e.Kind == token.STRING || e.Kind != token.STRING && strings.Trim(e.Value, "0.") != ""
	case *ast.CompositeLit:
		// An empty struct that is returned as an interface is an implementation of it.
		results := fieldsOf(o.Signature().Results)
		return len(e.Elts) > 0 || !slices.ContainsFunc(results, func(f *ast.Field) bool { return lastName(f.Type) == lastName(e.Type) })
	case *ast.StarExpr:
		call, ok := e.X.(*ast.CallExpr)
		return !ok || !isBuiltin(call.Fun, "new")
	}
	return true
}

// ends reports whether every path through the statements returns or panics.
func ends(statements []ast.Stmt) bool {
	if len(statements) == 0 {
		return false
	}
	switch s := statements[len(statements)-1].(type) {
	case *ast.ReturnStmt:
		return true
	case *ast.BlockStmt:
		return ends(s.List)
	case *ast.IfStmt:
		return s.Else != nil && ends(s.Body.List) && ends([]ast.Stmt{s.Else})
	case *ast.SwitchStmt:
		return clausesEnd(s.Body)
	case *ast.TypeSwitchStmt:
		return clausesEnd(s.Body)
	default:
		return Panics(s)
	}
}

func clausesEnd(body *ast.BlockStmt) bool {
	hasDefault := false
	for _, statement := range body.List {
		clause, ok := statement.(*ast.CaseClause)
		if !ok || !ends(clause.Body) {
			return false
		}
		hasDefault = hasDefault || clause.List == nil
	}
	return hasDefault
}

// Panics reports whether a statement is a call that is known by its name never to return.
func Panics(statement ast.Stmt) bool {
	if s, ok := statement.(*ast.ExprStmt); ok {
		if call, ok := s.X.(*ast.CallExpr); ok {
			return slices.Contains([]string{"panic", "Panic", "Panicf", "Panicln", "Fatal", "Fatalf", "Fatalln"}, lastName(call.Fun))
		}
	}
	return false
}

// saysNotImplemented looks at the words in an expression, and in the variables that it names.
func saysNotImplemented(f *File, root ast.Node, depth int) bool {
	found := false
	ast.Inspect(root, func(n ast.Node) bool {
		text := ""
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.BasicLit:
			text = n.Value
		case *ast.Ident:
			text = n.Name
			if depth < 2 && strings.HasPrefix(strings.ToLower(n.Name), "err") {
				if o := f.lookup(n); o != nil && o.value != nil && !o.assigned {
					found = found || saysNotImplemented(o.File, o.value, depth+1)
				}
			}
		}
		text = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), " ", ""), "_", "")
		found = found || strings.Contains(strings.ReplaceAll(text, "yet", ""), "notimplemented") || strings.Contains(text, "unimplemented")
		return !found
	})
	return found
}

// YieldsPlaceholder reports whether an object is a placeholder, or a function that returns one.
func (o *Object) YieldsPlaceholder() bool {
	fn := o.Function()
	if fn == nil {
		return false
	}
	return fn.Placeholder() != "" || slices.ContainsFunc(fn.returns(), func(site Site) bool {
		made := newEval(nil).function(fn.result(site))
		return made != nil && made.Placeholder() != ""
	})
}

// IsPlaceholderClause reports whether a case clause would be a placeholder as a function's body.
func (f *File) IsPlaceholderClause(clause *ast.CaseClause) bool {
	literal := &ast.FuncLit{Type: &ast.FuncType{Func: clause.Pos()}, Body: &ast.BlockStmt{List: clause.Body}}
	return (&Object{Kind: Func, File: f, Node: literal, typ: literal.Type}).placeholder() != ""
}

// HasPlaceholderMethods reports whether all of a type's methods are placeholders, or one gives up.
// That some do nothing is usual.
func (o *Object) HasPlaceholderMethods() bool {
	methods, idle := o.interfaceMethods(), 0
	for _, method := range methods {
		if reason := method.Placeholder(); strings.HasSuffix(reason, "on every path") || saysNotImplemented(method.File, method.Node, 0) && reason != "" {
			return true
		} else if reason != "" {
			idle++
		}
	}
	return idle > 0 && idle == len(methods)
}
