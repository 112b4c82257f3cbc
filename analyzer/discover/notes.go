package discover

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// notes is what one pass over a file's syntax finds. It resolves no names, so files can be read side by side.
type notes struct {
	known       vocabulary
	generated   bool
	collections []place    // literals and constructors with several elements
	writes      []place    // v[k] = x, v = append(v, x) and v.Add(k)
	switches    []ast.Decl // the declarations that have a large switch
	calls       map[slot][]*ast.CallExpr
	limits      []string        // the names that are an array's length, or that a loop counts up to
	compared    map[string]bool // the names and quoted strings on either side of == and !=, and the asserted types
	bounds      map[string]bool // the names on either side of < and its like
}

// place is an expression that is stored somewhere.
type place struct {
	decl   ast.Decl
	target ast.Expr // nil for what decl returns
	fields []string // within target
	sample ast.Expr // an element, with its key if it has one
	value  ast.Expr
}

// slot is one argument of the functions of one name.
type slot struct {
	function string
	arg      int
}

func (n *notes) isGenerated() bool { return n != nil && n.generated }

// maxNameArg is the last position at which a call is expected to take an operator.
const maxNameArg = 2

func takeNotes(f *gocode.File, known vocabulary) *notes {
	n := &notes{known: known, generated: ast.IsGenerated(f.Syntax), calls: map[slot][]*ast.CallExpr{}, compared: map[string]bool{}, bounds: map[string]bool{}}
	for _, decl := range f.Syntax.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.ValueSpec:
				for i, value := range node.Values[:min(len(node.Values), len(node.Names))] {
					n.stored(place{decl: decl, target: node.Names[i]}, value)
				}
			case *ast.AssignStmt:
				for i, value := range node.Rhs[:min(len(node.Rhs), len(node.Lhs))] {
					n.assigned(decl, node.Lhs[i], value)
				}
			case *ast.ReturnStmt:
				if len(node.Results) > 0 {
					n.stored(place{decl: decl}, node.Results[0])
				}
			case *ast.SwitchStmt:
				n.switched(decl, node.Body)
			case *ast.TypeSwitchStmt:
				n.switched(decl, node.Body)
			case *ast.CallExpr:
				n.called(decl, node)
			case *ast.BinaryExpr:
				n.compares(node)
			case *ast.TypeAssertExpr:
				n.compared[spelling(node.Type)] = true
			case *ast.ArrayType:
				n.limitedBy(node.Len)
			case *ast.ForStmt:
				if condition, ok := node.Cond.(*ast.BinaryExpr); ok && condition.Op == token.LSS {
					n.limitedBy(condition.Y)
				}
			case *ast.CompositeLit:
				return len(node.Elts) == 0 || !isNumber(node.Elts[0])
			}
			return true
		})
	}
	return n
}

func (n *notes) compares(e *ast.BinaryExpr) {
	if e.Op.Precedence() != token.EQL.Precedence() {
		return
	}
	noted := n.bounds
	if e.Op == token.EQL || e.Op == token.NEQ {
		noted = n.compared
	}
	for _, side := range []ast.Expr{e.X, e.Y} {
		if n.known.mayBeFixed(side) {
			noted[spelling(side)] = true
		}
	}
}

func (n *notes) limitedBy(e ast.Expr) {
	if name := (gocode.Ref{Expr: e}).Name(); name != "" {
		n.limits = append(n.limits, name)
	}
}

func (n *notes) assigned(decl ast.Decl, target, value ast.Expr) {
	if index, ok := target.(*ast.IndexExpr); ok {
		if n.known.mayBeFixed(index.Index) {
			n.writes = append(n.writes, place{decl: decl, target: index.X, sample: index.Index})
		}
		return
	}
	if call, ok := value.(*ast.CallExpr); ok && spelling(call.Fun) == "append" && len(call.Args) == 2 && isSetup(decl) {
		n.writes = append(n.writes, place{decl: decl, target: target, sample: call.Args[1]})
	}
	n.stored(place{decl: decl, target: target}, value)
}

// isSetup reports whether a declaration runs once, at the start. What other code appends is data.
func isSetup(decl ast.Decl) bool {
	fn, ok := decl.(*ast.FuncDecl)
	return !ok || hasWord(fn.Name.Name, "init setup") || isRegistrar(fn.Name.Name)
}

// stored notes a value if it is a collection, or a struct with collections in its fields.
func (n *notes) stored(at place, value ast.Expr) {
	const minArguments = 4
	at.value = value
	switch value := value.(type) {
	case *ast.UnaryExpr:
		n.stored(at, value.X)
	case *ast.CallExpr:
		if len(value.Args) >= minArguments && at.target != nil && count(value.Args[1:], n.known.mayBeFixed) == len(value.Args)-1 {
			at.sample = value.Args[1]
			n.collections = append(n.collections, at)
		} else if len(value.Args) == 1 {
			n.stored(at, value.Args[0])
		} else if i := slices.IndexFunc(value.Args, isLongLiteral); i >= 0 {
			n.stored(at, value.Args[i]) // as in append([]Rule{…}, defaults...)
		}
	case *ast.CompositeLit:
		// Functions have very many short lists.
		_, inFunction := at.decl.(*ast.FuncDecl)
		if size := len(value.Elts); size > 0 && (!inFunction || size >= minNames-1) && !isNumber(value.Elts[0]) {
			at.sample = value.Elts[size/2]
			n.collections = append(n.collections, at)
		}
		if _, isMap := value.Type.(*ast.MapType); isMap || value.Type == nil || at.target == nil {
			return
		}
		for _, element := range value.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				if _, isArray := value.Type.(*ast.ArrayType); !isArray && token.IsIdentifier(spelling(pair.Key)) {
					inner := at
					inner.fields = slices.Concat(at.fields, []string{spelling(pair.Key)})
					n.stored(inner, pair.Value)
				}
			}
		}
	}
}

func (n *notes) switched(decl ast.Decl, body *ast.BlockStmt) {
	const minLabels = minNames - 1
	labels := 0
	for _, statement := range body.List {
		if clause, ok := statement.(*ast.CaseClause); ok {
			labels += count(clause.List, func(label ast.Expr) bool { return !isNumber(label) && types.Universe.Lookup(spelling(label)) == nil })
		}
	}
	if labels >= minLabels && (len(n.switches) == 0 || n.switches[len(n.switches)-1] != decl) {
		n.switches = append(n.switches, decl)
	}
}

func (n *notes) called(decl ast.Decl, call *ast.CallExpr) {
	known := n.known
	function := spelling(call.Fun)
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && len(call.Args) > 0 && known.mayBeFixed(call.Args[0]) && isOneOf(function, "Add Insert Store Set Put") {
		n.writes = append(n.writes, place{decl: decl, target: method.X, sample: call.Args[0]})
	}
	registers, isKnown := known.functions[function]
	if !isKnown {
		return
	}
	for i, arg := range call.Args[:min(len(call.Args), maxNameArg+1)] {
		var named bool
		switch arg := arg.(type) {
		case *ast.BasicLit:
			named = mayName(arg) && (registers || slices.ContainsFunc(call.Args, known.mayBeCode))
		case *ast.Ident, *ast.SelectorExpr:
			named = known.constants[spelling(arg)] || len(call.Args) == 1 && registers
		case *ast.CallExpr:
			named = len(call.Args) == 1 && registers
		case *ast.CompositeLit, *ast.UnaryExpr:
			named = registers
		}
		if named {
			n.calls[slot{function, i}] = append(n.calls[slot{function, i}], call)
		}
	}
}
