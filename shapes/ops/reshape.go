package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("reshape", reshape)
	register("reshape_", reshape)
}

// reshape takes a shape in which -1 is whatever size is left, and 0 is x's own size unless x is empty.
//
// An x that is empty only for some inputs is held to what the others must satisfy: being exact there
// would put a choice into every size and every requirement after it.
func reshape(c *shapes.Ctx, x shapes.Tensor, shape []sym.Expr) shapes.Tensor {
	free := freeSize(c, shape)
	if !x.Ranked() {
		return x.Reshaped(each.Of(shape, func(size sym.Expr) sym.Expr {
			if size.Is(0) || size.Is(-1) {
				return c.UnknownBecause(rankUnknown)
			}
			return size
		})...)
	}
	empty := slices.Contains(x.Shape(), zero)
	if !empty {
		copySizes(c, x, shape, free >= 0)
		if free >= 0 {
			copyWhereZero(x, shape)
		}
	}
	switch {
	case free >= 0:
		shape[free] = one
		shape[free] = sizeLeft(c, x.Shape(), shape)
	case empty:
		c.Equal(sym.Product(shape...), zero)
	default:
		shared := slices.DeleteFunc(slices.Clone(shape), func(size sym.Expr) bool { return size.HasUnknown() || !slices.Contains(x.Shape(), size) })
		c.UnlessEmpty(shared, func() { requireSameProduct(c, x.Shape(), shape) })
	}
	return x.Reshaped(shape...)
}

// freeSize checks the sizes that reshape is given, and returns the index of the one to work out, or -1.
// A number that is not known may be -1 or 0 itself, so it says nothing of its size.
func freeSize(c *shapes.Ctx, shape []sym.Expr) int {
	free := slices.Index(shape, lit(-1))
	for i, size := range shape {
		switch {
		case i == free:
		case size.Is(-1):
			c.Fail("takes only one size of -1")
		case !ofUnknownSign(size):
			c.AtLeast(size, zero)
		case free < 0:
			free, shape[i] = i, lit(-1)
		default:
			shape[i] = c.Unknown()
		}
	}
	return free
}

// ofUnknownSign reports whether data decides if a number is a size or a negative one with another meaning.
func ofUnknownSign(n sym.Expr) bool {
	return n.HasUnknown() && !sym.Ge(n, zero).IsTrue() && !sym.Lt(n, zero).IsTrue()
}

// copySizes replaces each 0 in shape by x's size on that axis. For an empty x it would stay 0, beside which a -1 has no size.
func copySizes(c *shapes.Ctx, x shapes.Tensor, shape []sym.Expr, hasFree bool) {
	for i, size := range shape {
		if !size.Is(0) {
			continue
		}
		if i >= x.Rank() {
			c.Equal(x.Size(), zero)
			continue
		}
		shape[i] = x.Dim(i)
		for axis, other := range x.Shape() {
			if axis != i && other != shape[i] && !other.HasUnknown() && (hasFree || !c.AssumePositive(other)) {
				c.Positive(other)
			}
		}
	}
}

// copyWhereZero allows for a computed size that comes to 0, which then stands for x's own.
func copyWhereZero(x shapes.Tensor, shape []sym.Expr) {
	// A factor that is an input's size, or one of x's, is 0 only for an empty tensor.
	mayVanish := func(factor sym.Expr) bool {
		_, isSymbol := factor.Name()
		return !isSymbol && !slices.ContainsFunc(x.Shape(), func(own sym.Expr) bool { return slices.Contains(own.Factors(), factor) })
	}
	for i, size := range shape[:min(len(shape), x.Rank())] {
		if least, greatest := size.Bounds(); least > 0 || greatest <= 0 || size.HasUnknown() || slices.Contains(x.Shape(), size) {
			continue
		}
		if slices.ContainsFunc(size.Factors(), func(f sym.Expr) bool { return !sym.Gt(f, zero).IsTrue() && mayVanish(f) }) {
			shape[i] = sym.Select(sym.Eq(size, zero), x.Dim(i), size)
		}
	}
}

// withoutShared returns the two lists less the sizes that both have, and less every 1.
func withoutShared(a, b []sym.Expr) (onlyA, onlyB []sym.Expr) {
	onlyB = slices.DeleteFunc(slices.Clone(b), func(size sym.Expr) bool { return size.Is(1) })
	onlyA = make([]sym.Expr, 0, len(a))
	for _, size := range a {
		if i := slices.Index(onlyB, size); i >= 0 {
			onlyB = slices.Delete(onlyB, i, i+1)
		} else if !size.Is(1) {
			onlyA = append(onlyA, size)
		}
	}
	return onlyA, onlyB
}

// cancelled returns the products of two lists of sizes, without each size of the second that divides the first.
func cancelled(a, b []sym.Expr) (restA, restB sym.Expr) {
	restA, restB = sym.Product(a...), one
	for _, size := range b {
		if !size.Is(0) {
			if quotient := restA.Div(size); quotient.Mul(size) == restA {
				restA = quotient
				continue
			}
		}
		restB = restB.Mul(size)
	}
	return restA, restB
}

// sizeLeft returns the product of from over that of to. A size that both have cancels even where it is 0, as in the kernel.
func sizeLeft(c *shapes.Ctx, from, to []sym.Expr) sym.Expr {
	spare := slices.Contains(to, zero)
	from, to = withoutShared(from, to)
	c.Check(!spare || !slices.Contains(from, zero), "cannot work out the size of -1 for an empty tensor")
	c.Positive(to...)
	return c.Divide(cancelled(each.Of(from, sym.Expr.Simplified), each.Of(to, sym.Expr.Simplified)))
}

// requireSameProduct requires as many elements in two shapes, in the fewest symbols that say so.
func requireSameProduct(c *shapes.Ctx, from, to []sym.Expr) {
	from, to = withoutShared(from, to)
	if sym.Product(from...) == sym.Product(to...) || requireSplit(c, from, to) || requireSplit(c, to, from) {
		return
	}
	// Tokens that were an image's pixels are split as its height and width would be.
	if pixels := slices.Concat(each.Of(from, sym.Expr.Factors)...); len(pixels) > len(from) && requireSplit(c, pixels, to) {
		return
	}
	if before, after := cancelled(from, to); !after.Is(1) || len(to) > 1 {
		c.Equal(before, after)
	} else {
		c.Equal(sym.Product(from...), sym.Product(to...))
	}
}

// requireSplit looks for runs of parts that each have at most as many elements as one of the wholes, as
// [h // 7, 7, w // 7, 7] have for [h, w]. The products are then equal only if every run matches its whole.
func requireSplit(c *shapes.Ctx, wholes, parts []sym.Expr) bool {
	runs := make([]sym.Expr, len(wholes))
	for i, whole := range wholes {
		if len(parts) == 0 || !sym.Le(parts[0], whole).IsTrue() {
			return false
		}
		runs[i], parts = parts[0], parts[1:]
		for len(parts) > 0 && sym.Le(runs[i].Mul(parts[0]), whole).IsTrue() {
			runs[i], parts = runs[i].Mul(parts[0]), parts[1:]
		}
	}
	if len(parts) > 0 {
		return false
	}
	for i, whole := range wholes {
		c.Equal(whole, runs[i])
	}
	return true
}
