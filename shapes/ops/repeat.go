package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("expand", expand)
	register("expand_as", expandAs)
	register("broadcast_tensors", broadcastTensors)
	register("meshgrid", meshgrid)
	register("tile", tile)
	register("repeat_interleave", repeatInterleave)
	register("repeat_interleave_with_tensor_index", repeatInterleaveEach)
}

// expand broadcasts x to a shape, in which -1 keeps x's size.
func expand(c *shapes.Ctx, x shapes.Tensor, shape []sym.Expr) shapes.Tensor {
	c.Check(len(shape) <= 8, "gives at most 8 axes")
	for i, size := range shape {
		kept := size.Is(-1)
		if !kept && !ofUnknownSign(size) {
			continue
		}
		switch axis := i - len(shape); {
		case !x.Ranked():
			shape[i] = c.UnknownBecause(rankUnknown)
		case -axis <= x.Rank() && (kept || sym.Ne(x.Dim(axis), one).IsTrue()):
			shape[i] = x.Dim(axis)
		case !kept:
			shape[i] = c.Unknown()
		}
	}
	return expandedTo(c, x, shape)
}

// expandedTo requires each size of x to be 1 or that of the shape, aligned at the last axis.
func expandedTo(c *shapes.Ctx, x shapes.Tensor, shape []sym.Expr) shapes.Tensor {
	if !x.Ranked() {
		return x.WithShape(shape...)
	}
	c.RankIn(x, 0, len(shape))
	added := len(shape) - x.Rank()
	for axis, size := range x.Shape() {
		switch target, isOne := shape[added+axis], sym.Eq(size, one); {
		case size == target || isOne.IsTrue():
		case isOne.IsFalse():
			c.Equal(size, target)
		default:
			c.Require(sym.Or(sym.Eq(size, target), isOne), "needs each size to be 1 or the size that it expands to")
		}
	}
	return tiled(x.WithShape(shape...), x)
}

// tiled returns out filled with copies of x.
func tiled(out, x shapes.Tensor) shapes.Tensor {
	return rearranged(out, x, func(at position) position {
		at = at[len(at)-x.Rank():]
		for axis := range at {
			at[axis] %= smallSize(x, axis)
		}
		return at
	})
}

// expandAs broadcasts x to y's shape, or without y to targetShape.
func expandAs(c *shapes.Ctx, x shapes.Tensor, y *shapes.Tensor, targetShape []sym.Expr) shapes.Tensor {
	if y != nil {
		c.Rank(*y, len(targetShape))
		targetShape = y.Shape()
	}
	return expandedTo(c, x, targetShape)
}

func broadcastTensors(c *shapes.Ctx, input []shapes.Tensor) []shapes.Tensor {
	c.Check(len(input) > 0, "needs a tensor to broadcast")
	var shape []sym.Expr
	for _, x := range input {
		shape = c.BroadcastShapes(shape, x.Shape())
	}
	return each.Of(input, func(x shapes.Tensor) shapes.Tensor { return tiled(x.WithShape(shape...), x) })
}

// meshgrid spreads each vector along its own axis of a grid.
func meshgrid(c *shapes.Ctx, inputs []shapes.Tensor) []shapes.Tensor {
	c.Check(len(inputs) >= 1 && len(inputs) <= 6, "needs 1 to 6 tensors")
	shape := each.Of(inputs, func(x shapes.Tensor) sym.Expr {
		c.RankIn(x, 0, 1)
		return x.Size()
	})
	grids := make([]shapes.Tensor, len(inputs))
	for axis, x := range inputs {
		grids[axis] = rearranged(x.WithShape(shape...), x, func(at position) position { return at[axis : axis+x.Rank()] })
	}
	return grids
}

func tile(c *shapes.Ctx, x shapes.Tensor, repeatTimes []sym.Expr) shapes.Tensor {
	rank := max(x.Rank(), len(repeatTimes))
	c.Check(rank <= 7, "gives at most 7 axes")
	shape := withOnes(x.Shape(), rank)
	for axis, times := range withOnes(repeatTimes, rank) {
		c.AtLeast(times, zero)
		shape[axis] = shape[axis].Mul(times)
	}
	return tiled(x.WithShape(shape...), x)
}

// repeatInterleave repeats each index of an axis. outputSize, unless it is -1, foretells the new size.
func repeatInterleave(c *shapes.Ctx, x shapes.Tensor, repeats, axis, outputSize int) shapes.Tensor {
	c.Check(repeats > 0, "needs positive repeats")
	axis = c.Axis(axis, x.Rank())
	return rearranged(x.WithDim(axis, foretold(c, x.Dim(axis).Mul(lit(repeats)), outputSize)), x, func(at position) position {
		at[axis] /= repeats
		return at
	})
}

func foretold(c *shapes.Ctx, size sym.Expr, outputSize int) sym.Expr {
	if outputSize > 0 {
		return c.Equal(size, lit(outputSize))
	}
	return size
}

// repeatInterleaveEach repeats each index of an axis its own number of times.
func repeatInterleaveEach(c *shapes.Ctx, x, repeats shapes.Tensor, axis, outputSize int) shapes.Tensor {
	c.Positive(c.Equal(x.Dim(axis), indexCount(c, repeats)))
	var total sym.Expr
	if times, ok := soleValue(repeats).Int(); ok {
		total = times.Mul(x.Dim(axis))
	} else if repeats.Contents() == nil {
		total = c.Unknown()
	} else {
		for _, times := range c.IntsOf(repeats) {
			c.AtLeast(times, zero)
			total = total.Add(times)
		}
	}
	return x.WithDim(axis, foretold(c, total, outputSize))
}
