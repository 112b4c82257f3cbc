package checks

import (
	"go/ast"
	"strconv"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest"
)

// isIn says that an operator is in a table. The shorthand's users never see its tables' names.
func (p *pass) isIn(t *table.Table) string {
	switch {
	case !p.Config.Shorthand:
		return "is in `" + t.Name + "`"
	case t.IsFuncs():
		return "has a function"
	}
	return "is " + t.Name
}

// notIn says that an operator is in none of the tables.
func (p *pass) notIn(u table.Union) string {
	if p.Config.Shorthand {
		return "not " + u[0].Name
	}
	return "not in " + quoted(u)
}

func quoted(u table.Union) string { return "`" + strings.Join(u.Names(), "` or `") + "`" }

// variantKey returns the key of a manifest entry that gives an operator this variant.
func variantKey(e *table.Entry) (manifest.Key, bool) {
	if e.Op == nil || e.Name == e.Op.Name {
		return manifest.Key{}, false
	}
	if len(e.Op.Inplace) > 0 {
		return e.Op.Key("inplace")
	}
	return e.Op.Key("view")
}

// addAdvice says how to enter an operator in the tables, in the words of a like entry if there is one.
func (p *pass) addAdvice(gap *Gap, op string, like, function *table.Entry) string {
	if like == nil && len(gap.Rule.In[0].Entries.All) > 0 {
		like = gap.Rule.In[0].Entries.All[0]
	}
	if code := p.rewrite(like, op, function); code != "" {
		return "add " + code
	}
	if p.Config.Shorthand {
		return "register " + op
	}
	return "add " + op + " to " + quoted(gap.Rule.In)
}

// rewrite returns a one-line entry's code with another name, and with another function if one is
// given. It returns "" where more of the code than that might have to change.
func (p *pass) rewrite(like *table.Entry, op string, function *table.Entry) string {
	if like == nil || like.Go == nil || like.Lines.First != like.Lines.Last {
		return ""
	}
	at := like.Go.Env.At()
	key, isLiteral := like.Go.Key.Expr.(*ast.BasicLit)
	if !isLiteral || like.Go.Key.File != at.File || key.Pos() < at.Node().Pos() || key.End() > at.Node().End() || like.Go.Clause != nil {
		return ""
	}
	code := strings.Replace(at.File.Source(at.Node()), key.Value, strconv.Quote(op), 1)
	if function == nil {
		return code
	}
	named := p.Functions(like)
	if len(named) != 1 || function.Object == nil || named[0].Object.File.Package != function.Object.File.Package {
		return ""
	}
	cut := strings.LastIndex(code, named[0].Object.Name)
	if cut < 0 {
		return ""
	}
	return code[:cut] + function.Object.Name + code[cut+len(named[0].Object.Name):]
}

// nearest returns the entry that a name may be a slip for, or nil.
func (p *pass) nearest(name string, candidates []*table.Entry) *table.Entry {
	if p.budget -= len(candidates); p.budget < 0 {
		return nil
	}
	set := table.Set{All: candidates}
	nearest, near := names.Nearest(name, set.Names())
	for _, e := range candidates {
		if near && e.Name == nearest {
			return e
		}
	}
	return nil
}

// noteLists points at the declarations of the lists that lack an operator.
func (p *pass) noteLists(f *Finding, u table.Union) {
	for _, t := range u {
		if !p.Config.Shorthand {
			f.note(t.Pos, "`%s` is here", t.Name)
		}
	}
}
