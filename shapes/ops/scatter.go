package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("scatter", scatter)
	register("scatter_", scatter)
	register("scatter_nd_add", scatterNDAdd)
	register("index_add", indexAdd)
	register("index_add_", indexAdd)
	register("put_along_axis", putAlongAxis)
	register("put_along_axis_", putAlongAxis)
	register("index_put", indexPut)
	register("index_put_", indexPut)
	register("index_elementwise_put", indexElementwisePut)
	register("index_elementwise_put_", indexElementwisePut)
	register("index_elementwise_put_with_tensor", indexElementwisePut)
	register("index_elementwise_put_with_tensor_", indexElementwisePut)
	register("masked_fill", maskedFill)
	register("masked_fill_", maskedFill)
}

// scatter writes rows of updates to the rows of x that index names.
func scatter(c *shapes.Ctx, x, index, updates shapes.Tensor) shapes.Tensor {
	c.MinRank(x, 1)
	requireWithin(c, index, x.Dim(0))
	if index.Rank() == 0 {
		c.Shape(updates, x.Shape()[1:]...)
		return x.Like()
	}
	c.Rank(updates, x.Rank())
	c.AtMost(indexCount(c, index), updates.Dim(0))
	c.SameShape(x.WithDim(0, updates.Dim(0)), updates)
	return x.Like()
}

// scatterNDAdd adds updates to the elements that gatherND would read.
func scatterNDAdd(c *shapes.Ctx, x, index, updates shapes.Tensor) shapes.Tensor {
	c.MinRank(index, 1)
	depth := x.Rank() + index.Rank() - 1 - updates.Rank()
	c.Equal(index.Dim(-1), lit(depth))
	c.SameShape(gatherND(c, x, index), updates)
	return x.Like()
}

// indexAdd adds addValue to the elements that indexSelect would read.
func indexAdd(c *shapes.Ctx, x, index, addValue shapes.Tensor, axis int) shapes.Tensor {
	c.Rank(index, 1)
	c.SameShape(slicesAt(c, x, index, axis), addValue)
	return x.Like()
}

func putAlongAxis(c *shapes.Ctx, arr, indices, values shapes.Tensor, axis int, reduce string) shapes.Tensor {
	c.Check(slices.Contains([]string{"assign", "add", "mul", "multiply", "mean", "amax", "amin"}, reduce),
		"needs assign, add, mul, multiply, mean, amax or amin for reduce")
	requireAlongAxis(c, arr, indices, c.Axis(axis, arr.Rank()))
	if values.Rank() > 0 {
		c.Rank(values, arr.Rank())
		for i, size := range indices.Shape() {
			c.AtMost(size, values.Dim(i))
		}
	}
	return arr.Like()
}

// indexPut assigns to x[indices]. Integer indices broadcast together; a mask stands for the coordinates of its true elements.
func indexPut(c *shapes.Ctx, x shapes.Tensor, indices []shapes.Tensor, value shapes.Tensor) shapes.Tensor {
	c.Check(len(indices) > 0, "needs an index")
	c.RankIn(x, 1, 6)
	var selected []sym.Expr
	axis := 0
	for _, index := range indices {
		if index.DType() != shapes.Bool {
			c.MinRank(x, axis+1)
			requireWithin(c, index, x.Dim(axis))
			selected = c.BroadcastShapes(selected, index.Shape())
			axis++
			continue
		}
		c.MinRank(index, 1)
		c.MinRank(x, axis+index.Rank())
		for _, size := range index.Shape() {
			c.UnlessEmpty(x.Shape(), func() { c.Positive(size) })
			c.AtMost(size, x.Dim(axis))
			axis++
		}
		selected = c.BroadcastShapes(selected, []sym.Expr{nonzeroCount(c, index)})
	}
	c.Check(len(selected) > 0, "needs an index that is not a scalar")
	requireFills(c, value, slices.Concat(selected, x.Shape()[axis:]))
	return x.Like()
}

// indexElementwisePut writes through a strided view, which its attributes describe, of the memory of x.
func indexElementwisePut(c *shapes.Ctx, x shapes.Tensor, index []shapes.Tensor, inputDims, inputStrides []int) shapes.Tensor {
	c.Check(len(index) > 0, "needs an index")
	c.Check(len(inputDims) == len(inputStrides), "needs a stride for each of input_dims")
	return x.Like()
}

// maskedFill broadcasts x and mask together.
func maskedFill(c *shapes.Ctx, x, mask, value shapes.Tensor) shapes.Tensor {
	out := x.WithShape(c.BroadcastShapes(x.Shape(), mask.Shape())...)
	requireFills(c, value, out.Shape())
	return out
}

// requireFills requires value to have one element, or to broadcast to the shape.
func requireFills(c *shapes.Ctx, value shapes.Tensor, shape []sym.Expr) {
	if value.Ranked() && value.Rank() > len(shape) {
		shape = withOnes(nil, value.Rank())
	}
	expandedTo(c, value.Like(), shape)
}
