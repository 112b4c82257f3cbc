package shapes

// An Operator is a rule with the names of its arguments.
type Operator struct {
	// Operands names the operands in order, and after them the attributes that may arrive as operands.
	// An argument that an operation has as an attribute takes no place among its operands.
	Operands []string
	// Attrs names the other attributes.
	Attrs []string
	// Writes says which results are operands that were changed in place.
	Writes []Write
	// Rule reads its arguments from c, states its requirements and sets every result.
	Rule func(c *Ctx)
}

// A Write says that a result, by its index, is the named operand changed in place.
type Write struct {
	Result  int
	Operand string
}

// A Registry returns the operator of a name, or nil. It may be called from many goroutines.
type Registry func(name string) *Operator

// With returns a registry in which name stands for op, and other names for what they do in r.
func (r Registry) With(name string, op *Operator) Registry {
	return func(wanted string) *Operator {
		if wanted == name {
			return op
		}
		return r(wanted)
	}
}
