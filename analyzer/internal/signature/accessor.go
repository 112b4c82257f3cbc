package signature

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// role is the config's key for an accessor.
type role string

const (
	getsOperand   role = "operand"
	getsAttribute role = "attribute"
	getsResult    role = "result"
	setsResult    role = "set"
	testsPresent  role = "present"
	testsAbsent   role = "absent"
)

type accessor struct {
	*gocode.Object
	role role
}

// gives returns the declared type of what the accessor looks up. Its Expr is nil if that is unknown.
func (a accessor) gives() gocode.Ref {
	if a.Kind == gocode.Func && len(a.Results()) > 0 {
		return a.Results()[0].Type
	}
	return a.Element()
}

func (c *Convention) addAccessor(symbol config.Value, a accessor) error {
	for _, other := range c.accessors[a.Name] {
		if other.Object == a.Object && other.role != a.role {
			return symbol.Errorf("`%s` is under both `%s` and `%s`", symbol.Text, other.role, a.role)
		}
	}
	if a.Kind == gocode.Func && len(a.Params()) == 0 && (a.Owner == "" || a.role == getsAttribute || a.role == getsResult) {
		return symbol.Errorf("`%s` has no parameter for a name or an index", symbol.Text)
	}
	// A plain type is surely the attribute's own, and would go unchecked.
	if id := a.gives().TypeID(); a.role == getsAttribute && id != "" && id != "any" && !strings.Contains(id, ".") && !c.listed[id] {
		return symbol.Errorf("`%s` returns %s: list that in `types`, under the manifest types that it reads", symbol.Text, id)
	}
	c.accessors[a.Name], c.roles[a.role] = append(c.accessors[a.Name], a), true
	if holder := a.holder(); holder != nil {
		c.holders[holder.TypeID()] = true
	}
	if body := a.Body(); body != nil && (a.role == getsResult || a.role == setsResult) {
		for n := range ast.Preorder(body) {
			if field, ok := n.(*ast.SelectorExpr); ok {
				c.storage[field.Sel.Name] = a.role
			}
		}
	}
	return nil
}

// holder returns the type in which the accessor looks up a name or an index, or nil.
func (a accessor) holder() *gocode.Object {
	switch {
	case a.Kind == gocode.External:
	case a.Kind == gocode.Func && !slices.ContainsFunc(a.Params(), func(p gocode.Param) bool { return p.Type.IsBasicType() }):
	case a.Owner == "":
		return a.Params()[0].Type.NamedType()
	default:
		return a.File.Package.Lookup(a.Owner)
	}
	return nil
}

// accessorOf returns the accessor that an expression names, if it names one.
func (c *Convention) accessorOf(r gocode.Ref) (accessor, bool) {
	for _, a := range c.accessors[r.Name()] {
		if r.MayBe(a.Object) {
			return a, true
		}
	}
	return accessor{}, false
}
