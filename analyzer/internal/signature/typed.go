package signature

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/manifest"
)

// IsTyped reports whether a function's own parameters and results stand for its operator's.
func (c *Convention) IsTyped(fn *gocode.Object) bool {
	isListed := func(p gocode.Param) bool { return c.listed[p.Type.TypeID()] }
	isArgument := func(p gocode.Param) bool { return len(c.Context) > 0 && !c.IsContext(p) || isListed(p) }
	return c.HasTypes() && (slices.ContainsFunc(fn.Params(), isArgument) || slices.ContainsFunc(returned(fn), isListed))
}

// HasTypes reports whether the config maps any manifest type.
func (c *Convention) HasTypes() bool { return len(c.types) > 0 }

// SetsResults reports whether a function gives its operator's results through accessors, and does not return them.
func (c *Convention) SetsResults(fn *gocode.Object) bool {
	return (c.roles[getsResult] || c.roles[setsResult]) && (len(returned(fn)) == 0 || !c.IsTyped(fn))
}

// IsContext reports whether a parameter stands for no argument.
func (c *Convention) IsContext(p gocode.Param) bool {
	id := p.Type.TypeID()
	return hasType(c.Context, id) || c.holders[strings.TrimPrefix(id, "*")] && !c.listed[id]
}

func returned(fn *gocode.Object) []gocode.Param {
	results := fn.Results()
	return results[:len(results)-len(fn.Status())]
}

// Fold returns the form in which a parameter's name is compared with an argument's.
func Fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// indexOf finds the name that an identifier stands for. Of two that differ only in case and
// underscores, that is the one that it spells exactly.
func indexOf(list []string, identifier string) int {
	if at := slices.Index(list, identifier); at >= 0 {
		return at
	}
	return slices.IndexFunc(list, func(name string) bool { return Fold(name) == Fold(identifier) })
}

// parameters checks those of a typed function, and returns what each holds when the walk starts.
func (m *comparison) parameters(typed bool) []value {
	params, all := m.fn.Params(), m.argNames(func(manifest.Arg) bool { return true })
	bound := make([]value, len(params))
	for i, p := range params {
		if !typed || m.IsContext(p) {
			bound[i] = value{kind: context}
			continue
		}
		if p.Name == nil || p.Name.Name == "_" {
			continue
		}
		claim := Claim{m.fn.File.Pos(p.Name.Pos()), "parameter " + p.Name.Name}
		at := indexOf(all, p.Name.Name)
		if at < 0 {
			f := m.unknown(claim, "argument", p.Name.Name, "args", all)
			if !m.listed[p.Type.TypeID()] {
				f.Advice += "; if it stands for no argument, add its type to the config's `context`"
			}
		} else if m.parameterType(claim, p, m.op.Args[at]) && m.op.Args[at].IsOperand() && m.canTest(p.Type) {
			bound[i] = value{kind: operand, index: at}
		}
	}
	return bound
}

func (m *comparison) parameterType(claim Claim, p gocode.Param, arg manifest.Arg) (fits bool) {
	id, written := p.Type.TypeID(), types.ExprString(p.Type.Expr)
	var f *Fault
	switch {
	case id == "" || m.allows(arg.Type, arg.Optional, id):
		m.Sound = append(m.Sound, claim)
		return id != ""
	case !m.allows(arg.Type, !arg.Optional, id):
		f = m.fault(claim, "%s's %s is declared as %s, but taken as %s", m.op.Name, arg.Name, arg.Type, written)
		f.because(arg.Pos, "%s is declared here", arg.Name)
	case arg.Optional:
		f = m.fault(claim, "%s's %s is optional, but taken as %s, which cannot be absent", m.op.Name, arg.Name, written)
		f.because(m.keyPos("optional"), "%s is optional", arg.Name)
	default:
		f = m.fault(claim, "%s's %s is required, but taken as %s, the type of an optional one", m.op.Name, arg.Name, written)
		f.because(arg.Pos, "%s is declared here, and not listed under `optional`", arg.Name)
		f.Conditional = true // it may be optional for another operator that shares the function
	}
	f.Advice = typeAdvice(m.Types(arg.Type, arg.Optional), arg.Type)
	return false
}

func (m *comparison) results() {
	results, outputs := returned(m.fn), m.outputNames()
	if len(results) != len(outputs) {
		claim := Claim{m.fn.Pos(), "results"}
		if list := m.fn.Signature().Results; list != nil {
			claim.Pos = m.fn.File.Pos(list.Pos())
		}
		m.fault(claim, "%s has %s, but its function returns %d", m.op.Name, count(len(outputs), "result"), len(results)).
			because(m.keyPos("output"), "%s has %s", m.op.Name, listOf("result", outputs)).
			advise("return one value for each output, in the manifest's order")
		return
	}
	reordered := false
	for i, result := range results {
		out, id := m.op.Outputs[i], result.Type.TypeID()
		claim := Claim{m.fn.File.Pos(result.Type.Expr.Pos()), fmt.Sprint("result ", i)}
		meant := i
		if result.Name != nil {
			claim.Pos = m.fn.File.Pos(result.Name.Pos())
			if at := indexOf(outputs, result.Name.Name); at >= 0 && Fold(out.Name) != Fold(result.Name.Name) {
				meant = at
			}
		}
		switch {
		case meant != i && reordered:
		case meant != i:
			reordered = true
			m.fault(claim, "%s is %s's result %d, but is returned as result %d", outputs[meant], m.op.Name, meant, i).
				because(m.keyPos("output"), "%s has %s", m.op.Name, listOf("result", outputs)).
				advise("return the results in the manifest's order")
		case id != "" && !m.allows(out.Type, false, id) && !m.allows(out.Type, out.Optional, id):
			m.fault(claim, "%s's result %s is declared as %s, but returned as %s", m.op.Name, out.Name, out.Type, types.ExprString(result.Type.Expr)).
				because(out.Pos, "%s is declared here", out.Name).
				advise("%s", typeAdvice(m.Types(out.Type, false), out.Type))
		}
	}
}
