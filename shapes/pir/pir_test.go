package pir

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes/internal/listing"
)

const loopListing = `[1] = builtin.parameter[] name=string(linear_0.w_0) : f32[8 8]
[2] = data[] name=string(x) : f32[-1 8]
[3] = full[] dtype=shapes.DType(bool) shape=[]int([]) value=float64(-Inf) : bool[]
[4] = while[3 2]
block[5]
  [6] = if[3] : f32[-1 8]
  block[]
    [7] = matmul[5 1] transpose_y=bool(true) : f32[-1 8] in Net/Linear
    [] = cf.yield[7]
  block[]
    [] = cf.yield[5]
  [] = cf.yield[3 6]
[8 9 10] = custom_op.mix[4 0] axes=[]int([0 -1]) mode=string(a "b", c) scale=[]float64([0.5 2]) : [u8[] i64[2]] : none : array of f32
`

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func TestEverySpellingGivesTheSameProgram(t *testing.T) {
	var indented bytes.Buffer
	if err := json.Indent(&indented, sample(t, "loop.json"), "", "\t"); err != nil {
		t.Fatal(err)
	}
	const loopArgs = `"args":[{"#":-1,"TT":{"#":"0.t_dtensor","D":[{"#":"0.t_f32"},[-1,8],"NCHW",[],0]}}]`
	printed := string(sample(t, "loop.pir"))
	for name, text := range map[string]string{
		"json":          string(sample(t, "loop.json")),
		"indented json": indented.String(),
		"data first":    strings.ReplaceAll(string(sample(t, "loop.json")), `"#":"0.a_str","D":"x"`, `"D":"x","#":"0.a_str"`),
		"args last":     strings.NewReplacer(loopArgs+",", "", "}]}]},\n"+`{"#":"3.mix"`, ","+loopArgs+`}]}]},{"#":"3.mix"`).Replace(string(sample(t, "loop.json"))),
		"printed":       printed,
		"older":         string(sample(t, "loop_older.pir")),
		"no braces":     strings.Trim(printed, "{}\n"),
		"with ids":      strings.ReplaceAll(printed, `" (`, `" [id:7] (`),
		"shape pass":    strings.ReplaceAll(printed, "tensor<b>\n", "tensor<b> { (shape[], data[NULL]) }\t(op_3)\n"),
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			p, err := Parse("f", []byte(strings.ReplaceAll(text, "\n", newline)))
			if err != nil {
				t.Errorf("%s: %v", name, err)
			} else if got := listing.Of(p); got != loopListing {
				t.Errorf("%s: got\n%swant\n%s", name, got, loopListing)
			}
		}
	}
}

