package gocode

import (
	"go/ast"
	"go/token"
	"slices"
	"sort"
)

// scope holds the locals of one top-level declaration, by name and in source order.
type scope map[string][]*Object

func (s scope) lookup(name string, pos token.Pos) *Object {
	locals := s[name]
	before := sort.Search(len(locals), func(i int) bool { return locals[i].Ident.Pos() > pos })
	for _, o := range slices.Backward(locals[:before]) {
		if o.from <= pos && pos < o.to || o.Ident.Pos() == pos {
			return o
		}
	}
	return nil
}

// local returns the local that a name means at a position, or nil.
func (f *File) local(name string, pos token.Pos) *Object {
	if decl := f.declAt(pos); decl != nil {
		if o := f.scopeOf(decl).lookup(name, pos); o != nil {
			return o
		}
	}
	if f.host != nil {
		return f.host.local(name, pos+token.Pos(f.shift))
	}
	return nil
}

func (f *File) declAt(pos token.Pos) ast.Decl {
	decls := f.Syntax.Decls
	if i := sort.Search(len(decls), func(i int) bool { return decls[i].Pos() > pos }); i > 0 {
		return decls[i-1]
	}
	return nil
}

// Locals returns the variables that a function declares, in no order.
func (o *Object) Locals() []*Object {
	var variables []*Object
	if decl, ok := o.Node.(*ast.FuncDecl); ok {
		for _, locals := range o.File.scopeOf(decl) {
			variables = append(variables, locals...)
		}
	}
	return slices.DeleteFunc(variables, func(local *Object) bool { return local.Kind != Var })
}

func (f *File) scopeOf(decl ast.Decl) scope {
	if s, ok := f.scopes[decl]; ok {
		return s
	}
	s := scope{}
	ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
		for _, o := range f.localsOf(n, stack) {
			o.File, o.Name, o.local = f, o.Ident.Name, true
			s[o.Name] = append(s[o.Name], o)
		}
		for _, name := range AssignedNames(n) {
			if o := s.lookup(name.Name, name.Pos()); o != nil {
				o.assigned = true
			}
		}
		if statement, ok := n.(*ast.AssignStmt); ok {
			s.noteSetters(statement)
		}
		return true
	})
	if f.scopes == nil {
		f.scopes = map[ast.Decl]scope{}
	}
	f.scopes[decl] = s
	return s
}

func (s scope) noteSetters(statement *ast.AssignStmt) {
	for i, target := range statement.Lhs {
		field, ok := target.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		if name, ok := field.X.(*ast.Ident); ok && s.lookup(name.Name, name.Pos()) != nil {
			o := s.lookup(name.Name, name.Pos())
			var value ast.Expr
			if statement.Tok == token.ASSIGN && len(statement.Lhs) == len(statement.Rhs) {
				value = statement.Rhs[i]
			}
			if o.setters == nil {
				o.setters = map[string][]ast.Expr{}
			}
			o.setters[field.Sel.Name] = append(o.setters[field.Sel.Name], value)
		}
	}
}

// localsOf returns what one node declares.
func (f *File) localsOf(n ast.Node, stack []ast.Node) []*Object {
	var locals []*Object
	from, to := token.NoPos, token.NoPos
	addFields := func(kind Kind, list *ast.FieldList) {
		for _, field := range fieldsOf(list) {
			for _, name := range field.Names {
				locals = append(locals, &Object{Kind: kind, Ident: name, Node: n, typ: field.Type})
			}
		}
	}
	switch n := n.(type) {
	case *ast.FuncDecl:
		addFields(receiver, n.Recv)
		addFields(parameter, n.Type.Params)
		addFields(Var, n.Type.Results)
		from, to = n.Type.End(), n.End()
	case *ast.FuncLit:
		addFields(parameter, n.Type.Params)
		for _, o := range locals {
			o.site = Site{f, append(slices.Clone(stack), n)}
		}
		addFields(Var, n.Type.Results)
		from, to = n.Type.End(), n.End()
	case *ast.RangeStmt:
		for _, e := range []ast.Expr{n.Key, n.Value} {
			if name, ok := e.(*ast.Ident); ok && n.Tok == token.DEFINE {
				locals = append(locals, &Object{Kind: loopVariable, Ident: name, Node: n})
			}
		}
		from, to = n.Body.Pos(), n.End()
	case *ast.AssignStmt:
		for i, e := range n.Lhs {
			if name, ok := e.(*ast.Ident); ok && n.Tok == token.DEFINE {
				o := &Object{Kind: Var, Ident: name, Node: n}
				o.initialize(i, len(n.Lhs), n.Rhs)
				locals = append(locals, o)
			}
		}
		from, to = n.End(), blockEnd(stack)
	case *ast.DeclStmt:
		if decl, ok := n.Decl.(*ast.GenDecl); ok {
			locals = f.specs(decl)
		}
		from, to = n.Pos(), blockEnd(stack)
	}
	for _, o := range locals {
		o.from, o.to = from, to
	}
	return locals
}

func fieldsOf(list *ast.FieldList) []*ast.Field {
	if list == nil {
		return nil
	}
	return list.List
}

func blockEnd(stack []ast.Node) token.Pos {
	for _, n := range slices.Backward(stack) {
		switch n.(type) {
		case *ast.BlockStmt, *ast.IfStmt, *ast.ForStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.CaseClause, *ast.CommClause:
			return n.End()
		}
	}
	return token.NoPos
}

// AssignedNames returns the variables that a node changes, or may change through a pointer.
func AssignedNames(n ast.Node) []*ast.Ident {
	var targets []ast.Expr
	switch n := n.(type) {
	case *ast.AssignStmt:
		if n.Tok != token.DEFINE {
			targets = n.Lhs
		}
	case *ast.IncDecStmt:
		targets = []ast.Expr{n.X}
	case *ast.RangeStmt:
		if n.Tok == token.ASSIGN {
			targets = []ast.Expr{n.Key, n.Value}
		}
	case *ast.CallExpr:
		for _, arg := range n.Args {
			if address, ok := arg.(*ast.UnaryExpr); ok && address.Op == token.AND {
				targets = append(targets, address.X)
			}
		}
	}
	var names []*ast.Ident
	for _, target := range targets {
		if name, ok := target.(*ast.Ident); ok {
			names = append(names, name)
		}
	}
	return names
}
