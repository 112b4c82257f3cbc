package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("create_array", createArray)
	register("array_length", arrayLength)
	register("array_read", arrayRead)
	register("array_write_", arrayWrite)
	register("array_to_tensor", arrayToTensor)
}

// maxArrayItems is the longest array whose tensors are followed one by one.
const maxArrayItems = 256

func createArray(dtype shapes.DType) shapes.Array { return shapes.Array{Each: shapes.Unranked(dtype)} }

func arrayLength(x shapes.Array) shapes.Tensor {
	return shapes.NewTensor(shapes.Int64, one).WithContents([]shapes.Number{shapes.Integer(x.Len)})
}

func arrayRead(c *shapes.Ctx, array shapes.Array, i sym.Expr) shapes.Tensor {
	c.AtLeast(i, zero)
	c.AtLeast(array.Len, i.Add(one))
	if at, ok := i.Const(); ok && array.Items != nil {
		return array.Items[at]
	}
	if array.First.Ranked() && i.Is(0) {
		return c.Instance(array.First)
	}
	if array.Last.Ranked() && sym.Eq(i.Add(one), array.Len).IsTrue() {
		return c.Instance(array.Last)
	}
	return c.Instance(array.Each)
}

// arrayWrite replaces a tensor or appends one. Writing further on leaves a gap of unset tensors.
func arrayWrite(c *shapes.Ctx, array shapes.Array, x, i shapes.Tensor) shapes.Array {
	c.Equal(i.Size(), one)
	index := c.IntsOf(i)[0]
	c.AtLeast(index, zero)
	written := shapes.Array{Len: sym.Max(array.Len, index.Add(one)), Each: x}
	if !array.Len.Is(0) {
		written.Each = shapes.Common(array.Each, x)
	}
	if index.Is(0) {
		written.First = x.Like()
	} else if sym.Gt(index, zero).IsTrue() {
		written.First = array.First
	}
	if sym.Ge(index.Add(one), array.Len).IsTrue() {
		written.Last = x.Like()
	}
	if at, ok := index.Const(); ok && array.Len.Is(len(array.Items)) && at <= int64(len(array.Items)) && at < maxArrayItems {
		written.Items = slices.Concat(array.Items[:at], []shapes.Tensor{x}, array.Items[min(int(at)+1, len(array.Items)):])
	}
	return written
}

// arrayToTensor stacks or concatenates an array, whose tensors must have one shape either way.
// The second result has each tensor's size on the axis.
func arrayToTensor(c *shapes.Ctx, x shapes.Array, axis int, useStack bool) (out, outIndex shapes.Tensor) {
	c.Positive(x.Len)
	outIndex = shapes.NewTensor(shapes.Int32, x.Len)
	if x.Items != nil {
		if useStack {
			return stack(c, x.Items, axis), outIndex
		}
		c.SameShape(x.Items[0], x.Items...)
		return concat(c, x.Items, axis), outIndex
	}
	item := c.Instance(agreed(c, agreed(c, x.Each, x.Last), x.First))
	if useStack {
		return item.WithShape(slices.Insert(item.Shape(), c.Axis(axis, item.Rank()+1), x.Len)...), outIndex
	}
	return item.WithDim(axis, x.Len.Mul(item.Dim(axis))), outIndex
}

// agreed requires two of an array's tensors to have one shape, and returns all that is known of it.
func agreed(c *shapes.Ctx, a, b shapes.Tensor) shapes.Tensor {
	switch {
	case !b.Ranked():
		return a
	case !a.Ranked():
		return b
	}
	c.Rank(b, a.Rank())
	shape := slices.Clone(a.Shape())
	for axis, size := range b.Shape() {
		if shape[axis] == shapes.Varies() {
			shape[axis] = size
		} else if size != shapes.Varies() {
			shape[axis] = c.Equal(shape[axis], size)
		}
	}
	return a.WithShape(shape...)
}
