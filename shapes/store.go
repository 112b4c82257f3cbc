package shapes

import (
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// A store follows values that operations change in place, and those that loops make again.
type store struct {
	places []place
	depth  int32    // of the block being run
	scopes int      // that are open: see run.suppose
	undo   []change // since the outermost of them began
	loops  int      // that are being run
	trials int      // passes being run whose values and needs are not kept

	outerLoops   []*Op // that have been run, and are in no other
	acrossPasses map[ValueID]Value
}

type place struct {
	op    *Op   // that made it
	cell  *cell // nil until it is changed in place
	depth int32
}

// A cell is the present state of a value, shared by all the ids that stand for it.
type cell struct {
	Value
	depth int32
}

type change struct {
	cell   *cell
	before Value
}

// read returns a value as it is now, in the light of all that was required since it was made.
func (r *run) read(id ValueID) Value {
	if id == Absent {
		return Value{}
	}
	v := r.stored(id)
	if v.group != nil {
		return v.mapSizes(sym.Expr.Simplified)
	}
	return Value{tensor: v.tensor.mapSizes(sym.Expr.Simplified), kind: v.kind}
}

func (r *run) stored(id ValueID) *Value {
	if c := r.places[id].cell; c != nil {
		return &c.Value
	}
	return &r.values[id]
}

func (r *run) readAll(ids []ValueID) []Value { return each.Of(ids, r.read) }

func (r *run) define(op *Op, id ValueID, v Value) {
	if id == Absent {
		return
	}
	r.values[id], r.places[id] = v, place{op: op, depth: r.depth}
	if r.loops == 0 {
		return
	}
	if r.acrossPasses == nil {
		r.acrossPasses = map[ValueID]Value{}
	}
	if earlier, ok := r.acrossPasses[id]; ok {
		v = picker(pickCommon).values(earlier, v)
	}
	if r.trials == 0 {
		r.acrossPasses[id] = v
	}
}

func (r *run) cellOf(id ValueID) *cell {
	p := &r.places[id]
	if p.cell == nil {
		p.cell = &cell{r.values[id], p.depth}
	}
	return p.cell
}

func (r *run) write(c *cell, v Value) {
	if r.scopes > 0 {
		r.undo = append(r.undo, change{c, c.Value})
	}
	c.Value = v
}
