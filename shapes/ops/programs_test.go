package ops_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/sym"
)

var randomPrograms = flag.Int("programs", 300, "how many random programs to check")

// The steps of a random program. Each defines a tensor T or a number N from earlier ones, t and n.
// A choice is written <a|b>, and # makes a name new.
var steps = []string{
	"s# = shape64($t)\n$N = slice(s#, axes=[0], starts=[<2|-1>], ends=[<3|4>])",
	"s# = shape64($t)\n$N = slice(s#, axes=[0], starts=[-1], ends=[9])",
	"$N = scale($n, scale=<1|1|2|-1>, bias=<0|1|-1|3>)",
	"$N = <floor_divide|remainder|maximum|minimum>($n, [<2|3|4>])",
	"$N = <add|subtract|multiply|maximum|minimum|floor_divide|remainder>($n, $n)",
	"f# = cast($n, dtype=f32)\ng# = scale(f#, scale=<0.5|0.75|0.7|1.5>)\nr# = <ceil|floor|round|assign>(g#)\n$N = cast(r#, dtype=i64)",
	"$T = conv2d($t, f32[1, 1, <1|2|3>, <1|3|4>], strides=[<1|2>, <2|3>], paddings=[<0|1>, <0|1>])",
	"$T = conv2d_transpose($t, f32[1, 1, <2|3>, <2|4>], strides=[2, 2], paddings=[<0|1>, <0|1>])",
	`$T = pool2d($t, kernel_size=[<2|3>, 2], strides=[2, 2], paddings=[0, <0|1>], ceil_mode=<true|false>, data_format="NCHW", ` +
		`global_pooling=false, adaptive=false, padding_algorithm="<EXPLICIT|EXPLICIT|SAME>")`,
	`$T = nearest_interp($t, scale=[<2|0.5|1.5>, <2|0.7|1.4>], interp_method="nearest")`,
	"$T = <add|multiply>($t, $t)",
	"$T = concat([$t, $t], axis=<2|3|-1>)",
	"$T = transpose($t, perm=[0, 1, 3, 2])",
	"$T = reshape($t, shape=[<0|-1>, 1, <-1|2|$n>, <2|3|$n|$n>])",
	"$T = reshape($t, shape=[<0|1>, 1, -1, <1|2|4|$n>])",
	"r# = reshape($t, shape=[0, $n, 2, <-1|$n>])\n$T = sum(r#, axis=[1], keepdim=true)",
	"$T = slice($t, axes=[<2|3>], starts=[<0|1|-2|$n>], ends=[<-1|4|$n|$n|2147483647>])",
	"$T = strided_slice($t, axes=[<2|3>], starts=[<0|1|-1|$n>], ends=[<0|$n|2147483647>], strides=[<2|3|-1>])",
	"[$T, _] = split_with_num($t, num=2, axis=<2|3>)",
	"[_, $T] = split($t, sections=[$n, -1], axis=<2|3>)",
	"$T = tile($t, repeat_times=[1, 1, <1|2>, $n])",
	"$T = expand($t, shape=[-1, -1, <-1|$n>, $n])",
	"$T = full_with_tensor(f32[1], shape=[1, 1, $n, $n])",
	"$T = matmul($t, $t, transpose_y=<true|false>)",
	"$T = squeeze($t, axis=<[]|[0]|[2]|[-1]>)",
	"$T = unsqueeze($t, axis=[0])",
	"$T, _ = topk($t, k=<2|3>, axis=<2|3>)",
	"r# = arange(<0|$n>, $n, <1|2|-1>, dtype=i64)\n$T = gather($t, r#, axis=<2|3>)",
	"c# = <less_than|equal|not_equal>($n, <$n|[1]|[4]>)\n$T = if c# {\na# = <add($t, $t)|concat([$t, $t], axis=3)>\nyield a#\n} else {\nyield $t\n}",
	"c# = less_than([0], $n)\n$N, $T = while c# (i# = i64[1]{0}, v# = $t) {\n" +
		"j# = scale(i#, scale=1, bias=<1|2|3>)\np# = slice($t, axes=[3], starts=[<i#|0>], ends=[<j#|2>])\n" +
		"w# = <concat([v#, p#], axis=3)|add(v#, p#)|relu(p#)>\ngo# = less_than(j#, $m)\nyield go#, j#, w#\n}",
	"r# = arange(<0|1>, $n, <1|2|3>, dtype=i64)\nl# = shape64(r#)\nc# = less_than([0], l#)\na# = create_array(dtype=f32)\n" +
		"e#, z# = while c# (i# = i64[1]{0}, v# = f32[]) {\nj# = scale(i#, scale=1, bias=1)\n" +
		"k# = slice(r#, axes=[0], starts=[i#], ends=[j#], decrease_axis=[0])\nh# = scale(k#, scale=1, bias=<1|2|3>)\n" +
		"p# = slice($t, axes=[3], starts=[<k#|k#|0>], ends=[h#])\nw# = array_write_(a#, p#, i#)\ngo# = less_than(j#, l#)\nyield go#, j#, p#\n}\n" +
		"<$T = relu(z#)|$T, _ = array_to_tensor(a#, axis=3, use_stack=false)>",
}

