package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
)

func init() {
	register("all_reduce", sameShape)
	register("all_reduce_", sameShape)
	register("c_allreduce_sum", sameShape)
	register("c_allreduce_sum_", sameShape)
	register("mp_allreduce_sum", sameShape)
	register("mp_allreduce_sum_", sameShape)
	register("c_identity", passThrough)
	register("c_identity_", passThrough)
	register("c_concat", concatAcrossRanks)
	register("recv_v2", receive)
}

// concatAcrossRanks joins every process's tensor on the last axis.
func concatAcrossRanks(c *shapes.Ctx, x shapes.Tensor, rank, nranks int) shapes.Tensor {
	c.Check(nranks >= 2 && 0 <= rank && rank < nranks, "needs at least two ranks, and its own among them")
	return x.WithDim(-1, x.Dim(-1).Mul(lit(nranks)))
}

func receive(c *shapes.Ctx, outShape []int, dtype shapes.DType, peer, ringID int, dynamicShape bool) shapes.Tensor {
	c.Check(peer >= 0 && ringID >= 0, "needs a peer and a ring_id that are not negative")
	if dynamicShape {
		c.GiveUp("the sender chooses it")
	}
	out := ofShape(each.Of(outShape, lit), dtype)
	c.MinRank(out, 1)
	c.Positive(out.Shape()...)
	return out
}
