package ops_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/sym"
)

// The kernels truncate a float64 product, which the formula must equal.
func TestScaledSizesFollowFloatArithmetic(t *testing.T) {
	scales := []float64{1.0 / 3, 2.0 / 3, 1.0 / 7, math.Sqrt2, float64(float32(0.7))}
	for hundredths := 1; hundredths <= 400; hundredths += 3 {
		scales = append(scales, float64(hundredths)/100)
	}
	for _, scale := range scales {
		text := fmt.Sprintf("input x: f32[1, 1, w]\ny = linear_interp(x, scale=[%v], interp_method=\"linear\")\n", scale)
		fixtures, err := fixture.Parse("scale.shapes", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		result := shapes.Infer(fixtures[0].Program, ops.Paddle(), shapes.Options{})
		y, _ := result.Lookup("y")
		size := result.Value(y).Tensor().Dim(2)
		for w := int64(100); w < 1<<24; w += 1 + w/1500*(w/40|1) {
			if got, _ := sym.NewValuation(map[string]int64{"w": w}).Of(size); got != int64(float64(w)*scale) {
				t.Fatalf("%d * %v gives %d, but %v is %d", w, scale, int64(float64(w)*scale), size, got)
			}
		}
	}
}
