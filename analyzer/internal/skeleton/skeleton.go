// Package skeleton writes the empty function of an operator, after the functions of its siblings.
package skeleton

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest"
)

// File is a new Go file with one function in it.
type File struct {
	Path string
	Func string // Name, or Type.Name for a method
	Text []byte
}

// writer makes one skeleton.
type writer struct {
	*table.Registry
	op      *manifest.Op
	model   *gocode.Object // the function, or function type, to follow; nil if there is none
	home    *gocode.Package
	imports imports
}

// Write returns the skeleton for an entry of one of the registry's manifests.
func Write(r *table.Registry, op *manifest.Op) (*File, error) {
	w := &writer{Registry: r, op: op}
	services := r.Services()
	w.chooseModel(services)
	w.imports = imports{home: w.home, tree: r.Project.Tree, byName: map[string]string{}}
	receiver, owner := "", ""
	if w.model != nil && w.model.Owner != "" {
		receiver, owner = w.imports.copied(w.model.File, w.model.Node.(*ast.FuncDecl).Recv)+" ", w.model.Owner+"."
	}
	name := w.funcName(services, owner)
	signature, described, err := w.signature()
	if err != nil {
		return nil, err
	}
	clause, _ := w.home.Clause()
	text, err := format.Source(fmt.Appendf(nil, "package %s\n\n%s\n// %s infers the results of %s.\n%sfunc %s%s%s {\npanic(\"not implemented\")\n}\n",
		cmp.Or(clause, "ops"), w.imports.declaration(), name, inComment(op.Name), described, receiver, name, signature))
	if err != nil {
		return nil, fmt.Errorf("cannot write a function for %s: %w", op.Name, err)
	}
	return &File{Path: w.fileName(), Func: owner + name, Text: text}, nil
}

// chooseModel takes a function of the commonest style in the package that has the most. With none,
// it takes the type of function that the project registers.
func (w *writer) chooseModel(services []table.Service) {
	var siblings, inSameManifest []*gocode.Object
	for _, s := range services {
		if siblings = append(siblings, s.Func); s.Declared[0].Pos.File == w.op.Pos.File {
			inSameManifest = append(inSameManifest, s.Func)
		}
	}
	if len(inSameManifest) > 0 {
		siblings = inSameManifest
	}
	if len(siblings) > 0 {
		siblings = commonest(siblings, func(fn *gocode.Object) *gocode.Package { return fn.File.Package })
		w.model = commonest(siblings, w.style)[0]
		w.home = w.model.File.Package
		return
	}
	for _, t := range w.Tables {
		if len(t.Registrars) > 0 {
			w.model, w.home = t.Registrars[0].TakesFunc(), t.Registrars[0].File.Package
		}
	}
	if beside := w.Project.Code.Package(path.Dir(w.op.Pos.File)); beside.IsPackage() || w.home == nil {
		w.home = beside
	}
}

// style is the same for functions whose signatures differ only by their operators.
func (w *writer) style(fn *gocode.Object) string {
	if w.Signature == nil || !w.Signature.IsTyped(fn) {
		return fn.Owner + " " + fn.Shape()
	}
	style := []string{fn.Owner, "typed"}
	for _, p := range slices.Concat(w.contextOf(fn), fn.Status()) {
		style = append(style, p.Type.TypeID())
	}
	return strings.Join(style, " ")
}

// commonest returns the items that have the most frequent key.
func commonest[T any, K comparable](items []T, key func(T) K) []T {
	groups := map[K][]T{}
	var best []T
	for _, item := range items {
		k := key(item)
		if groups[k] = append(groups[k], item); len(groups[k]) > len(best) {
			best = groups[k]
		}
	}
	return best
}

func (w *writer) fileName() string {
	stem := cmp.Or(strings.ToLower(strings.Trim(plainName(w.op.Name), "_")), "op")
	taken := w.Project.Tree.Dir(w.home.Dir).Files
	for gocode.IsForSomeBuilds(stem+".go") || slices.ContainsFunc(taken, func(name string) bool { return strings.EqualFold(name, stem+".go") }) {
		stem += "_op"
	}
	return path.Join(w.home.Dir, stem+".go")
}
