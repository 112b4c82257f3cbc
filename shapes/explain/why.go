package explain

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A Trace says how one size of a value came about.
type Trace struct {
	Size sym.Expr
	// Steps go from the latest to the earliest. Operations that only pass a size on are left out.
	Steps []Step
	// Cut is set if there were more steps than were asked for.
	Cut bool
}

// A Step is the operation at which a size first appears.
type Step struct {
	Size  sym.Expr
	Op    *shapes.Op
	Value shapes.ValueID // that has the size, in its shape or its contents
	// From holds the sizes of the operands whose symbols all recur in Size. Inference keeps no
	// record of which of them a rule used.
	From []sym.Expr
}

// Why traces size, which value v has, through at most limit steps.
func (g *Graph) Why(result *shapes.Result, v shapes.ValueID, size sym.Expr, limit int) Trace {
	trace := Trace{Size: size}
	pending, seen := []Step{{Size: size, Value: v}}, map[sym.Expr]bool{size: true}
	for ; len(pending) > 0 && len(trace.Steps) < limit; pending = pending[1:] {
		step := pending[0]
		step.Value = g.firstWith(result, step.Value, step.Size)
		step.Op = g.makers[step.Value]
		for _, source := range g.ingredients(result, step) {
			step.From = append(step.From, source.Size)
			if !seen[source.Size] {
				seen[source.Size] = true
				pending = append(pending, source)
			}
		}
		trace.Steps = append(trace.Steps, step)
	}
	trace.Cut = len(pending) > 0
	return trace
}

// FirstUnranked returns the value at which the rank of v was lost.
func (g *Graph) FirstUnranked(result *shapes.Result, v shapes.ValueID) shapes.ValueID {
	return g.follow(v, func(_, source shapes.ValueID) bool {
		value := result.Value(source)
		return value.Kind() == shapes.KindTensor && !value.Tensor().Ranked()
	})
}

// firstWith follows size back for as long as an operand has it too. A constant may recur by
// chance, so it is followed only while the whole shape stays.
func (g *Graph) firstWith(result *shapes.Result, v shapes.ValueID, size sym.Expr) shapes.ValueID {
	_, isConst := size.Const()
	return g.follow(v, func(v, source shapes.ValueID) bool {
		if isConst {
			a, b := result.Value(v).Tensor(), result.Value(source).Tensor()
			return a.Ranked() && b.Ranked() && slices.Equal(a.Shape(), b.Shape())
		}
		return slices.Contains(sizesOf(result.Value(source)), size)
	})
}

func (g *Graph) follow(v shapes.ValueID, accept func(v, source shapes.ValueID) bool) shapes.ValueID {
	for {
		sources := g.sources(v)
		i := slices.IndexFunc(sources, func(source shapes.ValueID) bool { return accept(v, source) })
		if i < 0 {
			return v
		}
		v = sources[i]
	}
}

// sources returns the values from which v is made. All of them are made before it.
func (g *Graph) sources(v shapes.ValueID) []shapes.ValueID {
	op := g.makers[v]
	sources := Operands(op)
	for _, block := range op.Blocks {
		if n := len(block.Ops); n > 0 && !g.isArg[v] {
			sources = slices.Concat(sources, Operands(&block.Ops[n-1]))
		}
	}
	return sources
}

// ingredients returns the sizes from which a step may have been made, each with a value that has it.
func (g *Graph) ingredients(result *shapes.Result, step Step) []Step {
	symbols := map[sym.Expr]bool{}
	for _, symbol := range step.Size.Symbols() {
		symbols[symbol] = true
	}
	var found []Step
	seen := map[sym.Expr]bool{}
	for _, source := range g.sources(step.Value) {
		for _, size := range sizesOf(result.Value(source)) {
			if _, isConst := size.Const(); isConst || seen[size] || len(seen) == maxIngredients {
				continue
			}
			seen[size] = true
			if !slices.ContainsFunc(size.Symbols(), func(symbol sym.Expr) bool { return !symbols[symbol] }) {
				found = append(found, Step{Size: size, Value: source})
			}
		}
	}
	return found
}

const maxIngredients = 32

// sizesOf returns every expression in v.
func sizesOf(v shapes.Value) []sym.Expr {
	var sizes []sym.Expr
	add := func(t shapes.Tensor) {
		if t.Ranked() {
			sizes = append(sizes, t.Shape()...)
		}
		for _, element := range t.Contents() {
			if e, _, ok := element.Ratio(); ok {
				sizes = append(sizes, e)
			}
		}
	}
	add(v.Tensor())
	for _, item := range v.Items() {
		add(item)
	}
	if v.Kind() == shapes.KindArray {
		add(v.Array().Each)
		sizes = append(sizes, v.Array().Len)
	}
	return sizes
}
