package arith

import (
	"math"
	"math/bits"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// These leave a float32 room for the size that a constant is combined with.
const (
	maxFactor      = 1 << 8 // of a multiplier's numerator, powers of two aside
	maxDenominator = 1 << 8 // of the terms of a sum
	maxTerm        = 1 << 22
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
	if f.drift == 0 && (g.drift != 0 || g.bottom > f.bottom) {
		y, x, bottom, drift, ok = align(g, f)
	} else {
		x, y, bottom, drift, ok = align(f, g)
	}
	return x, y, bottom, drift, ok && okA && okB
}

// align is aligned for an f that has the drift, or else the greater denominator, a power of two.
func align(f, g fraction) (x, y sym.Expr, bottom int64, drift shapes.Drift, ok bool) {
	if g.bottom == 0 || g.drift != 0 || f.drift != 0 && g.bottom > 2 {
		return x, y, 0, 0, false
	}
	if bottom = f.bottom; bottom%g.bottom != 0 {
		f.top, bottom = f.top.Mul(sym.Int(g.bottom)), bottom*g.bottom
	}
	return f.top, g.top.Mul(sym.Int(bottom / g.bottom)), bottom, f.drift, true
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
		δ := math.FMA(size, q, -p) / p
		if q > maxTerm || !(math.Abs(δ) <= unit) {
			continue
		}
		product := fraction{f.top.Mul(sym.Int(int64(p))), f.bottom * int64(q), shapes.Inexact}
		switch {
		case math.Abs(δ) <= unit/2:
		case !sym.Ge(f.top, sym.Int(0)).IsTrue():
			return shapes.Number{}
		case δ > 0:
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

// overConstant divides a formula by a constant, with one rounding.
func overConstant(_ shapes.DType, a, b shapes.Number) shapes.Number {
	f, ok := fractionOf(a)
	divisor, _ := fractionOf(b)
	p, isConst := divisor.top.Const()
	if !ok || !isConst || p == 0 || exceeds(b, maxTerm) || f.drift|divisor.drift != 0 || max(f.bottom, divisor.bottom) > maxDenominator {
		return shapes.Number{}
	}
	quotient := fraction{top: f.top.Mul(sym.Int(divisor.bottom)), bottom: f.bottom * max(p, -p)}
	if oddPart(p) != 1 {
		quotient.drift = shapes.Inexact
	}
	if p < 0 {
		quotient = quotient.negated()
	}
	return quotient.number()
}
