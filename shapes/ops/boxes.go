package ops

import (
	"math"
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("prior_box", priorBox)
	register("anchor_generator", anchorGenerator)
	register("box_coder", boxCoder)
	register("box_clip", boxClip)
	register("bipartite_match", bipartiteMatch)
	register("roi_align", roiAlign)
	register("roi_pool", roiPool)
	register("psroi_pool", psroiPool)
}

// boxSize is the number of coordinates in a box.
var boxSize = lit(4)

// boxCount returns the number of boxes [n, 4].
func boxCount(c *shapes.Ctx, boxes shapes.Tensor) sym.Expr {
	c.Rank(boxes, 2)
	c.Equal(boxes.Dim(1), boxSize)
	return boxes.Dim(0)
}

// boxGrid returns some boxes, and their variances, for each pixel of a feature map [n, c, h, w].
func boxGrid(c *shapes.Ctx, input shapes.Tensor, perPixel int) (boxes, variances shapes.Tensor) {
	c.Rank(input, 4)
	boxes = input.WithShape(input.Dim(2), input.Dim(3), lit(perPixel), boxSize)
	return boxes, boxes
}

// priorBox makes a box for each min size at each distinct aspect ratio, 1 included, and one for each max size.
func priorBox(c *shapes.Ctx, input, image shapes.Tensor, minSizes, maxSizes, aspectRatios []float64, flip bool) (out, variance shapes.Tensor) {
	c.Rank(image, 4)
	c.Check(len(maxSizes) == 0 || len(maxSizes) == len(minSizes), "needs a max size for each min size, or none")
	for i, size := range maxSizes {
		c.Check(size > minSizes[i], "needs each max size to exceed its min size")
	}
	ratios := []float32{1}
	for _, ratio := range aspectRatios {
		if slices.ContainsFunc(ratios, func(known float32) bool { return math.Abs(float64(known-float32(ratio))) < 1e-6 }) {
			continue
		}
		ratios = append(ratios, float32(ratio))
		if flip {
			ratios = append(ratios, 1/float32(ratio))
		}
	}
	return boxGrid(c, input, len(ratios)*len(minSizes)+len(maxSizes))
}

func anchorGenerator(c *shapes.Ctx, input shapes.Tensor, anchorSizes, aspectRatios, stride []float64) (anchors, variancesOut shapes.Tensor) {
	c.Check(len(stride) == 2, "needs 2 strides")
	return boxGrid(c, input, len(anchorSizes)*len(aspectRatios))
}

// boxCoder encodes n targets against each of m priors, as [n, m, 4], or decodes such offsets.
// In decoding, axis is the one along which the priors repeat.
func boxCoder(
	c *shapes.Ctx, priorBox shapes.Tensor, priorBoxVar *shapes.Tensor, targetBox shapes.Tensor, codeType string, axis int, variance []float64,
) shapes.Tensor {
	oneOf(c, "code_type", codeType, "encode_center_size", "decode_center_size")
	priors := boxCount(c, priorBox)
	if priorBoxVar != nil {
		c.Check(len(variance) == 0, "needs prior_box_var or variance, not both")
		c.SameShape(priorBox, *priorBoxVar)
	}
	c.Check(len(variance) == 0 || len(variance) == 4, "needs 4 variances or none")
	if codeType == "encode_center_size" {
		return targetBox.WithShape(boxCount(c, targetBox), priors, boxSize)
	}
	c.Check(axis == 0 || axis == 1, "needs axis 0 or 1")
	c.Rank(targetBox, 3)
	c.Equal(targetBox.Dim(1-axis), priors)
	c.Equal(targetBox.Dim(2), boxSize)
	return targetBox.Like()
}

// boxClip clips boxes to their images, each of which has a height, a width and a scale.
func boxClip(c *shapes.Ctx, input, imInfo shapes.Tensor) shapes.Tensor {
	c.MinRank(input, 1)
	c.Equal(input.Dim(-1), boxSize)
	c.Rank(imInfo, 2)
	c.Positive(imInfo.Dim(0))
	c.Equal(imInfo.Dim(1), lit(3))
	return input.Like()
}

// bipartiteMatch finds a row for each column of one matrix of distances.
func bipartiteMatch(c *shapes.Ctx, distMat shapes.Tensor) (colToRowMatchIndices, colToRowMatchDist shapes.Tensor) {
	c.Rank(distMat, 2)
	matches := distMat.WithDim(0, one)
	return matches.WithDType(shapes.Int32), matches
}

// roiAlign pools each box of the images [n, c, h, w] to [c, pooled_height, pooled_width]. boxes_num counts each image's boxes.
func roiAlign(c *shapes.Ctx, x, boxes shapes.Tensor, boxesNum *shapes.Tensor, pooledHeight, pooledWidth int, spatialScale float64) shapes.Tensor {
	c.Rank(x, 4)
	c.Check(pooledHeight > 0 && pooledWidth > 0, "needs a positive pooled_height and pooled_width")
	c.Check(spatialScale > 0, "needs a positive spatial_scale")
	if boxesNum != nil {
		c.Shape(*boxesNum, x.Dim(0))
		if boxesNum.Contents() != nil {
			c.Equal(sym.Sum(c.IntsOf(*boxesNum)...), boxCount(c, boxes))
		}
	}
	return x.WithShape(boxCount(c, boxes), x.Dim(1), lit(pooledHeight), lit(pooledWidth))
}

func roiPool(c *shapes.Ctx, x, boxes shapes.Tensor, boxesNum *shapes.Tensor, pooledHeight, pooledWidth int, spatialScale float64) (out, argMax shapes.Tensor) {
	out = roiAlign(c, x, boxes, boxesNum, pooledHeight, pooledWidth, spatialScale)
	return out, out.WithDType(shapes.Int64)
}

// psroiPool pools each cell of a box from channels of its own.
func psroiPool(
	c *shapes.Ctx, x, boxes shapes.Tensor, boxesNum *shapes.Tensor, pooledHeight, pooledWidth, outputChannels int, spatialScale float64,
) shapes.Tensor {
	c.Check(outputChannels > 1, "needs more than one output channel")
	out := roiAlign(c, x, boxes, boxesNum, pooledHeight, pooledWidth, spatialScale).WithDim(1, lit(outputChannels))
	c.Equal(x.Dim(1), sym.Product(out.Shape()[1:]...))
	return out
}
