package shapes_test

import (
	"fmt"
	"log"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/sym"
)

// load reads a program from fixture text. Package pir reads Paddle's own files.
func load(text string) *shapes.Program {
	fixtures, err := fixture.Parse("example.shapes", []byte(text))
	if err != nil {
		log.Fatal(err)
	}
	return fixtures[0].Program
}

func ExampleInfer() {
	program := load(`
		input audio: f32[n, samples]
		frames = frame(audio, frame_length=400, hop_length=160)`)
	result := shapes.Infer(program, ops.Paddle(), shapes.Options{})

	frames, _ := result.Lookup("frames")
	fmt.Println(result.Value(frames))
	for _, r := range result.Requirements {
		fmt.Println(r.Cond, "for", r.Needs[0].Op.Name)
	}

	count := result.Value(frames).Tensor().Dim(-1)
	fmt.Println(sym.NewValuation(map[string]int64{"samples": 16000}).Of(count))
	// Output:
	// f32[n, 400, (samples - 240) // 160]
	// samples >= 400 for frame
	// 98 true
}

func ExampleOptions() {
	program := load(`
		input x: f32[m, k]
		input v: f32[j]
		y = mv(x, v)`)
	options := shapes.Options{Inputs: map[string][]string{"x": {"rows", "3"}, "v": {"4"}}}
	fmt.Println(shapes.Infer(program, ops.Paddle(), options).Problem)
	// Output: mv needs 3 to equal 4
}

func ExampleRegistry_With() {
	// fold_rows turns [n, c] into [n / factor, c * factor].
	foldRows := &shapes.Operator{
		Operands: []string{"x"},
		Attrs:    []string{"factor"},
		Rule: func(c *shapes.Ctx) {
			x, factor := c.Tensor("x"), c.Size("factor", 2)
			c.Rank(x, 2)
			c.Return(x.WithShape(c.Divide(x.Dim(0), factor), x.Dim(1).Mul(factor)))
		},
	}
	program := load(`
		input x: f32[n, 8]
		y = fold_rows(x, factor=4)`)
	result := shapes.Infer(program, ops.Paddle().With("fold_rows", foldRows), shapes.Options{})

	y, _ := result.Lookup("y")
	fmt.Println(result.Value(y), "where", result.Requirements[0].Cond)
	// Output: f32[n // 4, 32] where n % 4 == 0
}
