package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("array_pop", arrayPop)
	register("assign_array", passThrough)
	register("assign_array_", passThrough)
	register("create_array_like", createArrayLike)
	register("slice_array", sliceArray)
	register("slice_array_dense", sliceArrayDense)
	register("add_n_array", addArrays)
	register("tensor_to_array", tensorToArray)
}

// arrayOf returns the array of these tensors.
func arrayOf(dtype shapes.DType, items []shapes.Tensor) shapes.Array {
	if len(items) == 0 {
		return createArray(dtype)
	}
	array := shapes.Array{Len: lit(len(items)), Items: items, Each: items[0]}
	for _, item := range items[1:] {
		array.Each = shapes.Common(array.Each, item)
	}
	return array
}

// arrayPop takes a tensor out of the array itself. A negative index counts from the end.
func arrayPop(c *shapes.Ctx, array shapes.Array, index int) (arrayOut shapes.Array, out shapes.Tensor) {
	requireIndex(c, shapes.Integer(lit(index)), array.Len.Neg(), array.Len)
	out = sliceArrayDense(c, array, []sym.Expr{lit(index)})
	arrayOut = shapes.Array{Len: array.Len.Sub(one), Each: array.Each}
	if array.Items != nil {
		at := c.Axis(index, len(array.Items))
		arrayOut = arrayOf(array.Each.DType(), slices.Concat(array.Items[:at], array.Items[at+1:]))
	}
	c.Overwrite("array", shapes.ArrayValue(arrayOut))
	return arrayOut, out
}

func createArrayLike(input shapes.Array) shapes.Array {
	if input.Items != nil {
		input.Items = each.Of(input.Items, shapes.Tensor.Like)
	}
	input.Each = input.Each.Like()
	return input
}

// sliceArray takes input[start:end], which cannot be empty. -1:0 is the last tensor.
func sliceArray(c *shapes.Ctx, input shapes.Array, starts, ends []sym.Expr) shapes.Array {
	c.Check(len(starts) > 0 && len(ends) > 0, "needs a start and an end")
	end := ends[0]
	if starts[0].Is(-1) && end.Is(0) {
		end = input.Len
	}
	taken := spanOf(c, input.Len, starts[0], end, one)
	c.Positive(taken.count)
	first, knownFirst := taken.first.Const()
	if count, ok := taken.count.Const(); ok && knownFirst && input.Items != nil {
		return arrayOf(input.Each.DType(), input.Items[first:first+count])
	}
	return shapes.Array{Len: taken.count, Each: input.Each}
}

// sliceArrayDense takes one tensor. An index before the first gives the first.
func sliceArrayDense(c *shapes.Ctx, input shapes.Array, starts []sym.Expr) shapes.Tensor {
	c.Check(len(starts) > 0, "needs an index")
	return arrayRead(c, input, sym.Max(sliceBound(starts[0], input.Len), zero))
}

// addArrays adds the tensors at each index. An array may be shorter than the others.
func addArrays(c *shapes.Ctx, inputs []shapes.Array) shapes.Array {
	total := inputs[0]
	for _, array := range inputs[1:] {
		for i := range min(len(total.Items), len(array.Items)) {
			c.Equal(total.Items[i].Size(), array.Items[i].Size())
		}
		switch {
		case total.Len.Is(0):
			total = array
		case array.Len.Is(0):
		case total.Items != nil && array.Items != nil:
			total = arrayOf(total.Each.DType(), slices.Concat(total.Items, array.Items[min(len(total.Items), len(array.Items)):]))
		default:
			total = shapes.Array{Len: sym.Max(total.Len, array.Len), Each: shapes.Common(total.Each, array.Each)}
		}
	}
	return createArrayLike(total)
}

// tensorToArray undoes arrayToTensor: it cuts outGrad into tensors like those of x.
func tensorToArray(c *shapes.Ctx, x shapes.Array, outGrad shapes.Tensor, axis int, useStack bool) shapes.Array {
	joined, _ := arrayToTensor(c, x, axis, useStack)
	c.SameShape(joined, outGrad)
	return createArrayLike(x)
}
