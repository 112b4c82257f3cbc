package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("arange", arange)
	register("range_v2", rangeV2)
	register("linspace", linspace)
	register("logspace", logspace)
	register("tril_indices", trilIndices)
	register("triu_indices", triuIndices)
}

// arange counts from start up to, and not including, end.
func arange(c *shapes.Ctx, start, end, step shapes.Number, dtype shapes.DType) shapes.Tensor {
	start, span, step := rangeOf(c, start, end, step, dtype)
	count := arith.CeilDivide(dtype, span, step)
	if !count.Known() {
		count = arith.Ceil(dtype, arith.Divide(dtype, span, step))
	}
	n, ok := count.Int()
	if !ok {
		return shapes.NewTensor(dtype, c.Unknown())
	}
	return progression(dtype, start, step, sym.Max(n, zero), n)
}

// rangeV2 counts from start up to and including end.
func rangeV2(c *shapes.Ctx, start, end, step shapes.Number, dtype shapes.DType) shapes.Tensor {
	start, span, step := rangeOf(c, start, end, step, dtype)
	n, ok := arith.Trunc(dtype, arith.Add(dtype, arith.Divide(dtype, span, step), arith.Int(1))).Int()
	if !ok {
		return shapes.NewTensor(dtype, c.Unknown())
	}
	return progression(dtype, start, step, n, n)
}

// rangeOf converts a range to the type in which it is counted.
func rangeOf(c *shapes.Ctx, start, end, step shapes.Number, dtype shapes.DType) (first, span, stride shapes.Number) {
	first, stride = arith.Cast(dtype, start), arith.Cast(dtype, step)
	requireFlag(c, arith.Cast(shapes.Bool, stride), "needs a step other than 0")
	return first, arith.Subtract(dtype, arith.Cast(dtype, end), first), stride
}

// progression returns so many numbers, a step apart. Unless it is empty, the last is the nth.
func progression(dtype shapes.DType, start, step shapes.Number, length, nth sym.Expr) shapes.Tensor {
	out := shapes.NewTensor(dtype, length)
	first, wholeStart := start.Int()
	stride, wholeStep := step.Int()
	if !wholeStart || !wholeStep {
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
		out = out.WithExtremes(start, last)
	case -1:
		out = out.WithExtremes(last, start)
	}
	if dtype == shapes.Int32 || dtype == shapes.Int64 {
		return out.WithProgression(first, stride)
	}
	return out
}

func linspace(c *shapes.Ctx, start, stop, number shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	scalarOf(c, start)
	scalarOf(c, stop)
	return shapes.NewTensor(dtype, c.IntOf(scalarOf(c, number)))
}

func logspace(c *shapes.Ctx, start, stop, num, base shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	scalarOf(c, base)
	out := linspace(c, start, stop, num, dtype)
	c.Positive(out.Dim(0))
	return out
}

// trilIndices lists the places of a matrix on and below a diagonal, as a row of rows and a row of columns.
// The kernel lists places that do not exist for some matrices of no rows, and such a run is not valid.
func trilIndices(rows, cols, offset sym.Expr, dtype shapes.DType) shapes.Tensor {
	triangle := func(side sym.Expr) sym.Expr {
		side = sym.Max(side, zero)
		return side.Mul(side.Add(one)).Div(lit(2))
	}
	// Row i has offset + 1 + i places, but no fewer than 0 and no more than cols.
	offset = sym.Max(sym.Min(offset, cols), rows.Neg())
	unbounded := func(offset sym.Expr) sym.Expr { return triangle(offset.Add(rows)).Sub(triangle(offset)) }
	return shapes.NewTensor(dtype, lit(2), unbounded(offset).Sub(unbounded(offset.Sub(cols))))
}

func triuIndices(row, col, offset sym.Expr, dtype shapes.DType) shapes.Tensor {
	return trilIndices(col, row, offset.Neg(), dtype)
}
