package sym

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/opvet/opvet/shapes/internal/each"
)

func symbols() (s *Space, h, w Expr) {
	s = NewSpace()
	return s, s.Symbol("h"), s.Symbol("w")
}

func repeat(n int, e Expr, f func(Expr) Expr) Expr {
	for range n {
		e = f(e)
	}
	return e
}

func halveUp(e Expr) Expr { return e.Sub(Int(1)).Div(Int(2)).Add(Int(1)) }

func pool(e Expr) Expr { return Max(e.Div(Int(2)), Int(1)) }

func TestNormalForm(t *testing.T) {
	_, h, w := symbols()
	n := Int[int]
	for want, e := range map[string]fmt.Stringer{
		"(h + 31) // 32":         repeat(5, h, halveUp),
		"max(h // 4, 1)":         repeat(2, h, pool),
		"2*(h // 2)":             h.Div(n(2)).Mul(n(2)),
		"128*((h + 127) // 128)": h.Add(n(127)).Div(n(128)).Mul(n(128)),
		"7*((h + 6) // 7)":       h.Add(n(7).Sub(h.Mod(n(7))).Mod(n(7))),
		"6*(h - 2)*(w + 1)":      Product(n(6), h.Sub(n(2)), w.Add(n(1))),
		"h % 7":                  h.Mod(n(7)),
		"broadcast(h - 1, h)":    Broadcast(h, h.Sub(n(1))),
		"h + 1":                  h.Add(n(1)).Mul(w.Sub(n(2))).Mul(n(6)).Div(w.Mul(n(6)).Sub(n(12))),
		"h":                      Max(h, h.Div(n(2))),
		"w":                      Max(Min(h, w), w),
		"max(h, w)":              Select(Gt(h, w), h, w),
		"(h - 1) // 2":           h.Sub(n(3)).Div(n(2)).Add(n(1)),
		"h % 16 == 0":            Eq(h.Div(n(16)).Mul(n(16)), h),
		"h <= 100000":            Eq(h, Min(h, n(100000))),
		"h >= 3 and w >= 2":      Eq(Max(h, n(2)).Sub(n(2)).Mul(Max(w, n(1)).Sub(n(1))), n(25)).Consequence(),
		"h <= 64":                Divisible(Min(h, n(64)).Mul(w), h.Mul(w)),
		"h % w == 0":             Divisible(h, w),
		"h // 2 == 2*(h // 4)":   Divisible(h.Div(n(2)), n(2)),
		"h == 1 and w == 1":      Eq(h.Mul(w), n(1)),
		"h >= 2":                 Gt(h, h.Add(n(3)).Div(n(4))),
		"h >= 14":                Ge(h.Div(n(2)), n(7)),
		"h >= w + 1":             Ne(Gt(h, w).Flag(), n(0)),
	} {
		if got := e.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEqualHalvesDoNotMergeSymbols(t *testing.T) {
	s, h, w := symbols()
	s.Assume(Eq(h.Div(Int(2)), w.Div(Int(2))))
	if c := Eq(h, w); c.IsTrue() || c.IsFalse() {
		t.Errorf("h == w is decided: %v", c)
	}
}

func TestContradictions(t *testing.T) {
	for name, conds := range map[string]func(h, w Expr) []Cond{
		"constants": func(_, _ Expr) []Cond { return []Cond{Eq(Int(3), Int(4))} },
		"ranges outlive a merge": func(h, w Expr) []Cond {
			return []Cond{Ge(w, Int(8)), Eq(h, w), Le(h, Int(7))}
		},
		"residues outlive a merge": func(h, w Expr) []Cond {
			return []Cond{Eq(w.Mod(Int(2)), Int(1)), Eq(h.Mod(Int(4)), Int(0)), Eq(h, w)}
		},
		"exclusions outlive a merge": func(h, w Expr) []Cond {
			return []Cond{Ne(w, Int(5)), Eq(h, w), Eq(h, Int(5))}
		},
		"no multiple in range": func(h, _ Expr) []Cond {
			return []Cond{Eq(h.Mod(Int(16)), Int(0)), Ge(h, Int(17)), Le(h, Int(31))}
		},
	} {
		s, h, w := symbols()
		list := conds(h, w)
		for i, c := range list {
			if last := i == len(list)-1; s.Assume(c) == last {
				t.Errorf("%s: assuming %v gave %v", name, c, last)
			}
		}
	}
}

func TestSupposeForgets(t *testing.T) {
	s, h, w := symbols()
	s.Suppose(Eq(h, w), func() {
		if got := Max(h, w).Simplified(); got != h {
			t.Errorf("supposing h == w, max(h, w) is %v", got)
		}
	})
	if Eq(h, w).IsTrue() {
		t.Error("h == w outlived its supposition")
	}
}

func TestUnknownsGiveWayToInputs(t *testing.T) {
	s, h, _ := symbols()
	u := s.Unknown(Int(0), h)
	if got := Min(u, h); got != u {
		t.Errorf("min(u, h) is %v", got)
	}
	if got := Ge(u, Int(5)).Consequence().String(); got != "h >= 5" {
		t.Errorf("u >= 5 implies %s", got)
	}
	s.Assume(Eq(u.Mul(Int(2)), h))
	if got := u.Tidy().String(); got != "h // 2" {
		t.Errorf("u is %s", got)
	}
}

func TestArithmeticFailsLoudly(t *testing.T) {
	_, h, _ := symbols()
	for want, f := range map[Error]func(){
		ErrOverflow:       func() { h.Mul(Int(math.MaxInt64)).Mul(Int(2)) },
		ErrDivisionByZero: func() { h.Div(Int(0)) },
		ErrTooLarge:       func() { repeat(20, h, func(e Expr) Expr { return e.Mul(e) }) }, //nolint:gocritic // e.Mul alone would not square
	} {
		if err := Catch(f); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// pyramid requires each level of halvings to join the doubled level below, and returns the summary.
func pyramid(s *Space, h Expr, halve func(Expr) Expr, levels int, join func(a, b Expr) Cond) (summary string, top Expr) {
	conds := []Cond{Ge(h, Int(1))}
	s.Assume(conds[0])
	top = repeat(levels, h, halve)
	for level := levels - 1; level >= 0; level-- {
		skip := repeat(level, h, halve).Simplified()
		top = top.Mul(Int(2)).Simplified()
		conds = append(conds, join(top, skip))
		s.Assume(conds[len(conds)-1])
		top = Broadcast(top, skip)
	}
	for _, c := range s.Summarize(conds) {
		summary += fmt.Sprintf("%v; ", c.Cond)
		if !c.Enough.IsTrue() {
			summary += fmt.Sprintf("or simply %v; ", c.Enough)
		}
	}
	return summary, top.Tidy()
}

func TestSummaryOfUNet(t *testing.T) {
	s, h, _ := symbols()
	summary, top := pyramid(s, h, pool, 4, Eq)
	if want := "h >= 16; h % 16 == 0; "; summary != want || top != h {
		t.Errorf("got %s and %v, want %s and h", summary, top, want)
	}
}

func TestSummaryOfFeaturePyramid(t *testing.T) {
	s, h, _ := symbols()
	summary, _ := pyramid(s, repeat(2, h, halveUp), halveUp, 3, Broadcastable)
	if want := "h >= 1; (h + 3) % 32 <= 3 or h <= 4; or simply h % 32 == 0; "; summary != want {
		t.Errorf("got %s, want %s", summary, want)
	}
}

func TestDeepExpressionsPrintInLinearSpace(t *testing.T) {
	_, h, w := symbols()
	const depth = 5000
	e := repeat(depth, h, func(e Expr) Expr { return e.Add(w).Div(Int(3)).Add(Max(e, w)) })
	if size := len(e.String()); size > 200*depth {
		t.Errorf("%d levels print in %d bytes", depth, size)
	}
}

func TestSymbolNamesAreFreshIdentifiers(t *testing.T) {
	s := NewSpace()
	got := fmt.Sprint(each.Of([]string{"x.0", "x_0", "in", "max", "3d", "图"}, s.Symbol))
	if want := "[x_0 x_0_ _in _max _3d _]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestChoiceKeepsWhatOneSidePresumes(t *testing.T) {
	_, h, w := symbols()
	e := Select(Lt(w, Int(4)), Broadcast(h, w), w)
	if got, _ := NewValuation(map[string]int64{"h": 9, "w": 5}).Of(e); got != 5 {
		t.Errorf("%v is %d where h is 9 and w is 5", e, got)
	}
}
