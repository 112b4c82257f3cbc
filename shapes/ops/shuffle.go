package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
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

// imageAxes requires a batch of images, and returns the axes of their channels and rows. Columns follow rows.
func imageAxes(c *shapes.Ctx, x shapes.Tensor, dataFormat string) (channels, rows int) {
	c.Rank(x, 4)
	if dataFormat == "NHWC" {
		return 3, 1
	}
	return 1, 2
}

// pixelShuffle turns channels into blocks of pixels.
func pixelShuffle(c *shapes.Ctx, x shapes.Tensor, upscaleFactor int, dataFormat string) shapes.Tensor {
	channels, rows := imageAxes(c, x, dataFormat)
	factor, shape := lit(upscaleFactor), slices.Clone(x.Shape())
	c.Positive(factor)
	shape[channels] = c.Divide(shape[channels], factor.Mul(factor))
	shape[rows], shape[rows+1] = shape[rows].Mul(factor), shape[rows+1].Mul(factor)
	return x.WithShape(shape...)
}

// pixelUnshuffle turns blocks of pixels into channels.
func pixelUnshuffle(c *shapes.Ctx, x shapes.Tensor, downscaleFactor int, dataFormat string) shapes.Tensor {
	channels, rows := imageAxes(c, x, dataFormat)
	factor, shape := lit(downscaleFactor), slices.Clone(x.Shape())
	shape[rows], shape[rows+1] = c.Divide(shape[rows], factor), c.Divide(shape[rows+1], factor)
	shape[channels] = sym.Product(shape[channels], factor, factor)
	return x.WithShape(shape...)
}

func channelShuffle(c *shapes.Ctx, x shapes.Tensor, groups int, dataFormat string) shapes.Tensor {
	channels, _ := imageAxes(c, x, dataFormat)
	c.Divide(x.Dim(channels), lit(groups))
	return x.Like()
}

func shuffleChannel(c *shapes.Ctx, x shapes.Tensor, group int) shapes.Tensor {
	return channelShuffle(c, x, group, "NCHW")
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
	return x.Like(), shapes.NewTensor(shapes.Int64, sym.Product(x.Shape()[:x.Rank()-1]...)), shapes.NewTensor(shapes.Int64, one)
}
