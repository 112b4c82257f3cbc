package report_test

import (
	"log"
	"os"

	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/report"
)

func ExampleProgram() {
	fixtures, err := fixture.Parse("pairs.shapes", []byte("input x: f32[n]\ny = reshape(x, shape=[-1, 2])"))
	if err != nil {
		log.Fatal(err)
	}
	r := report.Program(fixtures[0].Program, report.Options{Registry: ops.Paddle()})
	if err := r.WriteText(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// pairs.shapes
	// inputs    x: f32[n]
	// outputs   y: f32[n // 2, 2]
	// requires  n % 2 == 0   reshape y (line 2) needs n to be a multiple of 2
	// fails on  x = [3]; the nearest size that runs is x = [2]
}
