package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("conv2d", conv)
	register("conv3d", conv)
	register("depthwise_conv2d", conv)
	register("depthwise_conv2d_bias", convWithBias)
	register("depthwise_conv3d_bias", convWithBias)
	register("conv2d_grad", convGrad)
	register("depthwise_conv2d_grad", convGrad)
	register("depthwise_conv2d_bias_grad", convWithBiasGrad)
	register("depthwise_conv3d_bias_grad", convWithBiasGrad)
	register("conv2d_transpose", convTranspose)
	register("conv3d_transpose", convTranspose)
	register("depthwise_conv2d_transpose", convTranspose)
	register("conv2d_transpose_bias", convTransposeWithBias)
	register("deformable_conv", deformableConv)
}

// conv slides filters [out channels, channels / groups, sizes...] over images.
func conv(c *shapes.Ctx, input, filter shapes.Tensor, strides, paddings, dilations []int, groups int,
	paddingAlgorithm, dataFormat string,
) shapes.Tensor {
	c.RankIn(input, 4, 5)
	c.Rank(filter, input.Rank())
	// The kernels accept a filter without elements, and then size their result by accident.
	c.Positive(filter.Dim(0), filter.Dim(1))
	c.Divide(filter.Dim(0), lit(groups))
	l := layoutNamed(dataFormat)
	c.Equal(l.channels(input), filter.Dim(1).Mul(lit(groups)))
	s := sliding{strides: strides, paddings: paddings, dilations: dilations, algorithm: paddingAlgorithm}
	return l.images(input, filter.Dim(0), s.over(c, l.spatial(input), filter.Shape()[2:]))
}

func convWithBias(c *shapes.Ctx, input, filter shapes.Tensor, bias *shapes.Tensor, strides, paddings, dilations []int,
	groups int, paddingAlgorithm, dataFormat string,
) shapes.Tensor {
	out := conv(c, input, filter, strides, paddings, dilations, groups, paddingAlgorithm, dataFormat)
	vectors(c, filter.Dim(0), bias)
	return out
}

func convGrad(c *shapes.Ctx, input, filter, outGrad shapes.Tensor, strides, paddings, dilations []int, groups int,
	paddingAlgorithm, dataFormat string,
) (inputGrad, filterGrad shapes.Tensor) {
	c.SameShape(conv(c, input, filter, strides, paddings, dilations, groups, paddingAlgorithm, dataFormat), outGrad)
	return input.Like(), filter.Like()
}

func convWithBiasGrad(c *shapes.Ctx, input, filter, outGrad shapes.Tensor, bias *shapes.Tensor,
	strides, paddings, dilations []int, groups int, paddingAlgorithm, dataFormat string,
) (inputGrad, filterGrad, biasGrad shapes.Tensor) {
	inputGrad, filterGrad = convGrad(c, input, filter, outGrad, strides, paddings, dilations, groups, paddingAlgorithm, dataFormat)
	vectors(c, filter.Dim(0), bias)
	return inputGrad, filterGrad, likeIfGiven(bias)
}

// convTranspose gives images that filters [channels, out channels / groups, sizes...] would convolve to
// x's size. A stride leaves several such sizes, among which outputSize or else outputPadding chooses.
func convTranspose(c *shapes.Ctx, x, filter shapes.Tensor, strides, paddings, outputPadding, dilations []int,
	outputSize []sym.Expr, groups int, paddingAlgorithm, dataFormat string,
) shapes.Tensor {
	c.RankIn(x, 4, 5)
	c.Rank(filter, x.Rank())
	c.Check(groups > 0, "needs a positive number of groups")
	l := firstUnlessNHWC(c, dataFormat)
	c.Equal(l.channels(x), filter.Dim(0))
	lengths := l.spatial(x)
	s := sliding{strides: strides, paddings: paddings, dilations: dilations, algorithm: paddingAlgorithm}
	s.check(c, len(lengths))
	if len(outputSize) > 0 {
		listOf(c, "output_size", outputSize, len(lengths))
	}
	if len(outputPadding) > 0 {
		listOf(c, "output_padding", outputPadding, len(lengths))
	}
	sizes := make([]sym.Expr, len(lengths))
	for i, length := range lengths {
		least := s.along(i, length, filter.Dim(2+i)).span(length)
		switch sizes[i] = least; {
		case len(outputSize) > 0:
			sizes[i] = outputSize[i]
		case len(outputPadding) > 0:
			sizes[i] = least.Add(lit(outputPadding[i]))
		}
		c.AtLeast(sizes[i], least)
		c.AtMost(sizes[i], least.Add(lit(strides[i]-1)))
	}
	if l == channelsLast {
		c.Positive(sizes...)
	}
	return l.images(x, filter.Dim(1).Mul(lit(groups)), sizes)
}

func convTransposeWithBias(c *shapes.Ctx, x, filter, bias shapes.Tensor, strides, paddings, outputPadding, dilations []int,
	outputSize []sym.Expr, groups int, paddingAlgorithm, dataFormat string,
) shapes.Tensor {
	out := convTranspose(c, x, filter, strides, paddings, outputPadding, dilations, outputSize, groups, paddingAlgorithm, dataFormat)
	c.Shape(bias, filter.Dim(1).Mul(lit(groups)))
	return out
}

// deformableConv is a convolution that, at each place, moves each of the filter's taps by two
// offsets and weighs it by a mask.
func deformableConv(c *shapes.Ctx, x, offset, filter shapes.Tensor, mask *shapes.Tensor, strides, paddings, dilations []int,
	deformableGroups, groups, im2colStep int,
) shapes.Tensor {
	c.Rank(x, 4)
	listOf(c, "paddings", paddings, 2)
	out := conv(c, x, filter, strides, paddings, dilations, groups, "EXPLICIT", "NCHW")
	batch, height, width := x.Dim(0), out.Dim(2), out.Dim(3)
	c.Positive(height, width)
	c.Divide(filter.Dim(0), lit(deformableGroups))
	c.Check(im2colStep > 0, "needs a positive im2col_step")
	step := lit(im2colStep)
	c.Require(sym.Or(sym.Le(batch, step), sym.Eq(batch.Mod(step), zero)), "needs a batch that im2col_step divides or exceeds")
	taps := sym.Product(lit(deformableGroups), filter.Dim(2), filter.Dim(3))
	c.Shape(offset, offset.Dim(0), taps.Add(taps), height, width)
	c.AtLeast(offset.Dim(0), batch)
	if mask != nil {
		c.Shape(*mask, mask.Dim(0), taps, height, width)
		c.AtLeast(mask.Dim(0), batch)
	}
	return out
}
