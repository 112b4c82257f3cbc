package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() { register("select_input", selectInput) }

// selectInput gives one of two values, which may differ in every way.
func selectInput(c *shapes.Ctx, mask shapes.Tensor, falseInput, trueInput shapes.Value) shapes.Value {
	c.Equal(mask.Size(), one)
	chosen := sym.Ne(c.IntOf(soleValue(mask)), zero)
	switch {
	case chosen.IsTrue():
		return trueInput
	case chosen.IsFalse():
		return falseInput
	case trueInput.Kind() == shapes.KindArray && falseInput.Kind() == shapes.KindArray:
		a, b := trueInput.Array(), falseInput.Array()
		return shapes.ArrayValue(shapes.Array{Len: sym.Select(chosen, a.Len, b.Len), Each: shapes.Common(a.Each, b.Each)})
	}
	a, b := trueInput.Tensor(), falseInput.Tensor()
	common := shapes.Common(a, b)
	if chosen.HasUnknown() || !common.Ranked() {
		return shapes.TensorValue(c.Instance(common))
	}
	shape := slices.Clone(a.Shape())
	for axis, size := range shape {
		shape[axis] = sym.Select(chosen, size, b.Dim(axis))
	}
	return shapes.TensorValue(common.Reshaped(shape...))
}