var (
	choice      = regexp.MustCompile(`<[^>]*>`)
	reshapes    = regexp.MustCompile(`(reshape|expand)\(.*`)
	names       = regexp.MustCompile(`[TN]\d+`)
	placeholder = regexp.MustCompile(`\$[tnm]`)
)

// A draft is a random program that runs on at least one input.
type draft struct {
	*rand.Rand
	text             string
	tensors, numbers []string
}

func (d *draft) recent(values []string) string {
	return values[len(values)-1-d.IntN(1+d.IntN(len(values)))]
}

func (d *draft) sizes() map[string]int64 {
	sizes := map[string]int64{"n": 1 + d.Int64N(2)}
	for _, name := range []string{"h", "w"} {
		sizes[name] = 1 + d.Int64N([]int64{3, 8, 16}[d.IntN(3)])
	}
	return sizes
}

func inferAt(t *testing.T, text string, sizes map[string]int64) *shapes.Result {
	t.Helper()
	fixtures, err := fixture.Parse("random.shapes", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	var options shapes.Options
	if sizes != nil {
		size := func(name string) string { return strconv.FormatInt(sizes[name], 10) }
		options.Inputs = map[string][]string{"x": {size("n"), "1", size("h"), size("w")}}
	}
	return shapes.Infer(fixtures[0].Program, ops.Paddle(), options)
}

// extend adds a step if the program then still runs on these sizes.
func (d *draft) extend(t *testing.T, serial string, sizes map[string]int64) {
	t.Helper()
	step := choice.ReplaceAllStringFunc(steps[d.IntN(len(steps))], func(all string) string {
		options := strings.Split(strings.Trim(all, "<>"), "|")
		return options[d.IntN(len(options))]
	})
	var number string
	step = placeholder.ReplaceAllStringFunc(step, func(kind string) string {
		switch kind {
		case "$t":
			return d.recent(d.tensors)
		case "$n":
			number = d.recent(d.numbers)
		}
		return number
	})
	text := d.text + strings.NewReplacer("$T", "T"+serial, "$N", "N"+serial, "#", serial).Replace(step) + "\n"
	if inferAt(t, text, sizes).Problem != nil {
		return
	}
	if d.text = text; strings.Contains(step, "$T") {
		d.tensors = append(d.tensors, "T"+serial)
	}
	if strings.Contains(step, "$N") {
		d.numbers = append(d.numbers, "N"+serial)
	}
}

// TestRandomPrograms holds formulas and requirements to what the rules give on constants, where
// operations meet the formulas of earlier ones. The recorded cases give each only plain symbols.
func TestRandomPrograms(t *testing.T) {
	for seed := range *randomPrograms {
		d := &draft{
			Rand: rand.New(rand.NewPCG(uint64(seed), 1)), tensors: []string{"x"}, numbers: []string{"height", "width"},
			text: "input x: f32[n, 1, h, w]\ns = shape64(x)\n[_, _, height, width] = split_with_num(s, num=4, axis=0)\n",
		}
		sizes := d.sizes()
		for serial := range 3 + seed%10 {
			d.extend(t, strconv.Itoa(serial), sizes)
		}
		symbolic := inferAt(t, d.text, nil)
		for range 12 {
			run := symbolicRun{Result: symbolic, sizes: sym.NewValuation(sizes)}
			concrete := inferAt(t, d.text, sizes)
			if fault := run.firstFault(concrete, slices.Concat(d.tensors, d.numbers)); fault != "" && !reshapesByAccident(d.text, concrete) {
				t.Errorf("program %d on %v: %s\n%s", seed, sizes, fault, d.text)
				break
			}
			sizes = d.sizes()
		}
	}
}

// reshapesByAccident reports whether a run reshapes or expands an empty tensor, or to a computed 0 or -1,
// which those rules do not follow in formulas.
func reshapesByAccident(text string, concrete *shapes.Result) bool {
	operands := names.FindAllString(strings.Join(reshapes.FindAllString(text, -1), ""), -1)
	return slices.ContainsFunc(operands, func(name string) bool {
		id, _ := concrete.Lookup(name)
		t := concrete.Value(id).Tensor()
		if name[0] == 'T' {
			return t.Ranked() && t.Size().Is(0)
		}
		return slices.ContainsFunc(t.Contents(), func(n shapes.Number) bool {
			f, ok := n.Float()
			return ok && f <= 0
		})
	})
}

func (r symbolicRun) firstFault(concrete *shapes.Result, values []string) string {
	switch refusal := r.refusal(); {
	case concrete.Problem != nil && concrete.Problem.Kind != shapes.Contradiction:
		return concrete.Problem.Message
	case concrete.Problem != nil:
		return ""
	case refusal != "":
		return "a good run is refused: " + refusal
	}
	for _, name := range values {
		id, _ := r.Lookup(name)
		if got, want := r.Value(id).Tensor(), concrete.Value(id).Tensor(); !r.agree(got, want) {
			return fmt.Sprintf("%s: %v is not %v", name, got, want)
		}
	}
	return ""
}
