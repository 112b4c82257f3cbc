package shapes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// maxRank is the most axes that a tensor of Paddle's has.
const maxRank = 9

// attempt runs f, and returns the problem that stopped it.
func (r *run) attempt(f func()) (problem *Problem) {
	defer func() {
		recovered := recover()
		if recovered == nil {
			return
		}
		problem = new(asStop(recovered).problem)
		if op := r.ctx.op; problem.Op == nil && op != nil {
			problem.Op, problem.Message = op, op.Name+" "+problem.Message
		}
	}()
	f()
	return nil
}

func asStop(recovered any) stop {
	switch e := recovered.(type) {
	case stop:
		return e
	case sym.Error:
		if errors.Is(e, sym.ErrTooLarge) {
			return invalid("is past a limit: %v", e)
		}
		return contradiction("cannot run: %v", e)
	}
	return stop{problem: Problem{Kind: RuleFault, Message: fmt.Sprintf("has a faulty rule: %v", recovered)}}
}

func (r *run) runOps(ops []Op) {
	for i := range ops {
		op := &ops[i]
		r.ctx.op = op
		if r.loops > 0 {
			r.budget.step()
		}
		switch op.Name {
		case OpParameter:
			r.setResults(op, r.declared(op, nil))
		case OpCombine:
			r.setResults(op, r.combine(op.Operands))
		case OpSplit:
			r.split(op)
		case opSlice:
			r.slice(op)
		case OpYield, opShadowOutput, opSetParameter:
		default:
			r.apply(op)
		}
	}
}

const (
	opSlice        = "builtin.slice"
	opShadowOutput = "builtin.shadow_output"
	opSetParameter = "builtin.set_parameter"
)

// combine makes a list of the values, which are tensors or else all arrays.
func (r *run) combine(ids []ValueID) Value {
	list := ListValue(each.Of(ids, func(id ValueID) Tensor { return r.read(id).tensor }))
	if len(ids) > 0 && r.values[ids[0]].kind == KindArray {
		list.group.arrays = each.Of(r.readAll(ids), Value.Array)
	}
	return list
}

// items returns the tensors of op's one operand, if it is known to be a list.
func (r *run) items(op *Op) ([]Tensor, bool) {
	if len(op.Operands) != 1 {
		panic(invalid("needs one operand, not %d", len(op.Operands)))
	}
	v := r.read(op.Operands[0])
	if v.kind != KindList {
		r.giveUp(op, stop{unknown: "the list's length is unknown", unranked: true})
	}
	return v.Items(), v.kind == KindList
}

func (r *run) split(op *Op) {
	if items, ok := r.items(op); ok {
		if len(items) != len(op.Results) {
			panic(contradiction("needs a list of %d, not of %d", len(op.Results), len(items)))
		}
		r.setResults(op, each.Of(items, TensorValue)...)
	}
}

func (r *run) slice(op *Op) {
	if items, ok := r.items(op); ok {
		index, ok := op.Attr("index").(int)
		if !ok || index < 0 || index >= len(items) {
			panic(invalid("needs an index below %d, not %v", len(items), op.Attr("index")))
		}
		r.setResults(op, TensorValue(items[index]))
	}
}

func (r *run) apply(op *Op) {
	operator, seen := r.operators[op.Name]
	if !seen {
		operator = r.registry(op.Name)
		if r.operators[op.Name] = operator; operator == nil {
			r.Unsupported = append(r.Unsupported, op)
		}
	}
	if operator == nil {
		r.skip(op)
		return
	}
	if r.Program.Strict && op.Blocks == nil {
		checkArguments(op, operator)
	}
	r.setResults(op, r.byRanks(op, operator, maxTests)...)
	for _, w := range operator.Writes {
		if _, id := r.ctx.argument(w.Operand); id != Absent {
			r.overwrite(id, op, w.Result)
		}
	}
}

// runRule returns op's results, in a slice that the next rule reuses.
func (r *run) runRule(op *Op, operator *Operator) []Value {
	c := &r.ctx
	c.operator, c.results = operator, c.results[:0]
	if why, ok := c.callRule(); !ok {
		return r.blanks(op, why)
	}
	r.checkResults(op, c.results)
	return c.results
}

// overwrite makes an operand one with a result of op, or else forgets its contents.
func (r *run) overwrite(id ValueID, op *Op, result int) {
	shared := r.cellOf(id)
	if result >= len(op.Results) || op.Results[result] == Absent || r.keepsOwnType(id, op, result) {
		r.write(shared, shared.mapTensors(Tensor.Like, sym.Expr.Simplified))
		return
	}
	r.places[op.Results[result]].cell = shared
	r.write(shared, r.values[op.Results[result]])
}

