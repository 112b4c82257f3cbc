package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("bernoulli", sameShape)
	register("poisson", sameShape)
	register("standard_gamma", sameShape)
	register("exponential_", sameShape)
	register("gaussian_inplace", sameShape)
	register("gaussian_inplace_", sameShape)
	register("random", sameShape)
	register("random_", sameShape)
	register("uniform_inplace", uniformInplace)
	register("uniform_inplace_", uniformInplace)
	register("uniform_random_batch_size_like", batchSizeLike)
	register("randint", randint)
	register("randperm", randperm)
	register("binomial", binomial)
	register("dirichlet", dirichlet)
	register("multinomial", multinomial)
	register("seed", randomSeed)
}

//nolint:predeclared // The operator names its arguments so.
func uniformInplace(c *shapes.Ctx, x shapes.Tensor, min, max float64) shapes.Tensor {
	c.Check(min < max, "needs a min below its max")
	return x.Like()
}

func randint(c *shapes.Ctx, low, high int, shape []sym.Expr, dtype shapes.DType) shapes.Tensor {
	c.Check(low < high, "needs a low below its high")
	return ofShape(shape, dtype)
}

func randperm(n sym.Expr, dtype shapes.DType) shapes.Tensor {
	return shapes.NewTensor(dtype, n).WithExtremes(shapes.Integer(zero), shapes.Integer(n.Sub(one)))
}

func binomial(c *shapes.Ctx, count, prob shapes.Tensor) shapes.Tensor {
	c.SameShape(count, prob)
	return count.WithDType(shapes.Int64)
}

func dirichlet(c *shapes.Ctx, alpha shapes.Tensor) shapes.Tensor {
	c.MinRank(alpha, 1)
	return alpha.Like()
}

// multinomial draws from the categories on the last axis.
func multinomial(c *shapes.Ctx, x shapes.Tensor, numSamples sym.Expr, replacement bool) shapes.Tensor {
	c.RankIn(x, 1, 2)
	c.Positive(numSamples)
	categories := numSamples
	if replacement {
		categories = one
	}
	rows := sym.Product(x.Shape()[:x.Rank()-1]...)
	c.Require(sym.Or(sym.Ge(x.Dim(-1), categories), sym.Eq(rows, zero)), "needs enough categories to draw from")
	return x.WithDim(-1, numSamples).WithDType(shapes.Int64)
}

func randomSeed() shapes.Tensor { return shapes.NewTensor(shapes.Int32, one) }
