package shapes

import (
	"math"
	"slices"

	"github.com/opvet/opvet/shapes/sym"
)

// Require says that the operation runs only where cond holds. The message says what
// it needs, as in "needs a square matrix".
func (c *Ctx) Require(cond sym.Cond, message string) {
	c.run.require(Need{Op: c.op, cond: c.excused(cond), format: message})
}

func (c *Ctx) relate(cond sym.Cond, format string, a, b sym.Expr) {
	if !cond.IsTrue() {
		c.run.require(Need{Op: c.op, cond: c.excused(cond), format: format, sizes: []sym.Expr{a, b}})
	}
}

// Equal requires a == b, and returns the simpler of the two.
func (c *Ctx) Equal(a, b sym.Expr) sym.Expr {
	if a == b {
		return a
	}
	c.relate(sym.Eq(a, b), "needs %s to equal %s", a, b)
	if _, isConst := b.Const(); isConst || a.HasUnknown() && !b.HasUnknown() {
		a = b
	}
	return a.Simplified()
}

// AtLeast requires a >= least.
func (c *Ctx) AtLeast(a, least sym.Expr) {
	if c.excuses == nil {
		c.run.confirm(a, least)
	}
	c.relate(sym.Ge(a, least), needsAtLeast, a, least)
}

const needsAtLeast = "needs %s to be at least %s"

// AtMost requires a <= most.
func (c *Ctx) AtMost(a, most sym.Expr) {
	c.relate(sym.Le(a, most), "needs %s to be at most %s", a, most)
}

// Positive requires each size to be at least 1.
func (c *Ctx) Positive(sizes ...sym.Expr) {
	for _, size := range sizes {
		c.AtLeast(size, sym.Int(1))
	}
}

// Divide requires a to be a multiple of a positive b, and returns a / b.
func (c *Ctx) Divide(a, b sym.Expr) sym.Expr {
	c.Positive(b)
	a, b = a.Simplified(), b.Simplified()
	c.relate(sym.Divisible(a, b), "needs %s to be a multiple of %s", a, b)
	return a.Div(b).Simplified()
}

// Broadcast requires a and b to be equal or one of them to be 1, and returns the result's size.
func (c *Ctx) Broadcast(a, b sym.Expr) sym.Expr {
	if cond := sym.Broadcastable(a, b); !cond.IsTrue() {
		c.relate(cond, "broadcasts %s with %s", a, b)
		a, b = a.Simplified(), b.Simplified()
	}
	return sym.Broadcast(a, b)
}

// BroadcastShapes broadcasts two shapes that are aligned at their last axes.
// The result may be one of them, so it must not be changed.
func (c *Ctx) BroadcastShapes(a, b []sym.Expr) []sym.Expr {
	if len(a) < len(b) {
		a, b = b, a
	}
	axis := len(b) - len(a) - 1
	return changed(slices.Clip(a), func(size sym.Expr) sym.Expr {
		if axis++; axis < 0 {
			return size
		}
		return c.Broadcast(size, b[axis])
	})
}

// Rank requires x to have this rank.
func (c *Ctx) Rank(x Tensor, rank int) { c.RankIn(x, rank, rank) }

// MinRank requires x to have at least this rank.
func (c *Ctx) MinRank(x Tensor, least int) { c.RankIn(x, least, math.MaxInt) }

// RankIn requires x to have a rank from least to most.
func (c *Ctx) RankIn(x Tensor, least, most int) {
	switch rank := x.Rank(); {
	case least <= rank && rank <= most:
	case least == most:
		c.Fail("needs rank %d, not %v", least, x)
	case rank < least:
		c.Fail("needs rank %d or more, not %v", least, x)
	default:
		c.Fail("needs rank %d or less, not %v", most, x)
	}
}

// Shape requires x to have this shape. It asks nothing of a tensor whose rank is unknown.
func (c *Ctx) Shape(x Tensor, shape ...sym.Expr) {
	if !x.ranked {
		return
	}
	c.Rank(x, len(shape))
	for i, size := range shape {
		c.Equal(x.shape[i], size)
	}
}

// SameShape requires the tensors to have x's shape.
func (c *Ctx) SameShape(x Tensor, others ...Tensor) {
	for _, other := range others {
		if x.ranked {
			c.Shape(other, x.shape...)
		}
	}
}

// require records a need, and from then on takes it for a fact.
func (r *run) require(need Need) {
	if need.cond = need.cond.Simplified().Pruned(); need.cond.IsTrue() || r.heeded != nil && !r.heeded[need.Op] {
		return
	}
	if plainer := need.cond.Consequence(); !plainer.IsTrue() {
		r.assume(need, plainer)
		need.sizes = changed(need.sizes, sym.Expr.Simplified)
		r.needs[len(r.needs)-1].sizes = need.sizes
	}
	r.assume(need, need.cond.Simplified())
}

func (r *run) assume(need Need, cond sym.Cond) {
	if need.cond = cond; !r.space.Assume(cond) {
		panic(contradiction("%s", need.String()))
	}
	r.needs = append(r.needs, need)
}
