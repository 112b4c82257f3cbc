package arith

import (
	"math"
	"math/bits"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// These leave a float32 room for the size that a constant is combined with.
const (
	maxFactor      = 1 << 8 // by which a formula's numerator grows
	maxDenominator = 1 << 16
	maxTerm        = 1 << 20
)

// A fraction is a number as a ratio of integers, from which a float may have drifted.
type fraction struct {
	top    sym.Expr
	bottom int64
	drift  shapes.Drift
}

func fractionOf(n shapes.Number) (fraction, bool) {
	if top, bottom, drift := n.Near(); bottom != 0 {
		return fraction{top, bottom, drift}, true
	}
	f, ok := n.Float()
	if !ok || math.Abs(f) > maxTerm {
		return fraction{}, false
	}
	for bottom := int64(2); bottom <= 1<<40; bottom *= 2 {
		if top := f * float64(bottom); top == math.Trunc(top) {
			return fraction{top: sym.Int(int64(top)), bottom: bottom}, true
		}
	}
	return fraction{}, false
}

func (f fraction) number() shapes.Number { return shapes.Near(f.top, f.bottom, f.drift) }

func (f fraction) negated() fraction {
	drift := f.drift&shapes.Inexact | f.drift&shapes.Above<<1 | f.drift&shapes.Below>>1
	return fraction{f.top.Neg(), f.bottom, drift}
}

// aligned writes a and b over one denominator. The drift, of which at most one may have any,
// holds of their sum, their least and their greatest.
func aligned(a, b shapes.Number) (x, y sym.Expr, bottom int64, drift shapes.Drift, ok bool) {
	f, okA := fractionOf(a)
	g, okB := fractionOf(b)
	if !okA || !okB || f.drift != 0 && !g.inHalves() || g.drift != 0 && !f.inHalves() {
		return x, y, 0, 0, false
	}
	if bottom = max(f.bottom, g.bottom); bottom%f.bottom != 0 || bottom%g.bottom != 0 {
		bottom = f.bottom * g.bottom
	}
	x, okA = f.over(bottom)
	y, okB = g.over(bottom)
	return x, y, bottom, f.drift | g.drift, okA && okB
}

func (f fraction) inHalves() bool { return f.drift == 0 && f.bottom <= 2 }

// over returns f's numerator over a multiple of its denominator, and whether that has stayed small.
func (f fraction) over(bottom int64) (top sym.Expr, small bool) {
	top = f.top.Mul(sym.Int(bottom / f.bottom))
	if k, ok := top.Const(); ok {
		return top, bottom == 1 || max(k, -k) <= maxTerm
	}
	return top, bottom/f.bottom <= maxFactor
}

// divided returns f / d. That is exact for a power of two, and otherwise rounded once, which a float that has drifted cannot bear.
func (f fraction) divided(d int64) shapes.Number {
	if d < 0 {
		f, d = f.negated(), -d
	}
	if d == 0 || d > maxTerm || f.bottom > maxTerm || oddPart(d) != 1 && f.drift != 0 {
		return shapes.Number{}
	}
	if f.bottom *= d; oddPart(d) != 1 {
		f.drift = shapes.Inexact
	}
	return f.number()
}

func oddPart(n int64) int64 {
	if n == 0 {
		return 0
	}
	return max(n, -n) >> bits.TrailingZeros64(uint64(n)) //nolint:gosec // Only the low bits count.
}

// timesConstant multiplies a formula by a constant of a floating-point type.
//
// A factor such as float32(0.7) is p/q times 1+δ, and the product is rounded once more. While the formula
// times p is below 2^22, both errors together are too small to reach a multiple of 1/2 from any other
// multiple of 1/q. Where the product ought to be a multiple of 1/2, rounding restores it
// if δ is at most half the type's rounding error, and otherwise it may stay off on δ's side.
func timesConstant(t shapes.DType, f fraction, factor float64) shapes.Number {
	limit, unit := int64(maxFactor), 0x1p-24
	if t == shapes.Float64 {
		limit, unit = 1<<28, 0x1p-53
	}
	if f.drift != 0 {
		if mantissa, exponent := math.Frexp(factor); math.Abs(mantissa) == 0.5 && -20 <= exponent && exponent <= 1 {
			return f.divided(int64(1 / factor))
		}
		return shapes.Number{}
	}
	if g, ok := fractionOf(shapes.Float(factor)); ok && f.bottom <= math.MaxInt64/g.bottom {
		if p, _ := g.top.Const(); oddPart(p) <= limit {
			return shapes.Ratio(f.top.Mul(g.top), f.bottom*g.bottom)
		}
	}
	size := math.Abs(factor)
	for p := 1.0; p <= maxFactor && f.bottom <= maxDenominator; p++ {
		q := math.Round(p / size)
		off := math.FMA(size, q, -p) / p
		if q > maxTerm || !(math.Abs(off) <= unit) {
			continue
		}
		product := fraction{f.top.Mul(sym.Int(int64(p))), f.bottom * int64(q), shapes.Inexact}
		switch {
		case math.Abs(off) <= unit/2:
		case !sym.Ge(f.top, sym.Int(0)).IsTrue():
			return shapes.Number{}
		case off > 0:
			product.drift |= shapes.Above
		default:
			product.drift |= shapes.Below
		}
		if factor < 0 {
			product = product.negated()
		}
		return product.number()
	}
	return shapes.Number{}
}

// overConstant divides a formula by a constant of a floating-point type.
func overConstant(_ shapes.DType, a, b shapes.Number) shapes.Number {
	f, okA := fractionOf(a)
	g, okB := fractionOf(b)
	p, isConst := g.top.Const()
	if !okA || !okB || !isConst || g.drift != 0 || g.bottom > maxFactor || f.drift != 0 && g.bottom > 1 {
		return shapes.Number{}
	}
	f.top = f.top.Mul(sym.Int(g.bottom))
	return f.divided(p)
}
