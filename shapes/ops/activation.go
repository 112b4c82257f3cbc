package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("softmax", softmax)
	register("softmax_", softmax)
	register("log_softmax", softmax)
	register("gumbel_softmax", gumbelSoftmax)
	register("dropout", dropout)
	register("dropout_", dropout)
	register("rrelu", randomRelu)
	register("prelu", prelu)
	register("maxout", maxout)
	register("swiglu", swiglu)
}

// softmax normalizes along an axis. A scalar counts as having one.
func softmax(c *shapes.Ctx, x shapes.Tensor, axis int) shapes.Tensor {
	if x.Ranked() {
		c.Axis(axis, max(x.Rank(), 1))
	}
	return x.Like()
}

func gumbelSoftmax(c *shapes.Ctx, x shapes.Tensor, axis int, temperature float64) shapes.Tensor {
	c.Check(temperature > 0, "needs a positive temperature")
	return softmax(c, x, axis)
}

// dropout zeroes elements at random in training, and then says which.
func dropout(c *shapes.Ctx, x shapes.Tensor, isTest bool, mode string) (out, mask shapes.Tensor) {
	if isTest && mode != "upscale_in_train" && c.Device() == shapes.CPU && x.Ranked() {
		c.MinRank(x, 2) // the kernel scales it as a matrix
	}
	return x.Like(), dropoutMask(x, isTest)
}

func dropoutMask(x shapes.Tensor, isTest bool) shapes.Tensor {
	if isTest {
		return shapes.Tensor{}
	}
	return x.WithDType(shapes.Uint8)
}

// randomRelu draws a slope for each negative element.
func randomRelu(c *shapes.Ctx, x shapes.Tensor, lower, upper float64) (out, noise shapes.Tensor) {
	c.Check(0 <= lower && lower <= upper && upper <= 1, "needs 0 <= lower <= upper <= 1")
	return x.Like(), x.Like()
}

// prelu has one learnt slope for all, for each channel, or for each element of a sample.
func prelu(c *shapes.Ctx, x, alpha shapes.Tensor, dataFormat, mode string) shapes.Tensor {
	oneOf(c, "mode", mode, "all", "channel", "element")
	switch mode {
	case "all":
		c.Equal(alpha.Size(), one)
	case "channel":
		c.MinRank(x, 2)
		oneOf(c, "data format", dataFormat, "NCHW", "NHWC")
		c.Equal(alpha.Size(), layoutNamed(dataFormat).channels(x))
	case "element":
		c.MinRank(x, 1)
		c.Rank(alpha, x.Rank())
		c.Equal(sym.Product(alpha.Shape()[1:]...), sym.Product(x.Shape()[1:]...))
	}
	return x.Like()
}

// maxout keeps the greatest of each few channels.
func maxout(c *shapes.Ctx, x shapes.Tensor, groups, axis int) shapes.Tensor {
	c.Rank(x, 4)
	c.Check(groups > 1, "needs 2 groups or more")
	c.Check(axis == 1 || axis == 3 || axis == -1, "needs an axis of 1, 3 or -1")
	return x.WithDim(axis, c.Divide(x.Dim(axis), lit(groups)))
}

// swiglu gates x by y, or else one half of its last axis by the other.
func swiglu(c *shapes.Ctx, x shapes.Tensor, y *shapes.Tensor) shapes.Tensor {
	if y == nil {
		return x.WithDim(-1, c.Divide(x.Dim(-1), lit(2)))
	}
	c.SameShape(x, *y)
	return x.Like()
}
