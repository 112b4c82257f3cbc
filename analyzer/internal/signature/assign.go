package signature

import (
	"go/ast"
	"go/constant"
	"go/token"

	"github.com/opvet/opvet/manifest/source"
)

func (w *walker) assignment(s *ast.AssignStmt) {
	values := w.evalAll(s.Rhs, len(s.Lhs))
	for i, target := range s.Lhs {
		if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
			w.lose(values[i])
			values[i] = value{tells: w.eval(target).tells}
		}
		w.assign(target, values[i])
	}
}

func (w *walker) declaration(s *ast.DeclStmt) {
	decl, ok := s.Decl.(*ast.GenDecl)
	if !ok || decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		spec, _ := spec.(*ast.ValueSpec)
		values := w.evalAll(spec.Values, len(spec.Names))
		for i, name := range spec.Names {
			if len(spec.Values) == 0 {
				values[i] = w.zero(spec.Type)
			}
			w.assign(name, values[i])
		}
	}
}

func (w *walker) zero(typ ast.Expr) value {
	if w.ref(typ).TypeID() == "bool" {
		return constantOf(constant.MakeBool(false), source.Pos{})
	}
	return value{kind: null}
}

func (w *walker) assign(target ast.Expr, v value) {
	if w.reach == never {
		return
	}
	if name, ok := ast.Unparen(target).(*ast.Ident); ok {
		if o := w.ref(name).Object(); o != nil && o.IsLocal() {
			w.vars[o] = v
			return
		} else if name.Name == "_" {
			return
		}
	}
	w.lose(v)
	w.loseAll(target)
	for n := range ast.Preorder(target) {
		if field, ok := n.(*ast.SelectorExpr); ok && w.storage[field.Sel.Name] != "" {
			w.setsAny = true // it does by hand what an accessor does
		}
	}
}

// forget is for a variable that may change out of the walk's sight.
func (w *walker) forget(name *ast.Ident) {
	o := w.ref(name).Object()
	if v, known := w.vars[o]; known {
		delete(w.vars, o)
		w.lose(v)
	}
}
