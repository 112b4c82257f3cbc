package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("set_value", setValue)
	register("set_value_", setValue)
	register("set_value_with_tensor", setValueWithTensor)
	register("set_value_with_tensor_", setValueWithTensor)
}

// setValue assigns constants of the given shape to a slice of x.
func setValue(c *shapes.Ctx, x shapes.Tensor, starts, ends, steps []sym.Expr, axes, decreaseAxes, noneAxes []int, shape []sym.Expr, values []shapes.Number) shapes.Tensor {
	return setValueWithTensor(c, x, x.WithShape(shape...).WithContents(values), starts, ends, steps, axes, decreaseAxes, noneAxes)
}

// setValueWithTensor broadcasts values to a slice of x, which loses decreaseAxes and gains noneAxes.
func setValueWithTensor(c *shapes.Ctx, x, values shapes.Tensor, starts, ends, steps []sym.Expr, axes, decreaseAxes, noneAxes []int) shapes.Tensor {
	c.RankIn(x, 0, 6)
	spans := spansOf(c, x, axes, starts, ends, steps, nil)
	if !values.Ranked() {
		return x.Like()
	}
	var target []sym.Expr
	counts := each.Of(spans, func(s span) sym.Expr { return s.count })
	for axis, count := range counts {
		for ; len(noneAxes) > 0 && noneAxes[0] <= axis; noneAxes = noneAxes[1:] {
			target = append(target, one)
		}
		if !slices.Contains(decreaseAxes, axis) {
			target = append(target, count)
			continue
		}
		// An index that is out of range assigns nothing, and is no error.
		if i := slices.Index(axes, axis); !count.HasUnknown() && (i < 0 || !ends[i].Sub(starts[i]).Is(1)) {
			c.AtMost(count, one)
		}
		counts[axis] = one
	}
	target = withOnes(append(target, withOnes(nil, len(noneAxes))...), values.Rank())
	for i, size := range values.Shape() {
		// Only an x that is empty itself takes empty values.
		if !slices.Contains(x.Shape(), target[len(target)-values.Rank()+i]) {
			c.Positive(size)
		}
	}
	return assigned(x, expandedTo(c, values, target).Reshaped(counts...), spans)
}

// assigned returns x with values, which have the slice's shape, in the place of that slice.
func assigned(x, values shapes.Tensor, spans []span) shapes.Tensor {
	if !x.DType().IsInteger() {
		// Constants are rounded to x's type on the way.
		values = values.Like()
	}
	return tabulate(x.Like(), func(at position) shapes.Number {
		old, inside := elementAt(x, at), sym.Bool(true)
		for axis, s := range spans {
			distance := lit(at[axis]).Sub(s.first)
			nth := distance.Div(s.step)
			inside = sym.And(inside, sym.Eq(nth.Mul(s.step), distance), sym.Ge(nth, zero), sym.Lt(nth, s.count))
			at[axis] = coordinate(shapes.Integer(nth), zero)
		}
		if inside.IsFalse() {
			return old
		}
		if _, isInt := elementAt(values, at).Int(); isInt && inside.IsTrue() {
			return elementAt(values, at)
		}
		return shapes.Number{}
	})
}
