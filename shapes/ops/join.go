package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("concat", concat)
	register("stack", stack)
	register("split", split)
	register("split_with_num", splitWithNum)
	register("unstack", unstack)
	register("unbind", unbind)
}

// maxParts is the longest list that is followed.
const maxParts = 1 << 16

func concat(c *shapes.Ctx, x []shapes.Tensor, axis int) shapes.Tensor {
	c.Check(len(x) > 0, "needs a tensor to join")
	model := x[max(slices.IndexFunc(x, shapes.Tensor.Ranked), 0)]
	axis = c.Axis(axis, model.Rank())
	shape := slices.Clone(model.Shape())
	lengths := each.Of(x, func(part shapes.Tensor) sym.Expr {
		if !part.Ranked() {
			return c.UnknownBecause(rankUnknown)
		}
		c.Rank(part, len(shape))
		for i, size := range part.Shape() {
			if i != axis {
				shape[i] = c.Equal(shape[i], size)
			}
		}
		return part.Dim(axis)
	})
	shape[axis] = sym.Sum(lengths...)
	out := model.WithShape(shape...)
	if _, small := out.Count(); !small {
		return out.WithExtremes(jointRange(x))
	}
	return tabulate(out, func(at position) shapes.Number {
		for i, length := range lengths {
			n := coordinate(shapes.Integer(length), zero)
			if n < 0 {
				break
			}
			if at[axis] < n {
				return elementAt(x[i], at)
			}
			at[axis] -= n
		}
		return shapes.Number{}
	})
}

// jointRange returns the extremes of several tensors. One that may be empty need not attain its own.
func jointRange(parts []shapes.Tensor) (least, greatest shapes.Number) {
	least, greatest = elementRange(parts[0])
	for _, part := range parts {
		low, high := elementRange(part)
		if !low.Known() && !high.Known() || !part.Ranked() || !sym.Gt(part.Size(), zero).IsTrue() {
			return shapes.Number{}, shapes.Number{}
		}
		least, greatest = outermost(sym.Min, least, low), outermost(sym.Max, greatest, high)
	}
	return least, greatest
}

func stack(c *shapes.Ctx, x []shapes.Tensor, axis int) shapes.Tensor {
	c.Check(len(x) > 0, "needs a tensor to stack")
	model := x[max(slices.IndexFunc(x, shapes.Tensor.Ranked), 0)]
	c.SameShape(model, x...)
	axis = c.Axis(axis, model.Rank()+1)
	out := model.WithShape(slices.Insert(model.Shape(), axis, lit(len(x)))...)
	if _, small := out.Count(); !small {
		return out.WithExtremes(jointRange(x))
	}
	return tabulate(out, func(at position) shapes.Number {
		part := x[at[axis]]
		return elementAt(part, slices.Delete(at, axis, axis+1))
	})
}

// split cuts an axis into sections, of which one may be -1 for the rest.
func split(c *shapes.Ctx, x shapes.Tensor, sections []sym.Expr, axis int) []shapes.Tensor {
	if axis < 0 {
		// The kernel gives the right shapes, but cuts as if along the first axis.
		x, axis = x.Like(), c.Axis(axis, x.Rank())
	}
	explicit := slices.Contains(sections, lit(-1))
	rest := freeSize(c, sections)
	if rest < 0 {
		c.Equal(x.Dim(axis), sym.Sum(sections...))
		return cut(x, sections, axis)
	}
	sections[rest] = zero
	if sections[rest] = x.Dim(axis).Sub(sym.Sum(sections...)); explicit {
		c.Positive(sections[rest])
	}
	return cut(x, sections, axis)
}

func splitWithNum(c *shapes.Ctx, x shapes.Tensor, num, axis int) []shapes.Tensor {
	c.Check(axis >= 0, "takes no negative axis")
	return cut(x, equalParts(c, num, c.Divide(x.Dim(axis), lit(num))), axis)
}

func equalParts(c *shapes.Ctx, count int, length sym.Expr) []sym.Expr {
	if count > maxParts {
		c.GiveUp("the list is too long to follow")
	}
	return slices.Repeat([]sym.Expr{length}, count)
}

// cut returns consecutive parts of x, of these lengths on the axis.
func cut(x shapes.Tensor, lengths []sym.Expr, axis int) []shapes.Tensor {
	end := zero
	return each.Of(lengths, func(length sym.Expr) shapes.Tensor {
		start := end
		end = end.Add(length)
		return picked(x.WithDim(axis, length), x, func(at position) position {
			at[axis] = coordinate(shapes.Integer(start.Add(lit(at[axis]))), zero)
			return at
		})
	})
}

func unstack(c *shapes.Ctx, x shapes.Tensor, axis, num int) []shapes.Tensor {
	axis = c.Axis(axis, x.Rank())
	c.Equal(x.Dim(axis), lit(num))
	shape := withoutAxis(x, axis)
	return each.Of(cut(x, equalParts(c, num, one), axis), func(part shapes.Tensor) shapes.Tensor { return part.Reshaped(shape...) })
}

func unbind(c *shapes.Ctx, input shapes.Tensor, axis int) []shapes.Tensor {
	return unstack(c, input, axis, c.Const(input.Dim(axis)))
}
