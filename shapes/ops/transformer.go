package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("fused_attention", attentionLayer)
	register("fused_attention_grad", attentionLayerGrad)
	register("fused_feedforward", feedForwardLayer)
}

// rowMoments returns the mean or the variance of each row of x.
func rowMoments(c *shapes.Ctx, x shapes.Tensor, scale, bias *shapes.Tensor) shapes.Tensor {
	vectors(c, x.Dim(-1), scale, bias)
	return statistics(x, x.WithDim(-1, one).Size())
}

// attentionHeads reads a weight [3, heads, width, hidden] or, if transposed, [hidden, 3 * heads * width].
// A layer that is spread over a ring of devices has only some of the heads.
func attentionHeads(c *shapes.Ctx, weight shapes.Tensor, hidden sym.Expr, numHeads int, transposed, spread bool) (heads, width sym.Expr) {
	if transposed {
		heads = lit(numHeads)
		width = c.Divide(weight.Dim(1), heads.Mul(lit(3)))
		c.Shape(weight, hidden, weight.Dim(1))
	} else {
		heads, width = weight.Dim(1), weight.Dim(2)
		c.Shape(weight, lit(3), heads, width, hidden)
	}
	if !spread {
		c.Equal(heads.Mul(width), hidden)
	}
	return heads, width
}

// attentionLayer is a transformer's self-attention over x [batch, tokens, hidden] and the tokens in a cache,
// with a layer norm before or after it. It gives the result of every step.
func attentionLayer(c *shapes.Ctx, x, qkvWeight, outLinearWeight shapes.Tensor,
	lnScale, lnBias, qkvBias, cacheKV, srcMask, outLinearBias, lnScale2, lnBias2 *shapes.Tensor,
	numHeads, ringID int, transposeQKVWB, preLayerNorm, isTest bool,
) (lnMean, lnVar, lnOut, qkvOut, qkvBiasOut, transposeOut2, qkOut, qktvOut, softmaxOut, attnDropoutMaskOut, attnDropoutOut,
	srcMaskOut, fmhaOut, outLinearOut, dropoutMaskOut, lnMean2, lnVar2, biasDropoutResidualOut, cacheKVOut, out shapes.Tensor,
) {
	c.Rank(x, 3)
	batch, tokens, three := x.Dim(0), x.Dim(1), lit(3)
	heads, width := attentionHeads(c, qkvWeight, x.Dim(2), numHeads, transposeQKVWB, ringID != -1)
	out = x.Like()
	c.SameShape(out, denseLayer(c, x.WithDim(2, heads.Mul(width)), outLinearWeight, outLinearBias))
	if preLayerNorm {
		lnMean, lnOut = rowMoments(c, x, lnScale, lnBias), out
	} else {
		lnMean2, biasDropoutResidualOut = rowMoments(c, x, lnScale2, lnBias2), out
	}
	qkvOut = x.WithShape(batch, tokens, three, heads, width)
	if transposeQKVWB {
		qkvOut = x.WithDim(2, qkvWeight.Dim(1))
	}
	if qkvBias != nil {
		c.Equal(qkvBias.Size(), sym.Product(three, heads, width))
		qkvBiasOut = qkvOut
	}
	keys := tokens
	if cacheKV != nil {
		c.Shape(*cacheKV, lit(2), batch, heads, cacheKV.Dim(3), width)
		keys = tokens.Add(cacheKV.Dim(3))
		cacheKVOut = cacheKV.WithDim(3, keys)
	}
	scores := x.WithShape(batch, heads, tokens, keys)
	if srcMask != nil {
		c.Shape(scores, c.BroadcastShapes(scores.Shape(), srcMask.Shape())...)
		srcMaskOut = scores
	}
	attnDropoutMaskOut, dropoutMaskOut = dropoutMask(scores, isTest), dropoutMask(out, isTest)
	transposeOut2 = x.WithShape(three, batch, heads, tokens, width)
	qktvOut, fmhaOut = scores.WithDim(3, width), x.WithShape(batch, tokens, heads, width)
	return lnMean, lnMean, lnOut, qkvOut, qkvBiasOut, transposeOut2, scores, qktvOut, scores, attnDropoutMaskOut, scores,
		srcMaskOut, fmhaOut, out, dropoutMaskOut, lnMean2, lnMean2, biasDropoutResidualOut, cacheKVOut, out
}

