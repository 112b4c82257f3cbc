package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("nonzero", nonzero)
	register("masked_select", maskedSelect)
	register("unique", unique)
	register("unique_consecutive", uniqueConsecutive)
	register("bincount", bincount)
	register("histogram", histogram)
	register("number_count", numberCount)
	register("assign_pos", assignPos)
}

// nonzeroCount returns how many elements of x are not zero.
func nonzeroCount(c *shapes.Ctx, x shapes.Tensor) sym.Expr {
	flag := func(element shapes.Number) (sym.Expr, bool) {
		numerator, _, ok := element.Ratio()
		return sym.Ne(numerator, zero).Flag(), ok
	}
	if all, ok := flag(soleValue(x)); ok {
		return all.Mul(x.Size())
	}
	if x.Contents() == nil {
		return c.UnknownIn(zero, x.Size())
	}
	count := zero
	for _, element := range x.Contents() {
		counts, ok := flag(element)
		if !ok {
			return c.UnknownIn(zero, x.Size())
		}
		count = count.Add(counts)
	}
	return count
}

// nonzero gives a row of coordinates for each element that is not zero.
func nonzero(c *shapes.Ctx, condition shapes.Tensor) shapes.Tensor {
	c.MinRank(condition, 1)
	return shapes.NewTensor(shapes.Int64, nonzeroCount(c, condition), lit(condition.Rank()))
}

func maskedSelect(c *shapes.Ctx, x, mask shapes.Tensor) shapes.Tensor {
	if !x.Ranked() || !mask.Ranked() {
		return x.WithShape(c.Unknown())
	}
	spread := mask.WithShape(c.BroadcastShapes(x.Shape(), mask.Shape())...)
	if mask.Contents() != nil {
		return x.WithShape(nonzeroCount(c, mask).Mul(spread.Size().Div(mask.Size())))
	}
	return x.WithShape(nonzeroCount(c, tiled(spread, mask)))
}

// unique keeps one of each element, or of each slice along an axis.
func unique(c *shapes.Ctx, x shapes.Tensor, returnIndex, returnInverse, returnCounts, isSorted bool, axis []int, dtype shapes.DType) (out, indices, inverse, counts shapes.Tensor) {
	if !isSorted {
		c.RankIn(x, 0, 1)
	}
	along := 0
	if len(axis) == 0 {
		x = x.WithShape(x.Size())
	} else {
		along = c.Axis(axis[0], x.Rank())
	}
	total := x.Dim(along)
	kept := c.UnknownIn(sym.Min(total, one), total)
	if returnIndex {
		indices = shapes.NewTensor(dtype, kept)
	}
	if returnInverse {
		inverse = shapes.NewTensor(dtype, total)
	}
	if returnCounts {
		counts = shapes.NewTensor(dtype, kept)
	}
	return x.WithDim(along, kept), indices, inverse, counts
}

func uniqueConsecutive(c *shapes.Ctx, x shapes.Tensor, returnInverse, returnCounts bool, axis []int, dtype shapes.DType) (out, index, counts shapes.Tensor) {
	out, _, index, counts = unique(c, x, false, returnInverse, returnCounts, true, axis, dtype)
	return out, index, counts
}

// bincount has a bin for each integer up to x's greatest, and at least minlength of them.
func bincount(c *shapes.Ctx, x shapes.Tensor, weights *shapes.Tensor, minlength sym.Expr) shapes.Tensor {
	c.Rank(x, 1)
	c.AtLeast(minlength, zero)
	dtype := shapes.Int64
	if weights != nil {
		c.SameShape(x, *weights)
		if dtype = weights.DType(); dtype != shapes.Float32 {
			dtype = shapes.Float64
		}
	}
	least, _ := elementRange(x)
	if first, ok := least.Int(); ok && sym.Gt(x.Dim(0), zero).IsTrue() {
		c.AtLeast(first, zero)
	}
	return shapes.NewTensor(dtype, sym.Max(greatestSize(c, x).Add(one), minlength))
}

// greatestSize returns the greatest of the sizes or indices in x, or 0 if it has none.
func greatestSize(c *shapes.Ctx, x shapes.Tensor) sym.Expr {
	_, greatest := elementRange(x)
	if last, ok := greatest.Int(); ok {
		return sym.Select(sym.Gt(x.Size(), zero), last, zero)
	}
	if x.Size().Is(0) {
		return zero
	}
	return c.Unknown()
}

func histogram(c *shapes.Ctx, input shapes.Tensor, weight *shapes.Tensor, bins int, density bool) shapes.Tensor {
	c.Check(bins >= 1, "needs a bin")
	c.Check(c.Float("max", 0) >= c.Float("min", 0), "needs max to be at least min")
	if weight != nil {
		c.SameShape(input, *weight)
	}
	if weight != nil || density {
		return shapes.NewTensor(shapes.Float32, lit(bins))
	}
	return shapes.NewTensor(shapes.Int64, lit(bins))
}

// numberCount counts how often each integer below upperRange occurs.
func numberCount(numbers shapes.Tensor, upperRange int) shapes.Tensor {
	return numbers.WithShape(lit(upperRange))
}

// assignPos orders tokens by expert. effNumLen holds their number.
func assignPos(c *shapes.Ctx, cumCount, effNumLen shapes.Tensor) shapes.Tensor {
	c.Positive(effNumLen.Size())
	return cumCount.WithShape(c.IntOf(elementAt(effNumLen, make(position, effNumLen.Rank()))))
}
