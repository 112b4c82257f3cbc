package shapes

import (
	"maps"
	"slices"

	"github.com/opvet/opvet/shapes/sym"
)

// Device is where a program runs. A few kernels size their results differently on each.
type Device uint8

// The devices.
const (
	CPU Device = iota
	GPU
)

// Options adjust inference.
type Options struct {
	// Inputs names or fixes the sizes of inputs. Each size is a number, the name of a symbol,
	// or "" to keep what the program declares. Sizes of one name are one size.
	Inputs map[string][]string
	Device Device
}

// Infer works out the shape of every value of a program, and what its inputs must satisfy.
// The ops package has a registry of Paddle's operators.
func Infer(program *Program, registry Registry, options Options) *Result {
	r := newRun(program, registry, options)
	r.runProgram()
	if r.Problem != nil && r.Problem.Kind == Contradiction {
		r.Problem.Conflict = r.conflict()
	}
	r.finish()
	return r.Result
}

// A run is the state of one inference.
type run struct {
	*Result
	registry  Registry
	operators map[string]*Operator // those met so far
	options   Options
	space     *sym.Space
	ctx       Ctx
	store
	needs   []Need
	assumed map[sym.Expr]sym.Cond // sizes taken to be positive, that no operation has yet required to be
	heeded  map[*Op]bool          // if not nil, the only operations whose needs count
	budget  budget
}

func newRun(program *Program, registry Registry, options Options) *run {
	n := max(len(program.Values), 1)
	r := &run{
		Result: &Result{
			Program: program, values: make([]Value, n),
			symbols: map[string]sym.Expr{}, origins: map[sym.Expr]Origin{},
		},
		registry: registry, operators: map[string]*Operator{}, options: options, space: sym.NewSpace(),
		assumed: map[sym.Expr]sym.Cond{},
		store:   store{places: make([]place, n)},
		budget:  budget{end: spareSteps},
	}
	r.ctx.run = r
	return r
}

func (r *run) runProgram() {
	r.Problem = r.attempt(func() {
		r.checkInputNames()
		r.runOps(r.Program.Ops)
		for _, need := range r.needs {
			if r.ctx.op = need.Op; !r.space.Recheck(need.cond) {
				panic(contradiction("%s", need.String()))
			}
		}
		r.assumeLoopsRun()
	})
}

func (r *run) finish() {
	for _, id := range slices.Sorted(maps.Keys(r.acrossPasses)) { // unknowns are numbered as they are made
		r.values[id] = r.instance(r.places[id].op, "it changes from one pass of the loop to the next", r.acrossPasses[id])
	}
	// Where the last simplification overflows, the longer form is as right.
	_ = sym.Catch(func() {
		for id := range r.values {
			if v := &r.values[id]; v.group != nil {
				*v = v.mapSizes(sym.Expr.Tidy)
			} else {
				v.tensor = v.tensor.mapSizes(sym.Expr.Tidy)
			}
		}
	})
	r.summarize()
}

func (r *run) unknown(op *Op, why string, limits ...sym.Expr) sym.Expr {
	e := r.space.Unknown(limits...)
	if _, known := r.origins[e]; !known && e.HasUnknown() {
		r.origins[e] = Origin{Op: op, Why: why, serial: len(r.origins)}
	}
	return e
}

// instance gives v a new unknown for each size that Varies.
func (r *run) instance(op *Op, why string, v Value) Value {
	fresh := func(e sym.Expr) sym.Expr {
		if e == Varies() {
			return r.unknown(op, why, sym.Int(0))
		}
		return e
	}
	return v.mapTensors(func(t Tensor) Tensor {
		t.shape = changed(t.shape, fresh)
		return t
	}, fresh)
}
