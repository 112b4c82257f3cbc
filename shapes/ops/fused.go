package ops

import (
	"cmp"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("fused_gemm_epilogue", gemmEpilogue)
	register("fusion_repeated_fc_relu", repeatedDenseRelu)
	register("fusion_squared_mat_sub", squaredMatSub)
	register("fused_batch_norm_act", batchNormActivation)
	register("fused_batch_norm_act_", batchNormActivation)
	register("fused_bn_add_activation", batchNormAddActivation)
	register("fused_bn_add_activation_", batchNormAddActivation)
	register("fused_bias_residual_layernorm", residualLayerNorm)
	register("fused_rms_norm_quant", rmsNormQuant)
}

// denseLayer multiplies x's last axis by a matrix, and adds a bias if there is one.
func denseLayer(c *shapes.Ctx, x, weight shapes.Tensor, bias *shapes.Tensor) shapes.Tensor {
	c.Rank(weight, 2)
	c.Equal(x.Dim(-1), weight.Dim(0))
	if bias != nil {
		c.Equal(bias.Size(), weight.Dim(1))
	}
	return x.WithDim(-1, weight.Dim(1))
}

// gemmEpilogue is a dense layer and its activation. What it keeps of that has a type of cuBLAS's choice.
func gemmEpilogue(c *shapes.Ctx, x, y, bias shapes.Tensor, transX, transY bool, activation string) (out, reserveSpace shapes.Tensor) {
	c.MinRank(x, 2)
	c.Rank(bias, 1)
	oneOf(c, "activation", activation, "none", "relu", "gelu")
	if transX {
		x = x.WithDim(-1, x.Dim(-2)).WithDim(-2, x.Dim(-1))
	}
	if transY {
		y = y.WithDim(0, y.Dim(1)).WithDim(1, y.Dim(0))
	}
	out = denseLayer(c, x, y, &bias)
	if activation != "none" {
		step := 8
		if activation == "relu" {
			step = 128
		}
		c.Divide(out.Dim(-1), lit(step))
		reserveSpace = out.WithDType(shapes.UnknownDType)
	}
	return out, reserveSpace
}

// compiledProduct is a dense layer whose kernel compiles code for a single row, and then needs a column.
func compiledProduct(c *shapes.Ctx, x, weight shapes.Tensor, bias *shapes.Tensor) shapes.Tensor {
	out := denseLayer(c, x, weight, bias)
	c.Require(sym.Or(sym.Ne(out.Dim(0), one), sym.Gt(out.Dim(1), zero)), "needs a column for a single row")
	return out
}

// repeatedDenseRelu runs two dense layers or more, and gives the result of each.
func repeatedDenseRelu(c *shapes.Ctx, x shapes.Tensor, w, bias []shapes.Tensor) (reluOut []shapes.Tensor, out shapes.Tensor) {
	c.Rank(x, 2)
	c.Check(len(w) > 1 && len(bias) == len(w), "needs two weights or more, and a bias for each")
	for i, weight := range w {
		x = compiledProduct(c, x, weight, &bias[i])
		reluOut = append(reluOut, x)
	}
	return reluOut[:len(w)-1], x
}

// squaredMatSub takes the product of two matrices' squares from the square of their product.
func squaredMatSub(c *shapes.Ctx, x, y shapes.Tensor) (squaredX, squaredY, squaredXY, out shapes.Tensor) {
	c.Rank(x, 2)
	out = compiledProduct(c, x, y, nil)
	return x.Like(), y.Like(), out, out
}

func batchNormActivation(c *shapes.Ctx, x, scale, bias, mean, variance shapes.Tensor,
) (out, meanOut, varianceOut, savedMean, savedVariance, reserveSpace shapes.Tensor) {
	out, meanOut, varianceOut, savedMean, savedVariance, _ = batchNorm(c, x, mean, variance, &scale, &bias, "NHWC", false, false, false)
	return out, meanOut, varianceOut, savedMean, savedVariance, cudnnReserve(c)
}

func batchNormAddActivation(c *shapes.Ctx, x, z, scale, bias, mean, variance shapes.Tensor,
) (out, meanOut, varianceOut, savedMean, savedVariance, reserveSpace shapes.Tensor) {
	c.SameShape(x, z)
	return batchNormActivation(c, x, scale, bias, mean, variance)
}

// rmsNormQuant adds a bias and a residual to x, normalizes the axes from beginNormAxis on, and may quantize them.
func rmsNormQuant(c *shapes.Ctx, x, normWeight shapes.Tensor, bias, residual, normBias *shapes.Tensor,
	beginNormAxis int, quantScale, quantMaxBound float64,
) (out, residualOut, invVar shapes.Tensor) {
	c.Check(0 <= beginNormAxis && beginNormAxis <= x.Rank(), "needs a begin_norm_axis from 0 to the rank")
	width := c.Equal(normWeight.Dim(0), sym.Product(x.Shape()[beginNormAxis:]...))
	readsFrom(c, width, &normWeight, normBias)
	if residual != nil {
		readsFrom(c, x.Size(), residual)
		readsFrom(c, width, bias)
		residualOut = x.Like()
	}
	invVar = shapes.NewTensor(shapes.Float32, x.Shape()[:beginNormAxis]...)
	switch {
	case quantScale <= 0:
		out = x.Like()
	case quantMaxBound == 448:
		out = x.WithDType(shapes.Float8E4M3)
	default:
		out = x.WithDType(shapes.Int8)
	}
	return out, residualOut, invVar
}

// residualLayerNorm is rmsNormQuant with a layer norm, which gives its statistics as vectors.
func residualLayerNorm(c *shapes.Ctx, x shapes.Tensor, bias, residual, normWeight, normBias *shapes.Tensor,
	beginNormAxis int, quantScale, quantMaxBound float64,
) (out, residualOut, mean, variance shapes.Tensor) {
	c.Check(0 <= beginNormAxis && beginNormAxis <= x.Rank(), "needs a begin_norm_axis from 0 to the rank")
	weight := x.WithShape(sym.Product(x.Shape()[beginNormAxis:]...))
	if residual != nil {
		startsWith(c, *residual, x.Shape()...)
	}
	if bias != nil {
		c.Equal(bias.Size(), x.Dim(-1))
	}
	if normBias != nil {
		c.Equal(normBias.Dim(0), weight.Dim(0))
	}
	out, residualOut, rows := rmsNormQuant(c, x, *cmp.Or(normWeight, &weight), bias, residual, normBias, beginNormAxis, quantScale, quantMaxBound)
	mean = rows.WithShape(rows.Size())
	return out, residualOut, mean, mean
}
