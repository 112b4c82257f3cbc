package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("shape", shape32)
	register("shape64", shape64)
	register("numel", numel)
	register("shape_broadcast", shapeBroadcast)
}

func shape32(c *shapes.Ctx, input shapes.Tensor) shapes.Tensor {
	return sizesOf(c, input, shapes.Int32)
}

func shape64(c *shapes.Ctx, input shapes.Tensor) shapes.Tensor {
	return sizesOf(c, input, shapes.Int64)
}

func sizesOf(c *shapes.Ctx, x shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	if !x.Ranked() {
		return shapes.NewTensor(dtype, c.UnknownBecause(rankUnknown))
	}
	return sizeVector(dtype, x.Shape())
}

const rankUnknown = "an operand's rank is unknown"

// sizeVector returns a tensor that holds the sizes.
func sizeVector(dtype shapes.DType, sizes []sym.Expr) shapes.Tensor {
	return shapes.NewTensor(dtype, lit(len(sizes))).WithContents(each.Of(sizes, shapes.Integer))
}

func numel(x shapes.Tensor) shapes.Tensor {
	if !x.Ranked() {
		return shapes.NewTensor(shapes.Int64)
	}
	return shapes.NewTensor(shapes.Int64).WithContents([]shapes.Number{shapes.Integer(x.Size())})
}

// shapeBroadcast aligns the shapes that its operands hold, and takes the greater of each pair of sizes.
func shapeBroadcast(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	c.Rank(x, 1)
	c.Rank(y, 1)
	if x.Contents() == nil || y.Contents() == nil {
		return x.WithShape(sym.Max(x.Dim(0), y.Dim(0)))
	}
	longer, shorter := c.IntsOf(x), c.IntsOf(y)
	if len(longer) < len(shorter) {
		longer, shorter = shorter, longer
	}
	last := longer[len(longer)-len(shorter):]
	for i, size := range shorter {
		last[i] = sym.Max(last[i], size)
	}
	return sizeVector(x.DType(), longer)
}
