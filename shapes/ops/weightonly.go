package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A weight [inputs, outputs] is quantized to bytes [outputs, inputs], or to half as many rows for 4 bits.

func init() {
	register("weight_quantize", weightQuantize)
	register("weight_dequantize", weightDequantize)
	register("weight_only_linear", weightOnlyLinear)
	register("llm_int8_linear", llmInt8Linear)
	register("apply_per_channel_scale", applyPerChannelScale)
}

// weightTile is the side of the tiles in which the kernels read a quantized weight.
var weightTile = lit(16)

// weightScales returns the shape of the scales: one for each output, or for each group of its inputs.
func weightScales(c *shapes.Ctx, inputs, outputs sym.Expr, groupSize int) []sym.Expr {
	if groupSize == -1 {
		return []sym.Expr{outputs}
	}
	c.Check(groupSize == 64 || groupSize == 128, "needs a group_size of -1, 64 or 128")
	return []sym.Expr{inputs.CeilDiv(lit(groupSize)), outputs}
}

func weightsPerByte(format string) sym.Expr {
	if format == "weight_only_int4" || format == "int4" {
		return lit(2)
	}
	return one
}

func weightQuantize(c *shapes.Ctx, x shapes.Tensor, algo string, arch, groupSize int) (out, scale shapes.Tensor) {
	oneOf(c, "algo", algo, "weight_only_int8", "weight_only_int4", "llm.int8", "w4a8", "w4afp8")
	c.Rank(x, 2)
	c.Check(slices.Contains([]int{70, 75, 80, 86, 89, 90, 100}, arch), "needs an arch of 70, 75, 80, 86, 89, 90 or 100")
	inputs, outputs := x.Dim(0), x.Dim(1)
	c.Divide(outputs, weightTile)
	scale = x.WithShape(weightScales(c, inputs, outputs, groupSize)...)
	switch algo {
	case "w4a8", "w4afp8": // x is quantized already
		c.Divide(inputs, lit(32))
		if c.Device() == shapes.GPU {
			c.GiveUp("the layout of 4-bit weights on a GPU is not known")
		}
		return x.WithDType(shapes.Int8), scale
	case "llm.int8":
		scale = scale.WithDType(shapes.Float32)
	default:
		c.Divide(inputs, lit(64))
	}
	return shapes.NewTensor(shapes.Int8, outputs.Div(weightsPerByte(algo)), inputs), scale
}

func weightDequantize(c *shapes.Ctx, x, scale shapes.Tensor, algo string, groupSize int) shapes.Tensor {
	oneOf(c, "algo", algo, "weight_only_int8", "weight_only_int4")
	c.Rank(x, 2)
	inputs, outputs := x.Dim(1), x.Dim(0).Mul(weightsPerByte(algo))
	c.Shape(scale, weightScales(c, inputs, outputs, groupSize)...)
	return scale.WithShape(inputs, outputs)
}

// weightOnlyLinear multiplies x [..., inputs] by a quantized weight.
func weightOnlyLinear(
	c *shapes.Ctx, x, weight shapes.Tensor, bias *shapes.Tensor, weightScale shapes.Tensor, weightDtype string, groupSize int,
) shapes.Tensor {
	oneOf(c, "weight_dtype", weightDtype, "int8", "int4")
	c.MinRank(x, 1)
	c.Rank(weight, 2)
	c.Divide(weight.Dim(0), weightTile)
	c.Divide(weight.Dim(1), weightTile)
	inputs, outputs := c.Equal(x.Dim(-1), weight.Dim(1)), weight.Dim(0).Mul(weightsPerByte(weightDtype))
	c.Shape(weightScale, weightScales(c, inputs, outputs, groupSize)...)
	if bias != nil {
		c.Shape(*bias, outputs)
	}
	return x.WithDim(-1, outputs)
}

func llmInt8Linear(c *shapes.Ctx, x, weight shapes.Tensor, bias *shapes.Tensor, weightScale shapes.Tensor) shapes.Tensor {
	return weightOnlyLinear(c, x, weight, bias, weightScale, "int8", -1)
}

// applyPerChannelScale scales each column of a matrix.
func applyPerChannelScale(c *shapes.Ctx, x, scales shapes.Tensor) shapes.Tensor {
	c.Rank(x, 2)
	c.Shape(scales, x.Dim(1))
	return x.Like()
}
