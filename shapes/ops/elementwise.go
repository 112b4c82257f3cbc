package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
)

// filledWith returns t with every element equal to n.
func filledWith(t shapes.Tensor, n shapes.Number) shapes.Tensor {
	t = t.Like()
	if count, ok := t.Count(); ok && n.Known() {
		if t = t.WithContents(slices.Repeat([]shapes.Number{n}, count)); count == 1 {
			return t
		}
	}
	return t.WithExtremes(n, n)
}

// soleValue returns the number that every element of t is, or an unknown.
func soleValue(t shapes.Tensor) shapes.Number {
	if elements := t.Contents(); len(elements) == 1 {
		return elements[0]
	}
	if least, greatest := t.Extremes(); least == greatest {
		return least
	}
	return shapes.Number{}
}

// mapElements returns x with f applied to each element.
// The trend is 1 if f keeps their order, -1 if it reverses it, and otherwise 0.
func mapElements(x shapes.Tensor, dtype shapes.DType, trend int, f func(shapes.Number) shapes.Number) shapes.Tensor {
	out := x.WithDType(dtype)
	if elements := x.Contents(); elements != nil {
		out = out.WithContents(each.Of(elements, f))
	}
	return withMappedExtremes(out, x, trend, f)
}

func withMappedExtremes(out, x shapes.Tensor, trend int, f func(shapes.Number) shapes.Number) shapes.Tensor {
	least, greatest := x.Extremes()
	switch {
	case !least.Known() && !greatest.Known():
	case least == greatest:
		n := f(least)
		return out.WithExtremes(n, n)
	case !arith.Wide(out.DType()): // where elements may wrap around
	case trend > 0:
		return out.WithExtremes(f(least), f(greatest))
	case trend < 0:
		return out.WithExtremes(f(greatest), f(least))
	}
	return out
}

// applyUnary is mapElements for a function that keeps the element type.
func applyUnary(x shapes.Tensor, trend int, f arith.Unary) shapes.Tensor {
	return mapElements(x, x.DType(), trend, func(n shapes.Number) shapes.Number { return f(x.DType(), n) })
}

// trendOf returns the trend of multiplying by n.
func trendOf(n shapes.Number) int {
	switch {
	case arith.LessEqual(shapes.Float64, arith.Int(0), n) == arith.Int(1):
		return 1
	case arith.LessEqual(shapes.Float64, n, arith.Int(0)) == arith.Int(1):
		return -1
	}
	return 0
}

// broadcastPair returns the result of combining x and y element by element, with no contents.
func broadcastPair(c *shapes.Ctx, x, y shapes.Tensor, dtype shapes.DType) shapes.Tensor {
	if !x.Ranked() || !y.Ranked() {
		return shapes.Unranked(dtype)
	}
	return shapes.NewTensor(dtype, c.BroadcastShapes(x.Shape(), y.Shape())...)
}

// spreadElement returns the element of t that broadcasting puts at an index of out, whose sizes are constants.
func spreadElement(t, out shapes.Tensor, index int) shapes.Number {
	elements := t.Contents()
	if elements == nil {
		return soleValue(t)
	}
	at, stride := int64(0), int64(1)
	for rest, axis := int64(index), -1; axis >= -t.Rank(); axis-- {
		size, _ := out.Dim(axis).Const()
		if !t.Dim(axis).Is(1) {
			at, stride = at+rest%size*stride, stride*size
		}
		rest /= size
	}
	return elements[at]
}

// withCombined gives out, to whose shape x and y broadcast, the contents that f makes of theirs.
func withCombined(out, x, y shapes.Tensor, f arith.Binary) shapes.Tensor {
	count, small := out.Count()
	switch a, b := soleValue(x), soleValue(y); {
	case x.DType() != y.DType():
	case a.Known() && b.Known():
		return filledWith(out, f(x.DType(), a, b))
	case small && (x.Contents() != nil || y.Contents() != nil):
		elements := make([]shapes.Number, count)
		for i := range elements {
			elements[i] = f(x.DType(), spreadElement(x, out, i), spreadElement(y, out, i))
		}
		return out.WithContents(elements)
	}
	return out
}

// withCombinedExtremes gives out its extremes where one of x and y has a sole value. The trends are f's along each.
func withCombinedExtremes(out, x, y shapes.Tensor, f arith.Binary, alongX, alongY int) shapes.Tensor {
	switch a, b := soleValue(x), soleValue(y); {
	case x.DType() != y.DType() || a.Known() == b.Known():
		return out
	case b.Known():
		return withMappedExtremes(out, x, alongX, func(n shapes.Number) shapes.Number { return f(x.DType(), n, b) })
	default:
		return withMappedExtremes(out, y, alongY, func(n shapes.Number) shapes.Number { return f(x.DType(), a, n) })
	}
}
