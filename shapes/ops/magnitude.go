package ops

import "github.com/opvet/opvet/shapes"

func init() {
	register("frobenius_norm", frobeniusNorm)
	register("p_norm", pNorm)
	register("squared_l2_norm", squaredL2Norm)
	register("dist", dist)
	register("clip_by_norm", clipByNorm)
	register("renorm", renorm)
	register("renorm_", renorm)
}

func frobeniusNorm(c *shapes.Ctx, x shapes.Tensor, axis []int, keepDim, reduceAll bool) shapes.Tensor {
	return reduction(c, x, unlessAll(c, x, axis, reduceAll), keepDim)
}

func pNorm(c *shapes.Ctx, x shapes.Tensor, axis int, keepdim, asvector bool) shapes.Tensor {
	return reduction(c, x, unlessAll(c, x, []int{axis}, asvector), keepdim)
}

func squaredL2Norm(x shapes.Tensor) shapes.Tensor { return x.WithShape(one) }

// dist measures the difference of two tensors. A run in which an empty one makes the kernel skip its checks is not valid.
func dist(c *shapes.Ctx, x, y shapes.Tensor) shapes.Tensor { return toScalar(pairwise(c, x, y)) }

func clipByNorm(c *shapes.Ctx, x shapes.Tensor, maxNorm float64) shapes.Tensor {
	c.Check(maxNorm > 0, "needs a positive max_norm")
	return x.Like()
}

func renorm(c *shapes.Ctx, x shapes.Tensor, axis int) shapes.Tensor {
	c.Check(axis >= 0, "needs an axis that is not negative")
	c.Axis(axis, x.Rank())
	return x.Like()
}
