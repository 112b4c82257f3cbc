package ops

import (
	"cmp"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("batch_norm", batchNorm)
	register("batch_norm_", batchNorm)
	register("sync_batch_norm_", batchNorm)
	register("layer_norm", layerNorm)
	register("rms_norm", rmsNorm)
	register("instance_norm", instanceNorm)
	register("group_norm", groupNorm)
	register("group_norm_grad", groupNormGrad)
	register("group_norm_grad_", groupNormGrad)
	register("affine_channel", affineChannel)
	register("spectral_norm", spectralNorm)
	register("norm", l2Normalize)
	register("lrn", localResponseNorm)
}

// statistics returns a tensor of the type in which kernels accumulate x's elements.
func statistics(x shapes.Tensor, shape ...sym.Expr) shapes.Tensor {
	if x.DType() == shapes.Float16 || x.DType() == shapes.BFloat16 {
		return shapes.NewTensor(shapes.Float32, shape...)
	}
	return x.WithShape(shape...)
}

// batchNorm normalizes each channel over the whole batch, and updates its running mean and variance.
func batchNorm(c *shapes.Ctx, x, mean, variance shapes.Tensor, scale, bias *shapes.Tensor, dataFormat string,
	isTest, useGlobalStats, trainableStatistics bool,
) (out, meanOut, varianceOut, savedMean, savedVariance, reserveSpace shapes.Tensor) {
	c.RankIn(x, 2, 5)
	channels := lastUnlessNCHW(c, dataFormat).channels(x)
	if scale != nil && bias != nil {
		vectors(c, channels, scale, bias)
	} else if alone := cmp.Or(scale, bias); alone != nil {
		c.Rank(*alone, 1)
	}
	// A CPU keeps nothing for the gradient, in a type that follows its path through the kernel.
	reserveSpace = shapes.NewTensor(shapes.Uint8, zero)
	if useGlobalStats || isTest && !trainableStatistics {
		vectors(c, channels, &mean, &variance)
		reserveSpace = x.WithShape(zero)
	}
	readsFrom(c, channels, &mean, &variance, scale, bias)
	if c.Device() == shapes.GPU {
		reserveSpace = cudnnReserve(c)
	}
	saved := statistics(x, channels)
	return x.Like(), mean.WithShape(channels), variance.WithShape(channels), saved, saved, reserveSpace
}

func cudnnReserve(c *shapes.Ctx) shapes.Tensor {
	return shapes.NewTensor(shapes.Uint8, c.UnknownBecause("cuDNN chooses it"))
}

// layerNorm normalizes over the axes from beginNormAxis on. The kernel flattens the mean and the
// variance of an empty tensor, which the rule leaves out so that their rank is known.
func layerNorm(c *shapes.Ctx, x shapes.Tensor, scale, bias *shapes.Tensor, epsilon float64, beginNormAxis int,
) (out, mean, variance shapes.Tensor) {
	smallEpsilon(c, epsilon)
	c.Check(0 < beginNormAxis && beginNormAxis < x.Rank(), "needs a begin_norm_axis above 0 and below the rank")
	vectors(c, sym.Product(x.Shape()[beginNormAxis:]...), scale, bias)
	mean = statistics(x, x.Shape()[:beginNormAxis]...)
	return x.Like(), mean, mean
}

func smallEpsilon(c *shapes.Ctx, epsilon float64) {
	c.Check(0 <= epsilon && float32(epsilon) <= 0.001, "needs an epsilon from 0 to 0.001")
}

// rmsNorm divides the last axes, which have normalizedShape, by their root mean square.
func rmsNorm(c *shapes.Ctx, x shapes.Tensor, scale *shapes.Tensor, normalizedShape []sym.Expr, epsilon float64) (y, invvar shapes.Tensor) {
	smallEpsilon(c, epsilon)
	c.MinRank(x, len(normalizedShape)+1)
	kept := x.Rank() - len(normalizedShape)
	c.Shape(x.WithShape(x.Shape()[kept:]...), normalizedShape...)
	if scale != nil {
		c.Shape(*scale, normalizedShape...)
	}
	return x.Like(), statistics(x, x.Shape()[:kept]...)
}

// instanceNorm normalizes each channel of each image.
func instanceNorm(c *shapes.Ctx, x shapes.Tensor, scale, bias *shapes.Tensor) (y, savedMean, savedVariance shapes.Tensor) {
	c.RankIn(x, 2, 5)
	vectors(c, x.Dim(1), scale, bias)
	saved := statistics(x, x.Dim(0).Mul(x.Dim(1)))
	return x.Like(), saved, saved
}

// groupNorm normalizes each group of channels of each image.
func groupNorm(c *shapes.Ctx, x shapes.Tensor, scale, bias *shapes.Tensor, groups int, dataFormat string,
) (y, mean, variance shapes.Tensor) {
	c.MinRank(x, 2)
	channels := lastUnlessNCHW(c, dataFormat).channels(x)
	c.Positive(c.Divide(channels, lit(groups)))
	vectors(c, channels, scale, bias)
	mean = statistics(x, x.Dim(0), lit(groups))
	return x.Like(), mean, mean
}

func groupNormGrad(c *shapes.Ctx, x, y, mean, variance, yGrad shapes.Tensor, scale, bias *shapes.Tensor, groups int, dataFormat string,
) (xGrad, scaleGrad, biasGrad shapes.Tensor) {
	normalized, moments, _ := groupNorm(c, x, scale, bias, groups, dataFormat)
	c.SameShape(normalized, y, yGrad)
	c.SameShape(moments, mean, variance)
	return normalized, likeIfGiven(scale), likeIfGiven(bias)
}

// affineChannel scales and shifts each channel.
func affineChannel(c *shapes.Ctx, x, scale, bias shapes.Tensor, dataLayout string) shapes.Tensor {
	vectors(c, lastUnlessNCHW(c, dataLayout).channels(x), &scale, &bias)
	return x.Like()
}

// spectralNorm sees a weight as a matrix whose rows run along dim, with singular vectors u and v.
func spectralNorm(c *shapes.Ctx, weight, u, v shapes.Tensor, dim, powerIters int) shapes.Tensor {
	c.RankIn(weight, 2, 5)
	c.Check(dim == 0 || dim == 1, "needs a dim of 0 or 1")
	c.Check(powerIters >= 0, "needs power_iters of 0 or more")
	c.Equal(u.Dim(0), weight.Dim(dim))
	c.Equal(v.Dim(0), weight.WithDim(dim, one).Size())
	return weight.Like()
}

// l2Normalize divides by the norm along an axis, which it keeps for training.
func l2Normalize(c *shapes.Ctx, x shapes.Tensor, axis int, isTest bool) (out, norm shapes.Tensor) {
	axis = c.Axis(axis, max(x.Rank(), 1))
	switch {
	case isTest:
	case x.Rank() == 0:
		norm = x.Like()
	default:
		norm = x.WithDim(axis, one)
	}
	return x.Like(), norm
}

// localResponseNorm normalizes each channel over the n around it.
func localResponseNorm(c *shapes.Ctx, x shapes.Tensor, n int) (out, midOut shapes.Tensor) {
	c.Rank(x, 4)
	c.Check(n > 0 && n%2 == 1, "needs a positive odd n")
	return x.Like(), x.Like()
}
