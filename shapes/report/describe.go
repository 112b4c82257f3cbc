package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/sym"
)

func (r *run) layer(op *shapes.Op) string {
	if op.Layer != "" {
		return op.Layer
	}
	return r.graph().Layer(op)
}

const layerWidth = 40

// opName is opTitle with the line, in a fixture: "concat y (line 4)".
func (r *run) opName(op *shapes.Op) string {
	if r.Program.Strict {
		return r.opTitle(op) + " (line " + strconv.Itoa(int(op.Line)) + ")"
	}
	return r.opTitle(op)
}

// opTitle returns "concat %212 (Decoder/Up)".
func (r *run) opTitle(op *shapes.Op) string {
	if name, ok := op.Attr("name").(string); ok && explain.IsInput(op) {
		return "input " + name
	}
	name := op.Name
	if len(op.Results) > 0 && op.Results[0] != shapes.Absent {
		name += " " + r.valueName(op.Results[0])
	}
	layer := r.layer(op)
	for len(layer) > layerWidth && !r.options.All {
		_, inner, nested := strings.Cut(strings.TrimPrefix(layer, "…/"), "/")
		if !nested {
			break
		}
		layer = "…/" + inner
	}
	if layer != "" {
		name += " (" + layer + ")"
	}
	return name
}

const shownElements = 9

// valueText returns a value's type, with its contents if they are known and few.
func valueText(p *sym.Printer, v shapes.Value) string {
	text, contents := shapeText(p, v), v.Tensor().Contents()
	if len(contents) == 0 || len(contents) > shownElements {
		return text
	}
	elements := make([]string, len(contents))
	for i, element := range contents {
		elements[i] = element.Text(p)
	}
	return text + "{" + strings.Join(elements, ", ") + "}"
}

// shapeText gives both shapes of a tensor whose rank one condition on the inputs chooses, and of more only the longest.
func shapeText(p *sym.Printer, v shapes.Value) string {
	cond, then, otherwise, ok := v.Tensor().Cases()
	text := func(t shapes.Tensor) string { return shapes.TensorValue(t).Text(p.Expr) }
	switch {
	case !ok || cond.HasUnknown():
		return v.Text(p.Expr)
	case then.Ranked() && otherwise.Ranked():
		return text(then) + " if " + p.Cond(cond) + " else " + text(otherwise)
	}
	return text(highestRank(v.Tensor())) + ", or of another rank for some sizes"
}

func highestRank(t shapes.Tensor) shapes.Tensor {
	_, then, otherwise, ok := t.Cases()
	if !ok {
		return t
	}
	if then, otherwise = highestRank(then), highestRank(otherwise); !otherwise.Ranked() || then.Ranked() && then.Rank() > otherwise.Rank() {
		return then
	}
	return otherwise
}

// inputNames returns the names in sizes, in the program's order as far as inference got.
func (r *run) inputNames(sizes explain.Sizes) []string {
	var names []string
	rest := maps.Clone(sizes)
	for _, input := range r.Inputs {
		if _, ok := rest[input.Name]; ok {
			names = append(names, input.Name)
			delete(rest, input.Name)
		}
	}
	return append(names, slices.Sorted(maps.Keys(rest))...)
}

// sizesText returns "x = [1, 3], y = [2]".
func (r *run) sizesText(sizes explain.Sizes) string {
	var parts []string
	names := r.inputNames(sizes)
	for i, name := range names {
		if i == r.limit(shownInputs) {
			parts = append(parts, fmt.Sprintf("and %d more", len(names)-i))
			break
		}
		shape := slices.Clone(sizes[name])
		for axis := range shape {
			if shape[axis] == "" {
				shape[axis] = "_"
			}
		}
		parts = append(parts, name+" = ["+strings.Join(shape, ", ")+"]")
	}
	return strings.Join(parts, ", ")
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
