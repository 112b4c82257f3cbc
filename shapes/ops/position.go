package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A position has one coordinate for each axis of a tensor.
type position = []int

// tabulate returns out with the element that f gives for each position, if out is small. f may change the position.
func tabulate(out shapes.Tensor, f func(at position) shapes.Number) shapes.Tensor {
	count, ok := out.Count()
	if !ok {
		return out
	}
	elements, at := make([]shapes.Number, count), make(position, out.Rank())
	for i := range elements {
		for axis, rest := len(at)-1, i; axis >= 0; axis-- {
			size := smallSize(out, axis)
			at[axis], rest = rest%size, rest/size
		}
		elements[i] = f(at)
	}
	return out.WithContents(elements)
}

// smallSize returns a size of a tensor that is small enough to have contents.
func smallSize(x shapes.Tensor, axis int) int {
	size, _ := x.Dim(axis).Const()
	return int(size)
}

// elementAt returns an element of x, which is unknown if the position lies outside it.
func elementAt(x shapes.Tensor, at position) shapes.Number {
	if x.Contents() == nil {
		return soleValue(x)
	}
	if len(at) != x.Rank() {
		return shapes.Number{}
	}
	offset := 0
	for axis, i := range at {
		size := smallSize(x, axis)
		if i < 0 || i >= size {
			return shapes.Number{}
		}
		offset = offset*size + i
	}
	return x.Contents()[offset]
}

// picked returns out filled with some of x's elements. source maps a position in out to one in x.
func picked(out, x shapes.Tensor, source func(at position) position) shapes.Tensor {
	if element := soleValue(x); element.Known() {
		return filledWith(out, element)
	}
	if x.Contents() == nil {
		return out
	}
	return tabulate(out, func(at position) shapes.Number { return elementAt(x, source(at)) })
}

// rearranged is picked for a result that has every element of x at least once.
func rearranged(out, x shapes.Tensor, source func(at position) position) shapes.Tensor {
	if out = picked(out, x, source); out.Contents() != nil {
		return out
	}
	return out.WithExtremes(elementRange(x))
}

// elementRange returns the least and the greatest element of x, from its extremes or its integer contents.
func elementRange(x shapes.Tensor) (least, greatest shapes.Number) {
	if least, greatest = x.Extremes(); least.Known() || greatest.Known() {
		return least, greatest
	}
	for i, element := range x.Contents() {
		if i == 0 {
			least, greatest = element, element
		}
		least, greatest = outermost(sym.Min, least, element), outermost(sym.Max, greatest, element)
	}
	return least, greatest
}

// outermost applies sym.Min or sym.Max to two integers.
func outermost(choose func(sym.Expr, ...sym.Expr) sym.Expr, a, b shapes.Number) shapes.Number {
	if a == b {
		return a
	}
	i, aIsInt := a.Int()
	j, bIsInt := b.Int()
	if !aIsInt || !bIsInt {
		return shapes.Number{}
	}
	return shapes.Integer(choose(i, j))
}

// coordinate returns an index into an axis of this size as a constant, or -1, which lies outside every tensor.
func coordinate(index shapes.Number, size sym.Expr) int {
	e, isInt := index.Int()
	if sym.Lt(e, zero).IsTrue() {
		e = e.Add(size)
	}
	if i, ok := e.Const(); ok && isInt {
		return int(i)
	}
	return -1
}

// requireIndices requires what is known of the indices to lie in [least, limit).
func requireIndices(c *shapes.Ctx, indices shapes.Tensor, least, limit sym.Expr) {
	known := indices.Contents()
	// A tensor whose size depends on data may well be empty, and then its extremes ask nothing.
	if known == nil && indices.Ranked() && !slices.ContainsFunc(indices.Shape(), func(size sym.Expr) bool { return size.Is(0) || size.HasUnknown() }) {
		low, high := indices.Extremes()
		known = []shapes.Number{low, high}
	}
	if !slices.ContainsFunc(known, shapes.Number.Known) {
		return
	}
	c.UnlessEmpty(indices.Shape(), func() {
		for _, index := range known {
			requireIndex(c, index, least, limit)
		}
	})
}

func requireIndex(c *shapes.Ctx, index shapes.Number, least, limit sym.Expr) {
	if i, ok := index.Int(); ok {
		c.AtLeast(limit, i.Add(one))
		c.AtLeast(i, least)
	}
}

// withoutAxis returns x's shape less one axis.
func withoutAxis(x shapes.Tensor, axis int) []sym.Expr {
	return slices.Concat(x.Shape()[:axis], x.Shape()[axis+1:])
}

// rowCount returns the number of vectors along the last axis of x, which must have one.
func rowCount(x shapes.Tensor) sym.Expr { return sym.Product(x.Shape()[:x.Rank()-1]...) }

// withOnes returns the shape with leading sizes of 1 added, up to this rank.
func withOnes(shape []sym.Expr, rank int) []sym.Expr {
	return append(slices.Repeat([]sym.Expr{one}, max(rank-len(shape), 0)), shape...)
}
