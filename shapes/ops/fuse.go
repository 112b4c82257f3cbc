package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("partial_sum", partialSum)
	register("coalesce_tensor", coalesceTensor)
	register("coalesce_tensor_", coalesceTensor)
}

// partialSum adds the same columns of several matrices. A length of -1 reaches to the last.
func partialSum(c *shapes.Ctx, x []shapes.Tensor, startIndex, length int) shapes.Tensor {
	c.Check(len(x) > 0, "needs a tensor to add")
	c.Rank(x[0], 2)
	c.SameShape(x[0], x...)
	rest := x[0].Dim(1).Sub(lit(startIndex))
	c.AtLeast(rest, lit(max(length, 1)))
	if length == -1 {
		return x[0].WithDim(1, rest)
	}
	return x[0].WithDim(1, lit(length))
}

// coalesceTensor lays tensors out in one buffer, each padded to a whole number of blocks if useAlign.
func coalesceTensor(c *shapes.Ctx, input []shapes.Tensor, dtype shapes.DType, useAlign bool, alignSize, sizeOfDtype int) (output []shapes.Tensor, fusedOutput shapes.Tensor) {
	c.Check(len(input) > 0, "needs a tensor to lay out")
	if sizeOfDtype == -1 {
		sizeOfDtype = dtype.Bytes()
	}
	if alignSize <= 0 {
		alignSize = [...]int{shapes.CPU: 4096, shapes.GPU: 256}[c.Device()]
	}
	lengths := each.Of(input, func(x shapes.Tensor) sym.Expr {
		c.Positive(x.Shape()...)
		if !useAlign {
			return x.Size()
		}
		return x.Size().Mul(lit(sizeOfDtype)).CeilDiv(lit(alignSize)).Mul(lit(alignSize)).Div(lit(sizeOfDtype))
	})
	return each.Of(input, shapes.Tensor.Like), shapes.NewTensor(dtype, sym.Sum(lengths...))
}
