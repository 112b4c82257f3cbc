package sym

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes/internal/each"
)

type point = map[string]int64

// A sample is an expression beside a plain function for its value, which is undefined where ok is false.
type sample struct {
	Expr
	at func(point) (n int64, ok bool)
}

type condSample struct {
	Cond
	at func(point) (holds, ok bool)
}

type generator struct {
	*rand.Rand
	space   *Space
	names   []string
	symbols []Expr
}

func newGenerator(seed int) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), space: NewSpace()}
	g.names = []string{"a", "b", "c"}[:1+seed%3]
	g.symbols = each.Of(g.names, g.space.Symbol)
	return g
}

func (g *generator) point() point {
	p := point{}
	for _, name := range g.names {
		p[name] = g.Int64N([]int64{3, 10, 70, 400}[g.IntN(4)])
	}
	return p
}

func constant(n int64) sample { return sample{Int(n), func(point) (int64, bool) { return n, true }} }

func binary(e Expr, x, y sample, f func(a, b int64) (int64, bool)) sample {
	return sample{e, func(p point) (int64, bool) {
		a, okA := x.at(p)
		b, okB := y.at(p)
		if !okA || !okB {
			return 0, false
		}
		return f(a, b)
	}}
}

func total(f func(a, b int64) int64) func(a, b int64) (int64, bool) {
	return func(a, b int64) (int64, bool) { return f(a, b), true }
}

func (g *generator) expr(depth int) sample {
	if depth == 0 {
		if i := g.IntN(len(g.names) + 1); i < len(g.names) {
			return sample{g.symbols[i], func(p point) (int64, bool) { return p[g.names[i]], true }}
		}
		return constant(g.Int64N(12) - 3)
	}
	x, y, c := g.expr(depth-1), g.expr(g.IntN(depth)), constant([]int64{2, 2, 3, 4, 8, -2}[g.IntN(6)])
	switch g.IntN(14) {
	case 0, 1:
		return binary(x.Add(y.Expr), x, y, total(add))
	case 2:
		return binary(x.Sub(y.Expr), x, y, total(func(a, b int64) int64 { return a - b }))
	case 3:
		return binary(x.Mul(y.Expr), x, y, total(mul))
	case 4:
		return binary(x.Mul(c.Expr), x, c, total(mul))
	case 5, 6:
		return binary(x.Div(c.Expr), x, c, total(floorDiv))
	case 7:
		return binary(x.Mod(c.Expr), x, c, total(floorMod))
	case 8:
		return binary(Min(x.Expr, y.Expr), x, y, total(minAtom.apply))
	case 9:
		return binary(Max(x.Expr, y.Expr), x, y, total(maxAtom.apply))
	case 10:
		return binary(x.TruncDiv(Int(3)), x, x, total(func(a, _ int64) int64 { return a / 3 }))
	case 11:
		test := g.cond(depth - 1)
		return sample{Select(test.Cond, x.Expr, y.Expr), func(p point) (int64, bool) {
			a, okA := x.at(p)
			b, okB := y.at(p)
			holds, ok := test.at(p)
			return map[bool]int64{true: a, false: b}[holds], ok && okA && okB
		}}
	case 12:
		return binary(Broadcast(x.Expr, y.Expr), x, y, func(a, b int64) (int64, bool) {
			return broadcastAtom.apply(a, b), a == b || a == 1 || b == 1
		})
	}
	if y.Simplified().Is(0) {
		return x
	}
	return binary(x.Div(y.Expr), x, y, func(a, b int64) (int64, bool) {
		if b == 0 {
			return 0, false
		}
		return floorDiv(a, b), true
	})
}

func (g *generator) cond(depth int) condSample {
	if depth > 0 && g.IntN(4) == 0 {
		x, y, or := g.cond(depth-1), g.cond(depth-1), g.IntN(2) == 0
		return condSample{map[bool]func(...Cond) Cond{true: Or, false: And}[or](x.Cond, y.Cond), func(p point) (bool, bool) {
			a, okA := x.at(p)
			b, okB := y.at(p)
			return a && b || or && (a || b), okA && okB
		}}
	}
	x, y, i := g.expr(depth), g.expr(g.IntN(depth+1)), g.IntN(7)
	if i == 6 {
		divisor := g.Int64N(4) + 1
		return condSample{Divisible(x.Expr, Int(divisor)), func(p point) (bool, bool) {
			a, ok := x.at(p)
			return a%divisor == 0, ok
		}}
	}
	c := []func(a, b Expr) Cond{Eq, Eq, Ne, Ge, Lt, Broadcastable}[i](x.Expr, y.Expr)
	return condSample{c, func(p point) (bool, bool) {
		a, okA := x.at(p)
		b, okB := y.at(p)
		return []bool{a == b, a == b, a != b, a >= b, a < b, a == b || a == 1 || b == 1}[i], okA && okB
	}}
}