func TestPositionsAndNames(t *testing.T) {
	for name, want := range map[string]string{"loop.json": "3:1 %2, 6:1 %-1", "loop.pir": "3:5 %2, 15:5 %arg_0"} {
		p, err := ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("%d:%d %%%s, %d:%d %%%s", p.Ops[1].Line, p.Ops[1].Column, p.Values[2].Name, p.Ops[4].Line, p.Ops[4].Column, p.Values[5].Name)
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	edit := func(file, before, after string) string {
		return strings.Replace(string(sample(t, file)), before, after, 1)
	}
	for _, c := range []struct{ text, want string }{
		{" \n", "f: the file is empty"},
		{"{}", "f:1:3: the file holds no program"},
		{`{"a": 1}`, "f: this JSON is not a Paddle program"},
		{"\x08\x07\x12\x07pytorch", "f: this is an ONNX model"},
		{"\x0a\x9b\x03\x08\x00\x10", "f: this is a .pdmodel file"},
		{"{\x00\"\x00a\x00\"\x00", "f:1:1: this looks like UTF-16"},
		{"version https://git-lfs.github.com/spec/v1\n", "f:1:1: this is a Git LFS pointer"},
		{edit("loop.json", `"version":4`, `"version":5`), "f:1:1: the file is of PIR version 5"},
		{edit("loop.json", "\n", "\n<<<<<<< HEAD\n"), "f:2:1: merge conflict"},
		{edit("loop.json", `"DA":[]`, `"DA":[,]`), "f:2:43: malformed JSON"},
		{edit("loop.json", `{"%":4},`, `{"%":44},`), "f:6:1: %44 is used but no earlier operation defines it"},
		{edit("loop.json", `{"%":4},`, `{"%":6},`), "f:6:1: %6 cannot be used here"},
		{edit("loop.json", `{"%":4},`, `{"%":"4"},`), "f:6:1: this is not how Paddle writes a program"},
		{edit("loop.json", `{"%":2,`, `{"%":1,`), "f:3:1: %1 is defined twice"},
		{edit("loop.json", `"#":"1.data",`, ``), "f:3:1: an operation has no name"},
		{edit("loop.json", `[8,8]`, "["+strings.Repeat("1,", 64)+"1]"), "f:2:1: the rank is above the limit of 64"},
		{edit("loop.json", `{"#":"NULL"}`, strings.Repeat(`{"#":"0.t_vec","D":[`, 200)+strings.Repeat("]}", 200)), "f:6:1: nested deeper than the limit"},
		{`{"a":` + strings.Repeat("[", 20000), "f:1:10005: nested deeper than the limit"},
		{edit("loop.json", `[8,8]`, "["+strings.Repeat("1,", 2_000_000)+"1]"), "f:2:1: there are more than the limit of 2000000 items"},
		{string(sample(t, "loop.json")) + "{}", "f:8:1: malformed JSON"},
		{edit("loop.pir", "\n", "\n<<<<<<< HEAD\n"), "f:2:1: merge conflict"},
		{edit("loop.pir", "(%4, <<", "(%44, <<"), "f:15:37: %44 is used but"},
		{edit("loop.pir", "(%4, <<", "(%arg_0, <<"), "f:15:37: %arg_0 cannot be used here"},
		{edit("loop.pir", "(%2) =", "(%1) ="), "f:3:6: %1 is defined twice"},
		{edit("loop.pir", "8x8xf32", "8x8"), "f:2:121: expected sizes and an element type"},
		{edit("loop.pir", "shape:[]", "shape:"+strings.Repeat("[", 200)), "f:4:145: nested deeper than the limit"},
	} {
		_, err := Parse("f", []byte(c.text))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestEveryCutIsNamed(t *testing.T) {
	for _, name := range []string{"loop.json", "loop.pir"} {
		text := bytes.TrimSpace(sample(t, name))
		for n := 1; n < len(text); n++ {
			if _, err := Parse("f", text[:n]); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Fatalf("%s cut after %q: got %v", name, text[max(n-20, 0):n], err)
			}
		}
	}
}

func fuzz(f *testing.F, samples ...string) {
	f.Helper()
	for _, name := range samples {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		p, err := Parse("f", text)
		if _, positioned := errors.AsType[*source.Error](err); err != nil && !positioned {
			t.Fatalf("an error without a position: %v", err)
		}
		if err == nil {
			listing.Of(p) // panics at a value that is out of range
		}
	})
}

func FuzzJSON(f *testing.F) { fuzz(f, "loop.json") }

func FuzzText(f *testing.F) { fuzz(f, "loop.pir", "loop_older.pir") }

func TestPrintedFractionsAreRestored(t *testing.T) {
	for printed, want := range map[float64]float64{
		0.333333: 1.0 / 3, -0.666667: -2.0 / 3, 0.0833333: 1.0 / 12, 1.14286: 8.0 / 7,
		0.7: 0.7, 0.333: 0.333, 0.3333333: 0.3333333, 0.353553: 0.353553, 1e-05: 1e-05, 0: 0,
	} {
		if got := unrounded(printed); got != want {
			t.Errorf("%v: got %v, want %v", printed, got, want)
		}
	}
}
