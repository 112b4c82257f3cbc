package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("pad", padAxes)
	register("pad3d", pad3d)
}

// padAxes adds elements before and after each axis.
func padAxes(c *shapes.Ctx, x shapes.Tensor, paddings []int, padValue shapes.Number) shapes.Tensor {
	c.RankIn(x, 1, 6)
	listOf(c, "paddings", paddings, 2*x.Rank())
	shape := make([]sym.Expr, x.Rank())
	for i, size := range x.Shape() {
		before, after := paddings[2*i], paddings[2*i+1]
		c.Check(before >= 0 && after >= 0, "needs paddings of 0 or more")
		shape[i] = sym.Sum(lit(before), size, lit(after))
	}
	out := x.WithShape(shape...)
	if count, small := out.Count(); small && x.Rank() == 1 && x.Contents() != nil {
		elements := slices.Repeat([]shapes.Number{arith.Cast(x.DType(), padValue)}, count)
		copy(elements[paddings[0]:], x.Contents())
		return out.WithContents(elements)
	}
	return out
}

// pad3d pads both ends of a volume's width, height and depth, in that order. A negative padding crops.
func pad3d(c *shapes.Ctx, x shapes.Tensor, paddings []sym.Expr, mode, dataFormat string) shapes.Tensor {
	c.Rank(x, 5)
	listOf(c, "paddings", paddings, 6)
	oneOf(c, "mode", mode, "constant", "reflect", "replicate", "circular")
	l := layout(dataFormat != "NCDHW")
	sizes := make([]sym.Expr, 3)
	for i, length := range l.spatial(x) {
		before, after := paddings[4-2*i], paddings[5-2*i]
		// The kernel skips this check on an empty tensor, which has nothing to reflect.
		if mode == "reflect" {
			c.UnlessEmpty(x.Shape(), func() {
				c.AtLeast(length, before.Add(one))
				c.AtLeast(length, after.Add(one))
			})
		}
		sizes[i] = sym.Sum(before, length, after)
	}
	return l.resized(x, sizes)
}
