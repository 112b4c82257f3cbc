// Package arith computes with the elements of tensors as kernels of each element type do.
//
// Constants are computed in that type, with its rounding and wrapping. Formulas are taken not to wrap
// in 32 bits or more, and their numerators to be below 2^24, which a float32 holds exactly, or below 2^21
// once they have been rounded. A result that is not certain on those terms is unknown.
package arith

import (
	"math"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// Int returns a constant.
func Int(n int64) shapes.Number { return shapes.Integer(sym.Int(n)) }

func constInt(n shapes.Number) (int64, bool) {
	e, isInt := n.Int()
	k, isConst := e.Const()
	return k, isInt && isConst
}

// Wide reports whether sizes fit in the type.
func Wide(t shapes.DType) bool {
	return t == shapes.Int64 || t == shapes.Int32 || t == shapes.Float32 || t == shapes.Float64
}

// Cast converts n to a type.
func Cast(t shapes.DType, n shapes.Number) shapes.Number {
	switch {
	case !n.Known():
		return n
	case t == shapes.Bool:
		return NotEqual(t, n, Int(0))
	case t.IsInteger():
		return wrap(t, Trunc(t, n))
	}
	f, isConst := n.Float()
	_, denominator, drift := n.Near()
	switch {
	case t == shapes.Float64 && isConst:
		return shapes.Float(f)
	case t == shapes.Float32 && isConst:
		return shapes.Float(float64(float32(f)))
	case t == shapes.Float64, t == shapes.Float32 && (drift != 0 || denominator <= maxDenominator):
		return n
	case t == shapes.Float16:
		return within(n, -1<<11, 1<<11)
	case t == shapes.BFloat16:
		return within(n, -1<<8, 1<<8)
	}
	return shapes.Number{}
}

// wrap keeps as many bits of an integer as the type has.
func wrap(t shapes.DType, n shapes.Number) shapes.Number {
	spare := 64 - 8*t.Bytes()
	signed := t == shapes.Int8 || t == shapes.Int16 || t == shapes.Int32 || t == shapes.Int64
	switch k, isConst := constInt(n); {
	case isConst && signed:
		return Int(k << spare >> spare)
	case isConst && spare > 0:
		return Int(k & (1<<(64-spare) - 1))
	case signed && Wide(t):
		return within(n, math.MinInt64, math.MaxInt64)
	case signed:
		return within(n, math.MinInt64>>spare, math.MaxInt64>>spare)
	}
	return within(n, 0, math.MaxInt64>>max(spare-1, 0))
}

// within returns n if it is an integer that is known to lie in the range.
func within(n shapes.Number, least, greatest int64) shapes.Number {
	if e, ok := n.Int(); ok {
		if lo, hi := e.Bounds(); least <= lo && hi <= greatest {
			return n
		}
	}
	return shapes.Number{}
}

// guarded returns what f does, or an unknown if its formula overflows. Kernels do not fail on that.
func guarded(f func() shapes.Number) (n shapes.Number) {
	if sym.Catch(func() { n = f() }) != nil {
		return shapes.Number{}
	}
	return n
}

// whole rounds n to an integer, unless it may have drifted in a way that changes the result.
func whole(n shapes.Number, harmful shapes.Drift, constant func(float64) float64, formula func(e, d sym.Expr) sym.Expr) shapes.Number {
	if _, ok := n.Int(); ok {
		return n
	}
	if f, ok := n.Float(); ok {
		return shapes.Float(constant(f))
	}
	e, denominator, drift := n.Near()
	if denominator == 0 || drift&harmful != 0 {
		return shapes.Number{}
	}
	return guarded(func() shapes.Number { return shapes.Integer(formula(e, sym.Int(denominator))) })
}

// Floor rounds down.
func Floor(_ shapes.DType, n shapes.Number) shapes.Number {
	return whole(n, shapes.Below, math.Floor, sym.Expr.Div)
}

// Ceil rounds up.
func Ceil(_ shapes.DType, n shapes.Number) shapes.Number {
	return whole(n, shapes.Above, math.Ceil, sym.Expr.CeilDiv)
}

// Trunc rounds toward zero.
func Trunc(_ shapes.DType, n shapes.Number) shapes.Number {
	harmful := shapes.Below
	if e, _, drift := n.Near(); drift != 0 && !sym.Ge(e, sym.Int(0)).IsTrue() {
		harmful |= shapes.Above
	}
	return whole(n, harmful, math.Trunc, sym.Expr.TruncDiv)
}

// Round rounds to the nearest integer, and a half to the even one.
func Round(_ shapes.DType, n shapes.Number) shapes.Number {
	return whole(n, shapes.Above|shapes.Below, math.RoundToEven, func(e, d sym.Expr) sym.Expr {
		// The result steps up at 1/2 + 2k exclusive, and at 3/2 + 2k inclusive.
		twice, period := e.Add(e), d.Mul(sym.Int(4))
		if k, _ := d.Const(); k%2 == 1 {
			return twice.Add(d).Div(d.Add(d))
		}
		return twice.Sub(d).CeilDiv(period).Add(twice.Add(d).Div(period))
	})
}

// Exact reports whether n is an integer small enough that float32 sums and products of such are not rounded.
func Exact(n shapes.Number) bool {
	_, ok := n.Int()
	return ok && !exceeds(n, maxTerm)
}
