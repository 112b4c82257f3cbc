package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("gather", gather)
	register("index_select", indexSelect)
	register("gather_nd", gatherND)
	register("take_along_axis", takeAlongAxis)
	register("index_sample", indexSample)
	register("embedding", embedding)
	register("embedding_with_scaled_gradient", embedding)
	register("sparse_weight_embedding", embedding)
	register("gather_tree", gatherTree)
	register("multiplex", multiplex)
}

// indexCount requires a vector or a column of indices, and returns their number.
func indexCount(c *shapes.Ctx, index shapes.Tensor) sym.Expr {
	if !index.Ranked() {
		return c.UnknownBecause(rankUnknown)
	}
	c.RankIn(index, 1, 2)
	if index.Rank() == 2 {
		c.Equal(index.Dim(1), one)
	}
	return index.Dim(0)
}

// requireWithin requires indices into an axis of this size, which may count from its end.
func requireWithin(c *shapes.Ctx, indices shapes.Tensor, size sym.Expr) {
	requireIndices(c, indices, size.Neg(), size)
}

// requireBelow requires indices from least up to limit. Whatever they are, there can be none if limit is 0.
func requireBelow(c *shapes.Ctx, indices shapes.Tensor, least, limit sym.Expr) {
	requireIndices(c, indices, least, limit)
	if room := sym.Gt(limit, zero); !room.IsTrue() && indices.Ranked() {
		c.Require(sym.Or(room, sym.Eq(indices.Size(), zero)), "needs something for its indices to point at")
	}
}

// gather is indexSelect, but a scalar index drops the axis.
func gather(c *shapes.Ctx, x, index shapes.Tensor, axis int) shapes.Tensor {
	if index.Rank() == 0 {
		return withoutAxes(slicesAt(c, x, index.Reshaped(one), axis), []int{axis})
	}
	out := slicesAt(c, x, index, axis)
	count := out.Dim(axis)
	if c.Axis(axis, x.Rank()) == 0 || count.HasUnknown() || c.AssumePositive(count) {
		return out
	}
	// Given no index, the kernel empties the first axis instead.
	shape, none := slices.Clone(out.Shape()), sym.Eq(count, zero)
	for i, size := range x.WithDim(0, zero).Shape() {
		shape[i] = sym.Select(none, size, shape[i])
	}
	return out.WithShape(shape...)
}

func indexSelect(c *shapes.Ctx, x, index shapes.Tensor, axis int) shapes.Tensor {
	requireBelow(c, index, x.Dim(axis).Neg(), x.Dim(axis))
	return slicesAt(c, x, index, axis)
}

// slicesAt takes the slices of x that a vector of indices names. The junk shapes that gather's kernel
// gives for an empty x, or for indices whose number depends on data, are not followed.
func slicesAt(c *shapes.Ctx, x, index shapes.Tensor, axis int) shapes.Tensor {
	axis = c.Axis(axis, x.Rank())
	count := indexCount(c, index)
	requireWithin(c, index, x.Dim(axis))
	return picked(x.WithDim(axis, count), x, func(at position) position {
		at[axis] = coordinate(elementAt(index.Reshaped(count), at[axis:axis+1]), x.Dim(axis))
		return at
	})
}

// gatherND reads the last axis of index as coordinates on x's first axes.
func gatherND(c *shapes.Ctx, x, index shapes.Tensor) shapes.Tensor {
	c.MinRank(index, 1)
	c.AtMost(index.Dim(-1), lit(x.Rank()))
	n, ok := index.Dim(-1).Simplified().Const()
	if !ok {
		return shapes.Unranked(x.DType())
	}
	depth, batch := int(n), index.Rank()-1
	for i, element := range index.Contents() {
		requireIndex(c, element, x.Dim(i%depth).Neg(), x.Dim(i%depth))
	}
	return picked(x.WithShape(slices.Concat(index.Shape()[:batch], x.Shape()[depth:])...), x, func(at position) position {
		from := make(position, depth)
		for axis := range from {
			from[axis] = coordinate(elementAt(index, append(at[:batch:batch], axis)), x.Dim(axis))
		}
		return append(from, at[batch:]...)
	})
}

// requireAlongAxis requires indices into one axis of arr, which are no larger than arr on the others.
func requireAlongAxis(c *shapes.Ctx, arr, indices shapes.Tensor, axis int) {
	c.Rank(indices, arr.Rank())
	for i, size := range indices.Shape() {
		if i != axis {
			c.AtMost(size, arr.Dim(i))
		}
	}
	requireWithin(c, indices, arr.Dim(axis))
}

func takeAlongAxis(c *shapes.Ctx, arr, indices shapes.Tensor, axis int) shapes.Tensor {
	requireAlongAxis(c, arr, indices, c.Axis(axis, arr.Rank()))
	out := arr.WithShape(indices.Shape()...)
	if axis < 0 {
		// The kernel takes the wrong elements.
		return out
	}
	return picked(out, arr, func(at position) position {
		at[axis] = coordinate(elementAt(indices, at), arr.Dim(axis))
		return at
	})
}

// indexSample takes elements from each row of a matrix.
func indexSample(c *shapes.Ctx, x, index shapes.Tensor) shapes.Tensor {
	c.Rank(x, 2)
	c.Rank(index, 2)
	c.Equal(x.Dim(0), index.Dim(0))
	requireBelow(c, index, zero, x.Dim(1))
	return takeAlongAxis(c, x, index, 1)
}

// embedding looks up rows of weight. An id that equals paddingIdx gives zeros, even if there is no such row.
func embedding(c *shapes.Ctx, x, weight shapes.Tensor, paddingIdx int) shapes.Tensor {
	c.Rank(weight, 2)
	if padding := lit(paddingIdx); paddingIdx == -1 || paddingIdx >= 0 && sym.Lt(padding, weight.Dim(0)).IsTrue() {
		requireBelow(c, x, lit(min(paddingIdx, 0)), weight.Dim(0))
	}
	return weight.WithShape(append(x.Shape(), weight.Dim(1))...)
}

// gatherTree follows the beams of a search back through [time, batch, beam].
func gatherTree(c *shapes.Ctx, ids, parents shapes.Tensor) shapes.Tensor {
	c.Rank(ids, 3)
	c.SameShape(ids, parents)
	return ids.Like()
}

// multiplex takes each row from the input that index names.
func multiplex(c *shapes.Ctx, inputs []shapes.Tensor, index shapes.Tensor) shapes.Tensor {
	c.Check(len(inputs) >= 2, "needs two tensors or more")
	c.MinRank(inputs[0], 2)
	c.SameShape(inputs[0], inputs...)
	c.Rank(index, 2)
	rows := indexCount(c, index)
	c.AtMost(rows, inputs[0].Dim(0))
	requireIndices(c, index, zero, lit(len(inputs)))
	return inputs[0].WithDim(0, rows)
}
