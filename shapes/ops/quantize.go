package ops

import "github.com/opvet/opvet/shapes"

func init() {
	register("fake_quantize_abs_max", quantizeAbsMax)
	register("fake_quantize_dequantize_abs_max", quantizeAbsMax)
	register("fake_channel_wise_quantize_abs_max", quantizeChannels)
	register("fake_channel_wise_quantize_dequantize_abs_max", quantizeChannels)
	register("fake_quantize_moving_average_abs_max", quantizeMovingAverage)
	register("fake_quantize_moving_average_abs_max_", quantizeMovingAverage)
	register("fake_quantize_dequantize_moving_average_abs_max", quantizeMovingAverage)
	register("fake_quantize_dequantize_moving_average_abs_max_", quantizeMovingAverage)
	register("fake_quantize_range_abs_max", quantizeRange)
	register("fake_quantize_range_abs_max_", quantizeRange)
	register("moving_average_abs_max_scale", movingAverageScale)
	register("moving_average_abs_max_scale_", movingAverageScale)
	register("quantize_linear", quantizeLinear)
	register("quantize_linear_", quantizeLinear)
	register("dequantize_linear", dequantizeLinear)
	register("dequantize_linear_", dequantizeLinear)
	register("dequantize_abs_max", dequantizeByScale)
	register("fake_dequantize_max_abs", dequantizeByScale)
	register("fake_channel_wise_dequantize_max_abs", dequantizeChannels)
	register("dequantize_log", dequantizeLog)
}

func quantizeAbsMax(c *shapes.Ctx, x shapes.Tensor, bitLength int) (out, outScale shapes.Tensor) {
	c.Check(1 <= bitLength && bitLength <= 16, "needs a bit_length from 1 to 16")
	return x.Like(), x.WithShape(one)
}

// quantizeChannels gives a scale for each channel.
func quantizeChannels(c *shapes.Ctx, x shapes.Tensor, bitLength, quantAxis int) (out, outScale shapes.Tensor) {
	c.Check(quantAxis == 0 || quantAxis == 1, "needs a quant_axis of 0 or 1")
	out, _ = quantizeAbsMax(c, x, bitLength)
	return out, x.WithShape(x.Dim(quantAxis))
}

func quantizeMovingAverage(c *shapes.Ctx, x, inScale shapes.Tensor, inAccum, inState *shapes.Tensor, bitLength int, isTest bool) (out, outScale, outState, outAccum shapes.Tensor) {
	out, outScale = quantizeAbsMax(c, x, bitLength)
	if isTest {
		c.Positive(inScale.Size())
	}
	requireAverage(c, inAccum, inState, isTest)
	return out, outScale, outScale, outScale
}

// requireAverage requires the two numbers that a moving average is trained with.
func requireAverage(c *shapes.Ctx, inAccum, inState *shapes.Tensor, isTest bool) {
	if !isTest {
		c.Positive(needed(c, inAccum, "needs in_accum to train").Size(), needed(c, inState, "needs in_state to train").Size())
	}
}

func quantizeRange(c *shapes.Ctx, x, inScale shapes.Tensor, iter *shapes.Tensor, windowSize, bitLength int, isTest bool) (out, outScale, outScales shapes.Tensor) {
	out, outScale = quantizeAbsMax(c, x, bitLength)
	c.Positive(inScale.Size())
	if !isTest {
		c.Positive(needed(c, iter, "needs iter to train").Size(), lit(windowSize))
	}
	return out, outScale, x.WithShape(lit(windowSize))
}

func movingAverageScale(c *shapes.Ctx, x shapes.Tensor, inAccum, inState *shapes.Tensor, isTest bool) (out, outScale, outState, outAccum shapes.Tensor) {
	requireAverage(c, inAccum, inState, isTest)
	return x, x.WithShape(one), updated(inState), updated(inAccum)
}

func quantizeLinear(c *shapes.Ctx, x shapes.Tensor, scale, inAccum, inState *shapes.Tensor, quantAxis, bitLength, roundType int, isTest, onlyObserver bool) (y, outState, outAccum, outScale shapes.Tensor) {
	c.Check(-1 <= quantAxis && quantAxis <= 1, "needs a quant_axis of -1, 0 or 1")
	c.Check(roundType == 0 || roundType == 1, "needs a round_type of 0 or 1")
	y, _ = quantizeAbsMax(c, x, bitLength)
	outScale = updated(scale)
	if quantAxis >= 0 {
		if scale != nil && (c.InPlace() || isTest && !onlyObserver) {
			c.AtLeast(scale.Size(), x.Dim(quantAxis))
		}
		outScale = outScale.WithShape(x.Dim(quantAxis))
	}
	return y, updated(inState), updated(inAccum), outScale
}

func dequantizeLinear(c *shapes.Ctx, x shapes.Tensor, scale, inAccum, inState *shapes.Tensor, quantAxis, bitLength, roundType int, isTest, onlyObserver bool) (y, outState, outAccum, outScale shapes.Tensor) {
	_, outState, outAccum, outScale = quantizeLinear(c, x, scale, inAccum, inState, quantAxis, bitLength, roundType, isTest, onlyObserver)
	return x.WithDType(outScale.DType()), outState, outAccum, outScale
}

func dequantizeByScale(c *shapes.Ctx, x, scale shapes.Tensor) shapes.Tensor {
	c.Positive(scale.Size())
	return x.WithDType(scale.DType())
}

// dequantizeChannels takes a scale for each channel, and perhaps a second for the whole tensor.
func dequantizeChannels(c *shapes.Ctx, x shapes.Tensor, scales []shapes.Tensor, quantAxis, xNumColDims int) shapes.Tensor {
	c.Check(quantAxis == 0 || quantAxis == 1, "needs a quant_axis of 0 or 1")
	c.Check(xNumColDims != 0, "needs an x_num_col_dims other than 0")
	c.Check(len(scales) == 1 || len(scales) == 2, "needs one or two scales")
	if len(scales) == 2 {
		scalarOf(c, scales[1])
		quantAxis = xNumColDims
	}
	c.Equal(scales[0].Size(), x.Dim(quantAxis))
	return x.Like()
}

// dequantizeLog looks each element up in a table.
func dequantizeLog(x shapes.Tensor) shapes.Tensor { return x.WithDType(shapes.Float32) }
