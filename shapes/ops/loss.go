package ops

import (
	"math/bits"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("bce_loss", bceLoss)
	register("bce_loss_", bceLoss)
	register("bce_loss_grad", bceLossGrad)
	register("bce_loss_grad_", bceLossGrad)
	register("huber_loss", huberLoss)
	register("log_loss", logLoss)
	register("hinge_loss", hingeLoss)
	register("sigmoid_cross_entropy_with_logits", sigmoidCrossEntropy)
	register("sigmoid_cross_entropy_with_logits_", sigmoidCrossEntropy)
	register("kldiv_loss", klDivergence)
	register("identity_loss", identityLoss)
	register("identity_loss_", identityLoss)
	register("nll_loss", nllLoss)
	register("cross_entropy_with_softmax", softmaxCrossEntropy)
	register("cross_entropy_with_softmax_", softmaxCrossEntropy)
	register("margin_cross_entropy", marginCrossEntropy)
	register("label_smooth", labelSmooth)
	register("hsigmoid_loss", hierarchicalSigmoid)
	register("warpctc", ctcLoss)
	register("warprnnt", transducerLoss)
}

// bceLoss gives a loss for each element and its label.
func bceLoss(c *shapes.Ctx, input, label shapes.Tensor) shapes.Tensor {
	c.SameShape(input, label)
	return input.Like()
}

func bceLossGrad(c *shapes.Ctx, input, label, outGrad shapes.Tensor) shapes.Tensor {
	c.SameShape(input, label, outGrad)
	return input.Like()
}

func huberLoss(c *shapes.Ctx, input, label shapes.Tensor) (out, residual shapes.Tensor) {
	out = bceLoss(c, input, label)
	return out, out
}

// logLoss takes a column of predictions.
func logLoss(c *shapes.Ctx, input, label shapes.Tensor) shapes.Tensor {
	c.Shape(input, input.Dim(0), one)
	return bceLoss(c, input, label)
}

func hingeLoss(c *shapes.Ctx, logits, labels shapes.Tensor) shapes.Tensor {
	return logLoss(c, logits, labels)
}

func sigmoidCrossEntropy(c *shapes.Ctx, x, label shapes.Tensor, posWeight *shapes.Tensor) shapes.Tensor {
	if posWeight != nil {
		startsWith(c, *posWeight, x.Shape()...)
	}
	return bceLoss(c, x, label)
}

// reducedLoss returns the losses, or the scalar that a reduction makes of them.
func reducedLoss(losses shapes.Tensor, reduces bool) shapes.Tensor {
	if reduces {
		return losses.WithShape()
	}
	return losses.Like()
}

func klDivergence(c *shapes.Ctx, x, label shapes.Tensor, reduction string) shapes.Tensor {
	oneOf(c, "reduction", reduction, "none", "sum", "mean", "batchmean")
	return reducedLoss(bceLoss(c, x, label), reduction != "none")
}

// identityLoss marks x as a loss. Its reductions are the sum, the mean and none.
func identityLoss(c *shapes.Ctx, x shapes.Tensor, reduction int) shapes.Tensor {
	c.Check(0 <= reduction && reduction <= 2, "needs a reduction of 0, 1 or 2")
	return reducedLoss(x, reduction != 2)
}

// nllLoss takes scores [n, classes] or [n, classes, h, w], and a label for each sample or pixel.
func nllLoss(c *shapes.Ctx, input, label shapes.Tensor, weight *shapes.Tensor, reduction string) (out, totalWeight shapes.Tensor) {
	c.Check(input.Rank() == 2 || input.Rank() == 4, "needs rank 2 or 4")
	vectors(c, input.Dim(1), weight)
	losses := input.WithShape(append([]sym.Expr{input.Dim(0)}, input.Shape()[2:]...)...)
	if input.Rank() == 2 {
		c.Equal(label.Dim(0), input.Dim(0))
	} else {
		c.SameShape(losses, label)
	}
	c.Require(sym.Or(sym.Gt(input.Dim(1), zero), sym.Eq(losses.Size(), zero)), "needs a class for its labels to name")
	return reducedLoss(losses, reduction != "none"), input.WithShape()
}

