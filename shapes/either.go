package shapes

import (
	"slices"

	"github.com/opvet/opvet/shapes/sym"
)

// An either is a tensor whose rank a condition chooses: what a squeeze gives, or a
// variable that holds a placeholder until the first pass of a loop.
type either struct {
	test            sym.Cond
	then, otherwise Tensor
	depth           int
}

// maxTests is the most conditions that are followed at once. Each doubles the work of an operation.
const maxTests = 3

// Either returns the tensor that is then where cond holds, and otherwise the other. Its rank is unknown
// for as long as cond is undecided, and the rule of an operation that takes it is run on each.
func Either(cond sym.Cond, then, otherwise Tensor) Tensor {
	switch {
	case cond.IsTrue():
		return then
	case cond.IsFalse():
		return otherwise
	}
	t := Unranked(then.dtype)
	if then.dtype != otherwise.dtype {
		t.dtype = UnknownDType
	}
	if depth := 1 + max(then.tests(), otherwise.tests()); depth <= maxTests && (then.hasRanks() || otherwise.hasRanks()) {
		t.either = &either{cond, then, otherwise, depth}
	}
	return t
}

// Cases returns what t was made of by [Either], if its condition is still undecided.
func (t Tensor) Cases() (cond sym.Cond, then, otherwise Tensor, ok bool) {
	if t.either == nil {
		return cond, then, otherwise, false
	}
	return t.either.test, t.either.then, t.either.otherwise, true
}

func (t Tensor) hasRanks() bool { return t.ranked || t.either != nil }

func (t Tensor) tests() int {
	if t.either == nil {
		return 0
	}
	return t.either.depth
}

func (e *either) equal(f *either) bool {
	return e == f || e != nil && f != nil && e.test == f.test && e.then.equal(f.then) && e.otherwise.equal(f.otherwise)
}

func (e *either) mapSizes(f func(sym.Expr) sym.Expr) Tensor {
	return Either(e.test.Simplified(), e.then.mapSizes(f), e.otherwise.mapSizes(f))
}

// undecidedRank returns a condition that chooses the rank of one of op's operands.
func (r *run) undecidedRank(op *Op) (sym.Cond, bool) {
	isEither := func(t Tensor) bool { return t.either != nil }
	for _, id := range op.Operands {
		if v := r.stored(id); v.tensor.either == nil && (v.kind != KindList || !slices.ContainsFunc(v.group.Items, isEither)) {
			continue
		}
		tensors := r.read(id).tensors()
		if i := slices.IndexFunc(tensors, isEither); i >= 0 {
			return tensors[i].either.test, true
		}
	}
	return sym.Cond{}, false
}

// byRanks runs the rule on each rank that the operands may have, and merges what it gives.
func (r *run) byRanks(op *Op, operator *Operator, tests int) []Value {
	if tests > 0 && op.Blocks == nil {
		if cond, ok := r.undecidedRank(op); ok {
			arm := func() []Value {
				results := make([]Value, len(op.Results))
				for i := copy(results, r.byRanks(op, operator, tests-1)); i < len(results); i++ {
					results[i] = TensorValue(Tensor{})
				}
				return results
			}
			return r.branch(op, cond, arm, arm)
		}
	}
	return r.runRule(op, operator)
}
