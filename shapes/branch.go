package shapes

import (
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// RunIf runs an operation whose first operand chooses between its two blocks, and sets its results.
func (c *Ctx) RunIf() {
	r, op := c.run, c.op
	if len(op.Operands) != 1 || len(op.Blocks) == 0 || len(op.Blocks) > 2 {
		panic(invalid("needs a condition and two blocks"))
	}
	operator := c.operator
	arm := func(i int) func() []Value {
		return func() []Value {
			if i == len(op.Blocks) {
				return r.runBlock(op, &Block{}, nil, len(op.Results))
			}
			return r.runBlock(op, &op.Blocks[i], nil, len(op.Results))
		}
	}
	results := r.branch(op, r.truth(op, r.read(op.Operands[0])), arm(0), arm(1))
	c.op, c.operator, c.results = op, operator, results
}

// RunBlock runs an operation that stands for its first block, and sets its results.
func (c *Ctx) RunBlock() {
	op, operator := c.op, c.operator
	if len(op.Blocks) == 0 {
		panic(invalid("needs a block"))
	}
	results := c.run.runBlock(op, &op.Blocks[0], nil, len(op.Results))
	c.op, c.operator, c.results = op, operator, results
}

// truth returns the condition that v is true. Where that depends on data, it is on a new unknown.
func (r *run) truth(op *Op, v Value) sym.Cond {
	if len(v.tensor.elements) == 1 {
		switch flag, ok := v.tensor.elements[0].Int(); {
		case ok && v.tensor.dtype == Bool:
			return sym.Ge(flag, sym.Int(1))
		case ok:
			return sym.Ne(flag, sym.Int(0))
		}
	}
	return sym.Ge(r.unknown(op, dependsOnData, sym.Int(0), sym.Int(1)), sym.Int(1))
}

// runBlock returns what a block yields, which must be so many values.
func (r *run) runBlock(op *Op, block *Block, args []Value, yields int) []Value {
	r.depth++
	defer func() { r.depth-- }()
	var yielded []ValueID
	if n := len(block.Ops); n > 0 && block.Ops[n-1].Name == OpYield {
		yielded = block.Ops[n-1].Operands
	}
	if r.ctx.op = op; len(args) != len(block.Args) || len(yielded) != yields {
		panic(invalid("needs a block that takes %d values and yields %d, not %d and %d", len(args), yields, len(block.Args), len(yielded)))
	}
	for i, id := range block.Args {
		r.define(op, id, args[i])
	}
	r.runOps(block.Ops)
	r.ctx.op = op
	return r.readAll(yielded)
}

// An outcome is what came of running something under a supposition.
type outcome struct {
	possible bool
	problem  *Problem
	results  []Value
	needs    []Need
	cells    []*cell // outer ones that it changed
	after    map[*cell]Value
}

// suppose runs f where cond holds, and then undoes all that it did.
func (r *run) suppose(op *Op, cond sym.Cond, f func() []Value) (o outcome) {
	needs, undo := len(r.needs), len(r.undo)
	r.scopes++
	o.after = map[*cell]Value{}
	r.space.Suppose(cond, func() {
		o.problem = r.attempt(func() {
			o.results = each.Of(f(), func(v Value) Value { return v.mapSizes(sym.Expr.Simplified) })
			for _, change := range r.undo[undo:] {
				if _, seen := o.after[change.cell]; !seen && change.cell.depth <= r.depth {
					o.cells = append(o.cells, change.cell)
					o.after[change.cell] = change.cell.mapSizes(sym.Expr.Simplified)
				}
			}
		})
		o.possible = o.problem == nil
	})
	r.scopes--
	for _, change := range slices.Backward(r.undo[undo:]) {
		change.cell.Value = change.before
	}
	o.needs = slices.Clone(r.needs[needs:])
	r.needs, r.undo, r.ctx.op = r.needs[:needs], r.undo[:undo], op
	if o.problem != nil && o.problem.Kind != Contradiction {
		panic(stop{problem: *o.problem})
	}
	return o
}

// state returns what the outcome leaves in a cell.
func (o *outcome) state(c *cell) Value {
	if v, ok := o.after[c]; ok {
		return v
	}
	return c.Value
}

// branch runs one function where cond holds and the other where it does not, and merges what they do.
func (r *run) branch(op *Op, cond sym.Cond, then, otherwise func() []Value) []Value {
	switch cond = cond.Simplified(); {
	case cond.IsTrue():
		return then()
	case cond.IsFalse():
		return otherwise()
	}
	a, b := r.suppose(op, cond, then), r.suppose(op, cond.Not(), otherwise)
	switch {
	case !a.possible && !b.possible && a.problem != nil:
		panic(stop{problem: *a.problem})
	case !b.possible:
		return r.take(op, cond, &a, b.problem)
	case !a.possible:
		return r.take(op, cond.Not(), &b, a.problem)
	}
	r.requireEither(cond, a.needs, b.needs)
	pick := picker(func(x, y sym.Expr) (sym.Expr, bool) {
		e := sym.Select(cond, x, y)
		return e, !e.HasUnknown() || e == x || e == y
	})
	merge := func(x, y Value) Value {
		merged := pick.values(x, y)
		if x.kind == KindTensor && y.kind == KindTensor && !merged.tensor.ranked {
			return TensorValue(Either(cond, x.tensor, y.tensor))
		}
		return r.instance(op, "tensor data chooses the branch", merged)
	}
	for _, c := range a.cells {
		r.write(c, merge(a.after[c], b.state(c)))
	}
	for _, c := range b.cells {
		if _, merged := a.after[c]; !merged {
			r.write(c, merge(c.Value, b.after[c]))
		}
	}
	return zip(a.results, b.results, merge)
}

// take follows the one branch that can run.
func (r *run) take(op *Op, cond sym.Cond, o *outcome, other *Problem) []Value {
	switch {
	case other == nil:
	case op.Blocks == nil:
		r.require(Need{Op: op, cond: cond, format: strings.TrimPrefix(other.Message, op.Name+" ")})
	default:
		r.require(Need{Op: op, cond: cond, format: "has a branch in which " + other.Message})
	}
	if !o.possible {
		panic(stop{problem: *o.problem})
	}
	for _, need := range o.needs {
		r.require(need)
	}
	for _, c := range o.cells {
		r.write(c, o.after[c])
	}
	return o.results
}

// maxEitherNeeds bounds the size of the condition that one branch or the other can run.
const maxEitherNeeds = 4

// requireEither requires the first needs where cond holds, and the second where it does not.
func (r *run) requireEither(cond sym.Cond, then, otherwise []Need) {
	both := map[sym.Cond]int{}
	for bit, needs := range [][]Need{then, otherwise} {
		for _, need := range needs {
			both[need.cond] |= 1 << bit
		}
	}
	guards := []sym.Cond{cond.Not(), cond}
	var own [2][]sym.Cond
	for side, needs := range [][]Need{then, otherwise} {
		for _, need := range needs {
			switch {
			case both[need.cond] == 3 || need.assumed:
			case !cond.HasUnknown():
				need.cond = sym.Or(guards[side], need.cond)
			default:
				if !need.cond.HasUnknown() && len(own[side]) < maxEitherNeeds {
					own[side] = append(own[side], need.cond)
				}
				continue
			}
			r.require(need)
		}
	}
	if len(own[0]) > 0 && len(own[1]) > 0 {
		r.require(Need{Op: r.ctx.op, cond: sym.Or(sym.And(own[0]...), sym.And(own[1]...)), format: "needs one of its branches to run"})
	}
}