// softmaxCrossEntropy has classes along an axis, on which a label is one index or, if soft, a distribution.
func softmaxCrossEntropy(c *shapes.Ctx, input, label shapes.Tensor, softLabel, numericStableMode bool, axis int,
) (softmax, loss shapes.Tensor) {
	axis = c.Axis(axis, input.Rank())
	c.Check(numericStableMode || axis == input.Rank()-1, "needs numeric_stable_mode for any axis but the last")
	loss = input.WithDim(axis, one)
	if softLabel {
		startsWith(c, label, input.Shape()...)
	} else {
		startsWith(c, label, loss.Shape()...)
	}
	return input.Like(), loss
}

// marginCrossEntropy takes logits [n, classes], and labels [n] or [n, 1].
func marginCrossEntropy(c *shapes.Ctx, logits, label shapes.Tensor) (softmax, loss shapes.Tensor) {
	loss = logits.WithDim(-1, one)
	if label.Rank() == 1 && logits.Rank() == 2 {
		c.Shape(label, logits.Dim(0))
	} else {
		c.SameShape(loss, label)
	}
	return logits.Like(), loss
}

// labelSmooth mixes each distribution on the last axis with a prior one.
func labelSmooth(c *shapes.Ctx, label shapes.Tensor, priorDist *shapes.Tensor) shapes.Tensor {
	if priorDist != nil {
		readsFrom(c, label.Dim(-1), priorDist)
	}
	return label.Like()
}

// hierarchicalSigmoid makes one decision, with a row of w, at each node on a label's path
// through a tree of classes. Unless the paths are given, the tree is a complete binary one.
func hierarchicalSigmoid(c *shapes.Ctx, x, label, w shapes.Tensor, path, code *shapes.Tensor, numClasses int,
) (out, preOut, wOut shapes.Tensor) {
	batch := c.Equal(x.Dim(0), label.Dim(0))
	c.AtLeast(w.Dim(1), x.Dim(1))
	depth := lit(bits.Len(uint(max(numClasses, 1) - 1)))
	if path != nil {
		c.Check(code != nil, "needs a code with its path")
		depth = path.Dim(1)
		readsFrom(c, batch.Mul(depth), path, code)
	}
	return x.WithShape(batch, one), x.WithShape(batch, depth), shapes.Tensor{}
}

// ctcLoss takes logits [steps, n, classes] with lengths, or else sequences laid end to end, [steps, classes].
func ctcLoss(c *shapes.Ctx, logits, label shapes.Tensor, logitsLength, labelsLength *shapes.Tensor, blank int,
) (loss, grad shapes.Tensor) {
	if logitsLength != nil && labelsLength != nil {
		c.Rank(logits, 3)
		c.Positive(logits.Shape()...)
		grad = logits.Like()
		c.Positive(label.Dim(1))
		c.AtLeast(label.Dim(0), logits.Dim(1))
		readsFrom(c, logits.Dim(1), logitsLength, labelsLength)
	} else {
		c.Positive(logits.Dim(0))
		c.Equal(label.Dim(1), one)
		grad = logits.WithShape(c.UnknownIn(one, logits.Dim(0)), c.Unknown(), sym.Product(logits.Shape()[1:]...))
	}
	blankAmong(c, blank, grad.Dim(2))
	return logits.WithShape(grad.Dim(1), one), grad
}

// transducerLoss takes scores [n, steps, labels + 1, classes].
func transducerLoss(c *shapes.Ctx, input, label, inputLengths, labelLengths shapes.Tensor, blank int) (loss, grad shapes.Tensor) {
	c.Rank(input, 4)
	c.Positive(input.Shape()...)
	c.Rank(label, 2)
	c.Rank(inputLengths, 1)
	c.Rank(labelLengths, 1)
	readsFrom(c, input.Dim(0).Mul(input.Dim(2).Sub(one)), &label)
	readsFrom(c, input.Dim(0), &inputLengths, &labelLengths)
	blankAmong(c, blank, input.Dim(3))
	return input.WithShape(input.Dim(0)), input.Like()
}

func blankAmong(c *shapes.Ctx, blank int, classes sym.Expr) {
	c.Check(blank >= 0, "needs a blank of 0 or more")
	c.Require(sym.Lt(lit(blank), classes), "needs the blank to be one of its classes")
}
