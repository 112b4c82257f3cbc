package shapes

import (
	"math"
	"strconv"

	"github.com/opvet/opvet/shapes/sym"
)

// A Number is one element of a tensor: an integer expression, such an expression over a constant,
// a float that is [Near] such a ratio, a floating-point constant, or unknown. The zero Number is unknown.
// Booleans are 0 and 1.
type Number struct {
	numerator   sym.Expr
	denominator int64 // 0 if unknown or a float
	float       float64
	isFloat     bool
	drift       Drift
}

// A Drift says how a float may differ from the ratio that it was computed as.
// It never reaches or passes a multiple of 1/2 on the way.
type Drift uint8

// The zero Drift is no difference at all.
const (
	Inexact Drift = 1 << iota // it differs only where the ratio is no multiple of 1/2
	Above                     // it may also be above a ratio that is such a multiple
	Below                     // it may also be below one
)

// Integer returns the number e.
func Integer(e sym.Expr) Number { return Number{numerator: e, denominator: 1} }

// Ratio returns exactly e / denominator, for a positive denominator.
func Ratio(e sym.Expr, denominator int64) Number {
	if denominator == 1 {
		return Integer(e)
	}
	if whole := e.Div(sym.Int(denominator)); whole.Mul(sym.Int(denominator)) == e {
		return Integer(whole)
	}
	return Number{numerator: e, denominator: denominator}
}

// Near returns a float that differs from e / denominator by no more than the drift allows.
func Near(e sym.Expr, denominator int64, drift Drift) Number {
	if n := Ratio(e, denominator); drift == 0 || drift == Inexact && n.denominator == 1 {
		return n
	}
	return Number{numerator: e, denominator: denominator, drift: drift}
}

// Float returns the constant f, as an integer if it is one.
func Float(f float64) Number {
	switch {
	case math.IsNaN(f):
		return Number{}
	case f == math.Trunc(f) && math.Abs(f) < math.MaxInt64:
		return Integer(sym.Int(int64(f)))
	}
	return Number{float: f, isFloat: true}
}

// Known reports whether anything is known of n.
func (n Number) Known() bool { return n.denominator != 0 || n.isFloat }

// Int returns n if it is an integer.
func (n Number) Int() (sym.Expr, bool) { return n.numerator, n.denominator == 1 && n.drift == 0 }

// Ratio returns n as a fraction, if it is an integer or was made as one.
func (n Number) Ratio() (numerator sym.Expr, denominator int64, ok bool) {
	return n.numerator, n.denominator, n.denominator != 0 && n.drift == 0
}

// Near returns the ratio that n is or is near. The denominator is 0 if there is none.
func (n Number) Near() (numerator sym.Expr, denominator int64, drift Drift) {
	return n.numerator, n.denominator, n.drift
}

// Float returns n if it is a constant.
func (n Number) Float() (float64, bool) {
	if k, ok := n.numerator.Const(); ok && n.denominator != 0 && n.drift == 0 {
		return float64(k) / float64(n.denominator), true
	}
	return n.float, n.isFloat
}

// Text returns n as the printer writes it, or "?".
func (n Number) Text(p *sym.Printer) string {
	switch {
	case n.isFloat:
		return strconv.FormatFloat(n.float, 'g', -1, 64)
	case n.denominator == 0:
		return "?"
	case n.drift != 0:
		return "about " + Ratio(n.numerator, n.denominator).Text(p)
	case n.denominator == 1:
		return p.Expr(n.numerator)
	}
	return "(" + p.Expr(n.numerator) + ") / " + strconv.FormatInt(n.denominator, 10)
}

func (n Number) mapSize(f func(sym.Expr) sym.Expr) Number {
	if e := f(n.numerator); e != n.numerator {
		return Near(e, n.denominator, n.drift)
	}
	return n
}
