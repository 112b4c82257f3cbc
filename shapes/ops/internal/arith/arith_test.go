package arith_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
	"github.com/opvet/opvet/shapes/sym"
)

type float interface{ float32 | float64 }

// A step is one operator, on what is known of an element and on its value.
type step[F float] struct {
	name  string
	known arith.Binary
	value func(a, b F) F
}

func unary[F float](name string, known arith.Unary, value func(float64) float64) step[F] {
	return step[F]{
		name,
		func(t shapes.DType, a, _ shapes.Number) shapes.Number { return known(t, a) },
		func(a, _ F) F { return F(value(float64(a))) },
	}
}

func flag[F float](b bool) F {
	if b {
		return 1
	}
	return 0
}

func steps[F float]() []step[F] {
	return []step[F]{
		{"times", arith.Multiply, func(a, b F) F { return a * b }},
		{"over", arith.Divide, func(a, b F) F { return a / b }},
		{"plus", arith.Add, func(a, b F) F { return a + b }},
		{"minus", arith.Subtract, func(a, b F) F { return a - b }},
		{"min", arith.Min, func(a, b F) F { return min(a, b) }},
		{"max", arith.Max, func(a, b F) F { return max(a, b) }},
		{"less", arith.Less, func(a, b F) F { return flag[F](a < b) }},
		{"equal", arith.Equal, func(a, b F) F { return flag[F](a == b) }},
		{"floor over", arith.FloorDivide, func(a, b F) F { return F(math.Floor(float64(a) / float64(b))) }},
		{"trunc over", arith.TruncDivide, func(a, b F) F { return F(math.Trunc(float64(a) / float64(b))) }},
		unary[F]("floor", arith.Floor, math.Floor),
		unary[F]("ceil", arith.Ceil, math.Ceil),
		unary[F]("trunc", arith.Trunc, math.Trunc),
		unary[F]("round", arith.Round, math.RoundToEven),
		unary[F]("abs", arith.Abs, math.Abs),
	}
}

// admits reports whether the value is one that n allows at this valuation.
func admits(n shapes.Number, at *sym.Valuation, value float64) bool {
	if f, ok := n.Float(); ok {
		return f == value
	}
	e, denominator, drift := n.Near()
	top, _ := at.Of(e)
	side := new(big.Rat).SetFloat64(value).Cmp(big.NewRat(top, denominator))
	halves := math.Floor(float64(2*top) / float64(denominator))
	switch {
	case side == 0:
		return true
	case drift == 0:
		return false
	case 2*top%denominator != 0:
		return halves < 2*value && 2*value < halves+1
	case side > 0:
		return drift&shapes.Above != 0 && 2*value < halves+1
	}
	return drift&shapes.Below != 0 && 2*value > halves-1
}

func TestFormulasAgreeWithTheProcessor(t *testing.T) {
	t.Run("float32", func(t *testing.T) { checkChains[float32](t, shapes.Float32) })
	t.Run("float64", func(t *testing.T) { checkChains[float64](t, shapes.Float64) })
}

// checkChains takes a size through random operators, as a formula and as many values.
func checkChains[F float](t *testing.T, dtype shapes.DType) {
	t.Helper()
	r, all, checked := rand.New(rand.NewPCG(1, 2)), steps[F](), 0 //nolint:gosec // The test must repeat.
	for range 3000 {
		h := sym.NewSpace().Symbol("h")
		n, story := shapes.Integer(h), "h"
		sizes, values := make([]int64, 24), make([]F, 24)
		for i := range sizes {
			sizes[i] = r.Int64N(40) * (1 + r.Int64N(20))
			values[i] = F(sizes[i])
		}
		for depth := 0; depth < 4 && n.Known(); depth++ {
			s := all[r.IntN(len(all))]
			if depth == 0 {
				s = all[r.IntN(2)]
			}
			constant := F(float64((1+r.IntN(13))*(1-2*(r.IntN(5)/4))) / []float64{1, 1, 2, 3, 7, 10, 32, 512}[r.IntN(8)])
			n, story = s.known(dtype, n, shapes.Float(float64(constant))), fmt.Sprint(story, ", ", s.name, " ", constant)
			for i := 0; n.Known() && i < len(sizes); i++ {
				values[i] = s.value(values[i], constant)
				if checked++; !admits(n, sym.NewValuation(map[string]int64{"h": sizes[i]}), float64(values[i])) {
					t.Fatalf("%s is %v at h = %d, not %s", story, values[i], sizes[i], n.Text(new(sym.Printer)))
				}
			}
		}
	}
	if checked < 100_000 {
		t.Errorf("only %d values were known", checked)
	}
}

// TestScaledSizes tries sizes up to the stated limit with scales that people use.
func TestScaledSizes(t *testing.T) {
	for _, c := range []struct {
		scale       float32
		floor, ceil string
	}{
		{1.5, "(3*h) // 2", "(3*h + 1) // 2"},
		{1.0 / 512, "h // 512", "(h + 511) // 512"},
		{1.0 / 3, "h // 3", "(h + 2) // 3"},
		{0.1, "h // 10", "(h + 9) // 10"},
		{0.7, "(7*h) // 10", "(7*h + 9) // 10"},
		{0.6, "(3*h) // 5", "?"},
		{1.3, "?", "(13*h + 9) // 10"},
		{math.Pi, "?", "?"},
	} {
		h := sym.NewSpace().Symbol("h")
		product := arith.Multiply(shapes.Float32, shapes.Integer(h), shapes.Float(float64(c.scale)))
		p := &sym.Printer{Width: 80}
		if floor, ceil := arith.Floor(shapes.Float32, product).Text(p), arith.Ceil(shapes.Float32, product).Text(p); floor != c.floor || ceil != c.ceil {
			t.Errorf("h * %v lies from %s to %s, want %s to %s", c.scale, floor, ceil, c.floor, c.ceil)
		}
		for size := int64(0); product.Known() && size < 1<<21/13; size += 1 + size/500 {
			if value := float32(size) * c.scale; !admits(product, sym.NewValuation(map[string]int64{"h": size}), float64(value)) {
				t.Fatalf("%d * %v is %v, not %s", size, c.scale, value, product.Text(p))
			}
		}
	}
}

func TestOverflowIsNoError(t *testing.T) {
	h := shapes.Integer(sym.NewSpace().Symbol("h"))
	huge := arith.Int(math.MaxInt64)
	if n := arith.Multiply(shapes.Int64, arith.Multiply(shapes.Int64, h, huge), huge); n.Known() {
		t.Errorf("an overflowing formula is %s", n.Text(new(sym.Printer)))
	}
	if n := arith.Multiply(shapes.Int64, huge, arith.Int(2)); n != arith.Int(-2) {
		t.Errorf("an overflowing constant is %s, want -2", n.Text(new(sym.Printer)))
	}
}
