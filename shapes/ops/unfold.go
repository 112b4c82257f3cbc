package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("unfold", unfoldImages)
	register("fold", foldImages)
	register("im2sequence", im2sequence)
}

// patches returns how many patches fit along each axis, which must be the least given or more, and their pixels.
// The paddings are those of the top, the left, the bottom and the right.
func patches(c *shapes.Ctx, image []sym.Expr, kernel, strides, paddings, dilations []int, least int) (counts []sym.Expr, pixels sym.Expr) {
	positives(c, "kernel sizes", kernel, 2)
	positives(c, "strides", strides, 2)
	positives(c, "dilations", dilations, 2)
	listOf(c, "paddings", paddings, 4)
	for i, length := range image {
		w := window{dilated(lit(kernel[i]), dilations[i]), strides[i], lit(paddings[i]).Add(lit(paddings[i+2]))}
		counts = append(counts, w.stopsAtLeast(c, length, least))
	}
	return counts, lit(kernel[0]).Mul(lit(kernel[1]))
}

// unfoldImages makes a column of each patch: [n, channels * pixels, patches].
func unfoldImages(c *shapes.Ctx, x shapes.Tensor, kernelSizes, strides, paddings, dilations []int) shapes.Tensor {
	c.Rank(x, 4)
	counts, pixels := patches(c, x.Shape()[2:], kernelSizes, strides, paddings, dilations, 1)
	return x.WithShape(x.Dim(0), x.Dim(1).Mul(pixels), sym.Product(counts...))
}

// foldImages adds such columns up into images.
func foldImages(c *shapes.Ctx, x shapes.Tensor, outputSizes, kernelSizes, strides, paddings, dilations []int) shapes.Tensor {
	c.MinRank(x, 3)
	c.Positive(x.Shape()[1:]...)
	positives(c, "output_sizes", outputSizes, 2)
	image := each.Of(outputSizes, lit)
	counts, pixels := patches(c, image, kernelSizes, strides, paddings, dilations, 1)
	c.Equal(x.Dim(2), sym.Product(counts...))
	// The kernel also counts them as if both ends had the top's and the left's padding.
	symmetric, _ := patches(c, image, kernelSizes, strides, append(paddings[:2:2], paddings[:2]...), dilations, 1)
	c.Check(slices.Equal(counts, symmetric), "needs paddings that give as many patches as equal ones would")
	return channelsFirst.images(x, c.Divide(x.Dim(1), pixels), image)
}

// im2sequence makes a row of each patch of each image. In a batch of several, y holds each image's real size.
func im2sequence(c *shapes.Ctx, x shapes.Tensor, y *shapes.Tensor, kernels, strides, paddings []int) shapes.Tensor {
	c.Rank(x, 4)
	counts, pixels := patches(c, x.Shape()[2:], kernels, strides, paddings, []int{1, 1}, 0)
	rows := x.Dim(0).Mul(sym.Product(counts...))
	if y != nil && !sym.Le(x.Dim(0), one).IsTrue() {
		rows = c.Unknown()
	}
	return x.WithShape(rows, x.Dim(1).Mul(pixels))
}
