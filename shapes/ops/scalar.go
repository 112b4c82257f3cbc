package ops

import (
	"math"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("cast", cast)
	register("cast_", cast)
	register("scale", scaleAndShift)
	register("scale_", scaleAndShift)
	register("increment", increment)
	register("increment_", increment)
	register("clip", clip)
	register("clip_", clip)
	register("relu", relu)
	register("relu_", relu)
	register("abs", absolute)
	register("abs_", absolute)
	register("sign", signum)
	register("floor", roundDown)
	register("floor_", roundDown)
	register("ceil", roundUp)
	register("ceil_", roundUp)
	register("trunc", roundToZero)
	register("trunc_", roundToZero)
	register("round", roundToNearest)
	register("round_", roundToNearest)
	register("rint", rint)
	register("rint_", rint)
	register("pow", pow)
	register("pow_", pow)
	register("square", squareEach)
	register("square_", squareEach)
	register("sqrt", squareRoot)
	register("sqrt_", squareRoot)
}

func cast(x shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	return mapElements(x, dtype, 1, func(n shapes.Number) shapes.Number { return arith.Cast(dtype, n) })
}

// scaleAndShift converts its scale and its bias to x's type first, so integers are never scaled by a fraction.
func scaleAndShift(x shapes.Tensor, scale, bias shapes.Number, biasAfterScale bool) shapes.Tensor {
	scale, bias = arith.Cast(x.DType(), scale), arith.Cast(x.DType(), bias)
	return applyUnary(x, trendOf(scale), func(t shapes.DType, n shapes.Number) shapes.Number {
		if biasAfterScale {
			return arith.MultiplyAdd(t, n, scale, bias)
		}
		return arith.Multiply(t, arith.Add(t, n, bias), scale)
	})
}

func increment(c *shapes.Ctx, x shapes.Tensor, value float64) shapes.Tensor {
	c.AtMost(x.Size(), one)
	step := arith.Cast(x.DType(), arith.Cast(shapes.Float32, shapes.Float(value)))
	return filledWith(x, arith.Add(x.DType(), soleValue(x), step))
}

//nolint:predeclared // The operator names its arguments so.
func clip(c *shapes.Ctx, x shapes.Tensor, min, max shapes.Number) shapes.Tensor {
	least, greatest := arith.Cast(x.DType(), min), arith.Cast(x.DType(), max)
	if min == shapes.Float(math.MinInt64) {
		least = min // the usual way to say that there is none, and too large to be an integer here
	}
	requireFlag(c, arith.LessEqual(x.DType(), least, greatest), "needs a min that is at most its max")
	return applyUnary(x, 1, func(t shapes.DType, n shapes.Number) shapes.Number {
		return arith.Min(t, arith.Max(t, n, least), greatest)
	})
}

// requireFlag requires a boolean to be true, if it is known.
func requireFlag(c *shapes.Ctx, flag shapes.Number, message string) {
	if e, ok := flag.Int(); ok {
		c.Require(sym.Ne(e, zero), message)
	}
}

func relu(x shapes.Tensor) shapes.Tensor {
	return applyUnary(x, 1, func(t shapes.DType, n shapes.Number) shapes.Number { return arith.Max(t, n, arith.Int(0)) })
}

func absolute(x shapes.Tensor) shapes.Tensor {
	if x.DType().IsComplex() {
		return realValued(x)
	}
	return applyUnary(x, 0, arith.Abs)
}

func signum(x shapes.Tensor) shapes.Tensor { return applyUnary(x, 1, arith.Sign) }

func roundDown(x shapes.Tensor) shapes.Tensor { return applyUnary(x, 1, arith.Floor) }

func roundUp(x shapes.Tensor) shapes.Tensor { return applyUnary(x, 1, arith.Ceil) }

func roundToZero(input shapes.Tensor) shapes.Tensor { return applyUnary(input, 1, arith.Trunc) }

func roundToNearest(x shapes.Tensor, decimals int) shapes.Tensor {
	if decimals != 0 {
		return x.Like()
	}
	return rint(x)
}

func rint(x shapes.Tensor) shapes.Tensor { return applyUnary(x, 1, arith.Round) }

func pow(x shapes.Tensor, y shapes.Number) shapes.Tensor {
	return applyUnary(x, 0, func(t shapes.DType, n shapes.Number) shapes.Number { return arith.Power(t, n, arith.Cast(t, y)) })
}

func squareEach(x shapes.Tensor) shapes.Tensor {
	return applyUnary(x, 0, func(t shapes.DType, n shapes.Number) shapes.Number { return arith.Multiply(t, n, n) })
}

func squareRoot(x shapes.Tensor) shapes.Tensor { return applyUnary(x, 1, arith.Sqrt) }
