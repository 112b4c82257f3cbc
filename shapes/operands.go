package shapes

import "github.com/opvet/opvet/shapes/sym"

// argument finds the named argument, as a literal or as an operand. It may be neither.
func (c *Ctx) argument(name string) (literal any, id ValueID) {
	if literal = c.op.Attr(name); literal != nil {
		if id, ok := literal.(ValueID); ok {
			return nil, id
		}
		return literal, Absent
	}
	position := 0
	for _, earlier := range c.operator.Operands {
		switch {
		case position == len(c.op.Operands):
			return nil, Absent
		case earlier == name:
			return nil, c.op.Operands[position]
		case c.op.Attr(earlier) == nil:
			position++
		}
	}
	return nil, Absent
}

// Value returns the named operand, of whatever kind.
func (c *Ctx) Value(name string) Value {
	literal, id := c.argument(name)
	if literal != nil {
		panic(invalid("needs a tensor for %s, not %v", name, literal))
	}
	return c.run.read(id)
}

func (c *Ctx) ofKind(name string, v Value, kind Kind) Value {
	switch {
	case v.kind == kind:
	case v.kind == KindAbsent:
		panic(invalid("lacks the operand %s", name))
	case v.kind == KindTensor && !v.tensor.ranked:
		panic(stop{unknown: "nothing is known of the operand " + name, unranked: true})
	default:
		panic(invalid("needs %s for %s, not %v", [...]string{KindTensor: "a tensor", KindList: "a list", KindArray: "an array"}[kind], name, v))
	}
	return v
}

// Tensor returns the named operand.
func (c *Ctx) Tensor(name string) Tensor { return c.ofKind(name, c.Value(name), KindTensor).tensor }

// Optional returns the named operand, or nil if it is absent.
func (c *Ctx) Optional(name string) *Tensor {
	v := c.Value(name)
	if v.kind == KindAbsent {
		return nil
	}
	return new(c.ofKind(name, v, KindTensor).tensor)
}

// List returns the tensors of the named operand, or nil if it is absent. They must not be changed.
func (c *Ctx) List(name string) []Tensor {
	v := c.Value(name)
	if v.kind == KindAbsent {
		return nil
	}
	return c.ofKind(name, v, KindList).group.Items
}

// Array returns the named operand.
func (c *Ctx) Array(name string) Array { return *c.ofKind(name, c.Value(name), KindArray).group }

// Arrays returns the named operand, a list of arrays.
func (c *Ctx) Arrays(name string) []Array {
	arrays := c.ofKind(name, c.Value(name), KindList).group.arrays
	if arrays == nil {
		c.GiveUp("the list's arrays are unknown")
	}
	return arrays
}

// Elements returns those of a small tensor, known or not. It gives up if their number is unknown.
func (c *Ctx) Elements(t Tensor) []Number {
	if t.elements != nil {
		return t.elements
	}
	n, ok := t.Count()
	if !ok {
		c.GiveUp("an operand's length is not a small constant")
	}
	return make([]Number, n)
}

// IntsOf returns the elements of the tensors, end to end, as [Ctx.IntOf] does.
func (c *Ctx) IntsOf(tensors ...Tensor) []sym.Expr {
	ints := make([]sym.Expr, 0, 4)
	for _, t := range tensors {
		for _, n := range c.Elements(t) {
			ints = append(ints, c.IntOf(n))
		}
	}
	return ints
}

// tensors returns a list's tensors, or the one tensor.
func (v Value) tensors() []Tensor {
	if v.group != nil {
		return v.group.Items
	}
	return []Tensor{v.tensor}
}
