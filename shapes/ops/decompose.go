package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("eig", eig)
	register("eigvals", eigvals)
	register("eigh", eigh)
	register("eigvalsh", eigvalsh)
	register("svd", svd)
	register("svdvals", svdvals)
	register("qr", qr)
	register("lu", luFactor)
	register("lu_", luFactor)
	register("lu_unpack", luUnpack)
}

// eigvals gives n complex eigenvalues for each matrix [n, n].
func eigvals(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	batch, n := squareMatrices(c, x)
	return complexValued(batched(x, batch, n))
}

func eig(c *shapes.Ctx, x shapes.Tensor) (outW, outV shapes.Tensor) {
	outW = eigvals(c, x)
	return outW, x.WithDType(outW.DType())
}

// eigh takes Hermitian matrices, whose eigenvalues are real.
func eigh(c *shapes.Ctx, x shapes.Tensor) (outW, outV shapes.Tensor) {
	return realValued(eigvals(c, x)), x.Like()
}

// eigvalsh keeps the eigenvectors only for training.
func eigvalsh(c *shapes.Ctx, x shapes.Tensor, isTest bool) (eigenvalues, eigenvectors shapes.Tensor) {
	eigenvalues, eigenvectors = eigh(c, x)
	if isTest {
		return eigenvalues, shapes.Tensor{}
	}
	return eigenvalues, eigenvectors
}

// singularValues gives min(m, n) real numbers for each matrix [m, n].
func singularValues(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	batch, m, n := matrices(c, x)
	return realValued(batched(x, batch, sym.Min(m, n)))
}

// svdvals flattens the batch into one axis, unless x is empty, which then counts as not valid.
func svdvals(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	s := singularValues(c, x)
	if s.Rank() <= 2 {
		return s
	}
	c.Positive(x.Shape()...)
	return s.WithShape(sym.Product(s.Shape()[:s.Rank()-1]...), s.Dim(-1))
}

// thinFactors returns the factors [..., m, k] and [..., k, n] of x [..., m, n], for k = min(m, n).
func thinFactors(c *shapes.Ctx, x shapes.Tensor) (left, right shapes.Tensor) {
	_, m, n := matrices(c, x)
	k := sym.Min(m, n)
	return x.WithDim(-1, k), x.WithDim(-2, k)
}

func svd(c *shapes.Ctx, x shapes.Tensor, fullMatrices bool) (u, s, vh shapes.Tensor) {
	u, vh = thinFactors(c, x)
	if fullMatrices {
		u, vh = x.WithDim(-1, x.Dim(-2)), x.WithDim(-2, x.Dim(-1))
	}
	return u, singularValues(c, x), vh
}

func qr(c *shapes.Ctx, x shapes.Tensor, mode string) (q, r shapes.Tensor) {
	oneOf(c, "mode", mode, "reduced", "complete", "r")
	q, r = thinFactors(c, x)
	switch mode {
	case "complete":
		return x.WithDim(-1, x.Dim(-2)), x.Like()
	case "r":
		return x.WithShape(zero), r
	}
	return q, r
}

// luFactor packs both triangles into one matrix, and gives min(m, n) pivots and a status for each.
func luFactor(c *shapes.Ctx, x shapes.Tensor, pivot bool) (out, pivots, infos shapes.Tensor) {
	batch, m, n := matrices(c, x)
	c.Check(pivot || c.Device() == shapes.GPU, "needs pivoting on a CPU")
	infos = shapes.NewTensor(shapes.Int32, batch...)
	return x.Like(), batched(infos, batch, sym.Min(m, n)), infos
}

// luUnpack makes a permutation [..., m, m] of the pivots y, and two triangles of x.
func luUnpack(c *shapes.Ctx, x, y shapes.Tensor, unpackLudata, unpackPivots bool) (pmat, l, u shapes.Tensor) {
	_, m, _ := matrices(c, x)
	if unpackLudata {
		l, u = thinFactors(c, x)
	}
	if unpackPivots {
		c.MinRank(y, 1)
		c.AtMost(y.Dim(-1), m)
		pmat = batched(x, y.Shape()[:y.Rank()-1], m, m)
	}
	return pmat, l, u
}
