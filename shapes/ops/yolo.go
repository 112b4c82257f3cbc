package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("yolo_box", yoloBox)
	register("yolo_box_head", yoloBoxHead)
	register("yolo_box_post", yoloBoxPost)
	register("yolo_loss", yoloLoss)
}

// anchorCount returns the number of anchors in a list of widths and heights.
func anchorCount(c *shapes.Ctx, anchors []int) int {
	c.Check(len(anchors) > 0 && len(anchors)%2 == 0, "needs a width and a height for each anchor")
	return len(anchors) / 2
}

// yoloPredictions returns how many boxes x [n, channels, h, w] predicts for an image. For each anchor, its
// channels hold a box, a confidence, a score for each class and some extra values.
func yoloPredictions(c *shapes.Ctx, x shapes.Tensor, anchors, classes, extra int) sym.Expr {
	c.Rank(x, 4)
	c.Check(classes > 0, "needs a positive class_num")
	c.Equal(x.Dim(1), lit(anchors).Mul(lit(classes).Add(lit(5+extra))))
	return sym.Product(lit(anchors), x.Dim(2), x.Dim(3))
}

// yoloBox decodes the predictions into boxes and their scores.
func yoloBox(c *shapes.Ctx, x, imgSize shapes.Tensor, anchors []int, classNum int, iouAware bool, iouAwareFactor float64) (boxes, scores shapes.Tensor) {
	extra := 0
	if iouAware {
		c.Check(0 <= iouAwareFactor && iouAwareFactor <= 1, "needs an iou_aware_factor from 0 to 1")
		extra = 1
	}
	n := yoloPredictions(c, x, anchorCount(c, anchors), classNum, extra)
	c.Shape(imgSize, x.Dim(0), lit(2))
	return x.WithShape(x.Dim(0), n, boxSize), x.WithShape(x.Dim(0), n, lit(classNum))
}

// yoloBoxHead applies each channel's activation.
func yoloBoxHead(c *shapes.Ctx, x shapes.Tensor, anchors []int, classNum int) shapes.Tensor {
	yoloPredictions(c, x, anchorCount(c, anchors), classNum, 0)
	return x.Like()
}

// yoloBoxPost gathers the confident boxes of three heads, as rows of a class, a score and a box. There is at least one row.
func yoloBoxPost(
	c *shapes.Ctx, boxes0, boxes1, boxes2, imageShape shapes.Tensor, anchors0, anchors1, anchors2 []int, classNum int,
) (out, nmsRoisNum shapes.Tensor) {
	c.MinRank(imageShape, 1)
	images := imageShape.Dim(0)
	head := func(x shapes.Tensor, anchors []int) sym.Expr {
		n := yoloPredictions(c, x, anchorCount(c, anchors), classNum, 0)
		c.AtLeast(x.Dim(0), images)
		return n
	}
	most := images.Mul(sym.Sum(head(boxes0, anchors0), head(boxes1, anchors1), head(boxes2, anchors2)))
	return shapes.NewTensor(shapes.Float32, c.UnknownIn(one, sym.Max(most, one)), lit(6)), shapes.NewTensor(shapes.Int32, images)
}

// yoloLoss compares a square grid of predictions, for the anchors in the mask, with gt_box [n, boxes, 4].
func yoloLoss(
	c *shapes.Ctx, x, gtBox, gtLabel shapes.Tensor, gtScore *shapes.Tensor, anchors, anchorMask []int, classNum int,
) (loss, objectnessMask, gtMatchMask shapes.Tensor) {
	known := anchorCount(c, anchors)
	for _, anchor := range anchorMask {
		c.Check(anchor < known, "needs anchor_mask to index the anchors")
	}
	yoloPredictions(c, x, len(anchorMask), classNum, 0)
	c.Equal(x.Dim(2), x.Dim(3))
	c.Rank(gtBox, 3)
	images, truths := x.Dim(0), gtBox.Dim(1)
	c.AtLeast(gtBox.Dim(0), images)
	c.Equal(gtBox.Dim(2), boxSize)
	c.Shape(gtLabel, gtBox.Dim(0), truths)
	if gtScore != nil {
		c.SameShape(gtLabel, *gtScore)
	}
	return x.WithShape(images), x.WithDim(1, lit(len(anchorMask))), shapes.NewTensor(shapes.Int32, images, truths)
}
