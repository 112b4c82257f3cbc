package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("argmax", argExtreme)
	register("argmin", argExtreme)
	register("max_with_index", extremeWithIndex)
	register("min_with_index", extremeWithIndex)
	register("argsort", argsort)
	register("topk", topk)
	register("kthvalue", kthValue)
	register("mode", commonest)
	register("median", median)
	register("nanmedian", median)
	register("searchsorted", searchSorted)
	register("top_p_sampling", topPSampling)
}

// withIndices returns values, and the positions that they came from.
func withIndices(values shapes.Tensor) (out, indices shapes.Tensor) {
	return values.Like(), values.WithDType(shapes.Int64)
}

// lengthAlong returns the size of an axis. A scalar counts as having one of size 1.
func lengthAlong(c *shapes.Ctx, x shapes.Tensor, axis int) sym.Expr {
	shape := withOnes(x.Shape(), 1)
	return shape[c.Axis(axis, len(shape))]
}

func argExtreme(c *shapes.Ctx, x shapes.Tensor, axis int, keepdims, flatten bool, dtype shapes.DType) shapes.Tensor {
	dtype = dtype.Or(shapes.Int64)
	c.Check(dtype == shapes.Int32 || dtype == shapes.Int64, "needs i32 or i64 for dtype")
	if !flatten && x.Rank() == 0 {
		x = x.WithShape(one)
	}
	return reduction(c, x, unlessAll(c, x, []int{axis}, flatten), keepdims).WithDType(dtype)
}

func extremeWithIndex(c *shapes.Ctx, x shapes.Tensor, dim int, keepdim, flatten bool) (values, indices shapes.Tensor) {
	c.Positive(lengthAlong(c, x, dim))
	return withIndices(reduction(c, x, unlessAll(c, x, []int{dim}, flatten), keepdim))
}

func argsort(c *shapes.Ctx, x shapes.Tensor, axis int) (out, indices shapes.Tensor) {
	lengthAlong(c, x, axis)
	return withIndices(x)
}

func topk(c *shapes.Ctx, x shapes.Tensor, k sym.Expr, axis int) (out, indices shapes.Tensor) {
	axis = c.Axis(axis, max(x.Rank(), 1))
	if x.Rank() == 0 {
		return withIndices(x)
	}
	c.UnlessEmpty([]sym.Expr{x.Dim(axis)}, func() { c.AtLeast(x.Dim(axis), k) })
	return withIndices(x.WithDim(axis, k))
}

func kthValue(c *shapes.Ctx, x shapes.Tensor, k, axis int, keepdim bool) (out, indices shapes.Tensor) {
	c.Check(k >= 1, "needs a positive k")
	c.AtLeast(lengthAlong(c, x, axis), lit(k))
	return withIndices(reduction(c, x, []int{axis}, keepdim))
}

func commonest(c *shapes.Ctx, x shapes.Tensor, axis int, keepdim bool) (out, indices shapes.Tensor) {
	if keepdim {
		c.Positive(x.Dim(axis))
	}
	return withIndices(reduction(c, x, []int{axis}, keepdim))
}

// median reduces the axes, or all of them. The mode avg gives the positions of both middle elements.
func median(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool, mode string) (out, medians shapes.Tensor) {
	requireDistinct(c, axesOf(c, x, axis))
	out, medians = withIndices(reduction(c, x, axis, keepdim))
	if mode == "avg" {
		medians = medians.WithShape(append(medians.Shape(), lit(2))...)
	}
	return out, medians
}

// searchSorted looks values up in one sequence, or each row of them in its own.
func searchSorted(c *shapes.Ctx, sortedSequence, values shapes.Tensor, outInt32 bool) shapes.Tensor {
	c.MinRank(sortedSequence, 1)
	if sortedSequence.Rank() > 1 {
		c.Rank(values, sortedSequence.Rank())
		c.SameShape(sortedSequence.WithDim(-1, values.Dim(-1)), values)
	}
	if outInt32 {
		return values.WithDType(shapes.Int32)
	}
	return values.WithDType(shapes.Int64)
}

// topPSampling draws one token for each row of probabilities, and lists the k likeliest if k is positive.
func topPSampling(c *shapes.Ctx, x, ps shapes.Tensor, k int) (out, ids, topkScores, topkIDs shapes.Tensor) {
	c.Rank(x, 2)
	rows := c.Equal(x.Dim(0), ps.Dim(0))
	out, ids = withIndices(x.WithShape(rows, one))
	if k > 0 {
		topkScores, topkIDs = withIndices(x.WithShape(rows, lit(k)))
	}
	return out, ids, topkScores, topkIDs
}