// evalText evaluates printed text through Go's parser, whose precedence is Python's for these operators.
func evalText(t *testing.T, text string, defs []Def, p point) int64 {
	t.Helper()
	tree, err := parser.ParseExpr(strings.NewReplacer("//", "/", " and ", " && ", " or ", " || ").Replace(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var eval func(ast.Expr) int64
	eval = func(e ast.Expr) int64 {
		switch e := e.(type) {
		case *ast.BasicLit:
			n, _ := strconv.ParseInt(e.Value, 10, 64)
			return n
		case *ast.Ident:
			for _, d := range defs {
				if d.Name == e.Name {
					return evalText(t, d.Text, defs, p)
				}
			}
			return p[e.Name]
		case *ast.ParenExpr:
			return eval(e.X)
		case *ast.UnaryExpr:
			return -eval(e.X)
		case *ast.CallExpr:
			kind := map[string]atomKind{"min": minAtom, "max": maxAtom, "broadcast": broadcastAtom}[e.Fun.(*ast.Ident).Name]
			n := eval(e.Args[0])
			for _, arg := range e.Args[1:] {
				n = kind.apply(n, eval(arg))
			}
			return n
		}
		op := e.(*ast.BinaryExpr)
		a, b := eval(op.X), eval(op.Y)
		switch op.Op {
		case token.QUO:
			return floorDiv(a, b)
		case token.REM:
			return floorMod(a, b)
		}
		return map[token.Token]int64{
			token.ADD: a + b, token.SUB: a - b, token.MUL: a * b, token.LAND: a & b, token.LOR: a | b,
			token.EQL: bit(a == b), token.NEQ: bit(a != b), token.GEQ: bit(a >= b), token.LEQ: bit(a <= b),
		}[op.Op]
	}
	return eval(tree)
}

func checkExpr(t *testing.T, seed int, x sample, e Expr, p point) {
	t.Helper()
	want, ok := x.at(p)
	if !ok {
		return
	}
	if got, ok := NewValuation(p).Of(e); !ok || got != want {
		t.Fatalf("case %d: %v is %d (%v) at %v, want %d; it was %v", seed, e, got, ok, p, want, x.Expr)
	}
	printer := Printer{Width: 30}
	if text := printer.Expr(e); evalText(t, text, printer.Defs, p) != want {
		t.Fatalf("case %d: the text %s is not %d at %v", seed, text, want, p)
	}
	if lo, hi := e.Bounds(); want < lo || want > hi {
		t.Fatalf("case %d: %v is %d at %v, outside [%d, %d]", seed, e, want, p, lo, hi)
	}
}

func checkCond(t *testing.T, seed int, x condSample, c Cond, p point) {
	t.Helper()
	want, ok := x.at(p)
	if !ok {
		return
	}
	printer := Printer{Width: 30}
	text := printer.Cond(c)
	if got, ok := NewValuation(p).Holds(c); !ok || got != want || evalText(t, text, printer.Defs, p) != bit(want) {
		t.Fatalf("case %d: %v is not %v at %v; it was %v", seed, c, want, p, x.Cond)
	}
	if flag, _ := NewValuation(p).Of(c.Flag()); flag != bit(want) {
		t.Fatalf("case %d: the flag of %v is %d at %v", seed, c, flag, p)
	}
}

const cases = 3000

func TestConstructorsKeepValues(t *testing.T) {
	for seed := range cases {
		g := newGenerator(seed)
		x, c := g.expr(1+seed%4), g.cond(seed%3)
		for range 8 {
			p := g.point()
			checkExpr(t, seed, x, x.Expr, p)
			checkCond(t, seed, c, c.Cond, p)
		}
	}
}

// defined draws a condition that has a value at p.
func (g *generator) defined(depth int, p point) (c condSample, holds bool) {
	for ok := false; !ok; {
		c = g.cond(depth)
		holds, ok = c.at(p)
	}
	return c, holds
}

func TestFactsKeepValues(t *testing.T) {
	for seed := range cases {
		g := newGenerator(seed)
		p := g.point()
		before := g.expr(3)
		for range 5 {
			c, holds := g.defined(g.IntN(3), p)
			checkCond(t, seed, c, c.Cond, p)
			fact := c.Cond
			if x := g.expr(2); g.IntN(2) == 0 {
				y := g.expr(1)
				a, okA := x.at(p)
				if b, okB := y.at(p); okA && okB {
					fact, holds = Eq(x.Expr, y.Add(Int(a-b))), true
				}
			}
			if !holds {
				fact = fact.Not()
			}
			if !g.space.Assume(fact) {
				t.Fatalf("case %d: %v holds at %v, but was refused", seed, fact, p)
			}
			after := g.expr(3)
			checkExpr(t, seed, before, before.Simplified(), p)
			checkExpr(t, seed, before, before.Tidy(), p)
			checkExpr(t, seed, after, after.Tidy(), p)
			checkCond(t, seed, c, c.Simplified().Pruned(), p)
			if holds, ok := NewValuation(p).Holds(fact.Consequence()); ok && !holds {
				t.Fatalf("case %d: %v holds at %v, but its consequence does not", seed, fact, p)
			}
		}
	}
}

func TestSummariesSayTheSame(t *testing.T) {
	for seed := range cases {
		g := newGenerator(seed)
		var samples []condSample
		var conds []Cond
		for range 1 + seed%5 {
			if c := g.cond(1 + g.IntN(3)); !c.decided() && !c.partial && g.space.Assume(c.Cond) {
				samples, conds = append(samples, c), append(conds, c.Cond)
			}
		}
		clauses := g.space.Summarize(conds)
		for range 40 {
			p := g.point()
			v, want, got, defined := NewValuation(p), true, true, true
			for _, c := range samples {
				holds, ok := c.at(p)
				want, defined = want && holds, defined && ok
			}
			for _, clause := range clauses {
				holds, _ := v.Holds(clause.Cond)
				got = got && holds
			}
			if defined && got != want {
				t.Fatalf("case %d: %v is %v at %v, but its summary %v is not", seed, conds, want, p, clauses)
			}
		}
	}
}
