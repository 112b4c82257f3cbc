package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// vectors requires each operand that is given to be a vector of this length.
func vectors(c *shapes.Ctx, length sym.Expr, operands ...*shapes.Tensor) {
	for _, operand := range operands {
		if operand != nil {
			c.Shape(*operand, length)
		}
	}
}

// readsFrom requires each operand that is given to have the elements that a kernel reads without a check.
func readsFrom(c *shapes.Ctx, count sym.Expr, operands ...*shapes.Tensor) {
	for _, operand := range operands {
		if operand != nil && operand.Ranked() {
			c.AtLeast(operand.Size(), count)
		}
	}
}

// startsWith requires x's first axes to have this shape. Kernels that compare only those accept more.
func startsWith(c *shapes.Ctx, x shapes.Tensor, shape ...sym.Expr) {
	if x.Ranked() {
		c.MinRank(x, len(shape))
		c.Shape(x.WithShape(x.Shape()[:len(shape)]...), shape...)
		c.Positive(x.Shape()[len(shape):]...)
	}
}

// likeIfGiven returns a result that is like an optional operand, and unset without it.
func likeIfGiven(operand *shapes.Tensor) shapes.Tensor {
	if operand == nil {
		return shapes.Tensor{}
	}
	return operand.Like()
}

// oneOf requires an attribute to have one of these values.
func oneOf(c *shapes.Ctx, name, value string, values ...string) {
	if !slices.Contains(values, value) {
		c.Fail("knows no %s %q", name, value)
	}
}

// listOf requires an attribute to have this many items.
func listOf[T any](c *shapes.Ctx, name string, items []T, count int) {
	if len(items) != count {
		c.Fail("needs %d values in %s, not %d", count, name, len(items))
	}
}

// positives requires an attribute to have this many items, each above 0.
func positives(c *shapes.Ctx, name string, items []int, count int) {
	listOf(c, name, items, count)
	for _, item := range items {
		if item <= 0 {
			c.Fail("needs positive %s, not %d", name, item)
		}
	}
}
