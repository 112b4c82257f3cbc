package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A window slides along one axis. Its stride must be positive.
type window struct {
	extent  sym.Expr // from its first element to its last
	stride  int
	padding sym.Expr // at both ends together
}

// dilated returns the extent of size elements that lie dilation apart.
func dilated(size sym.Expr, dilation int) sym.Expr {
	return size.Sub(one).Mul(lit(dilation)).Add(one)
}

// stops returns how many places the window takes on an axis of this length. Kernels divide toward
// zero, so a window that overhangs the axis by less than its stride still takes one.
func (w window) stops(length sym.Expr) sym.Expr {
	return w.slack(length).TruncDiv(lit(w.stride)).Add(one)
}

// slack returns how much of the padded axis the window leaves uncovered.
func (w window) slack(length sym.Expr) sym.Expr {
	return length.Add(w.padding).Sub(w.extent)
}

// span is the inverse of stops: the least length on which the window takes this many places.
func (w window) span(stops sym.Expr) sym.Expr {
	return stops.Sub(one).Mul(lit(w.stride)).Add(w.extent).Sub(w.padding)
}

// stopsAtLeast requires the window to take this many places, and returns how many it takes.
func (w window) stopsAtLeast(c *shapes.Ctx, length sym.Expr, least int) sym.Expr {
	c.AtLeast(length, w.span(lit(least)).Sub(lit(w.stride-1)))
	return w.stops(length.Simplified())
}

// A sliding holds the attributes that move a kernel over each axis of an image.
type sliding struct {
	strides   []int
	paddings  []int  // one for both ends of each axis, or two for each
	dilations []int  // nil where the operator has none
	algorithm string // "SAME" and "VALID" override the paddings
	ceil      bool   // whether a last place that lies partly outside counts
}

// check requires the attributes to suit this many axes.
func (s sliding) check(c *shapes.Ctx, axes int) {
	positives(c, "strides", s.strides, axes)
	if s.dilations != nil {
		positives(c, "dilations", s.dilations, axes)
	}
	if len(s.paddings) != axes && len(s.paddings) != 2*axes {
		c.Fail("needs %d or %d paddings, not %d", axes, 2*axes, len(s.paddings))
	}
}

// along returns the window of a kernel of this size on one axis.
func (s sliding) along(axis int, length, size sym.Expr) window {
	w := window{extent: size, stride: s.strides[axis]}
	if s.dilations != nil && s.algorithm != "SAME" {
		w.extent = dilated(size, s.dilations[axis])
	}
	switch {
	case s.algorithm == "VALID":
	case s.algorithm == "SAME":
		w.padding = sym.Max(w.span(length.CeilDiv(lit(w.stride))).Sub(length), zero)
	case len(s.paddings) == len(s.strides):
		w.padding = lit(s.paddings[axis]).Mul(lit(2))
	default:
		w.padding = lit(s.paddings[2*axis]).Add(lit(s.paddings[2*axis+1]))
	}
	if s.ceil {
		w.padding = w.padding.Add(lit(w.stride - 1))
	}
	return w
}

// over returns the sizes that result from sliding a kernel over axes of these lengths. They may be 0.
func (s sliding) over(c *shapes.Ctx, lengths, kernel []sym.Expr) []sym.Expr {
	s.check(c, len(lengths))
	c.Positive(kernel...)
	sizes := make([]sym.Expr, len(lengths))
	for i, length := range lengths {
		stride := lit(s.strides[i])
		if s.strides[i] > 1 {
			length = ofNonemptyImage(c, length)
		}
		if s.algorithm == "SAME" && !s.ceil {
			// What along's padding comes to, with the one place that a narrow kernel takes on an empty axis.
			sizes[i] = sym.Max(length.CeilDiv(stride), sym.Lt(kernel[i], stride).Flag())
		} else {
			sizes[i] = s.along(i, length, kernel[i]).stopsAtLeast(c, length, 0)
		}
	}
	return sizes
}

// ofNonemptyImage takes the input size from which a length derives to be positive. Kernels accept
// an image without pixels, but allowing for one would put a max into every formula. A length that
// shrinks to 0 on its way through a model stays exact.
func ofNonemptyImage(c *shapes.Ctx, length sym.Expr) sym.Expr {
	if least, _ := length.Bounds(); least > 0 || length.HasUnknown() {
		return length
	}
	if symbols := length.Symbols(); len(symbols) == 1 {
		c.AssumePositive(symbols[0])
	}
	return length.Simplified()
}
