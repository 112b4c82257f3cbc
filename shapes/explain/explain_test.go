package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/pir"
)

func parse(t *testing.T, text string) *shapes.Program {
	t.Helper()
	fixtures, err := fixture.Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return fixtures[0].Program
}

const (
	blocks    = "input x: f32[n, 3, h, w]\ny = pixel_unshuffle(x, downscale_factor=16)"
	product   = "input x: f32[m, k]\ninput v: f32[j]\ny = mv(x, v)"
	broadcast = "input x: f32[a]\ninput y: f32[b]\nz = add(x, y)"
	bounded   = "input x: f32[n, t]\nconst table: f32[512]\ns = shape64(x)\ne = slice(s, axes=[0], starts=[1], ends=[2])\n" +
		"p = slice(table, axes=[0], starts=[0], ends=e)\ny = mv(x, p)"
	classifier = "input x: f32[n, 3, h, w]\nconst k: f32[1, 3, 32, 32]\nconst fc: f32[49, 10]\n" +
		"y = conv2d(x, k, strides=[32, 32])\nflat = flatten(y, start_axis=1, stop_axis=3)\nz = matmul(flat, fc)"
)

func TestNearest(t *testing.T) {
	for _, c := range []struct{ program, given, want string }{
		{blocks, "x=1,3,17,31", "map[x:[1 3 16 32]]"},
		{blocks, "x=1,3,3,24", "map[x:[1 3 16 16]]"},
		{blocks, "x=n,4,17,w", "map[x:[n 3 16 w]]"},
		{blocks, "x=1,3,100001,16", "map[x:[1 3 100000 16]]"},
		{blocks, "x=n,c,h,w", "map[]"},
		{product, "x=2,5000 v=4", "map[v:[5000] x:[2 5000]]"},
		{broadcast, "x=300 y=700", "map[x:[300] y:[300]]"},
		{bounded, "x=1,90000", "map[x:[1 512]]"},
		{classifier, "x=1,3,64,64", "map[x:[1 3 224 224]]"},
		{classifier, "x=1,3,600,600", "map[x:[1 3 255 255]]"},
		{"input x: f32[n]\ny = mv(x, x)", "x=3", "map[]"},
	} {
		given := explain.Sizes{}
		for input := range strings.FieldsSeq(c.given) {
			name, sizes, _ := strings.Cut(input, "=")
			given[name] = strings.Split(sizes, ",")
		}
		if got := fmt.Sprint(explain.Nearest(parse(t, c.program), ops.Paddle(), shapes.Options{Inputs: given})); got != c.want {
			t.Errorf("%s: got %s, want %s", c.given, got, c.want)
		}
	}
}

func TestFails(t *testing.T) {
	for text, want := range map[string]string{
		blocks:    "&{map[x:[2 3 65 64]] map[x:[2 3 64 64]]}",
		product:   "&{map[v:[64] x:[2 65]] map[v:[64] x:[2 64]]}",
		broadcast: "&{map[x:[3] y:[2]] map[x:[2] y:[2]]}",
		bounded:   "&{map[x:[2 513]] map[x:[2 512]]}",
		"input x: f32[n]\ny, _ = kthvalue(x, k=1)": "&{map[x:[0]] map[x:[1]]}",
		"input x: f32[n]\ny = relu(x)":             "<nil>",
	} {
		program := parse(t, text)
		failure := explain.Fails(shapes.Infer(program, ops.Paddle(), shapes.Options{}))
		if got := fmt.Sprint(failure); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
		confirm(t, program, failure)
	}
}

// confirm infers the program at each of a failure's sizes.
func confirm(t *testing.T, program *shapes.Program, failure *explain.Failure) {
	t.Helper()
	if failure == nil {
		return
	}
	if shapes.Infer(program, ops.Paddle(), shapes.Options{Inputs: failure.Sizes}).Problem == nil {
		t.Errorf("%s runs on %v", program.File, failure.Sizes)
	}
	if problem := shapes.Infer(program, ops.Paddle(), shapes.Options{Inputs: failure.Nearest}).Problem; problem != nil {
		t.Errorf("%s fails on %v: %v", program.File, failure.Nearest, problem)
	}
}

func TestWhy(t *testing.T) {
	program := parse(t, `input x: f32[n, 4, h, w]
input flag: bool[]
a = pixel_shuffle(x, upscale_factor=2)
b = relu(a)
c = if flag {
    d = flatten(b, start_axis=1, stop_axis=3)
    yield d
} else {
    e = flatten(a, start_axis=1, stop_axis=3)
    yield e
}`)
	result := shapes.Infer(program, ops.Paddle(), shapes.Options{})
	c, _ := result.Lookup("c")
	size := result.Value(c).Tensor().Dim(1)
	var got []string
	for _, step := range explain.NewGraph(program).Why(result, c, size, 10).Steps {
		got = append(got, fmt.Sprint(step.Size, " ", step.Op.Name, " ", step.From))
	}
	const want = "4*h*w flatten [2*h 2*w]; 2*h pixel_shuffle [h]; 2*w pixel_shuffle [w]; h data []; w data []"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
	if trace := explain.NewGraph(program).Why(result, c, size, 2); len(trace.Steps) != 2 || !trace.Cut {
		t.Errorf("a limit of 2 gave %+v", trace)
	}
}

func TestLayerComesFromTheNearestParameter(t *testing.T) {
	program, err := pir.Parse("f", []byte(`
(%0) = "builtin.parameter" () {parameter_name:"linear_0.w_0"} : () -> tensor<2x2xf32>
(%1) = "pd_op.data" () {name:"linear_1.w_0"} : () -> tensor<2x2xf32>
(%2) = "pd_op.data" () {name:"x.y"} : () -> tensor<2x2xf32>
(%3) = "pd_op.matmul" (%2, %0) {} : () -> tensor<2x2xf32>
(%4) = "pd_op.relu" (%3) {} : () -> tensor<2x2xf32>
(%5) = "pd_op.matmul" (%4, %1) {} : () -> tensor<2x2xf32>
(%6) = "pd_op.add" (%4, %5) {struct_name:"/Head/"} : () -> tensor<2x2xf32>`))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	graph := explain.NewGraph(program)
	for i := range program.Ops[2:] {
		got = append(got, graph.Layer(&program.Ops[2+i]))
	}
	if want := ",linear_0,after linear_0,linear_1,Head"; strings.Join(got, ",") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}
