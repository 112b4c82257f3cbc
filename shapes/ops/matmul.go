package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// Given an empty operand, several of these kernels return zeros without comparing sizes. The rules still compare them.

func init() {
	register("matmul", matmul)
	register("matmul_grad", matmulGrad)
	register("matmul_with_flatten", matmulWithFlatten)
	register("mv", mv)
	register("bmm", bmm)
	register("dot", dot)
	register("multi_dot", multiDot)
	register("addmm", addmm)
	register("addmm_", addmm)
	register("baddbmm", baddbmm)
	register("baddbmm_", baddbmm)
	register("kron", kron)
	register("cross", cross)
}

// matrices takes x as a batch of matrices in its last two axes.
func matrices(c *shapes.Ctx, x shapes.Tensor) (batch []sym.Expr, rows, columns sym.Expr) {
	c.MinRank(x, 2)
	return x.Shape()[:x.Rank()-2], x.Dim(-2), x.Dim(-1)
}

// batched returns a tensor of x's element type that has these sizes after those of the batch.
func batched(x shapes.Tensor, batch []sym.Expr, sizes ...sym.Expr) shapes.Tensor {
	return x.WithShape(slices.Concat(batch, sizes)...)
}

// factor splits the shape of one side of a product into its batch, the size that it keeps and the size
// that is summed over, which comes last or last but one. A vector keeps none.
func factor(c *shapes.Ctx, x shapes.Tensor, sumsLast bool) (batch, kept []sym.Expr, summed sym.Expr) {
	c.MinRank(x, 1)
	shape, n := x.Shape(), x.Rank()
	switch {
	case n == 1:
		return nil, nil, shape[0]
	case sumsLast:
		return shape[:n-2], shape[n-2 : n-1], shape[n-1]
	}
	return shape[:n-2], shape[n-1:], shape[n-2]
}

// productType returns the element type in which products of narrow elements are summed.
func productType(x shapes.Tensor) shapes.DType {
	if x.DType() == shapes.Int8 {
		return shapes.Int32
	}
	if x.DType() == shapes.Float8E4M3 || x.DType() == shapes.Float8E5M2 {
		return shapes.Float16
	}
	return x.DType()
}

// matmul multiplies [..., m, k] by [..., k, n] and broadcasts the batches. A vector [k] may stand on either side.
func matmul(c *shapes.Ctx, x, y shapes.Tensor, transposeX, transposeY bool) shapes.Tensor {
	xBatch, rows, xInner := factor(c, x, !transposeX)
	yBatch, columns, yInner := factor(c, y, transposeY)
	c.Equal(xInner, yInner)
	return shapes.NewTensor(productType(x), slices.Concat(c.BroadcastShapes(xBatch, yBatch), rows, columns)...)
}

func matmulGrad(c *shapes.Ctx, x, y, outGrad shapes.Tensor, transposeX, transposeY bool) (xGrad, yGrad shapes.Tensor) {
	c.SameShape(matmul(c, x, y, transposeX, transposeY), outGrad)
	return x.Like(), y.Like()
}

// asMatrix splits x's shape into the axes that make the rows of a matrix and those that make its columns.
func asMatrix(c *shapes.Ctx, x shapes.Tensor, rowAxes int) (rows, columns []sym.Expr) {
	if rowAxes < 1 || rowAxes >= x.Rank() {
		c.Fail("cannot make a matrix of rank %d with %d axes for the rows", x.Rank(), rowAxes)
	}
	return x.Shape()[:rowAxes], x.Shape()[rowAxes:]
}

// matmulWithFlatten multiplies two tensors as matrices. The result has the axes of x's rows and of y's columns.
func matmulWithFlatten(c *shapes.Ctx, x, y shapes.Tensor, xNumColDims, yNumColDims int) shapes.Tensor {
	rows, xInner := asMatrix(c, x, xNumColDims)
	yInner, columns := asMatrix(c, y, yNumColDims)
	c.Positive(y.Shape()...)
	c.Equal(sym.Product(xInner...), sym.Product(yInner...))
	return shapes.NewTensor(productType(x), slices.Concat(rows, columns)...)
}

