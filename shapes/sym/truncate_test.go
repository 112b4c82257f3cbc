package sym

import (
	"math/rand/v2"
	"testing"
)

// Each stage is a window that slides over the result of the last, which must not be negative.
func TestChainedTruncDivIsExactAndFlat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		space := NewSpace()
		e, sizes := space.Symbol("h"), map[int64]int64{}
		for h := range int64(200) {
			sizes[h] = h
		}
		for range 5 {
			overhang, stride := 1+random.Int64N(4), 1+random.Int64N(3)
			space.Assume(Gt(e.plus(2*stride), Int(overhang)))
			e = e.Simplified().plus(-overhang).TruncDiv(Int(stride)).plus(1)
			for h, size := range sizes {
				if sizes[h] = (size-overhang)/stride + 1; sizes[h] < 0 {
					delete(sizes, h)
				} else if got, _ := NewValuation(map[string]int64{"h": h}).Of(e); got != sizes[h] {
					t.Fatalf("%v is %d at h = %d, want %d", e, got, h, sizes[h])
				}
			}
			if e.sum.height > 4 {
				t.Fatalf("%v is nested", e)
			}
		}
	}
}
