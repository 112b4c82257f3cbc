package shapes

import (
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// The methods here return the named attribute, which may also arrive as an operand. Their last parameter
// is the default, if there is one. Those that return constants give up on an operand that is not one.

func orDefault[T any](name string, defaults []T) T {
	if len(defaults) == 0 {
		panic(invalid("lacks the attribute %s", name))
	}
	return defaults[0]
}

func mistyped(name, want string, literal any) stop {
	return invalid("needs %s for %s, not %#v", want, name, literal)
}

func literalNumber(literal any) (Number, bool) {
	switch v := literal.(type) {
	case int:
		return Integer(sym.Int(v)), true
	case float64:
		return Float(v), true
	case bool:
		return Integer(sym.Bool(v).Flag()), true
	}
	return Number{}, false
}

func (c *Ctx) number(name string) (n Number, given bool) {
	literal, id := c.argument(name)
	if n, ok := literalNumber(literal); ok || literal == nil && id == Absent {
		return n, ok
	}
	if literal != nil {
		panic(mistyped(name, "a number", literal))
	}
	tensors := c.run.read(id).tensors()
	if count, ok := countAll(tensors); ok && count != 1 {
		c.Fail("needs one element for %s, not %d", name, count)
	}
	if len(tensors) == 1 && tensors[0].elements != nil {
		n = tensors[0].elements[0]
	}
	return n, true
}

// countAll returns how many elements the tensors have, if each has a small constant number.
func countAll(tensors []Tensor) (total int, ok bool) {
	for _, t := range tensors {
		n, ok := t.Count()
		if !ok {
			return 0, false
		}
		total += n
	}
	return total, true
}

// Number returns a scalar, which may be unknown.
func (c *Ctx) Number(name string, def ...float64) Number {
	if n, given := c.number(name); given {
		return n
	}
	return Float(orDefault(name, def))
}

// Size returns an integer scalar, as [Ctx.IntOf] does.
func (c *Ctx) Size(name string, def ...float64) sym.Expr { return c.IntOf(c.Number(name, def...)) }

// Int returns an integer constant.
func (c *Ctx) Int(name string, def ...int) int {
	n, given := c.number(name)
	if !given {
		return orDefault(name, def)
	}
	return c.constInt(name, n)
}

func (c *Ctx) constInt(name string, n Number) int {
	if n.isFloat {
		panic(mistyped(name, "an integer", n.float))
	}
	return c.Const(c.IntOf(n))
}

// Float returns a constant.
func (c *Ctx) Float(name string, def ...float64) float64 {
	if f, ok := c.op.Attr(name).(float64); ok {
		return f
	}
	return c.constFloat(c.Number(name, def...))
}

func (c *Ctx) constFloat(n Number) float64 {
	f, ok := n.Float()
	if !ok {
		c.GiveUp("an argument is not a constant")
	}
	return f
}

// Bool returns a boolean.
func (c *Ctx) Bool(name string, def ...bool) bool {
	if b, ok := c.op.Attr(name).(bool); ok {
		return b
	}
	if n, given := c.number(name); given {
		return c.constInt(name, n) != 0
	}
	return orDefault(name, def)
}

// Text returns a string.
func (c *Ctx) Text(name string, def ...string) string {
	switch v := c.op.Attr(name).(type) {
	case nil:
		return orDefault(name, def)
	case string:
		return v
	default:
		panic(mistyped(name, "a string", v))
	}
}

// DType returns an element type.
func (c *Ctx) DType(name string, def ...DType) DType {
	literal := c.op.Attr(name)
	switch v := literal.(type) {
	case nil:
		return orDefault(name, def)
	case DType:
		return v
	case string:
		if dtype, ok := ParseDType(v); ok {
			return dtype
		}
	}
	panic(mistyped(name, "an element type", literal))
}

// Numbers returns a list of scalars, some of which may be unknown.
func (c *Ctx) Numbers(name string, def ...[]float64) []Number {
	literal, id := c.argument(name)
	switch v := literal.(type) {
	case nil:
	case []int:
		return each.Of(v, func(n int) Number { return Integer(sym.Int(n)) })
	case []float64:
		return each.Of(v, Float)
	case []bool:
		return each.Of(v, func(b bool) Number { return Integer(sym.Bool(b).Flag()) })
	default:
		if n, ok := literalNumber(v); ok {
			return []Number{n}
		}
		if texts, ok := v.([]string); !ok || len(texts) > 0 {
			panic(mistyped(name, "a list of numbers", v))
		}
		return nil
	}
	if id == Absent {
		return each.Of(orDefault(name, def), Float)
	}
	v := c.run.read(id)
	if v.group == nil {
		return c.Elements(v.tensor)
	}
	numbers := make([]Number, 0, len(v.group.Items))
	for _, t := range v.group.Items {
		elements := c.Elements(t)
		if len(v.group.Items) > 1 && len(elements) > 1 {
			elements = elements[:1] // of several tensors, Paddle reads one element each
		}
		numbers = append(numbers, elements...)
	}
	return numbers
}

// Sizes returns a list of integers, as [Ctx.IntOf] does. The caller may change it.
func (c *Ctx) Sizes(name string, def ...[]float64) []sym.Expr {
	if ints, ok := c.op.Attr(name).([]int); ok {
		return each.Of(ints, sym.Int)
	}
	return each.Of(c.Numbers(name, def...), c.IntOf)
}

// Ints returns a list of integer constants, which must not be changed.
func (c *Ctx) Ints(name string, def ...[]float64) []int {
	if ints, ok := c.op.Attr(name).([]int); ok {
		return ints[:len(ints):len(ints)]
	}
	return each.Of(c.Numbers(name, def...), func(n Number) int { return c.constInt(name, n) })
}

// Floats returns a list of constants, which must not be changed.
func (c *Ctx) Floats(name string, def ...[]float64) []float64 {
	if floats, ok := c.op.Attr(name).([]float64); ok {
		return floats[:len(floats):len(floats)]
	}
	return each.Of(c.Numbers(name, def...), c.constFloat)
}
