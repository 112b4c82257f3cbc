package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("arange", arange)
}

// arange counts from start up to, and not including, end.
func arange(c *shapes.Ctx, start, end, step shapes.Number, dtype shapes.DType) shapes.Tensor {
	start, end, step = arith.Cast(dtype, start), arith.Cast(dtype, end), arith.Cast(dtype, step)
	requireFlag(c, arith.Cast(shapes.Bool, step), "needs a step other than 0")
	span := arith.Subtract(dtype, end, start)
	count := arith.Subtract(dtype, arith.Int(0), arith.FloorDivide(dtype, arith.Subtract(dtype, arith.Int(0), span), step))
	if !count.Known() && dtype.IsFloat() {
		count = arith.Ceil(dtype, arith.Divide(dtype, span, step))
	}
	n, ok := count.Int()
	if !ok {
		return shapes.NewTensor(dtype, c.Unknown())
	}
	return progression(dtype, start, step, sym.Max(n, zero), n)
}

// progression returns so many numbers, a step apart. Unless it is empty, the last is the nth.
func progression(dtype shapes.DType, start, step shapes.Number, length, nth sym.Expr) shapes.Tensor {
	out := shapes.NewTensor(dtype, length)
	_, wholeStart := start.Int()
	if _, wholeStep := step.Int(); !wholeStart || !wholeStep {
		return out
	}
	at := func(i sym.Expr) shapes.Number {
		return arith.Add(dtype, start, arith.Multiply(dtype, shapes.Integer(i), step))
	}
	if count, ok := out.Count(); ok {
		elements := make([]shapes.Number, count)
		for i := range elements {
			elements[i] = at(lit(i))
		}
		out = out.WithContents(elements)
	}
	switch last := at(nth.Sub(one)); trendOf(step) {
	case 1:
		return out.WithExtremes(start, last)
	case -1:
		return out.WithExtremes(last, start)
	}
	return out
}
