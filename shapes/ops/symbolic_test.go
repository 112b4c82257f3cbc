package ops_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// withSymbols returns the program with a symbol for each size of an input, but for those to keep.
func withSymbols(program *shapes.Program, keep func(n int) bool) (symbolic *shapes.Program, sizes map[string]int64) {
	symbolic, sizes = new(*program), map[string]int64{}
	symbolic.Values = slices.Clone(program.Values)
	n := 0
	for _, op := range program.Ops {
		if op.Name != "data" {
			continue
		}
		declared := &symbolic.Values[op.Results[0]]
		t := *declared.Type
		t.Sizes, t.Symbols = slices.Clone(t.Sizes), make([]string, len(t.Sizes))
		for axis, size := range t.Sizes {
			if n++; !keep(n) {
				t.Sizes[axis], t.Symbols[axis] = -1, fmt.Sprint("s", n)
				sizes[t.Symbols[axis]] = int64(size)
			}
		}
		declared.Type = &t
	}
	return symbolic, sizes
}

type symbolicRun struct {
	*shapes.Result
	sizes *sym.Valuation
	exact bool // it must know all that the run on constants knows
}

func (r symbolicRun) inputs() string {
	var texts []string
	for _, input := range r.Inputs {
		texts = append(texts, input.Tensor.String())
	}
	return strings.Join(texts, ", ")
}

// refusal returns why the run rules out the recorded sizes, or "".
func (r symbolicRun) refusal() string {
	if r.Problem != nil {
		return r.Problem.Message
	}
	for _, requirement := range r.Requirements {
		if holds, ok := r.sizes.Holds(requirement.Cond); ok && !holds {
			return requirement.Cond.String()
		}
	}
	return ""
}

func (r symbolicRun) disagreement(concrete *shapes.Result) string {
	switch refusal := r.refusal(); {
	case r.Problem != nil && r.Problem.Kind == shapes.RuleFault:
		return refusal
	case slices.ContainsFunc(r.AssumedPositive, r.isZero):
		return ""
	case concrete.Problem == nil && refusal != "":
		return "a good run is refused: " + refusal
	case concrete.Problem != nil && refusal == "" && r.exact:
		return "no requirement says that " + concrete.Problem.Message
	case concrete.Problem != nil:
		return ""
	}
	for _, id := range r.Program.Ops[len(r.Program.Ops)-1].Results {
		got, want := r.Value(id), concrete.Value(id)
		agree := r.agree(got.Tensor(), want.Tensor())
		if want.Kind() == shapes.KindList {
			agree = slices.EqualFunc(got.Items(), want.Items(), r.agree) || !r.exact && got.Kind() != shapes.KindList
		}
		if !agree {
			return fmt.Sprintf("%v is not %v", got, want)
		}
	}
	return ""
}

// sizeOf returns a size's value on the recorded sizes. An unknown has one where its limits meet.
func (r symbolicRun) sizeOf(size sym.Expr) (n int64, known bool) {
	if limits := size.Limits(); len(limits) == 2 {
		least, hasLeast := r.sizes.Of(limits[0])
		greatest, hasGreatest := r.sizes.Of(limits[1])
		return least, hasLeast && hasGreatest && least == greatest
	}
	return r.sizes.Of(size)
}

func (r symbolicRun) agree(got, want shapes.Tensor) bool {
	if got = r.chosen(got); !got.Ranked() || !want.Ranked() {
		return !want.Ranked() || !r.exact
	}
	sameSize := func(got, want sym.Expr) bool {
		n, known := r.sizeOf(got)
		return want.HasUnknown() && !known || known && want.Is(int(n)) || known && want.HasUnknown() && admits(want, n) || !known && !r.exact
	}
	sameElement := func(got, want shapes.Number) bool {
		a, isIntA := got.Int()
		b, isIntB := want.Int()
		n, known := r.sizes.Of(a)
		return !isIntA || !isIntB || !known || b.HasUnknown() || b.Is(int(n))
	}
	return (got.DType() == want.DType() || got.DType() == shapes.UnknownDType && !r.exact) && slices.EqualFunc(got.Shape(), want.Shape(), sameSize) &&
		(got.Contents() == nil || want.Contents() == nil || slices.EqualFunc(got.Contents(), want.Contents(), sameElement))
}

func admits(unknown sym.Expr, n int64) bool { return !sym.Eq(unknown, sym.Int(n)).IsFalse() }

// chosen returns the case of t that the recorded sizes choose.
func (r symbolicRun) chosen(t shapes.Tensor) shapes.Tensor {
	cond, then, otherwise, ok := t.Cases()
	switch holds, decided := r.sizes.Holds(cond); {
	case !ok || !decided:
		return t
	case holds:
		return r.chosen(then)
	}
	return r.chosen(otherwise)
}

func (r symbolicRun) isZero(size sym.Expr) bool {
	n, known := r.sizes.Of(size)
	return known && n == 0
}
