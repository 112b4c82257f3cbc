package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("pixel_shuffle", pixelShuffle)
	register("pixel_unshuffle", pixelUnshuffle)
	register("channel_shuffle", channelShuffle)
	register("shuffle_channel", shuffleChannel)
	register("temporal_shift", temporalShift)
	register("shuffle_batch", shuffleBatch)
}

// strictLayout requires a batch of images in one of the two layouts that these kernels know.
func strictLayout(c *shapes.Ctx, x shapes.Tensor, dataFormat string) layout {
	c.Rank(x, 4)
	c.Check(dataFormat == "NCHW" || dataFormat == "NHWC", "needs NCHW or NHWC for data_format")
	return layoutNamed(dataFormat)
}

// pixelShuffle turns channels into blocks of pixels.
func pixelShuffle(c *shapes.Ctx, x shapes.Tensor, upscaleFactor int, dataFormat string) shapes.Tensor {
	c.Rank(x, 4)
	l, factor := layout(dataFormat == "NHWC"), lit(upscaleFactor)
	c.Positive(factor)
	return l.images(x, c.Divide(l.channels(x), factor.Mul(factor)), each.Of(l.spatial(x), factor.Mul))
}

// pixelUnshuffle turns blocks of pixels into channels.
func pixelUnshuffle(c *shapes.Ctx, x shapes.Tensor, downscaleFactor int, dataFormat string) shapes.Tensor {
	l, factor := strictLayout(c, x, dataFormat), lit(downscaleFactor)
	sides := each.Of(l.spatial(x), func(side sym.Expr) sym.Expr { return c.Divide(side, factor) })
	return l.images(x, sym.Product(l.channels(x), factor, factor), sides)
}

func channelShuffle(c *shapes.Ctx, x shapes.Tensor, groups int, dataFormat string) shapes.Tensor {
	c.Divide(strictLayout(c, x, dataFormat).channels(x), lit(groups))
	return x.Like()
}

// shuffleChannel leaves unset the channels that do not fill a group.
func shuffleChannel(c *shapes.Ctx, x shapes.Tensor, group int) shapes.Tensor {
	c.Rank(x, 4)
	c.Check(group > 0, "needs a positive group")
	return x.Like()
}

// temporalShift moves some channels between the frames of clips that have segNum frames each.
func temporalShift(c *shapes.Ctx, x shapes.Tensor, segNum int, shiftRatio float64) shapes.Tensor {
	c.Rank(x, 4)
	c.Check(shiftRatio > 0 && shiftRatio < 0.5, "needs a shift_ratio between 0 and 0.5")
	c.Divide(x.Dim(0), lit(segNum))
	return x.Like()
}

// shuffleBatch permutes the vectors along x's last axis.
func shuffleBatch(c *shapes.Ctx, x shapes.Tensor) (out, shuffleIdx, seedOut shapes.Tensor) {
	c.MinRank(x, 1)
	return x.Like(), shapes.NewTensor(shapes.Int64, rowCount(x)), shapes.NewTensor(shapes.Int64, one)
}
