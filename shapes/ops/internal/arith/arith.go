package arith

import (
	"math"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A Unary maps an element of a type to another.
type Unary func(t shapes.DType, n shapes.Number) shapes.Number

// A Binary combines two elements of a type.
type Binary func(t shapes.DType, a, b shapes.Number) shapes.Number

// An operation says what an operator does to constants of each kind, and to formulas.
type operation struct {
	ints     func(a, b int64) int64
	floats   func(a, b float64) float64
	formulas func(t shapes.DType, a, b shapes.Number) shapes.Number
}

// apply computes a float32 result as a float64 first. For one operation, that rounds to the same.
func (op operation) apply(t shapes.DType, a, b shapes.Number) shapes.Number {
	if !a.Known() || !b.Known() {
		return shapes.Number{}
	}
	i, isIntA := constInt(a)
	j, isIntB := constInt(b)
	x, isConstA := a.Float()
	y, isConstB := b.Float()
	switch {
	case isIntA && isIntB && !t.IsFloat():
		return Cast(t, Int(op.ints(i, j)))
	case isConstA && isConstB:
		return Cast(t, shapes.Float(op.floats(x, y)))
	}
	return guarded(func() shapes.Number { return Cast(t, op.formulas(t, a, b)) })
}

// Add returns a + b.
func Add(t shapes.DType, a, b shapes.Number) shapes.Number {
	return operation{func(a, b int64) int64 { return a + b }, func(a, b float64) float64 { return a + b }, addFormulas}.apply(t, a, b)
}

func addFormulas(t shapes.DType, a, b shapes.Number) shapes.Number {
	x, y, bottom, drift, ok := aligned(a, b)
	if !ok || t.IsFloat() && (exceeds(a, maxTerm) || exceeds(b, maxTerm)) {
		return shapes.Number{}
	}
	return shapes.Near(x.Add(y), bottom, drift)
}

func exceeds(n shapes.Number, magnitude float64) bool {
	f, ok := n.Float()
	return ok && math.Abs(f) > magnitude
}

// Subtract returns a - b.
func Subtract(t shapes.DType, a, b shapes.Number) shapes.Number { return Add(t, a, negate(b)) }

func negate(n shapes.Number) shapes.Number {
	if top, bottom, drift := n.Near(); bottom != 0 {
		return guarded(func() shapes.Number { return fraction{top, bottom, drift}.negated().number() })
	}
	if f, ok := n.Float(); ok {
		return shapes.Float(-f)
	}
	return n
}

// Multiply returns a * b.
func Multiply(t shapes.DType, a, b shapes.Number) shapes.Number {
	return operation{func(a, b int64) int64 { return a * b }, func(a, b float64) float64 { return a * b }, multiplyFormulas}.apply(t, a, b)
}

func multiplyFormulas(t shapes.DType, a, b shapes.Number) shapes.Number {
	if _, ok := a.Float(); ok {
		a, b = b, a
	}
	f, _ := fractionOf(a)
	switch factor, isConst := b.Float(); {
	case isConst && factor == 1:
		return a
	case isConst && t.IsFloat():
		return timesConstant(t, f, factor)
	}
	if g, ok := fractionOf(b); ok && f.drift|g.drift == 0 && max(f.bottom, g.bottom) <= maxDenominator {
		return shapes.Ratio(f.top.Mul(g.top), f.bottom*g.bottom)
	}
	return shapes.Number{}
}

// Divide returns a / b, which for integers is rounded toward zero.
func Divide(t shapes.DType, a, b shapes.Number) shapes.Number {
	if !t.IsFloat() {
		return TruncDivide(t, a, b)
	}
	if b == Int(0) { // whose sign is not followed
		return shapes.Number{}
	}
	return operation{nil, func(a, b float64) float64 { return a / b }, overConstant}.apply(t, a, b)
}

// ofIntegers applies a division to integers, which floating-point types divide exactly if they are small.
func ofIntegers(t shapes.DType, a, b shapes.Number, f func(a, b sym.Expr) sym.Expr) shapes.Number {
	x, okA := a.Int()
	y, okB := b.Int()
	if !okA || !okB || t.IsFloat() && exceeds(a, maxTerm) || Cast(shapes.Bool, b) != Int(1) {
		return shapes.Number{}
	}
	return guarded(func() shapes.Number { return Cast(t, shapes.Integer(f(x, y))) })
}

// FloorDivide returns a / b rounded down.
func FloorDivide(t shapes.DType, a, b shapes.Number) shapes.Number {
	return ofIntegers(t, a, b, sym.Expr.Div)
}

// CeilDivide returns a / b rounded up.
func CeilDivide(t shapes.DType, a, b shapes.Number) shapes.Number {
	return ofIntegers(t, a, b, sym.Expr.CeilDiv)
}

// TruncDivide returns a / b rounded toward zero.
func TruncDivide(t shapes.DType, a, b shapes.Number) shapes.Number {
	return ofIntegers(t, a, b, func(a, b sym.Expr) sym.Expr {
		quotient := a.TruncDiv(sym.Max(b, b.Neg()))
		return sym.Select(sym.Gt(b, sym.Int(0)), quotient, quotient.Neg())
	})
}

// Remainder returns what FloorDivide leaves, which has the sign of b.
func Remainder(t shapes.DType, a, b shapes.Number) shapes.Number {
	return ofIntegers(t, a, b, sym.Expr.Mod)
}

// maxExponent is the highest power to which a formula is raised.
const maxExponent = 4

// Power raises a to the power b. Kernels take it through floats, so only small results are exact.
func Power(t shapes.DType, a, b shapes.Number) shapes.Number {
	x, isConst := a.Float()
	y, ok := b.Float()
	if isConst && ok && y == 0.5 && x == math.Pow(math.Round(math.Sqrt(x)), 2) {
		return Sqrt(t, a)
	}
	if _, isInt := a.Int(); !ok || !isInt || y != math.Trunc(y) || y < 0 || y > 64 || !isConst && y > maxExponent || math.Pow(math.Abs(x), y) > maxTerm {
		return shapes.Number{}
	}
	power := Int(1)
	for range int(y) {
		power = Multiply(t, power, a)
	}
	return power
}

// Sqrt returns the root of a constant that is a square. Other roots are approximated differently on each processor.
func Sqrt(t shapes.DType, n shapes.Number) shapes.Number {
	if f, ok := n.Float(); ok && f <= maxTerm && math.Sqrt(f) == math.Round(math.Sqrt(f)) {
		return Cast(t, shapes.Float(math.Sqrt(f)))
	}
	return shapes.Number{}
}

// Abs returns the magnitude.
func Abs(t shapes.DType, n shapes.Number) shapes.Number { return Max(t, n, negate(n)) }

// Sign returns -1, 0 or 1.
func Sign(t shapes.DType, n shapes.Number) shapes.Number {
	return Subtract(t, Less(t, Int(0), n), Less(t, n, Int(0)))
}

// MultiplyAdd returns a*b + c. A processor may round that once or twice, so the result is unknown where those differ.
func MultiplyAdd(t shapes.DType, a, b, c shapes.Number) shapes.Number {
	product := Multiply(t, a, b)
	if c == Int(0) {
		return product
	}
	sum := Add(t, product, c)
	if b == Int(1) || b == Int(-1) {
		return sum
	}
	x, isConstA := a.Float()
	y, isConstB := b.Float()
	z, isConstC := c.Float()
	_, _, drift := product.Near()
	if drift != 0 || t.IsFloat() && isConstA && isConstB && isConstC && Cast(t, shapes.Float(math.FMA(x, y, z))) != sum {
		return shapes.Number{}
	}
	return sum
}
