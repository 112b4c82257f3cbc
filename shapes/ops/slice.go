package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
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
	case ofUnknownSign(start) || ofUnknownSign(end):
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

// noBound is the greatest 32-bit integer, as printed programs round it.
const noBound = 2.14748e+09

// sliceBound returns a bound as counted from the start. The 32-bit limits stand for the two ends of any axis.
func sliceBound(bound, size sym.Expr) sym.Expr {
	n, isConst := bound.Const()
	switch {
	case !isConst:
		return sym.Select(sym.Lt(bound, zero), bound.Add(size), bound)
	case n >= noBound:
		return size
	case n <= -noBound:
		return lit(-1)
	case n < 0:
		return bound.Add(size)
	}
	return bound
}

// spansOf returns a span for every axis of x. isIndex, if given, says which of the ranges are i:i+1 for an index i that must exist.
func spansOf(c *shapes.Ctx, x shapes.Tensor, axes []int, starts, ends, steps []sym.Expr, isIndex func(i int) bool) []span {
	c.Check(len(starts) == len(axes) && len(ends) == len(axes) && len(steps) == len(axes), "needs a start, an end and a step for each axis")
	spans := each.Of(x.Shape(), func(size sym.Expr) span { return span{zero, one, size} })
	for i, named := range axes {
		axis, size := c.Axis(named, x.Rank()), x.Dim(named)
		if isIndex != nil && isIndex(i) {
			requireIndex(c, shapes.Integer(starts[i]), size.Neg(), size)
			spans[axis] = span{sliceBound(starts[i], size), one, one}
		} else {
			spans[axis] = spanOf(c, size, starts[i], ends[i], steps[i])
		}
	}
	return spans
}

// sliced returns the part of x that the spans take.
func sliced(x shapes.Tensor, spans []span) shapes.Tensor {
	out := x.WithShape(each.Of(spans, func(s span) sym.Expr { return s.count })...)
	if first, step, ok := x.Progression(); ok && spans[0].count.Is(1) && !ofUnknownSign(spans[0].first) {
		// This is how an exported loop over a range reads its variable.
		return filledWith(out, shapes.Integer(first.Add(step.Mul(spans[0].first))))
	}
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

// sliceAxes takes ranges of some axes, and drops those in decreaseAxis, from which it must take one index.
func sliceAxes(c *shapes.Ctx, input shapes.Tensor, axes []int, starts, ends []sym.Expr, inferFlags, decreaseAxis []int) shapes.Tensor {
	c.RankIn(input, 1, 6)
	spans := spansOf(c, input, axes, starts, ends, withOnes(nil, len(axes)), func(i int) bool {
		// The index -1 is written -1:0, which is an empty range unless it is flagged as computed.
		return slices.Contains(decreaseAxis, axes[i]) && ends[i].Sub(starts[i]).Is(1) &&
			(!ends[i].Is(0) || i < len(inferFlags) && inferFlags[i] == -1)
	})
	for _, axis := range decreaseAxis {
		s := &spans[c.Axis(axis, len(spans))]
		if s.count.HasUnknown() {
			c.Positive(input.Dim(axis))
		} else {
			c.Equal(s.count, one)
		}
		s.count = one
	}
	return withoutAxes(sliced(input, spans), decreaseAxis)
}

func stridedSlice(c *shapes.Ctx, x shapes.Tensor, axes []int, starts, ends, strides []sym.Expr) shapes.Tensor {
	c.RankIn(x, 1, 6)
	c.Check(!slices.ContainsFunc(axes, func(axis int) bool { return axis < 0 }), "takes no negative axis")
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
		case ofUnknownSign(size):
			size = c.Unknown()
		}
		c.AtMost(size, room)
		spans[axis] = span{offsets[axis], one, size}
	}
	return sliced(x, spans)
}
