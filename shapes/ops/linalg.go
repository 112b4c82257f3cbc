package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// Given an empty operand, several of these kernels return before they compare or broadcast sizes. The rules make no exception.

func init() {
	register("inverse", squareToSquare)
	register("matrix_power", squareToSquare)
	register("cholesky", squareToSquare)
	register("det", det)
	register("slogdet", slogdet)
	register("slogdet_v2", slogdetV2)
	register("trace", trace)
	register("matrix_rank", matrixRank)
	register("matrix_rank_tol", matrixRankTol)
	register("matrix_rank_atol_rtol", matrixRankAtolRtol)
	register("solve", solve)
	register("triangular_solve", triangularSolve)
	register("cholesky_solve", choleskySolve)
	register("lu_solve", luSolve)
	register("lstsq", lstsq)
}

// squareMatrices takes x as a batch of matrices [n, n].
func squareMatrices(c *shapes.Ctx, x shapes.Tensor) (batch []sym.Expr, n sym.Expr) {
	batch, rows, columns := matrices(c, x)
	return batch, c.Equal(rows, columns)
}

func squareToSquare(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	squareMatrices(c, x)
	return x.Like()
}

func det(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	batch, _ := squareMatrices(c, x)
	return x.WithShape(batch...)
}

// slogdet stacks the signs of the determinants on their logarithms.
func slogdet(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	return batched(x, []sym.Expr{lit(2)}, det(c, x).Shape()...)
}

func slogdetV2(c *shapes.Ctx, x shapes.Tensor) (sign, logdet shapes.Tensor) {
	sign = det(c, x)
	return sign, realValued(sign)
}

// trace sums a diagonal of two axes, which it drops.
func trace(c *shapes.Ctx, x shapes.Tensor, axis1, axis2 int) shapes.Tensor {
	c.MinRank(x, 2)
	axis1, axis2 = c.Axis(axis1, x.Rank()), c.Axis(axis2, x.Rank())
	c.Check(axis1 != axis2, "needs two different axes")
	shape, low, high := x.Shape(), min(axis1, axis2), max(axis1, axis2)
	return x.WithShape(slices.Concat(shape[:low], shape[low+1:high], shape[high+1:])...)
}

// matrixRank gives an integer for each matrix.
func matrixRank(c *shapes.Ctx, x shapes.Tensor, hermitian bool) shapes.Tensor {
	batch, rows, columns := matrices(c, x)
	if hermitian {
		c.Equal(rows, columns)
	}
	return shapes.NewTensor(shapes.Int64, batch...)
}

// matrixRankTol broadcasts the matrices against their tolerances.
func matrixRankTol(c *shapes.Ctx, x, atolTensor shapes.Tensor, hermitian bool) shapes.Tensor {
	ranks := matrixRank(c, x, hermitian)
	return ranks.WithShape(c.BroadcastShapes(ranks.Shape(), atolTensor.Shape())...)
}

func matrixRankAtolRtol(c *shapes.Ctx, x, atol shapes.Tensor, rtol *shapes.Tensor, hermitian bool) shapes.Tensor {
	ranks := matrixRankTol(c, x, atol, hermitian)
	if rtol != nil {
		c.BroadcastShapes(ranks.Shape(), rtol.Shape())
	}
	return ranks
}

// solution returns the shape of z in a z = b, for a [..., n, n] and b [..., n, k] whose batches broadcast.
func solution(c *shapes.Ctx, a, b shapes.Tensor) shapes.Tensor {
	aBatch, n := squareMatrices(c, a)
	bBatch, rows, columns := matrices(c, b)
	n = c.Equal(n, rows)
	return batched(b, c.BroadcastShapes(aBatch, bBatch), n, columns)
}

// solve also takes vectors as its right side: one for all the matrices, or one for each.
// The second is told from a batch of matrices by its sizes alone.
func solve(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	batch, n := squareMatrices(c, x)
	switch {
	case y.Rank() == 1:
		return batched(x, batch, c.Equal(n, y.Dim(0)))
	case y.Rank() != x.Rank()-1:
		return solution(c, x, y)
	}
	asVectors, asMatrices := sym.Eq(y.Dim(-1), n), sym.Eq(y.Dim(-2), n)
	for i, size := range batch {
		asVectors = sym.And(asVectors, sym.Eq(y.Dim(i), size))
		if i > 0 {
			asMatrices = sym.And(asMatrices, sym.Broadcastable(y.Dim(i-1), size))
		}
	}
	if asVectors.IsFalse() {
		return solution(c, x, y)
	}
	c.Require(sym.Or(asVectors, asMatrices), "needs a vector or a matrix with as many rows as x")
	if asVectors.IsTrue() || asMatrices.IsFalse() {
		return y.Like()
	}
	return shapes.Unranked(y.DType())
}

// triangularSolve takes its order from y, and so reads only the start of a larger x.
func triangularSolve(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	_, n := squareMatrices(c, x)
	_, rows, _ := matrices(c, y)
	c.AtMost(rows, n)
	return solution(c, x.WithDim(-1, rows).WithDim(-2, rows), y)
}

func choleskySolve(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor { return solution(c, y, x) }

// luSolve does not broadcast: Paddle's front end does that for it.
func luSolve(c *shapes.Ctx, b, lu, pivots shapes.Tensor) shapes.Tensor {
	batch, n := squareMatrices(c, lu)
	c.MinRank(b, 2)
	c.Positive(b.Shape()...)
	c.SameShape(batched(b, batch, n, b.Dim(-1)), b)
	c.SameShape(batched(pivots, batch, n), pivots)
	return b.Like()
}

// lstsq fits x [..., m, n] to y [..., m, k]. Each driver fills only some of the results.
// Empty operands give results of other ranks and types, and count as not valid.
func lstsq(c *shapes.Ctx, x, y shapes.Tensor, driver string) (fit, residuals, rank, singular shapes.Tensor) {
	batch, m, n := matrices(c, x)
	c.Rank(y, x.Rank())
	k := y.Dim(-1)
	c.SameShape(batched(y, batch, m, k), y)
	c.Positive(x.Shape()...)
	c.Positive(k)

	// The solution for a batch of one matrix loses the batch's axes.
	switch single := sym.Eq(sym.Product(batch...), one); {
	case single.IsFalse():
		fit = batched(y, batch, n, k)
	case single.IsTrue():
		fit = y.WithShape(n, k)
	default:
		fit = shapes.Unranked(y.DType())
	}

	// The residuals are [0] unless x is tall and, for the drivers that find singular values, of full rank.
	bySVD := driver == "gelsd" || driver == "gelss"
	switch tall := sym.And(sym.Gt(m, n), sym.Bool(driver != "gelsy")); {
	case tall.IsFalse():
		residuals = y.WithShape(zero)
	case len(batch) == 0 && bySVD:
		residuals = y.WithShape(c.UnknownIn(zero, k))
	case len(batch) == 0:
		residuals = y.WithShape(sym.Select(tall, k, zero))
	case tall.IsTrue() && !bySVD:
		residuals = batched(y, batch, k)
	default:
		residuals = shapes.Unranked(y.DType())
	}

	if driver != "gels" {
		rank = shapes.NewTensor(shapes.Int32, batch...)
	}
	if bySVD {
		singular = singularValues(c, x)
	}
	return fit, residuals, rank, singular
}
