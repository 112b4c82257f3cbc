package discover

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// role says what a list is for, and so whether a name that it lacks is likely to be a mistake.
type role int

const (
	selects    role = iota // a set, or a switch that lets the rest pass: partial by nature
	passes                 // the arguments of a function that merely takes operators
	describes              // gives each name a value, or lists them all
	dispatches             // gives each name its code
	declares               // an enum or a manifest
	implements             // functions or packages
	mirrors                // a text that repeats a list
)

// roleOf tells a set from a mapping, and that from a dispatch table, by what its entries hold.
func (l *list) roleOf() role {
	code, data := 0, 0
	for _, e := range l.names.All {
		switch {
		case !e.Go.HasValue() && l.field == "" && l.arg == nil:
		case slices.ContainsFunc(e.Go.Values, holdsCode):
			code++
		case slices.ContainsFunc(e.Go.Values, isData):
			data++
		}
	}
	switch {
	case l.field == gocode.ValueField:
		return l.valuesRole()
	case l.source == "keys" && 5*l.size() < 4*len(l.table.Entries.All):
		return selects // its names are attributes of its elements
	case 2*code > l.size():
		return dispatches
	case l.source == "calls" && !isRegistrar(l.title):
		return passes
	case 2*(code+data) > l.size(), l.source == "calls", hasWord(l.title, "all every names values strings known"):
		return describes
	}
	return selects
}

// valuesRole takes a map's values for complete where it parses their names, as "add": OpAdd does.
func (l *list) valuesRole() role {
	spelled := 0
	for _, e := range l.names.All {
		if pair, ok := e.Go.Env.At().Node().(*ast.KeyValueExpr); ok && isString(pair.Key) {
			spelled++
		}
	}
	if 2*spelled > l.size() {
		return describes
	}
	return selects
}

// isOfLanguage reports whether a list is of characters, or of Go's own types and constants. Code
// that converts values has many such lists, which are alike and need not agree.
func (l *list) isOfLanguage() bool {
	builtIn := 0
	for _, e := range l.names.All {
		switch key := e.Go.Key.Expr.(type) {
		case *ast.BasicLit:
			if key.Kind != token.STRING {
				builtIn++
			}
		case *ast.Ident, *ast.SelectorExpr, *ast.StarExpr:
			o := e.Go.Key.Object()
			if e.Key.String == "" && (types.Universe.Lookup(e.Name) != nil || o != nil && o.Kind == gocode.External && o.IsStandard()) {
				builtIn++
			}
		}
	}
	return 3*builtIn > l.size()
}

func isRegistrar(name string) bool {
	return strings.Contains(strings.ToLower(name), "regist") || hasWord(name, "define def declare install")
}

// isData is false of the values that only mark a set's members.
func isData(value gocode.Ref) bool {
	switch e := value.Expr.(type) {
	case *ast.Ident:
		return !isOneOf(e.Name, "true yes present exists member empty")
	case *ast.CompositeLit:
		return len(e.Elts) > 0
	}
	return true
}

// holdsCode reports whether a value is a function, or is made of one.
func holdsCode(value gocode.Ref) bool {
	switch e := value.Expr.(type) {
	case *ast.FuncLit:
		return true
	case *ast.UnaryExpr:
		return holdsCode(value.To(e.X))
	case *ast.KeyValueExpr:
		return holdsCode(value.To(e.Value))
	case *ast.CompositeLit:
		return slices.ContainsFunc(e.Elts, func(part ast.Expr) bool { return holdsCode(value.To(part)) })
	case *ast.CallExpr:
		return slices.ContainsFunc(e.Args, func(part ast.Expr) bool { return holdsCode(value.To(part)) })
	}
	o := value.Object()
	return o != nil && o.Kind == gocode.Func
}

// spells reports whether a list gives each name its text, as a String method does.
func (l *list) spells() bool {
	isText := func(e *table.Entry) bool {
		if e.Go != nil && e.Go.Clause != nil && len(e.Go.Clause.Body) == 1 {
			switch statement := e.Go.Clause.Body[0].(type) {
			case *ast.ReturnStmt:
				return len(statement.Results) == 1 && isString(statement.Results[0])
			case *ast.AssignStmt:
				return isString(statement.Rhs[0])
			}
		}
		return e.Go != nil && len(e.Go.Values) == 1 && isString(e.Go.Values[0].Expr)
	}
	return l.enum != nil && 4*count(l.names.All, isText) > 3*l.size()
}
