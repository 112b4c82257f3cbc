package ops

import "github.com/opvet/opvet/shapes"

func init() {
	register("accuracy", accuracy)
	register("auc", auc)
	register("check_numerics", checkNumerics)
	register("disable_check_model_nan_inf", passThrough)
	register("enable_check_model_nan_inf", passThrough)
	register("print", printTensor)
}

// accuracy counts the samples whose label is among the top k indices.
func accuracy(c *shapes.Ctx, x, indices, label shapes.Tensor) (share, correct, total shapes.Tensor) {
	c.Rank(x, 2)
	c.Rank(indices, 2)
	c.Shape(label, x.Dim(0), one)
	return toScalar(x), shapes.NewTensor(shapes.Int32), shapes.NewTensor(shapes.Int32)
}

// auc keeps a count for each threshold: of all batches, and of each batch in a sliding window.
func auc(c *shapes.Ctx, x, label, statPos, statNeg shapes.Tensor, numThresholds, slideSteps int) (area, statPosOut, statNegOut shapes.Tensor) {
	c.Check(numThresholds >= 0 && slideSteps >= 0, "needs num_thresholds and slide_steps that are not negative")
	c.MinRank(x, 2)
	c.Positive(x.Size(), label.Size())
	c.AtMost(x.Dim(1), lit(2))
	c.Equal(label.Dim(0), x.Dim(0))
	buckets := lit(numThresholds).Add(one)
	counts := shapes.NewTensor(shapes.Int64, one, buckets)
	if slideSteps > 0 {
		counts = counts.WithShape(lit(slideSteps).Add(one).Mul(buckets).Add(one))
	}
	c.AtLeast(statPos.Size(), counts.Size())
	c.AtLeast(statNeg.Size(), counts.Size())
	return shapes.NewTensor(shapes.Float64), counts, counts
}

// checkNumerics counts NaNs, infinities and zeros, and gives the maximum, the minimum and the mean.
func checkNumerics() (stats, values shapes.Tensor) {
	return shapes.NewTensor(shapes.Int64, lit(3)), shapes.NewTensor(shapes.Float32, lit(3))
}

func printTensor(in shapes.Value) shapes.Value { return in }
