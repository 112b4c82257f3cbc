package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("nms", nms)
	register("matrix_nms", matrixNMS)
	register("multiclass_nms3", multiclassNMS)
	register("generate_proposals", generateProposals)
	register("distribute_fpn_proposals", distributeFPNProposals)
}

// nms gives the indexes of the boxes that survive. The first always does.
func nms(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	n := boxCount(c, x)
	return shapes.NewTensor(shapes.Int64, c.UnknownIn(sym.Min(n, one), n))
}

// capped returns at most limit of n. A negative limit is none.
func capped(n sym.Expr, limit int) sym.Expr {
	if limit < 0 {
		return n
	}
	return sym.Min(n, lit(limit))
}

// detections returns up to most rows of a class, a score and a box; where each came from; and each image's count.
func detections(c *shapes.Ctx, bboxes shapes.Tensor, images, most sym.Expr) (out, index, counts shapes.Tensor) {
	kept := c.UnknownIn(zero, most)
	return bboxes.WithShape(kept, bboxes.Dim(2).Add(lit(2))), shapes.NewTensor(shapes.Int32, kept, one), shapes.NewTensor(shapes.Int32, images)
}

// batchNMS takes bboxes [images, boxes, coordinates] and scores [images, classes, boxes].
// It keeps up to nms_top_k boxes of a class, and keep_top_k of an image.
func batchNMS(c *shapes.Ctx, bboxes, scores shapes.Tensor, nmsTopK, keepTopK int) (out, index, counts shapes.Tensor) {
	c.Rank(scores, 3)
	images, boxes := scores.Dim(0), c.Equal(bboxes.Dim(1), scores.Dim(2))
	c.AtLeast(bboxes.Dim(0), images)
	return detections(c, bboxes, images, images.Mul(capped(scores.Dim(1).Mul(capped(boxes, nmsTopK)), keepTopK)))
}

func matrixNMS(c *shapes.Ctx, bboxes, scores shapes.Tensor, nmsTopK, keepTopK int) (out, index, roisnum shapes.Tensor) {
	c.Rank(bboxes, 3)
	c.Equal(bboxes.Dim(2), boxSize)
	return batchNMS(c, bboxes, scores, nmsTopK, keepTopK)
}

// multiclassNMS also takes polygons, or else a box for each class: bboxes [boxes, classes, 4] and
// scores [boxes, classes], which rois_num shares out among the images.
func multiclassNMS(c *shapes.Ctx, bboxes, scores shapes.Tensor, roisNum *shapes.Tensor, nmsTopK, keepTopK int) (out, index, nmsRoisNum shapes.Tensor) {
	c.Rank(bboxes, 3)
	c.RankIn(scores, 2, 3)
	if scores.Rank() == 3 {
		fits := func(n int) sym.Cond { return sym.Eq(bboxes.Dim(2), lit(n)) }
		c.Require(sym.Or(each.Of([]int{4, 8, 16, 24, 32}, fits)...), "needs boxes of 4, 8, 16, 24 or 32 coordinates")
		return batchNMS(c, bboxes, scores, nmsTopK, keepTopK)
	}
	c.Shape(bboxes, bboxes.Dim(0), scores.Dim(1), boxSize)
	if roisNum == nil {
		return detections(c, bboxes, c.Unknown(), scores.Size())
	}
	images, most := roisNum.Size(), scores.Size()
	countedTotal(c, *roisNum, sym.Min(bboxes.Dim(0), scores.Dim(0)))
	if keepTopK >= 0 {
		most = sym.Min(most, images.Mul(lit(keepTopK)))
	}
	return detections(c, bboxes, images, most)
}

// generateProposals shifts the anchors of scores [n, a, h, w] by bbox_deltas [n, 4*a, h, w], and keeps the best.
// An image for which none is left gets one empty box. Empty scores give no counts, and are taken as not valid.
func generateProposals(
	c *shapes.Ctx, scores, bboxDeltas, imShape, anchors, variances shapes.Tensor, preNMSTopN, postNMSTopN int, nmsThresh float64,
) (rpnRois, rpnRoiProbs, rpnRoisNum shapes.Tensor) {
	c.Rank(scores, 4)
	c.Positive(scores.Shape()...)
	c.SameShape(scores.WithDim(1, scores.Dim(1).Mul(boxSize)), bboxDeltas)
	c.Rank(imShape, 2)
	images, most := scores.Dim(0), sym.Product(scores.Shape()[1:]...)
	c.AtLeast(imShape.Dim(0), images)
	c.AtLeast(imShape.Dim(1), lit(2))
	c.AtLeast(anchors.Size(), most.Mul(boxSize))
	c.AtLeast(variances.Size(), most.Mul(boxSize))
	if preNMSTopN > 0 {
		most = capped(most, preNMSTopN)
	}
	if postNMSTopN > 0 && nmsThresh > 0 {
		most = capped(most, postNMSTopN)
	}
	kept := c.UnknownIn(images, images.Mul(most))
	return scores.WithShape(kept, boxSize), scores.WithShape(kept, one), shapes.NewTensor(shapes.Int32, images)
}

// maxPyramidLevels is beyond any feature pyramid, each of whose levels halves the image.
const maxPyramidLevels = 64

// distributeFPNProposals shares out among the levels as many boxes as rois_num adds up to.
func distributeFPNProposals(
	c *shapes.Ctx, fpnRois shapes.Tensor, roisNum *shapes.Tensor, minLevel, maxLevel int,
) (multiFPNRois, multiLevelRoisNum []shapes.Tensor, restoreIndex shapes.Tensor) {
	levels := maxLevel - minLevel + 1
	c.Check(0 < levels && levels <= maxPyramidLevels, "needs from 1 to 64 levels")
	total, counts := boxCount(c, fpnRois), shapes.Tensor{}
	if roisNum != nil {
		total, counts = countedTotal(c, *roisNum, total), shapes.NewTensor(shapes.Int32, roisNum.Size())
	}
	left := total
	for range levels - 1 {
		taken := c.UnknownIn(zero, left)
		multiFPNRois, left = append(multiFPNRois, fpnRois.WithDim(0, taken)), left.Sub(taken)
	}
	multiFPNRois = append(multiFPNRois, fpnRois.WithDim(0, left))
	return multiFPNRois, slices.Repeat([]shapes.Tensor{counts}, levels), shapes.NewTensor(shapes.Int32, total, one)
}

// countedTotal returns the sum of the counts, which may not exceed most.
func countedTotal(c *shapes.Ctx, counts shapes.Tensor, most sym.Expr) sym.Expr {
	if counts.Contents() == nil && !counts.Size().Is(0) {
		return c.UnknownIn(zero, most)
	}
	total := sym.Sum(c.IntsOf(counts)...)
	c.AtMost(total, most)
	return total
}
