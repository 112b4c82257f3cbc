package shapes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/sym"
)

// chains make programs of about n operations, each of which strains the engine in another way.
// In a link, # is its number and @ the number before.
var chains = []struct{ name, start, link string }{
	{"layers", "input v0: f32[n, 8, h, w]\nconst k: f32[8, 8, 3, 3]", `
		c# = conv2d(v@, k, paddings=[1, 1])
		r# = relu(c#)
		v# = add(r#, v@)`},
	{"growing", "input v0: f32[n]", `
		f# = frame(v@, frame_length=2, hop_length=3)
		g# = flatten(f#, start_axis=0, stop_axis=1)
		v# = concat([g#, v0], axis=0)`},
	{"merges", "input v0: f32[s0]", `
		input m#: f32[s#, t#]
		v# = mv(m#, v@)`},
	{"broadcasts", "input v0: f32[s0]", `
		input x#: f32[s#]
		v# = add(v@, x#)`},
	{"requirements", "input v0: f32[n]", `
		input x#: f32[s#]
		f# = frame(x#, frame_length=#, hop_length=2)
		r# = reshape(x#, shape=[-1, 3])`},
	{"unknowns", "input v0: f32[n]", `
		i# = nonzero(v@)
		v# = reshape(i#, shape=[-1])`},
}

func chain(start, link string, n int) *shapes.Program {
	var text strings.Builder
	text.WriteString(start)
	for i := range n / strings.Count(link, "\n") {
		text.WriteString(strings.NewReplacer("#", fmt.Sprint(i+1), "@", fmt.Sprint(i)).Replace(link))
	}
	return load(text.String())
}

// BenchmarkChain shows whether time and memory grow in step with the program, printing included.
func BenchmarkChain(b *testing.B) {
	for _, c := range chains {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(c.name, "/", n), func(b *testing.B) {
				program := chain(c.start, c.link, n)
				b.ReportAllocs()
				for b.Loop() {
					result := shapes.Infer(program, ops.Paddle(), shapes.Options{})
					if result.Problem != nil {
						b.Fatal(result.Problem)
					}
					printer := sym.Printer{Width: 60}
					for id := range program.Values {
						result.Value(shapes.ValueID(id)).Text(printer.Expr)
					}
				}
			})
		}
	}
}
