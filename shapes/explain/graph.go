// Package explain answers questions about a result: which sizes run, which do not,
// and where a size came from. It works after inference, which pays nothing for it.
package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes"
)

// A Graph knows which operation makes each value of a program.
type Graph struct {
	program *shapes.Program
	makers  []*shapes.Op
	isArg   map[shapes.ValueID]bool
	weights []weight // made when first needed
}

// A weight is the parameter nearest before a value.
type weight struct {
	layer string
	steps int
}

// NewGraph indexes a program.
func NewGraph(program *shapes.Program) *Graph {
	g := &Graph{program: program, makers: make([]*shapes.Op, len(program.Values)), isArg: map[shapes.ValueID]bool{}}
	walk(program.Ops, func(op *shapes.Op) {
		for _, result := range op.Results {
			g.makers[result] = op
		}
		for _, block := range op.Blocks {
			for _, arg := range block.Args {
				g.makers[arg], g.isArg[arg] = op, true
			}
		}
	})
	return g
}

func walk(ops []shapes.Op, visit func(*shapes.Op)) {
	for i := range ops {
		visit(&ops[i])
		for _, block := range ops[i].Blocks {
			walk(block.Ops, visit)
		}
	}
}

// Maker returns the operation that has v as a result, or as an argument of its block.
func (g *Graph) Maker(v shapes.ValueID) *shapes.Op { return g.makers[v] }

// IsInput reports whether op gives a value that the caller feeds.
func IsInput(op *shapes.Op) bool { return op.Name == "data" || op.Name == "feed" }

// Operands returns the values that op takes, by position or by name.
func Operands(op *shapes.Op) []shapes.ValueID {
	operands := slices.Clip(op.Operands)
	for _, attr := range op.Attrs {
		if v, ok := attr.Value.(shapes.ValueID); ok {
			operands = append(operands, v)
		}
	}
	if slices.Contains(operands, shapes.Absent) {
		return slices.DeleteFunc(slices.Clone(operands), func(v shapes.ValueID) bool { return v == shapes.Absent })
	}
	return operands
}

// Layer returns the part of the model that op belongs to. Where the file does not say,
// it goes by the nearest parameter: "conv2d_3", or "after conv2d_3". It may be "".
func (g *Graph) Layer(op *shapes.Op) string {
	if op.Layer != "" {
		return op.Layer
	}
	if g.weights == nil {
		g.weights = make([]weight, len(g.makers))
		walk(g.program.Ops, func(op *shapes.Op) {
			nearest := g.nearestWeight(op)
			for _, result := range op.Results {
				g.weights[result] = nearest
			}
		})
	}
	nearest := g.nearestWeight(op)
	if nearest.steps > 1 {
		return "after " + nearest.layer
	}
	return nearest.layer
}

func (g *Graph) nearestWeight(op *shapes.Op) (nearest weight) {
	if len(op.Operands) == 0 {
		// Paddle calls a layer's parameters conv2d_3.w_0 and conv2d_3.b_0, and may feed them as inputs.
		name, _ := op.Attr("name").(string)
		if dot := max(strings.LastIndex(name, ".w_"), strings.LastIndex(name, ".b_")); dot > 0 {
			nearest.layer = name[:dot]
		} else if op.Name == shapes.OpParameter && strings.Contains(name, ".") {
			nearest.layer = name[:strings.LastIndexByte(name, '.')]
		}
	}
	for _, operand := range op.Operands {
		if w := g.weights[operand]; w.layer != "" && (nearest.layer == "" || w.steps+1 < nearest.steps) {
			nearest = weight{w.layer, w.steps + 1}
		}
	}
	return nearest
}

// An Output is a value that a program gives back.
type Output struct {
	Name  string // the program's name for it, or ""
	Value shapes.ValueID
}

// Outputs returns what a program fetches or, if it fetches nothing, the results of
// operations whose results nothing uses.
func Outputs(program *shapes.Program) []Output {
	var outputs []Output
	for i := range program.Ops {
		if op := &program.Ops[i]; (op.Name == "fetch" || op.Name == "builtin.shadow_output") && len(op.Operands) == 1 {
			name, _ := op.Attr("name").(string)
			other, _ := op.Attr("output_name").(string)
			outputs = append(outputs, Output{cmp.Or(name, other), op.Operands[0]})
		}
	}
	if outputs != nil {
		return outputs
	}
	used := make([]bool, len(program.Values))
	walk(program.Ops, func(op *shapes.Op) {
		for _, operand := range Operands(op) {
			used[operand] = true
		}
	})
	for i := range program.Ops {
		op := &program.Ops[i]
		if op.Name == shapes.OpParameter || IsInput(op) ||
			slices.ContainsFunc(op.Results, func(v shapes.ValueID) bool { return used[v] }) {
			continue
		}
		for _, result := range op.Results {
			if result != shapes.Absent {
				outputs = append(outputs, Output{Value: result})
			}
		}
	}
	return outputs
}
