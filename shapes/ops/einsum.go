package ops

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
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
		diagonal := false
		for axis, label := range []byte(term) {
			repeats := strings.IndexByte(term, label) < axis
			c.Check(repeats || !diagonal, "cannot take a diagonal before the last new label of an operand")
			diagonal = repeats
			*sizeOf(label) = c.Broadcast(*sizeOf(label), x[i].Dim(axis))
		}
	}
	shape := each.Of([]byte(result), func(label byte) sym.Expr {
		c.Check(strings.IndexByte(left, label) >= 0, "needs each label of the result to be on an operand")
		return *sizeOf(label)
	})
	for i, term := range terms {
		innerCache = append(innerCache, x[i].WithShape(each.Of(cachedLabels(term, terms, result), func(label byte) sym.Expr {
			switch roleOf(label, terms, result) {
			case summedAlone:
				return one
			case summedTogether:
				return x[i].Dim(strings.IndexByte(term, label))
			default:
				return *sizeOf(label)
			}
		})...))
	}
	return x[0].WithShape(shape...), innerCache, make([]shapes.Tensor, len(x))
}

// A labelRole is the part that an axis plays in the product of matrices to which an einsum comes down.
type labelRole int

// The roles, in the order of the axes of an operand that is cached for the gradient.
const (
	keptFromBoth labelRole = iota
	keptFromFirst
	summedTogether
	keptFromSecond
	summedAlone
)

func roleOf(label byte, terms []string, result string) labelRole {
	has := func(term string) bool { return strings.IndexByte(term, label) >= 0 }
	switch shared := len(terms) == 2 && has(terms[0]) && has(terms[1]); {
	case shared && has(result):
		return keptFromBoth
	case shared:
		return summedTogether
	case !has(result):
		return summedAlone
	case has(terms[0]):
		return keptFromFirst
	}
	return keptFromSecond
}

// cachedLabels returns a term's labels once each, by role and then as they first appear in the equation.
func cachedLabels(term string, terms []string, result string) []byte {
	labels, all := []byte(term), strings.Join(terms, "")
	slices.SortFunc(labels, func(a, b byte) int {
		return cmp.Or(cmp.Compare(roleOf(a, terms, result), roleOf(b, terms, result)), strings.IndexByte(all, a)-strings.IndexByte(all, b))
	})
	return slices.Compact(labels)
}
