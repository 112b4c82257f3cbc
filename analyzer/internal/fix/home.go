package fix

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// addAtHome puts statements in an init function of a function's own file.
func (p *planner) addAtHome(l *list, fn *gocode.Object, statements func(*draft) []string) []finding.Edit {
	t := text{fn.File}
	if len(fn.Others) > 0 || !p.isLinked(l, fn.File.Package) {
		return nil
	}
	// Each edit replaces a byte, so that a second function of the file waits a round, and then has a sibling.
	for _, decl := range t.Syntax.Decls {
		if init, _ := decl.(*ast.FuncDecl); gocode.IsInit(decl) && runsToItsEnd(init.Body) {
			end := init.Body.Rbrace
			d := p.draftAt(fn.File, end)
			lines := "\t" + strings.Join(statements(d), "\n\t") + "\n}"
			if !t.startsLine(end) {
				lines = "\n" + lines
			}
			return d.finish(t.replace(end, end+1, lines))
		}
	}
	end := token.Pos(len(bytes.TrimRight(t.Text, " \t\r\n")) + 1)
	last := t.lineStart(end)
	d := p.draftAt(fn.File, end)
	return d.finish(t.replace(last, end, t.between(last, end)+"\n\nfunc init() {\n\t"+strings.Join(statements(d), "\n\t")+"\n}"))
}

func runsToItsEnd(body *ast.BlockStmt) bool {
	for n := range ast.Preorder(body) {
		if _, returns := n.(*ast.ReturnStmt); returns {
			return false
		}
	}
	return !slices.ContainsFunc(body.List, func(s ast.Stmt) bool { return isJump(s) })
}

// isLinked reports whether a package's init functions will run. It is so if it has entries, or if
// something imports it, or if the registry has no entries elsewhere that could.
func (p *planner) isLinked(l *list, target *gocode.Package) bool {
	if len(l.all) == 0 || slices.ContainsFunc(l.files(), func(f *gocode.File) bool { return f.Package == target }) {
		return true
	}
	importPath := p.project.Tree.ImportPath(target.Dir, target.Dir)
	return importPath != "" && slices.ContainsFunc(p.project.Code.Files(p.project.Tree.Dirs("**"), `"`+importPath+`"`), func(f *gocode.File) bool {
		return slices.ContainsFunc(f.Syntax.Imports, func(spec *ast.ImportSpec) bool { return gocode.PathOf(spec) == importPath })
	})
}

// addFirst enters a function where no entry shows how. It needs a register function that takes
// just a name and a function of this very type, or a map of such functions.
func (p *planner) addFirst(l *list, t *table.Table, req request) []finding.Edit {
	var registrars []*gocode.Object
	for _, o := range t.Registrars {
		if (o.Kind == gocode.Func || o.IsCollection()) && !slices.Contains(registrars, o) {
			registrars = append(registrars, o)
		}
	}
	hasModel := len(l.units) < len(t.Entries.All) || slices.ContainsFunc(l.all, func(u *unit) bool {
		name := u.entry().Go.Key
		return l.formOf(u).code() != nil || !u.File.InInit(u.start()) && (name.Expr == nil || !name.File.InInit(name.Expr.Pos()))
	})
	if len(registrars) != 1 || registrars[0].Owner != "" || hasModel || req.wants[0].code.Object == nil || t.Config.Field.Text != "" {
		return nil
	}
	if slices.ContainsFunc(req.wants, func(w wanted) bool {
		return w.key.String == "" || w.code.Object == nil || w.code.Object.Owner != "" || !registrars[0].Registers(w.code.Object)
	}) {
		return nil
	}
	return p.addPlainly(l, registrars[0], req)
}

// addPlainly enters functions in their own file, by a call of a register function or a store in a map.
func (p *planner) addPlainly(l *list, registrar *gocode.Object, req request) []finding.Edit {
	form := "%s(%q, %s)"
	if registrar.IsCollection() {
		form = "%s[%q] = %s"
	}
	return p.addAtHome(l, req.wants[0].code.Object, func(d *draft) []string {
		var lines []string
		for _, w := range req.wants {
			lines = append(lines, fmt.Sprintf(form, d.spell(registrar, ""), w.key.String, d.spell(w.code.Object, "")))
		}
		return lines
	})
}