// attentionLayerGrad gives the gradient of each weight and of each step.
func attentionLayerGrad(c *shapes.Ctx,
	outGrad, x, qkvWeight, outLinearWeight, qkvOut, transposeOut2, qkOut, qktvOut, softmaxOut, attnDropoutOut, fmhaOut, outLinearOut shapes.Tensor,
	qkvBias, qkvBiasOut, srcMaskOut, outLinearBias, lnScale, lnBias, lnScale2, lnBias2, lnOut, biasDropoutResidualOut *shapes.Tensor,
	preLayerNorm, isTest bool,
) (qkvBiasGrad, qkvBiasOutGrad, srcMaskOutGrad, outLinearBiasGrad, lnScaleGrad, lnBiasGrad, lnScale2Grad, lnBias2Grad,
	xGrad, qkvWeightGrad, outLinearWeightGrad, lnOutGrad, biasDropoutResidualOutGrad,
	qkvOutGrad, qktvOutGrad, transposeOut2Grad, qkOutGrad, softmaxOutGrad, attnDropoutOutGrad, fmhaOutGrad, outLinearOutGrad shapes.Tensor,
) {
	c.Check(!isTest, "needs is_test to be false")
	c.SameShape(x, outGrad)
	if preLayerNorm {
		lnScaleGrad, lnBiasGrad, lnOutGrad = likeIfGiven(lnScale), likeIfGiven(lnBias), likeIfGiven(lnOut)
	} else {
		lnScale2Grad, lnBias2Grad, biasDropoutResidualOutGrad = likeIfGiven(lnScale2), likeIfGiven(lnBias2), likeIfGiven(biasDropoutResidualOut)
	}
	return likeIfGiven(qkvBias), likeIfGiven(qkvBiasOut), likeIfGiven(srcMaskOut), likeIfGiven(outLinearBias),
		lnScaleGrad, lnBiasGrad, lnScale2Grad, lnBias2Grad,
		x.Like(), qkvWeight.Like(), outLinearWeight.Like(), lnOutGrad, biasDropoutResidualOutGrad,
		qkvOut.Like(), qktvOut.Like(), transposeOut2.Like(), qkOut.Like(), softmaxOut.Like(), attnDropoutOut.Like(),
		fmhaOut.Like(), outLinearOut.Like()
}

// feedForwardLayer is a transformer's two dense layers, each with its dropout, and a layer norm before or after them.
func feedForwardLayer(c *shapes.Ctx, x, linear1Weight, linear2Weight shapes.Tensor,
	linear1Bias, linear2Bias, ln1Scale, ln1Bias, ln2Scale, ln2Bias *shapes.Tensor, preLayerNorm, isTest bool,
) (out, dropout1Mask, dropout2Mask, ln1Mean, ln1Variance, ln2Mean, ln2Variance, linear1Out, ln1Out, dropout1Out, dropout2Out shapes.Tensor) {
	c.AtLeast(x.Dim(-1), lit(2))
	linear1Out, out = denseLayer(c, x, linear1Weight, linear1Bias), x.Like()
	c.SameShape(out, denseLayer(c, linear1Out, linear2Weight, linear2Bias))
	dropout1Mask, dropout2Mask = dropoutMask(linear1Out, isTest), dropoutMask(out, isTest)
	if preLayerNorm {
		ln1Mean, ln1Out = rowMoments(c, x, ln1Scale, ln1Bias), out
	} else {
		ln2Mean = rowMoments(c, x, ln2Scale, ln2Bias)
	}
	return out, dropout1Mask, dropout2Mask, ln1Mean, ln1Mean, ln2Mean, ln2Mean, linear1Out, ln1Out, linear1Out, out
}
