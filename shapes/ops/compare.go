package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/ops/internal/arith"
)

func init() {
	register("equal", equal)
	register("equal_", equal)
	register("not_equal", notEqual)
	register("not_equal_", notEqual)
	register("less_than", lessThan)
	register("less_than_", lessThan)
	register("less_equal", lessEqual)
	register("less_equal_", lessEqual)
	register("greater_than", greaterThan)
	register("greater_than_", greaterThan)
	register("greater_equal", greaterEqual)
	register("greater_equal_", greaterEqual)
	register("logical_and", logicalAnd)
	register("logical_and_", logicalAnd)
	register("logical_or", logicalOr)
	register("logical_or_", logicalOr)
	register("logical_xor", logicalXor)
	register("logical_xor_", logicalXor)
	register("logical_not", logicalNot)
	register("logical_not_", logicalNot)
	register("bitwise_and", bitwiseAnd)
	register("bitwise_and_", bitwiseAnd)
	register("bitwise_or", bitwiseOr)
	register("bitwise_or_", bitwiseOr)
	register("bitwise_xor", bitwiseXor)
	register("bitwise_xor_", bitwiseXor)
	register("bitwise_not", bitwiseNot)
	register("bitwise_not_", bitwiseNot)
	register("where", where)
	register("where_", where)
	register("isclose", isclose)
	register("accuracy_check", isclose)
	register("allclose", allclose)
	register("equal_all", equalAll)
	register("is_empty", isEmpty)
}

// comparison tests each pair of elements of two tensors that broadcast.
func comparison(c *shapes.Ctx, x, y shapes.Tensor, test arith.Binary) shapes.Tensor {
	return withCombined(broadcastPair(c, x, y, shapes.Bool), x, y, test)
}

func equal(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor { return comparison(c, x, y, arith.Equal) }

func notEqual(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return comparison(c, x, y, arith.NotEqual)
}

func lessThan(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return comparison(c, x, y, arith.Less)
}

func lessEqual(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return comparison(c, x, y, arith.LessEqual)
}

func greaterThan(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return withCombined(broadcastPair(c, x, y, shapes.Bool), y, x, arith.Less)
}

func greaterEqual(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return withCombined(broadcastPair(c, x, y, shapes.Bool), y, x, arith.LessEqual)
}

func logicalAnd(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return comparison(c, x, y, arith.And)
}

func logicalOr(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor { return comparison(c, x, y, arith.Or) }

func logicalXor(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return comparison(c, x, y, arith.Xor)
}

func logicalNot(x shapes.Tensor) shapes.Tensor {
	return applyUnary(cast(x, shapes.Bool), 0, arith.Not)
}

func bitwiseAnd(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.BitAnd, 0, 0)
}

func bitwiseOr(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.BitOr, 0, 0)
}

func bitwiseXor(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	return arithmetic(c, x, y, arith.BitXor, 0, 0)
}

func bitwiseNot(x shapes.Tensor) shapes.Tensor { return applyUnary(x, 0, arith.BitNot) }

// where chooses between tensors of the condition's shape. The kernel does not broadcast,
// and compares no sizes of 0. Unless x is the empty one, it then reads out of bounds.
func where(c *shapes.Ctx, condition, x, y shapes.Tensor) shapes.Tensor {
	for _, other := range []shapes.Tensor{condition, y} {
		if !x.Ranked() || !other.Ranked() {
			continue
		}
		c.Rank(other, x.Rank())
		for axis, size := range x.Shape() {
			c.UnlessEmpty(x.Shape()[axis:axis+1], func() { c.Equal(size, other.Dim(axis)) })
		}
	}
	count, ok := x.Count()
	if !ok || count == 0 || x.Contents() == nil && y.Contents() == nil {
		return x.Like()
	}
	elements := make([]shapes.Number, count)
	for i := range elements {
		elements[i] = arith.Select(spreadElement(condition, x, i), spreadElement(x, x, i), spreadElement(y, x, i))
	}
	return x.WithContents(elements)
}

func isclose(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor {
	c.SameShape(x, y)
	return predicate(x)
}

func allclose(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor { return toScalar(isclose(c, x, y)) }

// equalAll is false for tensors of different shapes.
func equalAll() shapes.Tensor { return shapes.NewTensor(shapes.Bool) }

func isEmpty(x shapes.Tensor) shapes.Tensor {
	out := shapes.NewTensor(shapes.Bool)
	if !x.Ranked() {
		return out
	}
	return filledWith(out, arith.Not(shapes.Bool, shapes.Integer(x.Size())))
}
