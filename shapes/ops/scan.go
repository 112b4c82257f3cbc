package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("cumsum", cumsum)
	register("cumsum_", cumsum)
	register("logcumsumexp", cumulative)
	register("cumprod", cumprod)
	register("cumprod_", cumprod)
	register("cummax", cumulativeExtreme)
	register("cummin", cumulativeExtreme)
}

// cumulative runs along an axis, or along all the elements. A scalar counts as having one axis.
func cumulative(c *shapes.Ctx, x shapes.Tensor, axis int, flatten bool) shapes.Tensor {
	if flatten {
		x = x.WithShape(x.Size())
	}
	c.Axis(axis, max(x.Rank(), 1))
	return x.Like()
}

func cumsum(c *shapes.Ctx, x shapes.Tensor, axis shapes.Number, flatten, exclusive, reverse bool) shapes.Tensor {
	// The kernel's exclusive sums are wrong in place, and of a single element.
	if exclusive && (c.InPlace() || !x.Ranked() || !sym.Ne(x.Size(), one).IsTrue()) {
		x = x.Like()
	}
	if flatten {
		x = x.Reshaped(x.Size())
	}
	f, ok := axis.Float()
	if !ok || !x.Ranked() {
		return x.Like()
	}
	along, t := c.Axis(int(f), max(x.Rank(), 1)), x.DType()
	length, stride := one, one
	if x.Rank() > 0 {
		length, stride = x.Dim(along), sym.Product(x.Shape()[along+1:]...)
	}
	out := x.Like()
	if x.Contents() != nil {
		out = out.WithContents(runningSums(x, c.Const(length), c.Const(stride), exclusive, reverse))
	}
	// The sums of a sole value are its multiples.
	n, first := soleValue(x), one
	if exclusive {
		first = zero
	}
	multiples := x.WithExtremes(shapes.Integer(first), shapes.Integer(first.Add(length).Sub(one)))
	if !n.Known() {
		return out
	}
	return withMappedExtremes(out, multiples, trendOf(n), func(k shapes.Number) shapes.Number { return inAnyOrder(arith.Multiply)(t, n, k) })
}

// runningSums sums along an axis of this length, whose elements are a stride apart.
func runningSums(x shapes.Tensor, length, stride int, exclusive, reverse bool) []shapes.Number {
	terms := slices.Clone(x.Contents())
	if reverse {
		slices.Reverse(terms)
	}
	sums, plus := make([]shapes.Number, len(terms)), inAnyOrder(arith.Add)
	for i, term := range terms {
		switch begins := i/stride%length == 0; {
		case begins && exclusive:
			sums[i] = arith.Int(0)
		case begins:
			sums[i] = term
		case exclusive:
			sums[i] = plus(x.DType(), sums[i-stride], terms[i-stride])
		default:
			sums[i] = plus(x.DType(), sums[i-stride], term)
		}
	}
	if reverse {
		slices.Reverse(sums)
	}
	return sums
}

func cumprod(c *shapes.Ctx, x shapes.Tensor, dim int) shapes.Tensor {
	c.Check(x.Rank() > 0 || dim == 0, "needs dim 0 for a scalar")
	return cumulative(c, x, dim, false)
}

func cumulativeExtreme(c *shapes.Ctx, x shapes.Tensor, axis int, dtype shapes.DType) (out, indices shapes.Tensor) {
	c.Check(dtype == shapes.Int32 || dtype == shapes.Int64, "needs indices of type i32 or i64")
	return cumulative(c, x, axis, false), x.WithDType(dtype)
}
