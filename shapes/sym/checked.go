package sym

import (
	"math"
	"math/bits"
)

// An Error is the value with which arithmetic panics.
type Error string

func (e Error) Error() string { return string(e) }

// The ways in which arithmetic fails.
const (
	ErrOverflow       Error = "a size overflows 64 bits"
	ErrDivisionByZero Error = "a size is divided by zero"
	ErrTooLarge       Error = "a size's formula has more than 4096 terms, or 256 factors"
)

// Catch runs f and returns the [Error] with which its arithmetic failed, if any.
func Catch(f func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case Error:
			err = r
		default:
			panic(r)
		}
	}()
	f()
	return nil
}

func add(a, b int64) int64 {
	c := a + b
	if (c > a) != (b > 0) {
		panic(ErrOverflow)
	}
	return c
}

func mul(a, b int64) int64 {
	c, ok := tryMul(a, b)
	if !ok {
		panic(ErrOverflow)
	}
	return c
}

func tryMul(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(magnitude(a), magnitude(b))
	return a * b, hi == 0 && (lo <= math.MaxInt64 || a == 1 || b == 1)
}

func magnitude(a int64) uint64 {
	if a < 0 {
		return -uint64(a) //nolint:gosec // two's complement gives the magnitude
	}
	return uint64(a)
}

func floorDiv(a, b int64) int64 {
	switch b {
	case 0:
		panic(ErrDivisionByZero)
	case -1:
		return mul(a, -1)
	}
	q := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		q--
	}
	return q
}

func floorMod(a, b int64) int64 { return a - b*floorDiv(a, b) }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	if a < 0 {
		return mul(a, -1)
	}
	return a
}
