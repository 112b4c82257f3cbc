package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("diag", diag)
	register("diag_embed", diagEmbed)
	register("diagonal", diagonalOf)
	register("fill_diagonal", editMatrices)
	register("fill_diagonal_", editMatrices)
	register("fill_diagonal_tensor", fillDiagonalTensor)
	register("fill_diagonal_tensor_", fillDiagonalTensor)
	register("tril", editMatrices)
	register("tril_", editMatrices)
	register("triu", editMatrices)
	register("triu_", editMatrices)
}

// diag takes a diagonal of a matrix, or makes a matrix with a vector on one.
func diag(c *shapes.Ctx, x shapes.Tensor, offset int) shapes.Tensor {
	c.RankIn(x, 0, 2)
	if x.Rank() == 2 {
		return diagonalOf(c, x, offset, 0, 1)
	}
	return diagEmbed(c, x.WithShape(x.Size()), offset, 0, 1)
}

// matrixAxes returns two different axes, as indexes below rank.
func matrixAxes(c *shapes.Ctx, a, b, rank int) (rows, columns int) {
	rows, columns = c.Axis(a, rank), c.Axis(b, rank)
	c.Check(rows != columns, "needs two different axes")
	return rows, columns
}

// diagEmbed puts the last axis on a diagonal of two new ones.
func diagEmbed(c *shapes.Ctx, input shapes.Tensor, offset, dim1, dim2 int) shapes.Tensor {
	c.MinRank(input, 1)
	a, b := matrixAxes(c, dim1, dim2, input.Rank()+1)
	side := input.Dim(-1).Add(sym.Max(lit(offset), lit(offset).Neg()))
	shape := slices.Insert(withoutAxis(input, input.Rank()-1), min(a, b), side)
	return input.WithShape(slices.Insert(shape, max(a, b), side)...)
}

// diagonalOf replaces two axes by a last one that runs along their diagonal. A positive offset starts further along axis2.
func diagonalOf(c *shapes.Ctx, x shapes.Tensor, offset, axis1, axis2 int) shapes.Tensor {
	rows, columns := matrixAxes(c, axis1, axis2, x.Rank())
	length := sym.Min(x.Dim(rows).Add(lit(min(offset, 0))), x.Dim(columns).Sub(lit(max(offset, 0))))
	return x.WithShape(append(withoutAxes(x.Like(), []int{rows, columns}).Shape(), sym.Max(length, zero))...)
}

func fillDiagonalTensor(c *shapes.Ctx, x, y shapes.Tensor, offset, dim1, dim2 int) shapes.Tensor {
	line := diagonalOf(c, x, offset, dim1, dim2)
	c.Equal(y.Dim(-1), line.Dim(-1))
	c.Equal(rowCount(y), rowCount(line))
	return x.Like()
}

// editMatrices overwrites a diagonal or a triangle of each matrix.
func editMatrices(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	c.MinRank(x, 2)
	return x.Like()
}
