package arith

import (
	"cmp"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// beyondSizes is a magnitude that no formula is taken to reach. Programs clip to such constants to mean no limit.
const beyondSizes = 1 << 30

// order compares two constants, or a formula with a constant that it cannot reach.
func order(a, b shapes.Number) (sign int, ok bool) {
	i, isIntA := constInt(a)
	j, isIntB := constInt(b)
	x, isConstA := a.Float()
	y, isConstB := b.Float()
	switch {
	case !a.Known() || !b.Known():
	case isIntA && isIntB:
		return cmp.Compare(i, j), true
	case isConstA && isConstB:
		return cmp.Compare(x, y), true
	case exceeds(b, beyondSizes):
		return cmp.Compare(0, y), true
	case exceeds(a, beyondSizes):
		return cmp.Compare(x, 0), true
	}
	return 0, false
}

func compare(a, b shapes.Number, relation func(a, b sym.Expr) sym.Cond) shapes.Number {
	if sign, ok := order(a, b); ok {
		return flag(relation(sym.Int(sign), sym.Int(0)))
	}
	return guarded(func() shapes.Number {
		if x, y, _, drift, ok := aligned(a, b); ok && drift&^shapes.Inexact == 0 {
			return flag(relation(x, y))
		}
		return shapes.Number{}
	})
}

func flag(c sym.Cond) shapes.Number { return shapes.Integer(c.Flag()) }

// Equal returns 1 where a == b, and 0 elsewhere.
func Equal(_ shapes.DType, a, b shapes.Number) shapes.Number { return compare(a, b, sym.Eq) }

// NotEqual returns 1 where a != b, and 0 elsewhere.
func NotEqual(_ shapes.DType, a, b shapes.Number) shapes.Number { return compare(a, b, sym.Ne) }

// Less returns 1 where a < b, and 0 elsewhere.
func Less(_ shapes.DType, a, b shapes.Number) shapes.Number { return compare(a, b, sym.Lt) }

// LessEqual returns 1 where a <= b, and 0 elsewhere.
func LessEqual(_ shapes.DType, a, b shapes.Number) shapes.Number { return compare(a, b, sym.Le) }

// Min returns the lesser.
func Min(t shapes.DType, a, b shapes.Number) shapes.Number { return extremum(t, a, b, -1, sym.Min) }

// Max returns the greater.
func Max(t shapes.DType, a, b shapes.Number) shapes.Number { return extremum(t, a, b, 1, sym.Max) }

func extremum(t shapes.DType, a, b shapes.Number, wins int, pick func(sym.Expr, ...sym.Expr) sym.Expr) shapes.Number {
	switch sign, ok := order(a, b); {
	case ok && sign == wins:
		return Cast(t, a)
	case ok:
		return Cast(t, b)
	}
	return guarded(func() shapes.Number {
		if x, y, bottom, drift, ok := aligned(a, b); ok {
			return Cast(t, shapes.Near(pick(x, y), bottom, drift))
		}
		return shapes.Number{}
	})
}

// truth returns the condition that n is not 0, if that is known.
func truth(n shapes.Number) (sym.Cond, bool) {
	e, ok := n.Int()
	if !ok {
		e, ok = Cast(shapes.Bool, n).Int()
	}
	return sym.Ne(e, sym.Int(0)), ok
}

// And returns 1 where neither is 0, and 0 elsewhere.
func And(_ shapes.DType, a, b shapes.Number) shapes.Number {
	p, okA := truth(a)
	q, okB := truth(b)
	switch {
	case okA && okB:
		return flag(sym.And(p, q))
	case okA && p.IsFalse(), okB && q.IsFalse():
		return Int(0)
	}
	return shapes.Number{}
}

// Or returns 0 where both are 0, and 1 elsewhere.
func Or(t shapes.DType, a, b shapes.Number) shapes.Number {
	return Not(t, And(t, Not(t, a), Not(t, b)))
}

// Xor returns 1 where just one is 0, and 0 elsewhere.
func Xor(t shapes.DType, a, b shapes.Number) shapes.Number { return NotEqual(t, Not(t, a), Not(t, b)) }

// Not returns 1 where n is 0, and 0 elsewhere.
func Not(t shapes.DType, n shapes.Number) shapes.Number { return Equal(t, n, Int(0)) }

// Select returns a where the condition is not 0, and b elsewhere.
func Select(condition, a, b shapes.Number) shapes.Number {
	holds, ok := truth(condition)
	x, isIntA := a.Int()
	y, isIntB := b.Int()
	switch {
	case a == b, ok && holds.IsTrue():
		return a
	case ok && holds.IsFalse():
		return b
	case ok && isIntA && isIntB:
		return guarded(func() shapes.Number { return shapes.Integer(sym.Select(holds, x, y)) })
	}
	return shapes.Number{}
}

// bitwise applies a logical operator to booleans, and its counterpart to each bit of integer constants.
func bitwise(t shapes.DType, a, b shapes.Number, logical Binary, ints func(a, b int64) int64) shapes.Number {
	if t == shapes.Bool {
		return logical(t, a, b)
	}
	i, okA := constInt(a)
	if j, okB := constInt(b); okA && okB {
		return Cast(t, Int(ints(i, j)))
	}
	return shapes.Number{}
}

// BitAnd returns a & b.
func BitAnd(t shapes.DType, a, b shapes.Number) shapes.Number {
	return bitwise(t, a, b, And, func(a, b int64) int64 { return a & b })
}

// BitOr returns a | b.
func BitOr(t shapes.DType, a, b shapes.Number) shapes.Number {
	return bitwise(t, a, b, Or, func(a, b int64) int64 { return a | b })
}

// BitXor returns a ^ b.
func BitXor(t shapes.DType, a, b shapes.Number) shapes.Number {
	return bitwise(t, a, b, Xor, func(a, b int64) int64 { return a ^ b })
}

// BitNot inverts each bit.
func BitNot(t shapes.DType, n shapes.Number) shapes.Number {
	if t == shapes.Bool {
		return Not(t, n)
	}
	return Subtract(t, Int(-1), n)
}
