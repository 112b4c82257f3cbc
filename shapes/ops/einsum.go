package ops

import (
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() { register("einsum", einsum) }

// einsum takes an equation such as "ij,jk->ik". Paddle's front end has by then spelled out each
// ellipsis and paired up the operands. The sizes that share a label broadcast.
func einsum(c *shapes.Ctx, x []shapes.Tensor, equation string) (out shapes.Tensor, innerCache, xshape []shapes.Tensor) {
	left, result, ok := strings.Cut(equation, "->")
	c.Check(ok, `needs an equation with "->"`)
	terms := strings.Split(left, ",")
	c.Check(len(x) == 1 || len(x) == 2, "needs 1 or 2 tensors")
	if len(terms) != len(x) {
		c.Fail("has an equation for %d tensors, not %d", len(terms), len(x))
	}
	var sizes ['z' - 'a' + 1]sym.Expr
	for i := range sizes {
		sizes[i] = one
	}
	sizeOf := func(label byte) *sym.Expr {
		c.Check('a' <= label && label <= 'z', "needs labels from a to z")
		return &sizes[label-'a']
	}
	for i, term := range terms {
		c.Rank(x[i], len(term))
		for axis, label := range []byte(term) {
			size := x[i].Dim(axis)
			if first := strings.IndexByte(term, label); first < axis {
				c.Equal(x[i].Dim(first), size) // a diagonal
			}
			*sizeOf(label) = c.Broadcast(*sizeOf(label), size)
		}
	}
	shape := each([]byte(result), func(label byte) sym.Expr {
		c.Check(strings.IndexByte(left, label) >= 0, "needs each label of the result to be on an operand")
		return *sizeOf(label)
	})
	unset := make([]shapes.Tensor, len(x))
	return x[0].WithShape(shape...), unset, unset
}
