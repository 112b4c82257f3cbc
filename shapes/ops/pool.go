package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("pool2d", pool)
	register("pool3d", pool)
	register("lp_pool2d", pool)
	register("pool2d_grad", poolGrad)
	register("max_pool2d_with_index", maxPoolWithIndex)
	register("max_pool3d_with_index", maxPoolWithIndex)
	register("fractional_max_pool2d", fractionalMaxPool)
	register("fractional_max_pool3d", fractionalMaxPool)
	register("unpool", unpool)
	register("unpool3d", unpool)
}

// pool reduces each window of each channel to one element. An adaptive pool's kernelSize is its result's size.
func pool(c *shapes.Ctx, x shapes.Tensor, kernelSize []sym.Expr, strides, paddings []int,
	ceilMode, globalPooling, adaptive bool, dataFormat, paddingAlgorithm string,
) shapes.Tensor {
	c.RankIn(x, 4, 5)
	l := layoutNamed(dataFormat)
	lengths := l.spatial(x)
	listOf(c, "kernel_size", kernelSize, len(lengths))
	s := sliding{strides: strides, paddings: paddings, algorithm: paddingAlgorithm, ceil: ceilMode}
	switch {
	case adaptive && globalPooling:
		return x.Like()
	case adaptive:
		return l.resized(x, kernelSize)
	case globalPooling:
		s.check(c, len(lengths))
		return l.resized(x, each.Of(lengths, func(sym.Expr) sym.Expr { return one }))
	}
	return l.resized(x, s.over(c, lengths, kernelSize))
}

func poolGrad(c *shapes.Ctx, x, out, outGrad shapes.Tensor, kernelSize []sym.Expr, strides, paddings []int,
	ceilMode, globalPooling, adaptive bool, dataFormat, paddingAlgorithm string,
) shapes.Tensor {
	pooled := pool(c, x, kernelSize, strides, paddings, ceilMode, globalPooling, adaptive, dataFormat, paddingAlgorithm)
	c.SameShape(pooled, out, outGrad)
	return x.Like()
}

// maxPoolWithIndex also says where each maximum lies.
func maxPoolWithIndex(c *shapes.Ctx, x shapes.Tensor, kernelSize []sym.Expr, strides, paddings []int,
	ceilMode, globalPooling, adaptive bool,
) (out, mask shapes.Tensor) {
	listOf(c, "paddings", paddings, len(strides))
	out = pool(c, x, kernelSize, strides, paddings, ceilMode, globalPooling, adaptive, "NCHW", "EXPLICIT")
	return out, out.WithDType(shapes.Int32)
}

// fractionalMaxPool spreads as many windows over each axis as outputSize says, one element or more apart.
func fractionalMaxPool(c *shapes.Ctx, x shapes.Tensor, outputSize, kernelSize []sym.Expr) (out, mask shapes.Tensor) {
	c.RankIn(x, 4, 5)
	lengths := channelsFirst.spatial(x)
	listOf(c, "output_size", outputSize, len(lengths))
	listOf(c, "kernel_size", kernelSize, len(lengths))
	for i, length := range lengths {
		c.UnlessEmpty(x.Shape(), func() { c.AtLeast(length, outputSize[i].Add(kernelSize[i]).Sub(one)) })
	}
	out = channelsFirst.resized(x, outputSize)
	return out, out.WithDType(shapes.Int32)
}

// unpool puts each element back where its index says, in images of outputSize.
func unpool(c *shapes.Ctx, x, indices shapes.Tensor, ksize []int, outputSize []sym.Expr) shapes.Tensor {
	c.RankIn(x, 4, 5)
	c.SameShape(x, indices)
	listOf(c, "ksize", ksize, x.Rank()-2)
	outputSize = outputSize[:min(len(outputSize), len(ksize))]
	listOf(c, "output_size", outputSize, len(ksize))
	return channelsFirst.resized(x, outputSize)
}
