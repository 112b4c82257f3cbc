package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("sum", reduceSum)
	register("nansum", reduceSum)
	register("prod", reduceProd)
	register("max", strictMax)
	register("amax", reduceMax)
	register("min", strictMin)
	register("amin", reduceMin)
	register("all", reduceAll)
	register("any", reduceAny)
	register("mean", reduction)
	register("std", reduction)
	register("var", reduction)
	register("variance", reduction)
	register("logsumexp", logsumexp)
	register("l1_norm", toScalar)
	register("l1_norm_", toScalar)
	register("mean_all", toScalar)
	register("reduce_as", reduceAs)
}

// An axisMask has a bit for each axis.
type axisMask uint

func (m axisMask) has(axis int) bool { return m>>axis&1 == 1 }

// reducedAxes reads the axes of a reduction. None means all, and a scalar counts as having one.
func reducedAxes(c *shapes.Ctx, x shapes.Tensor, axes []int) (mask axisMask) {
	if len(axes) == 0 {
		return ^mask
	}
	for _, axis := range axes {
		axis = c.Axis(axis, max(x.Rank(), 1))
		c.Check(!mask.has(axis), "needs axes that differ")
		mask |= 1 << axis
	}
	return mask
}

// reducedSizes returns the sizes of the axes of a reduction, or none if x's rank is unknown.
func reducedSizes(c *shapes.Ctx, x shapes.Tensor, axes []int) (sizes []sym.Expr) {
	if !x.Ranked() {
		return nil
	}
	mask := reducedAxes(c, x, axes)
	for i, size := range x.Shape() {
		if mask.has(i) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// reduction drops the axes, or keeps them with size 1.
func reduction(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	if len(axis) == 0 && !keepdim {
		return toScalar(x)
	}
	mask, shape := reducedAxes(c, x, axis), make([]sym.Expr, 0, x.Rank())
	for i, size := range x.Shape() {
		if !mask.has(i) {
			shape = append(shape, size)
		} else if keepdim {
			shape = append(shape, one)
		}
	}
	return x.WithShape(shape...)
}

func toScalar(x shapes.Tensor) shapes.Tensor { return x.WithShape() }

// folded is a reduction whose contents f makes of x's, a pair at a time.
func folded(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool, f arith.Binary) shapes.Tensor {
	out := reduction(c, x, axis, keepdim)
	count, ok := out.Count()
	if !ok || x.Contents() == nil {
		return out
	}
	mask, elements, begun := reducedAxes(c, x, axis), make([]shapes.Number, count), make([]bool, count)
	for i, n := range x.Contents() {
		at, stride := 0, 1
		for rest, d := i, x.Rank()-1; d >= 0; d-- {
			size := c.Const(x.Dim(d))
			if !mask.has(d) {
				at, stride = at+rest%size*stride, stride*size
			}
			rest /= size
		}
		if begun[at] {
			n = f(x.DType(), elements[at], n)
		}
		elements[at], begun[at] = n, true
	}
	return out.WithContents(elements)
}

// inAnyOrder keeps f to small integers in floating-point types, where the order of rounding is the kernel's choice.
func inAnyOrder(f arith.Binary) arith.Binary {
	return func(t shapes.DType, a, b shapes.Number) shapes.Number {
		if n := f(t, a, b); !t.IsFloat() || arith.Exact(a) && arith.Exact(b) && arith.Exact(n) {
			return n
		}
		return shapes.Number{}
	}
}

func reduceSum(c *shapes.Ctx, x shapes.Tensor, axis []int, dtype shapes.DType, keepdim bool) shapes.Tensor {
	x = cast(x, dtype.Or(sumType(x.DType())))
	out := folded(c, x, axis, keepdim, inAnyOrder(arith.Add))
	if n := soleValue(x); out.Contents() == nil && n.Known() && x.Ranked() {
		count := sym.Product(reducedSizes(c, x, axis)...)
		return filledWith(out, inAnyOrder(arith.Multiply)(x.DType(), n, shapes.Integer(count)))
	}
	return out
}

func sumType(dtype shapes.DType) shapes.DType {
	if dtype == shapes.Bool || dtype == shapes.Int32 {
		return shapes.Int64
	}
	return dtype
}

// unlessAll returns the axes or, once it has checked them, none, which means all.
func unlessAll(c *shapes.Ctx, x shapes.Tensor, axes []int, all bool) []int {
	if all {
		if x.Ranked() {
			reducedAxes(c, x, axes)
		}
		return nil
	}
	return axes
}

func reduceProd(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim, reduceAll bool) shapes.Tensor {
	return folded(c, x, unlessAll(c, x, axis, reduceAll), keepdim, inAnyOrder(arith.Multiply))
}

func reduceMax(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	_, greatest := x.Extremes()
	return orExtreme(folded(c, x, axis, keepdim, arith.Max), x, greatest)
}

func reduceMin(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	least, _ := x.Extremes()
	return orExtreme(folded(c, x, axis, keepdim, arith.Min), x, least)
}

// strictMax is reduceMax that refuses to choose among no elements.
func strictMax(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	c.Positive(reducedSizes(c, x, axis)...)
	return reduceMax(c, x, axis, keepdim)
}

func strictMin(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	c.Positive(reducedSizes(c, x, axis)...)
	return reduceMin(c, x, axis, keepdim)
}

// orExtreme gives the reduction of all of x to one element the extreme that x is known to attain.
func orExtreme(out, x shapes.Tensor, extreme shapes.Number) shapes.Tensor {
	if count, _ := out.Count(); count == 1 && extreme.Known() && x.Ranked() && sym.Gt(x.Size(), zero).IsTrue() {
		return filledWith(out, extreme)
	}
	return out
}

func reduceAll(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	return folded(c, cast(x, shapes.Bool), axis, keepdim, arith.And)
}

func reduceAny(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim bool) shapes.Tensor {
	return folded(c, cast(x, shapes.Bool), axis, keepdim, arith.Or)
}

func logsumexp(c *shapes.Ctx, x shapes.Tensor, axis []int, keepdim, reduceAll bool) shapes.Tensor {
	c.RankIn(x, 0, 4)
	return reduction(c, x, unlessAll(c, x, axis, reduceAll), keepdim)
}

// reduceAs sums x down to a shape that broadcasts to x's. The kernel misreads a target of higher rank.
func reduceAs(c *shapes.Ctx, x, target shapes.Tensor) shapes.Tensor {
	c.Shape(x, c.BroadcastShapes(x.Shape(), target.Shape())...)
	return target.WithDType(sumType(x.DType()))
}
