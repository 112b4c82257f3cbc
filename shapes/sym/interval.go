package sym

import "math"

// An interval holds the integers from lo to hi. Its arithmetic saturates at the infinities.
type interval struct{ lo, hi int64 }

const (
	infinity    = math.MaxInt64
	negInfinity = -infinity
)

var everything = interval{negInfinity, infinity}

func exactly(n int64) interval { return interval{n, n}.sound() }

// sound keeps an end that saturated from claiming more than is known.
func (a interval) sound() interval {
	return interval{min(max(a.lo, negInfinity), infinity-1), max(a.hi, negInfinity+1)}
}

func (a interval) empty() bool { return a.lo > a.hi }

func (a interval) point() (int64, bool) { return a.lo, a.lo == a.hi }

func (a interval) above(b interval) bool { return a.lo >= b.hi }

func (a interval) meet(b interval) interval { return interval{max(a.lo, b.lo), min(a.hi, b.hi)} }

func (a interval) hull(b interval) interval { return interval{min(a.lo, b.lo), max(a.hi, b.hi)} }

func (a interval) neg() interval { return interval{-a.hi, -a.lo} }

func (a interval) add(b interval) interval {
	return interval{-addUp(-a.lo, -b.lo), addUp(a.hi, b.hi)}.sound()
}

// addUp adds two upper ends.
func addUp(a, b int64) int64 {
	switch c := a + b; {
	case a == infinity || b == infinity || b > 0 && c < a:
		return infinity
	case b < 0 && c > a:
		return negInfinity
	default:
		return max(c, negInfinity)
	}
}

func (a interval) mul(b interval) interval {
	w, x, y, z := mulEnds(a.lo, b.lo), mulEnds(a.lo, b.hi), mulEnds(a.hi, b.lo), mulEnds(a.hi, b.hi)
	return interval{min(w, x, y, z), max(w, x, y, z)}.sound()
}

func mulEnds(a, b int64) int64 {
	if c, ok := tryMul(a, b); ok {
		return c
	}
	if (a < 0) != (b < 0) {
		return negInfinity
	}
	return infinity
}

// floorOver bounds x // c for x in a and a positive c.
func (a interval) floorOver(c int64) interval {
	if a.lo != negInfinity {
		a.lo = floorDiv(a.lo, c)
	}
	if a.hi != infinity {
		a.hi = floorDiv(a.hi, c)
	}
	return a
}

// over bounds the x for which c*x is in a.
func (a interval) over(c int64) interval {
	if c < 0 {
		return a.neg().over(-c)
	}
	return interval{-a.neg().floorOver(c).hi, a.floorOver(c).hi}
}
