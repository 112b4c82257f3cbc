package ops

import (
	"math"
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("slice", sliceAxes)
	register("strided_slice", stridedSlice)
	register("crop", crop)
}

// A span is the indices that a slice takes from one axis.
type span struct{ first, step, count sym.Expr }

// spanOf reads start:end:step on an axis of this size as Python does.
func spanOf(c *shapes.Ctx, size, start, end, step sym.Expr) span {
	c.Require(sym.Ne(step, zero), "needs a step other than 0")
	var first, length, stride sym.Expr
	switch {
	case start.HasUnknown() && !sym.Ge(start, zero).IsTrue() || end.HasUnknown() && !sym.Ge(end, zero).IsTrue():
		return span{start, step, c.UnknownIn(zero, size)}
	case sym.Gt(step, zero).IsTrue():
		first, stride = sym.Max(sliceBound(start, size), zero), step
		length = sym.Min(sliceBound(end, size), size).Sub(first)
	case sym.Lt(step, zero).IsTrue():
		first, stride = sym.Min(sliceBound(start, size), size.Sub(one)), step.Neg()
		length = first.Sub(sym.Max(sliceBound(end, size), lit(-1)))
	default:
		return span{start, step, c.UnknownIn(zero, size)}
	}
	return span{first, step, sym.Max(length, zero).CeilDiv(stride)}
}

// sliceBound returns a bound as counted from the start. The 32-bit limits stand for the two ends of any axis.
func sliceBound(bound, size sym.Expr) sym.Expr {
	n, isConst := bound.Const()
	switch {
	case !isConst:
		return sym.Select(sym.Lt(bound, zero), bound.Add(size), bound)
	case n >= math.MaxInt32:
		return size
	case n <= -math.MaxInt32:
		return lit(-1)
	case n < 0:
		return bound.Add(size)
	}
	return bound
}

// spansOf returns a span for every axis of x. The dropped axes must each be left with one index.
func spansOf(c *shapes.Ctx, x shapes.Tensor, axes []int, starts, ends, steps []sym.Expr, dropped []int) []span {
	c.Check(len(starts) == len(axes) && len(ends) == len(axes) && len(steps) == len(axes), "needs a start, an end and a step for each axis")
	spans := each(x.Shape(), func(size sym.Expr) span { return span{zero, one, size} })
	for i, named := range axes {
		axis, start, end := c.Axis(named, x.Rank()), starts[i], ends[i]
		size := x.Dim(axis)
		if slices.Contains(dropped, named) && steps[i].Is(1) && end.Sub(start).Is(1) {
			requireIndex(c, shapes.Integer(start), size.Neg(), size)
			spans[axis] = span{sliceBound(start, size), one, one}
		} else {
			spans[axis] = spanOf(c, size, start, end, steps[i])
		}
	}
	for _, axis := range dropped {
		s := &spans[c.Axis(axis, x.Rank())]
		s.count = c.Equal(s.count, one)
	}
	return spans
}

// sliced returns the part of x that the spans take.
func sliced(x shapes.Tensor, spans []span) shapes.Tensor {
	out := x.WithShape(each(spans, func(s span) sym.Expr { return s.count })...)
	source := func(at position) position {
		for axis, s := range spans {
			at[axis] = coordinate(shapes.Integer(s.first.Add(s.step.Mul(lit(at[axis])))), zero)
		}
		return at
	}
	if slices.Equal(out.Shape(), x.Shape()) {
		return rearranged(out, x, source)
	}
	return picked(out, x, source)
}

// withoutAxes returns x without these axes, each of size 1.
func withoutAxes(x shapes.Tensor, axes []int) shapes.Tensor {
	if len(axes) == 0 {
		return x
	}
	shape := make([]sym.Expr, 0, x.Rank())
	for axis, size := range x.Shape() {
		if !slices.Contains(axes, axis) && !slices.Contains(axes, axis-x.Rank()) {
			shape = append(shape, size)
		}
	}
	return x.Reshaped(shape...)
}

func sliceAxes(c *shapes.Ctx, input shapes.Tensor, axes []int, starts, ends []sym.Expr, decreaseAxis []int) shapes.Tensor {
	c.RankIn(input, 1, 6)
	return withoutAxes(sliced(input, spansOf(c, input, axes, starts, ends, withOnes(nil, len(axes)), decreaseAxis)), decreaseAxis)
}

func stridedSlice(c *shapes.Ctx, x shapes.Tensor, axes []int, starts, ends, strides []sym.Expr) shapes.Tensor {
	c.RankIn(x, 1, 6)
	return sliced(x, spansOf(c, x, axes, starts, ends, strides, nil))
}

// crop takes a box of x. A size of -1 reaches to the end.
func crop(c *shapes.Ctx, x shapes.Tensor, shape, offsets []sym.Expr) shapes.Tensor {
	c.RankIn(x, 1, 6)
	c.Check(len(shape) == x.Rank() && len(offsets) == x.Rank(), "needs a size and an offset for each axis")
	spans := make([]span, len(shape))
	for axis, size := range shape {
		c.AtLeast(offsets[axis], zero)
		room := x.Dim(axis).Sub(offsets[axis])
		switch {
		case size.Is(-1):
			size = room
		case size.HasUnknown() && !sym.Ge(size, zero).IsTrue():
			size = c.Unknown()
		default:
			c.Positive(size)
		}
		c.AtMost(size, room)
		spans[axis] = span{offsets[axis], one, size}
	}
	return sliced(x, spans)
}
