package discover

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// vocabulary holds the names of a project's enum members and functions, in whatever package.
type vocabulary struct {
	constants map[string]bool
	functions map[string]bool // true for those whose names say that they register something
}

func (s *survey) vocabulary() vocabulary {
	known := vocabulary{map[string]bool{}, map[string]bool{}}
	for _, f := range s.files {
		for _, o := range f.Objects() {
			if o.Kind == gocode.Func {
				known.functions[o.Name] = isRegistrar(o.Name)
			} else if e := s.enums[o]; e != nil && len(e.constants) >= minNames {
				known.constants[o.Name] = true
			}
		}
	}
	return known
}

// mayBeCode is the guess at [holdsCode] that spellings allow.
func (v vocabulary) mayBeCode(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncLit, *ast.CompositeLit, *ast.UnaryExpr:
		return true
	case *ast.CallExpr:
		return slices.ContainsFunc(e.Args, v.mayBeCode)
	}
	_, isFunction := v.functions[spelling(e)]
	return isFunction
}

// mayBeFixed is the guess at [survey.isFixed] that spellings allow.
func (v vocabulary) mayBeFixed(e ast.Expr) bool {
	if conversion, ok := e.(*ast.CallExpr); ok && len(conversion.Args) == 1 {
		e = conversion.Args[0]
	}
	return v.constants[spelling(e)] || isString(e) && mayName(e)
}

// spelling returns the last identifier of a name, or a string with its quotes.
func spelling(e ast.Expr) string {
	if literal, ok := e.(*ast.BasicLit); ok {
		return literal.Value
	}
	return gocode.Ref{Expr: e}.Name()
}

func isLongLiteral(e ast.Expr) bool {
	literal, ok := e.(*ast.CompositeLit)
	if !ok || len(literal.Elts) < minStrings {
		return false
	}
	switch literal.Type.(type) {
	case *ast.ArrayType, *ast.MapType:
		return true
	}
	return false
}

func isNumber(e ast.Expr) bool {
	literal, ok := e.(*ast.BasicLit)
	return ok && literal.Kind != token.STRING
}

// mayName reports whether an expression looks like an operator's name.
func mayName(e ast.Expr) bool {
	const maxLength = 64
	switch e := e.(type) {
	case *ast.BasicLit:
		return e.Kind == token.STRING && len(e.Value) > 2 && len(e.Value) < maxLength && !strings.ContainsAny(e.Value, " \n")
	case *ast.Ident:
		return !isOneOf(e.Name, "true false nil")
	case *ast.SelectorExpr:
		return true
	case *ast.CallExpr:
		return len(e.Args) == 1 && isOneOf(spelling(e.Fun), "string int byte uint8 uint16 uint32 int32") && mayName(e.Args[0])
	}
	return false
}

func isString(e ast.Expr) bool { return strings.HasPrefix(spelling(e), `"`) }
