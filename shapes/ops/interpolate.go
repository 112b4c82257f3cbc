package ops

import (
	"math"
	"slices"
	"sort"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("linear_interp", interpolate)
	register("bilinear_interp", interpolate)
	register("trilinear_interp", interpolate)
	register("bicubic_interp", interpolate)
	register("nearest_interp", interpolate)
	register("interp_antialias", interpolate)
	register("affine_grid", affineGrid)
	register("grid_sample", gridSample)
}

// interpolate resizes images of one to three axes. The first of these that is given sets the
// size: sizeTensor, outSize, scaleTensor, scale, and the three attributes.
func interpolate(c *shapes.Ctx, x shapes.Tensor, outSize, scaleTensor *shapes.Tensor, sizeTensor []shapes.Tensor,
	scale []shapes.Number, outD, outH, outW int, dataFormat, interpMethod string,
) shapes.Tensor {
	c.RankIn(x, 3, 5)
	l := lastUnlessNCHW(c, dataFormat)
	lengths := l.spatial(x)
	axes := len(lengths)
	if !interpolates(interpMethod, axes) {
		c.Fail("cannot resize %v by the method %q", x, interpMethod)
	}
	c.Positive(lengths...)
	c.Positive(x.Dim(-1))
	if len(sizeTensor) > 0 || outSize != nil || scaleTensor != nil {
		// On an empty batch the kernel never reads these operands, and sizes its result by accident.
		c.Positive(x.Shape()...)
	}
	sizes := []sym.Expr{lit(outD), lit(outH), lit(outW)}[3-axes:]
	switch {
	case len(sizeTensor) > 0:
		listOf(c, "size_tensor", sizeTensor, axes)
		sizes = each.Of(sizeTensor, func(size shapes.Tensor) sym.Expr {
			c.RankIn(size, 0, 1)
			c.Equal(size.Size(), one)
			return c.IntsOf(size.Reshaped())[0]
		})
	case scaleTensor != nil:
		sizes = stretched(c, lengths, givenScales(c, *scaleTensor, axes))
	case len(scale) > 0:
		listOf(c, "scale", scale[:min(axes, len(scale))], axes)
		sizes = stretched(c, lengths, scale)
	}
	if outSize != nil && len(sizeTensor) == 0 {
		c.Shape(*outSize, lit(axes))
		sizes = c.IntsOf(outSize.Reshaped(lit(axes)))
	}
	c.Positive(sizes...)
	return l.resized(x, sizes)
}

func interpolates(method string, axes int) bool {
	switch method {
	case "linear":
		return axes == 1
	case "bilinear", "bicubic":
		return axes == 2
	case "trilinear":
		return axes == 3
	}
	return method == "nearest" && axes > 1
}

// givenScales reads one scale for all axes, or one for each.
func givenScales(c *shapes.Ctx, t shapes.Tensor, axes int) []shapes.Number {
	c.RankIn(t, 0, 1)
	c.Check(axes < 3 || t.Rank() == 1, "needs a scale_tensor of rank 1 for a volume")
	scales := each.Of(c.Elements(t), func(n shapes.Number) shapes.Number { return arith.Cast(shapes.Float32, n) })
	if len(scales) == 1 {
		return slices.Repeat(scales, axes)
	}
	listOf(c, "scale_tensor", scales, axes)
	return scales
}

// stretched returns each length times its scale.
func stretched(c *shapes.Ctx, lengths []sym.Expr, scales []shapes.Number) []sym.Expr {
	sizes := make([]sym.Expr, len(lengths))
	for i, length := range lengths {
		if scale, ok := scales[i].Float(); ok {
			sizes[i] = truncatedProduct(c, length, scale)
		} else {
			product := arith.Multiply(shapes.Float64, shapes.Integer(length), scales[i])
			sizes[i] = c.IntOf(arith.Trunc(shapes.Float64, product))
		}
	}
	return sizes
}

// truncatedProduct returns int(size * scale) as float64 arithmetic gives it.
func truncatedProduct(c *shapes.Ctx, size sym.Expr, scale float64) sym.Expr {
	c.Check(scale > 0x1p-31 && scale < 0x1p31, "needs a positive scale that gives a 32-bit size")
	if n, ok := size.Const(); ok {
		return sym.Int(int64(float64(n) * scale))
	}
	p, q := simplestFraction(scale)
	product, divisor := size.Mul(sym.Int(int64(p))), sym.Int(int64(q))
	// Rounding hides what the scale lacks of p/q, unless that is over a quarter of its last place.
	if math.FMA(scale, q, -p) >= -0x1p-54*p {
		return product.Div(divisor)
	}
	return product.Sub(fallsShort(size.Simplified(), scale, p, q)).Div(divisor)
}

// maxScaled is the size up to which products are exact, as for all sizes that pass through floats.
const maxScaled = 1 << 24

// fallsShort is 1 for each positive size whose product with a scale just under p/q should be whole, and comes out less:
// 90 * 0.7 is 62.99..., but 100 * 0.7 is 70. It is 0 for the other multiples of q, and either for the rest.
// The error grows with the product and the rounding only with its octave, so they are the top of each octave.
func fallsShort(size sym.Expr, scale, p, q float64) sym.Expr {
	least, greatest := size.Bounds()
	short := zero
	for top := 2.0; top/2/scale < float64(min(greatest, maxScaled)); top *= 2 {
		// These count multiples of q.
		bottom, last := int(top/2/p)+1, int(top/p)
		first := bottom + sort.Search(max(last+1-bottom, 0), func(i int) bool {
			return float64(bottom+i)*q*scale < float64(bottom+i)*p
		})
		if from, to := first*int(q), last*int(q); from <= to && int64(to) >= least {
			short = sym.Max(short, sym.Min(size.Div(lit(from)), lit(to).Div(size)))
		}
	}
	return sym.Min(short, one)
}

// simplestFraction returns the first convergent of a positive f that rounds to f.
func simplestFraction(f float64) (p, q float64) {
	p, q = math.Floor(f), 1
	lastP, lastQ := 1.0, 0.0
	for p/q != f && q < 1<<31 {
		term := max(1, math.Floor(-math.FMA(f, lastQ, -lastP)/math.FMA(f, q, -p)))
		p, q, lastP, lastQ = term*p+lastP, term*q+lastQ, p, q
	}
	return p, q
}

// affineGrid gives the coordinates to which matrices [n, axes, axes + 1] take each pixel of images of outputShape.
func affineGrid(c *shapes.Ctx, input shapes.Tensor, outputShape []sym.Expr) shapes.Tensor {
	axes := len(outputShape) - 2
	c.Check(axes == 2 || axes == 3, "needs an output_shape of 4 or 5 sizes")
	startsWith(c, input, input.Dim(0), lit(axes), lit(axes+1))
	return channelsLast.images(input, lit(axes), outputShape[2:])
}

// gridSample reads images at the coordinates of a grid [n, sizes..., axes].
func gridSample(c *shapes.Ctx, x, grid shapes.Tensor) shapes.Tensor {
	c.RankIn(x, 4, 5)
	c.Rank(grid, x.Rank())
	c.Equal(grid.Dim(0), x.Dim(0))
	c.Equal(grid.Dim(-1), lit(x.Rank()-2))
	return channelsFirst.resized(x, channelsLast.spatial(grid))
}
