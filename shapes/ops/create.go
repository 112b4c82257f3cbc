package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("full", full)
	register("full_", full)
	register("full_like", fullLike)
	register("fill", fill)
	register("fill_", fill)
	register("full_with_tensor", fullWithTensor)
	register("full_batch_size_like", fullBatchSizeLike)
	register("full_int_array", fullIntArray)
	register("assign_value", assignValue)
	register("assign_value_", assignValue)
	register("assign", passThrough)
	register("assign_", passThrough)
	register("assign_out_", passThrough)
	register("empty", ofShape)
	register("gaussian", ofShape)
	register("truncated_gaussian_random", ofShape)
	register("uniform", ofShape)
	register("empty_like", emptyLike)
	register("eye", eye)
}

// ofShape makes a tensor whose elements are not known.
func ofShape(shape []sym.Expr, dtype shapes.DType) shapes.Tensor {
	return shapes.NewTensor(dtype, shape...)
}

func emptyLike(x shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	return x.WithDType(dtype.Or(x.DType()))
}

func fill(x shapes.Tensor, value shapes.Number) shapes.Tensor {
	return filledWith(x, arith.Cast(x.DType(), value))
}

func full(shape []sym.Expr, value shapes.Number, dtype shapes.DType) shapes.Tensor {
	return fill(ofShape(shape, dtype), value)
}

func fullLike(c *shapes.Ctx, x shapes.Tensor, value shapes.Number, dtype shapes.DType) shapes.Tensor {
	out := emptyLike(x, dtype)
	if f, ok := value.Float(); ok && out.DType() == shapes.Bool && x.Ranked() {
		c.Require(sym.Or(sym.Bool(0 <= f && f <= 1), sym.Eq(x.Size(), zero)), "needs a value from 0 to 1 for booleans")
	}
	return fill(out, value)
}

func fullWithTensor(c *shapes.Ctx, value shapes.Tensor, shape []sym.Expr, dtype shapes.DType) shapes.Tensor {
	return full(shape, scalarOf(c, value), dtype)
}

// scalarOf requires t to have one element, and returns it.
func scalarOf(c *shapes.Ctx, t shapes.Tensor) shapes.Number {
	if t.Ranked() {
		c.Equal(t.Size(), one)
	}
	return soleValue(t)
}

// batchSizeLike takes one of its sizes from the input.
func batchSizeLike(c *shapes.Ctx, input shapes.Tensor, shape []sym.Expr, inputDimIdx, outputDimIdx int, dtype shapes.DType) shapes.Tensor {
	c.Check(inputDimIdx >= 0 && outputDimIdx >= 0, "needs axes that are not negative")
	return ofShape(shape, dtype).WithDim(outputDimIdx, input.Dim(inputDimIdx))
}

func fullBatchSizeLike(c *shapes.Ctx, input shapes.Tensor, shape []sym.Expr, value shapes.Number, inputDimIdx, outputDimIdx int, dtype shapes.DType) shapes.Tensor {
	out := batchSizeLike(c, input, shape, inputDimIdx, outputDimIdx, dtype)
	// A run with an empty result is not valid: the kernel gives it the input's shape.
	c.Positive(out.Shape()...)
	return fill(out, value)
}

func fullIntArray(value []shapes.Number, dtype shapes.DType) shapes.Tensor {
	return holding(shapes.NewTensor(dtype, lit(len(value))), value)
}

func assignValue(c *shapes.Ctx, shape []sym.Expr, dtype shapes.DType, values []shapes.Number) shapes.Tensor {
	out := ofShape(shape, dtype)
	if !dtype.IsComplex() {
		c.AtMost(out.Size(), lit(len(values)))
	}
	return holding(out, values)
}

// holding returns t with these elements, converted to its type.
func holding(t shapes.Tensor, elements []shapes.Number) shapes.Tensor {
	if len(elements) > shapes.MaxContents {
		return t
	}
	return t.WithContents(each.Of(elements, func(n shapes.Number) shapes.Number { return arith.Cast(t.DType(), n) }))
}

// eye is square where it is given -1 columns.
func eye(numRows, numColumns sym.Expr, dtype shapes.DType) shapes.Tensor {
	return shapes.NewTensor(dtype, numRows, sym.Select(sym.Eq(numColumns, lit(-1)), numRows, numColumns))
}
