package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("add", add)
	register("add_", add)
	register("subtract", subtract)
	register("subtract_", subtract)
	register("multiply", multiply)
	register("multiply_", multiply)
	register("divide", divide)
	register("divide_", divide)
	register("floor_divide", floorDivide)
	register("floor_divide_", floorDivide)
	register("trunc_divide", truncDivide)
	register("trunc_divide_", truncDivide)
	register("remainder", remainder)
	register("remainder_", remainder)
	register("elementwise_pow", elementwisePow)
	register("maximum", maximum)
	register("fmax", maximum)
	register("minimum", minimum)
	register("fmin", minimum)
	register("atan2", atan2)
	register("bitwise_left_shift", pairwise)
	register("bitwise_left_shift_", pairwise)
	register("bitwise_right_shift", pairwise)
	register("bitwise_right_shift_", pairwise)
	register("copysign", pairwise)
	register("copysign_", pairwise)
	register("gammaincc", pairwise)
	register("gammaincc_", pairwise)
	register("heaviside", pairwise)
	register("nextafter", pairwise)
	register("complex", makeComplex)
	register("lerp", lerp)
	register("lerp_", lerp)
	register("add_n", addN)
	register("add_n_", addN)
}

// pairwise combines the elements of two tensors that broadcast.
func pairwise(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	dtype := x.DType().Or(y.DType())
	if y.DType().IsComplex() {
		dtype = max(dtype, y.DType())
	}
	return broadcastPair(c, x, y, dtype)
}

// arithmetic is pairwise with contents. The trends are f's along x and along y, as for mapElements.
func arithmetic(c *shapes.Ctx, x, y shapes.Tensor, f arith.Binary, alongX, alongY int) shapes.Tensor {
	return withCombinedExtremes(withCombined(pairwise(c, x, y), x, y, f), x, y, f, alongX, alongY)
}

func add(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.Add, 1, 1)
}

func subtract(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.Subtract, 1, -1)
}

func multiply(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.Multiply, trendOf(soleValue(y)), trendOf(soleValue(x)))
}

// division requires that no integer is divided by 0.
func division(c *shapes.Ctx, x, y shapes.Tensor, f arith.Binary, alongX int) shapes.Tensor {
	if y.DType().IsInteger() && x.Ranked() {
		for _, n := range y.Contents() {
			if divisor, ok := n.Int(); ok {
				c.Require(sym.Or(sym.Ne(divisor, zero), sym.Eq(x.Size(), zero)), "needs a divisor other than 0")
			}
		}
	}
	return arithmetic(c, x, y, f, alongX, 0)
}

func divide(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return division(c, x, y, arith.Divide, trendOf(soleValue(y)))
}

func floorDivide(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return division(c, x, y, arith.FloorDivide, trendOf(soleValue(y)))
}

func truncDivide(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return division(c, x, y, arith.TruncDivide, trendOf(soleValue(y)))
}

func remainder(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return division(c, x, y, arith.Remainder, 0)
}

func elementwisePow(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.Power, 0, 0)
}

func maximum(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.Max, 1, 1)
}

func minimum(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.Min, 1, 1)
}

//nolint:predeclared // The operator names its arguments so.
func makeComplex(c *shapes.Ctx, real, imag shapes.Tensor) shapes.Tensor {
	if real.DType() == shapes.Float64 {
		return broadcastPair(c, real, imag, shapes.Complex128)
	}
	return broadcastPair(c, real, imag, shapes.Complex64)
}

// atan2 does not broadcast: it pairs x's elements with the first of y's.
func atan2(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	c.Rank(y, x.Rank())
	if x.Rank() > 0 {
		c.AtMost(x.Dim(0), y.Dim(0))
	}
	c.Require(sym.Or(sym.Le(x.Size(), y.Size()), sym.Eq(y.Size(), zero)), "needs an element of y for each of x")
	if x.DType().IsInteger() {
		return x.WithDType(shapes.Float64)
	}
	return x.Like()
}

func lerp(c *shapes.Ctx, x, y, weight shapes.Tensor) shapes.Tensor {
	return pairwise(c, pairwise(c, x, y), weight)
}

// addN sums tensors of one shape. Runs in which the kernel skips that check, for a scalar or an empty tensor, are not valid.
func addN(c *shapes.Ctx, inputs []shapes.Tensor) shapes.Tensor {
	c.Check(len(inputs) > 0, "needs at least one tensor")
	total := inputs[0]
	for _, term := range inputs[1:] {
		c.SameShape(total, term)
		total = add(c, total, term)
	}
	return total
}
