package ops_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops"
)

// A mangler makes programs that no exporter would write.
type mangler struct {
	*rand.Rand
	program *shapes.Program
}

func pick[T any](m mangler, choices ...T) T { return choices[m.IntN(len(choices))] }

func several[T any](m mangler, most int, f func() T) []T {
	items := make([]T, m.IntN(most+1))
	for i := range items {
		items[i] = f()
	}
	return items
}

func (m mangler) integer() int {
	return pick(m, 0, 0, 1, 1, 1, 2, 2, 3, 4, -1, -1, -2, -7, 100, math.MaxInt32, 1<<40, math.MaxInt64, math.MinInt64)
}

func (m mangler) float() float64 {
	return pick(m, 0, 0.5, 1, 2, -1, 1e-30, 1e30, math.Inf(1), math.Inf(-1), math.NaN(), float64(m.integer()))
}

func (m mangler) dtype() shapes.DType {
	return pick(m, shapes.Float32, shapes.Int64, shapes.Int32, shapes.Bool, shapes.Complex64, shapes.UnknownDType)
}

func (m mangler) add(name string, t *shapes.Type, operands ...shapes.ValueID) shapes.ValueID {
	id := shapes.ValueID(len(m.program.Values))
	m.program.Values = append(m.program.Values, shapes.Declaration{Name: fmt.Sprint(id), Type: t})
	m.program.Ops = append(m.program.Ops, shapes.Op{
		Name: name, Operands: operands, Results: []shapes.ValueID{id},
		Attrs: []shapes.Attr{{Name: "name", Value: fmt.Sprint("x", id)}},
	})
	return id
}

func (m mangler) tensor() shapes.ValueID {
	t := &shapes.Type{Kind: shapes.KindTensor, DType: m.dtype(), Unranked: m.IntN(20) == 0}
	if m.IntN(4) == 0 && !t.Unranked {
		t.Contents = several(m, 4, m.float)
		t.Sizes = []int{len(t.Contents)}
		return m.add(shapes.OpParameter, t)
	}
	if !t.Unranked {
		t.Sizes = several(m, 5, func() int { return pick(m, -1, -1, -1, 0, 1, 1, 2, 3, 4, 1<<40) })
	}
	return m.add("data", t)
}

func (m mangler) argument(manifestType string) any {
	switch {
	case m.IntN(40) == 0:
		return pick[any](m, shapes.Absent, "", 1.5, []string{"x"}, true)
	case manifestType == "TensorArray":
		return m.add("create_array", &shapes.Type{Kind: shapes.KindArray})
	case manifestType == "Tensor", (manifestType == "Scalar" || manifestType == "IntArray") && m.IntN(4) == 0:
		return m.tensor()
	case strings.HasPrefix(manifestType, "Tensor"):
		return m.add(shapes.OpCombine, nil, several(m, 3, m.tensor)...)
	case manifestType == "float[]" || manifestType == "double[]":
		return several(m, 4, m.float)
	case manifestType == "IntArray" || strings.HasSuffix(manifestType, "[]"):
		return several(m, 6, m.integer)
	case manifestType == "float" || manifestType == "double":
		return m.float()
	case manifestType == "bool":
		return m.IntN(2) == 0
	case manifestType == "DataType":
		return m.dtype()
	case manifestType == "str":
		return pick(m, "", "NCHW", "NHWC", "NDHWC", "SAME", "mean", "LSTM", "i,j->", "...->...", "é,.->")
	}
	return m.integer()
}

// mangle returns a call of the operator with some of the example's arguments replaced, or without one, all made up.
func mangle(seed uint64, name string, entry *manifest.Op, example *shapes.Program) *shapes.Program {
	m := mangler{rand.New(rand.NewPCG(seed, 1)), &shapes.Program{Values: make([]shapes.Declaration, 1)}}
	call := shapes.Op{Name: name}
	if example != nil {
		m.program, _ = withSymbols(example, func(int) bool { return m.IntN(3) > 0 })
		last := len(example.Ops) - 1
		m.program.Strict, m.program.Ops, call = false, slices.Clone(example.Ops[:last]), example.Ops[last]
		call.Operands = slices.Clone(call.Operands)
	}
	var attrs []shapes.Attr
	for i, arg := range entry.Args {
		if example != nil && m.IntN(len(entry.Args)) > m.IntN(2) {
			continue
		}
		value := m.argument(arg.Type)
		if id, ok := value.(shapes.ValueID); ok && i < len(call.Operands) {
			call.Operands[i] = id
		} else {
			attrs = append(attrs, shapes.Attr{Name: arg.Name, Value: value})
		}
	}
	call.Attrs = append(attrs, call.Attrs...)
	m.program.Ops = append(m.program.Ops, call)
	return m.program
}

// entries returns the manifest's entry for each operator and variant.
func entries(tb testing.TB) map[string]*manifest.Op {
	tb.Helper()
	file, err := manifest.Read("ops.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	all := map[string]*manifest.Op{}
	for _, op := range file.Ops {
		for _, name := range op.Variants() {
			all[name] = op
		}
	}
	return all
}

// absurdity returns a function that fails the test if a rule panics on the program that a seed makes.
func absurdity(tb testing.TB) (names []string, try func(t *testing.T, name string, seed uint64)) {
	tb.Helper()
	all, examples := entries(tb), map[string][]*shapes.Program{}
	for _, dir := range []string{kernelsDir, fixturesDir} {
		files := families(tb, dir)
		for _, family := range slices.Sorted(maps.Keys(files)) {
			for _, f := range files[family] {
				name := f.Program.Ops[len(f.Program.Ops)-1].Name
				examples[name] = append(examples[name], f.Program)
			}
		}
	}
	return slices.Sorted(maps.Keys(all)), func(t *testing.T, name string, seed uint64) {
		t.Helper()
		var example *shapes.Program
		if n := uint64(len(examples[name])); n > 0 && seed%4 > 0 {
			example = examples[name][seed/4%n]
		}
		program := mangle(seed, name, all[name], example)
		result := shapes.Infer(program, ops.Paddle(), shapes.Options{Device: shapes.Device(seed % 2)})
		if p := result.Problem; p != nil && p.Kind == shapes.RuleFault {
			var values []string
			for id := 1; id < len(program.Values); id++ {
				values = append(values, fmt.Sprintf("%%%d: %v", id, result.Value(shapes.ValueID(id))))
			}
			t.Fatalf("seed %d: %s\noperands %v, attributes %v\n%s", seed, p.Message, p.Op.Operands, p.Op.Attrs, strings.Join(values, "\n"))
		}
	}
}

func TestAbsurdArguments(t *testing.T) {
	names, try := absurdity(t)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(200) {
				try(t, name, seed)
			}
		})
	}
}

func FuzzRules(f *testing.F) {
	names, try := absurdity(f)
	f.Add(uint16(0), uint64(0))
	f.Fuzz(func(t *testing.T, operator uint16, seed uint64) { try(t, names[int(operator)%len(names)], seed) })
}
