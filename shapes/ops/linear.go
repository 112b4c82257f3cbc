package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("linear_v2", linearV2)
	register("fc", fc)
	register("batch_fc", batchFC)
	register("bilinear", bilinear)
	register("rank_attention", rankAttention)
	register("match_matrix_tensor", matchMatrixTensor)
}

// linearV2 multiplies [..., k] by a weight [k, n] and adds a bias of n elements or of one.
func linearV2(c *shapes.Ctx, input, weight, bias shapes.Tensor, transposeWeight bool) shapes.Tensor {
	c.Rank(weight, 2)
	c.RankIn(bias, 0, 1)
	out := matmul(c, input, weight, false, transposeWeight)
	c.Equal(out.Dim(-1), c.Broadcast(out.Dim(-1), bias.Size()))
	return out
}

// fc multiplies input, taken as a matrix, by w. Padded weights have 4 spare rows and columns.
func fc(c *shapes.Ctx, input, w shapes.Tensor, bias *shapes.Tensor, inNumColDims int, activationType string, paddingWeights bool) shapes.Tensor {
	c.Rank(w, 2)
	oneOf(c, "activation_type", activationType, "", "relu", "gelu")
	c.Check(bias != nil || activationType != "relu", "needs a bias for relu")
	rows, inner := asMatrix(c, input, inNumColDims)
	k, n := w.Dim(0), w.Dim(1)
	if paddingWeights {
		k, n = k.Sub(lit(4)), n.Sub(lit(4))
	}
	c.Equal(sym.Product(inner...), k)
	if bias != nil {
		c.MinRank(*bias, 1)
		c.Equal(bias.Dim(-1), n)
	}
	return batched(input, rows, n)
}

// batchFC applies a layer of its own to each matrix of a batch.
func batchFC(c *shapes.Ctx, input, w, bias shapes.Tensor) shapes.Tensor {
	out := bmm(c, input, w)
	c.Shape(bias, out.Dim(0), out.Dim(2))
	return out
}

// bilinear joins x [b, i] and y [b, j] through a weight [n, i, j].
func bilinear(c *shapes.Ctx, x, y, weight shapes.Tensor, bias *shapes.Tensor) shapes.Tensor {
	c.Rank(x, 2)
	c.Rank(weight, 3)
	c.Equal(x.Dim(1), weight.Dim(1))
	c.Shape(y, x.Dim(0), weight.Dim(2))
	if bias != nil {
		c.Shape(*bias, one, weight.Dim(0))
	}
	return x.WithShape(x.Dim(0), weight.Dim(0))
}

// rankAttention multiplies each row of x by the blocks of rank_param that its pairs of ranks choose.
func rankAttention(c *shapes.Ctx, x, rankOffset, rankParam shapes.Tensor, maxRank, maxSize int) (inputHelp, out, insRank shapes.Tensor) {
	c.Rank(x, 2)
	c.Rank(rankOffset, 2)
	c.Rank(rankParam, 2)
	rows, block := c.Equal(x.Dim(0), rankOffset.Dim(0)), x.Dim(1).Mul(lit(maxRank))
	c.Equal(rankOffset.Dim(1).Sub(one).Div(lit(2)), lit(maxRank))
	c.Equal(rankParam.Dim(0), block.Mul(lit(maxRank)))
	room := sym.Max(rows, lit(maxSize))
	return x.WithShape(room, block), x.WithShape(rows, rankParam.Dim(1)), x.WithShape(room, one)
}

// matchMatrixTensor scores, dim_t times over, each row of a sequence of x against each row of y's.
func matchMatrixTensor(c *shapes.Ctx, x, y, w shapes.Tensor, dimT int) (out, tmp shapes.Tensor) {
	c.Rank(x, 2)
	c.Rank(y, 2)
	c.Shape(w, x.Dim(1), lit(dimT), y.Dim(1))
	c.Positive(x.Dim(0), y.Dim(0))
	projected := x.Dim(0).Mul(lit(dimT))
	return x.WithShape(c.UnknownIn(zero, projected.Mul(y.Dim(0))), one), x.WithShape(projected.Mul(x.Dim(1)), one)
}
