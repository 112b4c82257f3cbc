package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
)

// A gradient has the shape of what it is the gradient of. A backward pass gives these operators the operands and
// results of a forward operation, whose rule has stated what they must satisfy, so these rules ask nothing more.

func gradOfInput(input shapes.Tensor) shapes.Tensor { return input.Like() }

// gradOfOut is for an operator whose result has its operand's shape.
func gradOfOut(outGrad shapes.Tensor) shapes.Tensor { return outGrad.Like() }

func gradOfPair(x, y shapes.Tensor) (xGrad, yGrad shapes.Tensor) { return x.Like(), y.Like() }

func gradOfList(x []shapes.Tensor) []shapes.Tensor { return each.Of(x, sameShape) }

func gradOfFiltered(x, filter shapes.Tensor) (xGrad, filterGrad shapes.Tensor) {
	return gradOfPair(x, filter)
}

// gradOfAffine is for a normalization that may scale and shift its result.
func gradOfAffine(x shapes.Tensor, scale, bias *shapes.Tensor) (xGrad, scaleGrad, biasGrad shapes.Tensor) {
	return x.Like(), likeIfGiven(scale), likeIfGiven(bias)
}

// instanceNormGrad gives all three, even without a scale or a bias.
func instanceNormGrad(x shapes.Tensor) (xGrad, scaleGrad, biasGrad shapes.Tensor) {
	return x.Like(), statistics(x, x.Dim(1)), statistics(x, x.Dim(1))
}

func embeddingGrad(weight shapes.Tensor) shapes.Tensor { return weight.Like() }

func takeAlongAxisGrad(arr shapes.Tensor) shapes.Tensor { return arr.Like() }

func crossEntropyGrad(softmax shapes.Tensor) shapes.Tensor { return softmax.Like() }

func linearGrad(input, weight, bias shapes.Tensor) (inputGrad, weightGrad, biasGrad shapes.Tensor) {
	return input.Like(), weight.Like(), bias.Like()
}

func addmmGrad(input, x, y shapes.Tensor) (inputGrad, xGrad, yGrad shapes.Tensor) {
	return linearGrad(input, x, y)
}

func preluGrad(x, alpha shapes.Tensor) (xGrad, alphaGrad shapes.Tensor) { return gradOfPair(x, alpha) }

func gridSampleGrad(x, grid shapes.Tensor) (xGrad, gridGrad shapes.Tensor) {
	return gradOfPair(x, grid)
}

func huberLossGrad(residual shapes.Tensor) (inputGrad, labelGrad shapes.Tensor) {
	return gradOfPair(residual, residual)
}

func scatterGrad(outGrad, updates shapes.Tensor) (xGrad, updatesGrad shapes.Tensor) {
	return gradOfPair(outGrad, updates)
}

func mvGrad(x, vec shapes.Tensor) (xGrad, vecGrad shapes.Tensor) { return gradOfPair(x, vec) }

func swigluGrad(x shapes.Tensor, y *shapes.Tensor) (xGrad, yGrad shapes.Tensor) {
	if y == nil {
		return x.Like(), x.WithShape(zero)
	}
	return gradOfPair(x, *y)
}

// gradOfFilled is for an operator that writes a value into x.
func gradOfFilled(x, value shapes.Tensor) (xGrad, valueGrad shapes.Tensor) {
	return gradOfPair(x, value)
}

func indexAddGrad(outGrad, addValue shapes.Tensor) (xGrad, addValueGrad shapes.Tensor) {
	return gradOfPair(outGrad, addValue)
}

func putAlongAxisGrad(arr, values shapes.Tensor) (arrGrad, valuesGrad shapes.Tensor) {
	return gradOfPair(arr, values)
}

func setValueGrad(outGrad, values shapes.Tensor) (xGrad, valuesGrad shapes.Tensor) {
	return gradOfPair(outGrad, values)
}

//nolint:predeclared // The operator names its arguments so.
func complexGrad(real, imag shapes.Tensor) (realGrad, imagGrad shapes.Tensor) {
	return gradOfPair(real, imag)
}

// gradOfPart is for the real or the imaginary part.
func gradOfPart(outGrad shapes.Tensor) shapes.Tensor { return complexValued(outGrad) }

func meshgridGrad(inputs []shapes.Tensor) []shapes.Tensor { return gradOfList(inputs) }

func broadcastTensorsGrad(input []shapes.Tensor) []shapes.Tensor { return gradOfList(input) }

func rnnGrad(x shapes.Tensor, preState, weightList []shapes.Tensor) (xGrad shapes.Tensor, preStateGrad, weightListGrad []shapes.Tensor) {
	return x.Like(), gradOfList(preState), gradOfList(weightList)
}

func pixelShuffleGrad(c *shapes.Ctx, outGrad shapes.Tensor, upscaleFactor int, dataFormat string) shapes.Tensor {
	return pixelUnshuffle(c, outGrad, upscaleFactor, dataFormat)
}

func pixelUnshuffleGrad(c *shapes.Ctx, outGrad shapes.Tensor, downscaleFactor int, dataFormat string) shapes.Tensor {
	return pixelShuffle(c, outGrad, downscaleFactor, dataFormat)
}

// fftC2RGrad gives the half spectrum of the real signal.
func fftC2RGrad(c *shapes.Ctx, outGrad shapes.Tensor, axes []int, normalization string) shapes.Tensor {
	last := halvedAxis(c, outGrad, axes, normalization)
	return complexValued(outGrad.WithDim(last, halfSpectrum(outGrad.Dim(last))))
}

// transposeGrad undoes the permutation.
func transposeGrad(c *shapes.Ctx, outGrad shapes.Tensor, perm []int) shapes.Tensor {
	axes := each.Of(perm, func(axis int) int { return c.Axis(axis, len(perm)) })
	requireDistinct(c, axes)
	inverse := make([]int, len(axes))
	for i := range inverse {
		inverse[i] = slices.Index(axes, i)
	}
	return transpose(c, outGrad.Like(), inverse)
}
