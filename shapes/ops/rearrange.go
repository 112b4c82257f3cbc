package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("flatten", flattenAxes)
	register("flatten_", flattenAxes)
	register("squeeze", squeeze)
	register("squeeze_", squeeze)
	register("unsqueeze", unsqueeze)
	register("unsqueeze_", unsqueeze)
	register("transpose", transpose)
	register("transpose_", transposeInPlace)
	register("trans_layout", transpose)
	register("flip", flip)
	register("reverse", reverseAxes)
	register("roll", roll)
}

// axesOf returns axes of x as counted from its first. A scalar counts as having one.
func axesOf(c *shapes.Ctx, x shapes.Tensor, axes []int) []int {
	return each.Of(axes, func(axis int) int { return c.Axis(axis, max(x.Rank(), 1)) })
}

func requireDistinct(c *shapes.Ctx, axes []int) {
	for i, axis := range axes {
		if slices.Contains(axes[:i], axis) {
			c.Fail("names axis %d twice", axis)
		}
	}
}

// flattenAxes merges a run of axes into one. A scalar becomes a vector.
func flattenAxes(c *shapes.Ctx, x shapes.Tensor, startAxis, stopAxis int) shapes.Tensor {
	shape := withOnes(x.Shape(), 1)
	start, stop := c.Axis(startAxis, len(shape)), c.Axis(stopAxis, len(shape))+1
	c.Check(start < stop, "needs start_axis to come no later than stop_axis")
	return x.Reshaped(slices.Replace(shape, start, stop, sym.Product(shape[start:stop]...))...)
}

// squeeze drops those of the axes, or of all axes, whose size is 1 when it runs.
func squeeze(c *shapes.Ctx, x shapes.Tensor, axis []int) shapes.Tensor {
	named := axesOf(c, x, axis)
	for i, size := range x.Shape() {
		// x[0, ::2] is a slice of at most one index and a squeeze, which would keep the axis for an empty input.
		if slices.Contains(named, i) && !size.Is(1) && sym.Le(size, one).IsTrue() && c.AssumePositive(size) {
			x = x.Reshaped(x.WithDim(i, one).Shape()...)
		}
	}
	var from func(i int, kept []sym.Expr) shapes.Tensor
	from = func(i int, kept []sym.Expr) shapes.Tensor {
		if i == x.Rank() {
			return x.Reshaped(kept...)
		}
		switch isOne := sym.Eq(x.Dim(i), one); {
		case len(named) > 0 && !slices.Contains(named, i), isOne.IsFalse():
			return from(i+1, append(kept, x.Dim(i)))
		case isOne.IsTrue():
			return from(i+1, kept)
		default:
			return shapes.Either(isOne, from(i+1, slices.Clone(kept)), from(i+1, append(kept, x.Dim(i))))
		}
	}
	return from(0, make([]sym.Expr, 0, x.Rank()))
}

// unsqueeze inserts axes of size 1, one after another.
func unsqueeze(c *shapes.Ctx, x shapes.Tensor, axis []int) shapes.Tensor {
	shape := x.Shape()
	c.Check(len(shape)+len(axis) <= 8, "gives at most 8 axes")
	for _, a := range axis {
		shape = slices.Insert(shape, c.Axis(a, len(shape)+1), one)
	}
	return x.Reshaped(shape...)
}

func transpose(c *shapes.Ctx, x shapes.Tensor, perm []int) shapes.Tensor {
	if len(perm) == 0 {
		return x
	}
	if !x.Ranked() {
		return x.WithShape(each.Of(perm, func(int) sym.Expr { return c.UnknownBecause(rankUnknown) })...)
	}
	c.Rank(x, len(perm))
	axes := axesOf(c, x, perm)
	requireDistinct(c, axes)
	return rearranged(x.WithShape(each.Of(axes, x.Dim)...), x, func(at position) position {
		from := make(position, len(at))
		for i, axis := range axes {
			from[axis] = at[i]
		}
		return from
	})
}

// transposeInPlace keeps no contents: its kernel overwrites elements that it has yet to read.
func transposeInPlace(c *shapes.Ctx, x shapes.Tensor, perm []int) shapes.Tensor {
	return transpose(c, x.Like(), perm)
}

func flip(c *shapes.Ctx, x shapes.Tensor, axis []int) shapes.Tensor {
	requireDistinct(c, axis)
	return flipped(c, x, axis)
}

func reverseAxes(c *shapes.Ctx, x shapes.Tensor, axis []int) shapes.Tensor {
	c.Check(len(axis) > 0, "needs an axis")
	return flipped(c, x, axis)
}

func flipped(c *shapes.Ctx, x shapes.Tensor, axes []int) shapes.Tensor {
	axes = each.Of(axes, func(axis int) int { return c.Axis(axis, x.Rank()) })
	return rearranged(x.Like(), x, func(at position) position {
		for i := range at {
			if slices.Contains(axes, i) {
				at[i] = smallSize(x, i) - 1 - at[i]
			}
		}
		return at
	})
}

// roll shifts elements round each axis, or round the flattened tensor if there is none.
func roll(c *shapes.Ctx, x shapes.Tensor, shifts []shapes.Number, axis []int) shapes.Tensor {
	c.Check(len(shifts) == max(len(axis), 1), "needs one shift for each axis")
	if len(axis) == 0 {
		return roll(c, x.Reshaped(x.Size()), shifts, []int{0}).Reshaped(x.Shape()...)
	}
	axes := each.Of(axis, func(a int) int { return c.Axis(a, x.Rank()) })
	return rearranged(x.Like(), x, func(at position) position {
		for i, a := range axes {
			shift, ok := shifts[i].Int()
			if at[a] = coordinate(shapes.Integer(lit(at[a]).Sub(shift).Mod(x.Dim(a))), zero); !ok || at[a] < 0 {
				return nil
			}
		}
		return at
	})
}
