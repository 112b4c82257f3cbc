package shapes_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops"
)

func infer(text string) *shapes.Result {
	return shapes.Infer(load(text), ops.Paddle(), shapes.Options{})
}

func valueOf(r *shapes.Result, name string) string {
	id, _ := r.Lookup(name)
	return r.Value(id).String()
}

func TestConflictHasNoOperationToSpare(t *testing.T) {
	problem := infer(`input a: f32[m, k]
		input b: f32[j]
		input three: f32[3]
		input four: f32[p, 4]
		input other: f32[q]
		input wide: f32[r, s]
		y1 = mv(wide, other)
		y2 = mv(a, b)
		y3 = frame(other, frame_length=5, hop_length=1)
		y4 = mv(a, three)
		y5 = mv(wide, y2)
		y6 = mv(four, b)`).Problem
	if problem == nil || problem.Kind != shapes.Contradiction {
		t.Fatalf("got %v, want a contradiction", problem)
	}
	var lines []int32
	for _, need := range problem.Conflict {
		lines = append(lines, need.Op.Line)
	}
	if got := fmt.Sprint(lines, problem.Op.Line); got != "[8 10] 12" {
		t.Errorf("the conflict is on lines %s, want [8 10] 12", got)
	}
}

func TestLaterFactsContradictAnEarlierChoice(t *testing.T) {
	problem := infer(`input a: f32[m]
		input b: f32[n]
		sum = add(a, b)
		y1 = mv(f32[1, 2], a)
		y2 = mv(f32[1, 3], b)`).Problem
	if problem == nil || problem.Op.Name != "add" || len(problem.Conflict) != 2 {
		t.Errorf("got %+v, want add in conflict with both mv", problem)
	}
}

func TestOperatorWithoutRuleKeepsOnlyItsDeclaredRank(t *testing.T) {
	program := load("input x: f32[n]\ny = mystery(x)\nz = mystery(y)")
	for id, v := range program.Values {
		if v.Name == "y" {
			program.Values[id].Type = &shapes.Type{Kind: shapes.KindTensor, DType: shapes.Int32, Sizes: []int{7, -1}}
		}
	}
	result := shapes.Infer(program, ops.Paddle(), shapes.Options{})
	if got := valueOf(result, "y"); got != "i32[u_1, u_2]" || len(result.Unsupported) != 1 {
		t.Errorf("y is %s, with %d unsupported; want i32[u_1, u_2], with 1", got, len(result.Unsupported))
	}
}

func TestWritesInPlaceReachLaterUses(t *testing.T) {
	result := infer("input x: f32[n, 6]\ny = assign_out_(f32[2, 3], x)\nz = relu(x)")
	if got := valueOf(result, "x") + " " + valueOf(result, "z"); got != "f32[n, 6] f32[2, 3]" {
		t.Errorf("x and z are %s", got)
	}
}

func TestProblems(t *testing.T) {
	const x = "input x: f32[n, 3]\n"
	faulty := &shapes.Operator{Operands: []string{"x"}, Rule: func(c *shapes.Ctx) { _ = c.Tensor("x").Shape()[5] }}
	for _, test := range []struct {
		text   string
		inputs map[string][]string
		kind   shapes.ProblemKind
		want   string
	}{
		{x, map[string][]string{"y": {"1"}}, shapes.Invalid, `no input "y"; it has x`},
		{x, map[string][]string{"x": {"1"}}, shapes.Invalid, "x has rank 2, but 1 sizes"},
		{x, map[string][]string{"x": {"1", "4"}}, shapes.Contradiction, "needs 4 to equal 3"},
		{x + "y = frame(x, frame_len=2)", nil, shapes.Invalid, "frame has no argument frame_len"},
		{x + "y = frame(x, hop_length=2)", nil, shapes.Invalid, "frame lacks the attribute frame_length"},
		{x + `y = frame(x, frame_length="2", hop_length=2)`, nil, shapes.Invalid, "needs a number for frame_length"},
		{x + "y = mv(x)", nil, shapes.Invalid, "mv lacks the operand vec"},
		{x + "y = relu(x, x)", nil, shapes.Invalid, "too many operands"},
		{"y = numel(f32[4294967296, 4294967296])", nil, shapes.Contradiction, "overflows"},
		{x + "y = faulty(x)", nil, shapes.RuleFault, "faulty has a faulty rule"},
	} {
		p := shapes.Infer(load(test.text), ops.Paddle().With("faulty", faulty), shapes.Options{Inputs: test.inputs}).Problem
		if p == nil || p.Kind != test.kind || !strings.Contains(p.Message, test.want) {
			t.Errorf("%q: got %v, want kind %d and %q", test.text, p, test.kind, test.want)
		}
	}
}

func nestedLoops(depth int, body string) string {
	last := "x"
	for i := range depth {
		body, last = fmt.Sprintf("y%d = while go (v%[1]d = x) {\n%syield go, %s\n}\n", i, body, last), fmt.Sprint("y", i)
	}
	return "input x: f32[n]\ninput go: bool[1]\n" + body
}

func TestLimitsOnLoops(t *testing.T) {
	for _, c := range []struct {
		depth, ops int
		refusal    string
	}{
		{depth: 3, ops: 2000}, // with no results, so the program has few values
		{depth: 5, ops: 2000, refusal: "too many passes"},
		{depth: 40, refusal: "nested more than 8 deep"},
	} {
		p := infer(nestedLoops(c.depth, strings.Repeat("relu(x)\n", c.ops))).Problem
		if (p == nil) != (c.refusal == "") || p != nil && !strings.Contains(p.Message, c.refusal) {
			t.Errorf("%d loops around %d operations: got %v, want %q", c.depth, c.ops, p, c.refusal)
		}
	}
}

func TestOneProgramFromManyGoroutines(t *testing.T) {
	program, registry := load("input x: f32[n]\ny = frame(x, frame_length=2, hop_length=2)"), ops.Paddle()
	var group sync.WaitGroup
	for n := 2; n < 20; n++ {
		group.Go(func() {
			result := shapes.Infer(program, registry, shapes.Options{Inputs: map[string][]string{"x": {fmt.Sprint(n)}}})
			if got, want := valueOf(result, "y"), fmt.Sprintf("f32[2, %d]", n/2); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}

func TestEmptyInputIsAssumedAwayUnlessItFails(t *testing.T) {
	r := infer(`input x: f32[n, 1, h, w]
		small = conv2d(x, f32[1, 1, 3, 3], strides=[2, 2], paddings=[1, 1])
		rows = max(x, axis=[2])`)
	if len(r.Requirements) != 1 || r.Requirements[0].Cond.String() != "h >= 1" || fmt.Sprint(r.AssumedPositive) != "[w]" {
		t.Errorf("got the requirements %v and the assumptions %v", r.Requirements, r.AssumedPositive)
	}
}
