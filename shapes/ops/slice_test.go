package ops_test

import (
	"fmt"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/sym"
)

// countTaken walks start:end:step over an axis, and counts the indices that it meets.
func countTaken(size, start, end, step int64) (count int64) {
	if start < 0 {
		start += size
	}
	if end < 0 {
		end += size
	}
	if step > 0 {
		start = max(start, 0)
	} else {
		start = min(start, size-1)
	}
	for i := start; i >= 0 && i < size && (end-i)*step > 0; i += step {
		count++
	}
	return count
}

// Recorded cases have constant bounds. These are formulas that may have either sign.
func TestSliceWithComputedBounds(t *testing.T) {
	const shift, sizes = 5, 4
	for _, step := range []int64{1, 2, -1, -3} {
		fixtures, err := fixture.Parse("slice.shapes", fmt.Appendf(nil, `
input x: f32[n]
input first: f32[a]
input last: f32[b]
i = numel(first)
j = numel(last)
start = subtract(i, i64[]{%[1]d})
end = subtract(j, i64[]{%[1]d})
y = strided_slice(x, axes=[0], starts=[start], ends=[end], strides=[%[2]d])
`, shift, step))
		if err != nil {
			t.Fatal(err)
		}
		result := shapes.Infer(fixtures[0].Program, ops.Paddle(), shapes.Options{})
		if result.Problem != nil || len(result.Requirements) > 0 {
			t.Fatalf("step %d: a slice asks for %v, %v", step, result.Problem, result.Requirements)
		}
		y, _ := result.Lookup("y")
		length := result.Value(y).Tensor().Dim(0)
		for i := range int64(sizes * 4 * shift * shift) {
			n, a, b := i%sizes, i/sizes%(2*shift), i/sizes/(2*shift)
			got, known := sym.NewValuation(map[string]int64{"n": n, "a": a, "b": b}).Of(length)
			if want := countTaken(n, a-shift, b-shift, step); !known || got != want {
				t.Fatalf("%d:%d:%d of %d takes %d, but %v is %d", a-shift, b-shift, step, n, want, length, got)
			}
		}
	}
}
