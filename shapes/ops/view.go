package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("as_complex", asComplex)
	register("as_real", asReal)
	register("view_dtype", viewDType)
	register("as_strided", asStrided)
	register("set_", setStorage)
	register("index_select_strided", indexSelectStrided)
}

// asComplex reads pairs on the last axis as complex numbers.
func asComplex(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	c.Equal(x.Dim(-1), lit(2))
	dtype := shapes.Complex64
	if x.DType() == shapes.Float64 {
		dtype = shapes.Complex128
	}
	return shapes.NewTensor(dtype, withoutAxis(x, x.Rank()-1)...)
}

func asReal(x shapes.Tensor) shapes.Tensor {
	dtype := shapes.Float32
	if x.DType() == shapes.Complex128 {
		dtype = shapes.Float64
	}
	return shapes.NewTensor(dtype, append(x.Shape(), lit(2))...)
}

// viewDType reads the bytes of the last axis as elements of another type.
func viewDType(c *shapes.Ctx, input shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	from, to := input.DType().Bytes(), dtype.Bytes()
	switch {
	case from == 0 || to == 0:
		c.GiveUp("an element type is unknown")
	case from != to:
		input = input.WithDim(-1, c.Divide(input.Dim(-1).Mul(lit(from)), lit(to)))
	}
	return input.WithDType(dtype)
}

// asStrided views the memory behind input, which may be larger than input itself.
func asStrided(c *shapes.Ctx, input shapes.Tensor, dims []sym.Expr, stride []int) shapes.Tensor {
	c.Check(len(dims) == len(stride), "needs a stride for each size")
	return input.WithShape(dims...)
}

// setStorage makes x a view of source.
func setStorage(c *shapes.Ctx, x shapes.Tensor, dims []sym.Expr, stride []int) shapes.Tensor {
	return asStrided(c, x, dims, stride)
}

// indexSelectStrided views one index of an axis.
func indexSelectStrided(c *shapes.Ctx, x shapes.Tensor, index, axis int) shapes.Tensor {
	return gather(c, x, shapes.NewTensor(shapes.Int64).WithContents([]shapes.Number{shapes.Integer(lit(index))}), axis)
}
