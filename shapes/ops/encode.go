package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("one_hot", oneHot)
	register("sequence_mask", sequenceMask)
	register("shard_index", shardIndex)
}

func oneHot(c *shapes.Ctx, x shapes.Tensor, numClasses sym.Expr) shapes.Tensor {
	requireBelow(c, x, zero, numClasses)
	return shapes.NewTensor(shapes.Float32, append(x.Shape(), numClasses)...)
}

// sequenceMask turns lengths into rows of maxLen flags. A negative maxLen stands for the greatest length.
func sequenceMask(c *shapes.Ctx, x shapes.Tensor, maxLen sym.Expr, outDtype shapes.DType) shapes.Tensor {
	c.Require(sym.Ne(maxLen, zero), "needs a max_len other than 0")
	if ofUnknownSign(maxLen) {
		maxLen = c.Unknown()
	} else if given := sym.Ge(maxLen, zero); !given.IsTrue() {
		maxLen = sym.Select(given, maxLen, greatestSize(c, x))
	}
	return shapes.NewTensor(outDtype, append(x.Shape(), maxLen)...)
}

// shardIndex turns indices below indexNum into those within one shard.
func shardIndex(c *shapes.Ctx, input shapes.Tensor, indexNum, nshards, shardID int) shapes.Tensor {
	c.MinRank(input, 2)
	c.Equal(input.Dim(-1), one)
	c.Check(indexNum > 0, "needs a positive index_num")
	c.Check(shardID >= 0 && shardID < nshards, "needs a shard_id below nshards")
	requireIndices(c, input, zero, lit(indexNum))
	return input.Like()
}