// keepsOwnType reports whether an operand that op writes may differ from the result in shape or element type.
// Paddle's executor shares only the memory of the two, but for arrays and the operators that assign.
func (r *run) keepsOwnType(operand ValueID, op *Op, result int) bool {
	if r.stored(operand).kind != KindTensor || op.Name == "assign_out_" || op.Name == "assign_value_" {
		return false
	}
	before, after := r.read(operand).tensor, r.read(op.Results[result]).tensor
	return !before.ranked || !after.ranked || before.dtype != after.dtype || !slices.Equal(before.shape, after.shape)
}

func (c *Ctx) callRule() (gaveUp stop, ok bool) {
	defer func() {
		if ok {
			return
		}
		if gaveUp = asStop(recover()); gaveUp.unknown == "" {
			panic(gaveUp)
		}
	}()
	c.operator.Rule(c)
	return stop{}, true
}

func checkArguments(op *Op, operator *Operator) {
	room := len(operator.Operands)
	for _, attr := range op.Attrs {
		switch {
		case slices.Contains(operator.Operands, attr.Name):
			room--
		case !slices.Contains(operator.Attrs, attr.Name):
			panic(invalid("has no argument %s; it has %s", attr.Name, strings.Join(slices.Concat(operator.Operands, operator.Attrs), ", ")))
		}
	}
	if len(op.Operands) > room {
		panic(invalid("has too many operands; it takes %s", strings.Join(operator.Operands, ", ")))
	}
}

// checkResults requires what holds of every tensor, so that no rule need say it.
func (r *run) checkResults(op *Op, results []Value) {
	// A fixture names a result even for an operator that has none.
	if r.Program.Strict && len(op.Results) > max(len(results), 1) {
		panic(invalid("has %d results, not %d", len(results), len(op.Results)))
	}
	check := func(t *Tensor) {
		if len(t.shape) > maxRank {
			panic(contradiction("gives rank %d, and the most is %d", len(t.shape), maxRank))
		}
		for _, size := range t.shape {
			if n, ok := size.Const(); !ok || n < 0 {
				r.ctx.AtLeast(size, sym.Int(0))
			}
		}
	}
	for i := range results {
		r.budget.hold(&results[i])
		check(&results[i].tensor)
		if group := results[i].group; group != nil {
			for j := range group.Items {
				check(&group.Items[j])
			}
		}
	}
}

// setResults defines op's results. Those past the ones given, such as
// the xshape that old programs have, are unknown.
func (r *run) setResults(op *Op, results ...Value) {
	for i, id := range op.Results {
		v := TensorValue(Tensor{})
		if i < len(results) {
			v = results[i]
		}
		if v.kind == KindTensor && v.tensor.dtype == UnknownDType && id != Absent {
			if declared := r.Program.Values[id].Type; declared != nil {
				v.tensor.dtype = declared.DType
			}
		}
		r.define(op, id, v)
	}
}

// skip passes over an operation that has no rule.
func (r *run) skip(op *Op) {
	why := stop{unknown: "the operator has no rule"}
	r.giveUp(op, why)
	if strings.HasSuffix(op.Name, "_") && len(op.Operands) > 0 && op.Operands[0] != Absent {
		r.write(r.cellOf(op.Operands[0]), r.blank(op, r.Program.Values[op.Operands[0]].Type, why))
	}
}

func (r *run) giveUp(op *Op, why stop) { r.setResults(op, r.blanks(op, why)...) }

func (r *run) blanks(op *Op, why stop) []Value {
	return each.Of(op.Results, func(id ValueID) Value { return r.blank(op, r.Program.Values[id].Type, why) })
}

// blank returns a value of the declared kind, rank and element type, with every size unknown.
func (r *run) blank(op *Op, declared *Type, why stop) Value {
	switch {
	case declared == nil:
		return TensorValue(Tensor{})
	case declared.Kind == KindAbsent:
		return Value{}
	case declared.Kind == KindList:
		return ListValue(each.Of(declared.Items, func(item *Type) Tensor { return r.blank(op, item, why).tensor }))
	case declared.Kind == KindArray:
		return ArrayValue(Array{Len: r.unknown(op, why.unknown, sym.Int(0)), Each: Unranked(declared.DType)})
	case declared.Unranked || why.unranked:
		return TensorValue(Unranked(declared.DType))
	}
	return TensorValue(NewTensor(declared.DType, each.Of(declared.Sizes, func(int) sym.Expr { return r.unknown(op, why.unknown, sym.Int(0)) })...))
}
