package ops

import (
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A layout says where a batch of images keeps its channels. Its tensors have rank 2 or more.
type layout bool

const channelsFirst, channelsLast layout = false, true

// Kernels read a data format in three ways, which differ on names such as "NDHWC".

// layoutNamed takes a format at its word.
func layoutNamed(format string) layout { return format == "NHWC" || format == "NDHWC" }

// firstUnlessNHWC puts the channels last for "NHWC" alone, whatever the rank.
func firstUnlessNHWC(c *shapes.Ctx, format string) layout { return dataLayout(c, format) == "NHWC" }

// lastUnlessNCHW puts the channels first for "NCHW" alone, whatever the rank.
func lastUnlessNCHW(c *shapes.Ctx, format string) layout { return dataLayout(c, format) != "NCHW" }

// dataLayout returns the name of a layout that Paddle knows, in capitals.
func dataLayout(c *shapes.Ctx, format string) string {
	name := strings.ToUpper(format)
	switch name {
	case "NCHW", "NHWC", "NCDHW", "NDHWC", "ANYLAYOUT", "MKLDNNLAYOUT", "ONEDNNLAYOUT", "STRIDED":
	default:
		c.Fail("knows no data format %q", format)
	}
	return name
}

func (l layout) channels(x shapes.Tensor) sym.Expr {
	if l == channelsLast {
		return x.Dim(-1)
	}
	return x.Dim(1)
}

// spatial returns the sizes other than the batch's and the channels'.
func (l layout) spatial(x shapes.Tensor) []sym.Expr {
	if l == channelsLast {
		return slices.Clip(x.Shape()[1 : x.Rank()-1])
	}
	return x.Shape()[2:]
}

// images returns as many images as x has, with these channels and spatial sizes.
func (l layout) images(x shapes.Tensor, channels sym.Expr, spatial []sym.Expr) shapes.Tensor {
	shape := append(make([]sym.Expr, 0, 2+len(spatial)), x.Dim(0))
	if l == channelsLast {
		return x.WithShape(append(append(shape, spatial...), channels)...)
	}
	return x.WithShape(append(append(shape, channels), spatial...)...)
}

// resized returns x with other spatial sizes.
func (l layout) resized(x shapes.Tensor, spatial []sym.Expr) shapes.Tensor {
	return l.images(x, l.channels(x), spatial)
}
