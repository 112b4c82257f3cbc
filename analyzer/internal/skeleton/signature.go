package skeleton

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/signature"
	"github.com/opvet/opvet/manifest"
)

// isTyped reports whether the skeleton's parameters are to be the operator's arguments.
func (w *writer) isTyped() bool {
	return w.Signature != nil && w.Signature.HasTypes() && (w.model == nil || w.Signature.IsTyped(w.model))
}

func (w *writer) contextOf(fn *gocode.Object) []gocode.Param {
	return slices.DeleteFunc(fn.Params(), func(p gocode.Param) bool { return !w.Signature.IsContext(p) })
}

// signature returns the function's parameters and results, and comment lines on what those do not show.
func (w *writer) signature() (code, described string, err error) {
	if w.isTyped() {
		return w.typedSignature()
	}
	if w.model == nil {
		return w.untypedSignature(), describe(w.op.Args, w.op.Outputs), nil
	}
	written := w.model.Signature()
	code = w.imports.copied(w.model.File, written.Params)
	if written.Results != nil {
		code += " " + w.imports.copied(w.model.File, written.Results)
	}
	if written.TypeParams != nil {
		code = w.imports.copied(w.model.File, written.TypeParams) + code
	}
	return code, describe(w.op.Args, w.op.Outputs), nil
}

// field is a parameter or a result.
type field struct{ name, goType string }

func (w *writer) typedSignature() (code, described string, err error) {
	taken := map[string]bool{}
	params := w.contextParams()
	var unmapped []manifest.Arg
	contexts := len(params)
	for _, arg := range w.op.Args {
		if choices := w.Signature.Types(arg.Type, arg.Optional); len(choices) == 0 {
			unmapped = append(unmapped, arg)
		} else {
			params = append(params, field{w.argName(arg.Name, taken), choices[0].Spell(w.imports.name)})
		}
	}
	for i, p := range params[:contexts] {
		params[i].name = localName(p.name, taken)
	}
	results, err := w.results(taken)
	if len(unmapped) > 0 {
		described = "// The config's types leave out these arguments:\n" + describe(unmapped, nil)
	}
	return fieldList(params) + " " + fieldList(results), described, err
}

// untypedSignature is for a project's first function, when nothing says what its Go types are.
func (w *writer) untypedSignature() string {
	taken := map[string]bool{"err": true}
	var params, results []field
	for _, arg := range w.op.Args {
		params = append(params, field{w.argName(arg.Name, taken), "any"})
	}
	for _, out := range w.op.Outputs {
		results = append(results, field{localName(out.Name, taken), "any"})
	}
	return fieldList(params) + " " + fieldList(append(results, field{"err", "error"}))
}

// argName keeps an argument's own spelling where only that tells it from another.
func (w *writer) argName(name string, taken map[string]bool) string {
	isTwin := func(arg manifest.Arg) bool {
		return arg.Name != name && signature.Fold(arg.Name) == signature.Fold(name)
	}
	if slices.ContainsFunc(w.op.Args, isTwin) && !taken[name] {
		return freeName(name, taken)
	}
	return localName(name, taken)
}

func (w *writer) contextParams() []field {
	var params []field
	if w.model == nil {
		for _, t := range w.Signature.Context {
			params = append(params, field{"c", t.Spell(w.imports.name)})
		}
		return params
	}
	for _, p := range w.contextOf(w.model) {
		name := "c"
		if p.Name != nil && p.Name.Name != "_" {
			name = p.Name.Name
		}
		params = append(params, field{name, w.imports.copied(w.model.File, p.Type.Expr)})
	}
	return params
}

// results names them only if there are several to tell apart.
func (w *writer) results(taken map[string]bool) ([]field, error) {
	var results []field
	outputs := w.op.Outputs
	if w.model != nil && w.Signature.SetsResults(w.model) {
		outputs = nil
	}
	for _, out := range outputs {
		choices := w.Signature.Types(out.Type, false)
		if len(choices) == 0 {
			return nil, fmt.Errorf("%s returns a %s: give that its Go types in the config's `types`", w.op.Name, out.Type)
		}
		results = append(results, field{out.Name, choices[0].Spell(w.imports.name)})
	}
	if w.model != nil {
		for _, p := range w.model.Status() {
			results = append(results, field{map[string]string{"error": "err", "bool": "ok"}[p.Type.TypeID()], p.Type.TypeID()})
		}
	}
	for i, result := range results {
		if results[i].name = ""; len(outputs) > 1 {
			results[i].name = localName(result.name, taken)
		}
	}
	return results, nil
}

// fieldList writes neighbours of one type together, and breaks a long list into lines.
func fieldList(fields []field) string {
	const maxWidth = 80
	var groups []string
	shared := ""
	for i, f := range fields {
		if f.name != "" && i+1 < len(fields) && fields[i+1].goType == f.goType {
			shared += f.name + ", "
		} else {
			groups, shared = append(groups, shared+f.name+" "+f.goType), ""
		}
	}
	if line := strings.Join(groups, ", "); len(line) <= maxWidth {
		return "(" + line + ")" // gofmt drops the brackets around a lone result
	}
	return "(\n" + strings.Join(groups, ",\n") + ",\n)"
}

// describe returns a table of arguments and outputs, as lines of a comment.
func describe(args []manifest.Arg, outputs []manifest.Output) string {
	if len(args)+len(outputs) == 0 {
		return ""
	}
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	row := func(role, name, manifestType, def string, optional bool) {
		if def != "" {
			manifestType += " = " + def
		}
		fmt.Fprintf(columns, "%s\t%s\t%s%s\n", role, name, inComment(manifestType), map[bool]string{true: ", optional"}[optional])
	}
	operands := 0
	for _, arg := range args {
		role := ""
		if arg.IsOperand() {
			role = fmt.Sprint("operand ", operands)
			operands++
		}
		row(cmp.Or(role, "attribute"), arg.Name, arg.Type, arg.Default, arg.Optional)
	}
	for i, out := range outputs {
		row(fmt.Sprint("result ", i), out.Name, out.Type, "", out.Optional)
	}
	_ = columns.Flush() // a strings.Builder does not fail
	return "//\n//\t" + strings.Join(slices.Collect(strings.Lines(text.String())), "//\t")
}
