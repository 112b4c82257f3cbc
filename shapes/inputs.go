package shapes

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// Input returns the operation's result as an input of the program: of its
// declared type, with a symbol for each dynamic size.
func (c *Ctx) Input(name string) Value {
	r, op := c.run, c.op
	given := r.options.Inputs[name]
	v := r.declared(op, func(t *Type, axis int) sym.Expr {
		switch {
		case axis < len(given) && given[axis] != "":
			return r.sizeNamed(given[axis])
		case axis < len(t.Symbols) && t.Symbols[axis] != "":
			return r.sizeNamed(t.Symbols[axis])
		case t.Sizes[axis] >= 0:
			return sym.Int(t.Sizes[axis])
		}
		return r.newSymbol(name + "_" + strconv.Itoa(axis))
	})
	if v.kind != KindTensor || r.loops > 0 {
		return v
	}
	declared := r.Program.Values[op.Results[0]].Type
	if given != nil && !v.tensor.ranked {
		v.tensor = NewTensor(v.tensor.dtype, each.Of(given, r.sizeNamed)...)
	}
	r.Inputs = append(r.Inputs, Input{Name: name, Value: op.Results[0], Tensor: v.tensor})
	if given != nil && len(given) != len(v.tensor.shape) {
		panic(invalid("%s has rank %d, but %d sizes are given for it", name, len(v.tensor.shape), len(given)))
	}
	for axis, size := range declared.Sizes {
		if size >= 0 {
			c.Equal(v.tensor.shape[axis], sym.Int(size))
		} else if axis < len(declared.Symbols) && declared.Symbols[axis] != "" {
			r.nameAlso(declared.Symbols[axis], v.tensor.shape[axis])
		}
	}
	return v
}

// nameAlso holds the sizes that a program gives one name to one size, whatever the options call them.
func (r *run) nameAlso(name string, size sym.Expr) {
	if named, ok := r.symbols[name]; ok {
		r.ctx.Equal(named, size)
	} else {
		r.symbols[name] = size
	}
}

func (r *run) sizeNamed(name string) sym.Expr {
	if n, err := strconv.ParseUint(name, 10, 63); err == nil {
		return sym.Int(int64(n)) //nolint:gosec // it has 63 bits
	}
	if e, ok := r.symbols[name]; ok && name != "" {
		return e
	}
	r.symbols[name] = r.newSymbol(name)
	return r.symbols[name]
}

func (r *run) newSymbol(name string) sym.Expr {
	e := r.space.Symbol(name)
	printed, _ := e.Name()
	if _, taken := r.symbols[printed]; !taken {
		r.symbols[printed] = e
	}
	return e
}

// declared returns op's one result as its file declares it. If size is nil, dynamic sizes are unknown.
func (r *run) declared(op *Op, size func(t *Type, axis int) sym.Expr) Value {
	if len(op.Results) != 1 || op.Results[0] == Absent || r.Program.Values[op.Results[0]].Type == nil {
		panic(invalid("needs one result, of a declared type"))
	}
	const why = "the file declares no size for it"
	t := r.Program.Values[op.Results[0]].Type
	if t.Kind != KindTensor || t.Unranked {
		return r.blank(op, t, stop{unknown: why})
	}
	shape := make([]sym.Expr, len(t.Sizes))
	for axis, n := range t.Sizes {
		switch {
		case size != nil:
			shape[axis] = size(t, axis)
		case n >= 0:
			shape[axis] = sym.Int(n)
		default:
			shape[axis] = r.unknown(op, why, sym.Int(0))
		}
	}
	tensor := NewTensor(t.DType, shape...)
	if t.Contents != nil {
		tensor = tensor.WithContents(each.Of(t.Contents, Float))
	}
	return TensorValue(tensor)
}

func (r *run) checkInputNames() {
	if len(r.options.Inputs) == 0 {
		return
	}
	var names []string
	for i := range r.Program.Ops {
		op := &r.Program.Ops[i]
		if name, ok := op.Attr("name").(string); ok && len(op.Operands) == 0 && op.Name != OpParameter {
			names = append(names, name)
		}
	}
	unused := maps.Clone(r.options.Inputs)
	for _, name := range names {
		delete(unused, name)
	}
	if len(unused) > 0 {
		panic(invalid("the program has no input %q; it has %s", slices.Min(slices.Collect(maps.Keys(unused))), strings.Join(names, ", ")))
	}
}