// mv multiplies a matrix [m, n] by a vector [n].
func mv(c *shapes.Ctx, x, vec shapes.Tensor) shapes.Tensor {
	c.Rank(x, 2)
	c.Rank(vec, 1)
	c.Equal(x.Dim(1), vec.Dim(0))
	return x.WithShape(x.Dim(0))
}

// bmm multiplies [b, m, k] by [b, k, n].
func bmm(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	c.Rank(x, 3)
	c.Rank(y, 3)
	c.Equal(x.Dim(2), y.Dim(1))
	return x.WithShape(c.Equal(x.Dim(0), y.Dim(0)), x.Dim(1), y.Dim(2))
}

// dot multiplies two vectors, or two batches of them.
func dot(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	c.RankIn(x, 1, 2)
	c.SameShape(x, y)
	return x.WithShape(x.Shape()[:x.Rank()-1]...)
}

// multiDot multiplies a chain of matrices. The first and the last may be vectors.
func multiDot(c *shapes.Ctx, x []shapes.Tensor) shapes.Tensor {
	c.Check(len(x) >= 2, "needs at least 2 tensors")
	product, last := x[0], x[len(x)-1]
	c.RankIn(product, 1, 2)
	c.RankIn(last, 1, 2)
	for _, matrix := range x[1 : len(x)-1] {
		c.Rank(matrix, 2)
		product = matmul(c, product, matrix, false, false)
	}
	return matmul(c, product, last, false, false)
}

// plusAddend returns a product, having required that the addend broadcasts to its shape.
func plusAddend(c *shapes.Ctx, product, addend shapes.Tensor) shapes.Tensor {
	c.Shape(product, c.BroadcastShapes(product.Shape(), addend.Shape())...)
	return product.WithDType(addend.DType())
}

// addmm adds input to the product of two matrices.
func addmm(c *shapes.Ctx, input, x, y shapes.Tensor) shapes.Tensor {
	c.Rank(x, 2)
	c.Rank(y, 2)
	c.RankIn(input, 1, 2)
	return plusAddend(c, matmul(c, x, y, false, false), input)
}

// baddbmm adds input to the product of two batches of matrices. An input of rank 2 has a row for each matrix.
func baddbmm(c *shapes.Ctx, input, x, y shapes.Tensor) shapes.Tensor {
	c.RankIn(input, 2, 3)
	c.Positive(slices.Concat(input.Shape(), x.Shape(), y.Shape())...)
	if input.Rank() == 2 {
		input = input.WithShape(input.Dim(0), one, input.Dim(1))
	}
	return plusAddend(c, bmm(c, x, y), input)
}

// kron multiplies the sizes of x and y, aligned at their last axes.
func kron(x, y shapes.Tensor) shapes.Tensor {
	long, short := x, y
	if long.Rank() < short.Rank() {
		long, short = y, x
	}
	shape := slices.Clone(long.Shape())
	for i, size := range short.Shape() {
		at := len(shape) - short.Rank() + i
		shape[at] = shape[at].Mul(size)
	}
	return x.WithShape(shape...)
}

// anyCrossAxis is the axis that tells cross to use the first one of size 3.
const anyCrossAxis = 9

// cross multiplies the vectors of 3 elements that lie along an axis.
func cross(c *shapes.Ctx, x, y shapes.Tensor, axis int) shapes.Tensor {
	c.SameShape(x, y)
	if axis == anyCrossAxis {
		c.Require(sym.Or(each.Of(x.Shape(), func(size sym.Expr) sym.Cond { return sym.Eq(size, lit(3)) })...), "needs an axis of size 3")
	} else {
		c.Equal(x.Dim(c.Axis(axis, x.Rank())), lit(3))
	}
	return x.Like()
}
