package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("fft_c2c", fftC2C)
	register("fft_r2c", fftR2C)
	register("fft_c2r", fftC2R)
	register("frame", frame)
	register("overlap_add", overlapAdd)
	register("stft", stft)
}

// fftC2C transforms along each of the axes.
func fftC2C(c *shapes.Ctx, x shapes.Tensor, axes []int, normalization string) shapes.Tensor {
	oneOf(c, "normalization", normalization, "backward", "forward", "ortho", "")
	for i, axis := range axes {
		c.Check(axis == c.Axis(axis, x.Rank()), "needs axes that count from the front")
		c.Check(!slices.Contains(axes[:i], axis), "needs each axis once")
	}
	return x.Like()
}

// halvedAxis returns the axis along which a real transform keeps half of the spectrum: the last that it is given.
func halvedAxis(c *shapes.Ctx, x shapes.Tensor, axes []int, normalization string) int {
	fftC2C(c, x, axes, normalization)
	c.Check(len(axes) > 0, "needs an axis")
	return axes[len(axes)-1]
}

// halfSpectrum returns how many frequencies of a real signal are not the mirror images of others.
func halfSpectrum(length sym.Expr) sym.Expr { return length.Div(lit(2)).Add(one) }

func fftR2C(c *shapes.Ctx, x shapes.Tensor, axes []int, normalization string, onesided bool) shapes.Tensor {
	last, out := halvedAxis(c, x, axes, normalization), complexValued(x)
	if onesided {
		return out.WithDim(last, halfSpectrum(x.Dim(last)))
	}
	return out
}

// fftC2R restores a real signal from half of its spectrum. Its length is even unless it is given.
func fftC2R(c *shapes.Ctx, x shapes.Tensor, axes []int, normalization string, lastDimSize int) shapes.Tensor {
	last, length := halvedAxis(c, x, axes, normalization), lit(lastDimSize)
	if lastDimSize <= 0 {
		length = x.Dim(last).Sub(one).Mul(lit(2))
	} else {
		c.Require(sym.Or(sym.Ge(x.Dim(last), halfSpectrum(length)), sym.Eq(x.Size(), zero)), "needs last_dim_size // 2 + 1 frequencies")
	}
	return realValued(x.WithDim(last, length))
}

func checkHop(c *shapes.Ctx, hopLength, axis int) {
	c.Check(hopLength > 0, "needs a positive hop_length")
	c.Check(axis == 0 || axis == -1, "needs axis 0 or -1")
}

// frame cuts a signal into n frames: [..., frame_length, n] for axis -1, and [n, frame_length, ...] for axis 0.
func frame(c *shapes.Ctx, x shapes.Tensor, frameLength, hopLength, axis int) shapes.Tensor {
	c.MinRank(x, 1)
	checkHop(c, hopLength, axis)
	width := lit(frameLength)
	c.AtLeast(x.Dim(axis), width)
	n := window{extent: width, stride: hopLength}.stops(x.Dim(axis).Simplified())
	if axis == 0 {
		return batched(x, []sym.Expr{n, width}, x.Shape()[1:]...)
	}
	return batched(x, x.Shape()[:x.Rank()-1], width, n)
}

// overlapAdd undoes frame, and sums the frames where they overlap.
func overlapAdd(c *shapes.Ctx, x shapes.Tensor, hopLength, axis int) shapes.Tensor {
	others, width, n := matrices(c, x)
	checkHop(c, hopLength, axis)
	if axis == 0 {
		n, width, others = x.Dim(0), x.Dim(1), x.Shape()[2:]
	}
	c.AtLeast(width, lit(hopLength))
	length := window{extent: width, stride: hopLength}.span(n)
	if axis == 0 {
		return batched(x, []sym.Expr{length}, others...)
	}
	return batched(x, others, length)
}

// stft transforms each frame of the signals [b, length], and gives [b, frequencies, frames].
func stft(c *shapes.Ctx, x, window shapes.Tensor, nFFT, hopLength int, onesided bool) shapes.Tensor {
	c.Rank(x, 2)
	c.Equal(columnLength(c, window), lit(nFFT))
	return fftR2C(c, frame(c, x, nFFT, hopLength, -1), []int{1}, "", onesided)
}
