package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("flash_attn", flashAttention)
	register("flash_attn_qkvpacked", flashAttentionPacked)
	register("flash_attn_unpadded", flashAttentionUnpadded)
	register("flash_attn_varlen_qkvpacked", flashAttentionUnpaddedPacked)
	register("flashmask_attention", flashMaskAttention)
	register("memory_efficient_attention", memoryEfficientAttention)
	register("sparse_attention", sparseAttention)
	register("masked_multihead_attention_", decodingAttention)
	register("fused_softmax_mask", maskedSoftmax)
	register("fused_softmax_mask_upper_triangle", causalSoftmax)
}

// attend gives each query [..., tokens, heads, width] a mix of values. A head of keys may serve several of queries.
func attend(c *shapes.Ctx, q, k, v shapes.Tensor, rank int) shapes.Tensor {
	c.Rank(q, rank)
	c.Rank(k, rank)
	c.SameShape(k.WithDim(-1, v.Dim(-1)), v)
	if rank == 4 {
		c.Equal(q.Dim(0), k.Dim(0))
	}
	c.Divide(q.Dim(-2), k.Dim(-2))
	c.Equal(q.Dim(-1), k.Dim(-1))
	return q.WithDim(-1, v.Dim(-1))
}

func roundedUp(size sym.Expr, step int) sym.Expr { return size.CeilDiv(lit(step)).Mul(lit(step)) }

func randomState() shapes.Tensor { return shapes.NewTensor(shapes.Int64, lit(2)) }

// flashResults adds to out what the flash kernels keep for the gradient, in blocks of 128 tokens.
func flashResults(c *shapes.Ctx, attended shapes.Tensor, mask *shapes.Tensor, batch, queries, keys sym.Expr, returnSoftmax bool,
) (out, softmax, softmaxLse, seedOffset shapes.Tensor) {
	if mask != nil {
		c.MinRank(*mask, 4)
	}
	softmaxLse = shapes.NewTensor(shapes.Float32, batch, attended.Dim(-2), roundedUp(queries, 128))
	if returnSoftmax {
		softmax = attended.WithShape(append(softmaxLse.Shape(), roundedUp(keys, 128))...)
	}
	return attended, softmax, softmaxLse, randomState()
}

func flashAttention(c *shapes.Ctx, q, k, v shapes.Tensor, attnMask *shapes.Tensor, returnSoftmax bool,
) (out, softmax, softmaxLse, seedOffset shapes.Tensor) {
	return flashResults(c, attend(c, q, k, v, 4), attnMask, q.Dim(0), q.Dim(1), k.Dim(1), returnSoftmax)
}

// flashAttentionUnpadded takes sequences laid end to end, and the offsets that bound them.
func flashAttentionUnpadded(c *shapes.Ctx, q, k, v, cuSeqlensQ, cuSeqlensK shapes.Tensor, attnMask *shapes.Tensor,
	maxSeqlenQ, maxSeqlenK sym.Expr, returnSoftmax bool,
) (out, softmax, softmaxLse, seedOffset shapes.Tensor) {
	batch := c.Equal(cuSeqlensQ.Size(), cuSeqlensK.Size()).Sub(one)
	return flashResults(c, attend(c, q, k, v, 3), attnMask, batch, maxSeqlenQ, maxSeqlenK, returnSoftmax)
}

// unpacked splits [..., groups + 2, heads, width] into groups of queries, and keys or values.
func unpacked(c *shapes.Ctx, qkv shapes.Tensor, rank int) (q, kv shapes.Tensor) {
	c.Rank(qkv, rank)
	groups := qkv.Dim(-3).Sub(lit(2))
	c.Positive(groups)
	kv = qkv.WithShape(append(qkv.Shape()[:rank-3:rank-3], qkv.Dim(-2), qkv.Dim(-1))...)
	return kv.WithDim(-2, groups.Mul(qkv.Dim(-2))), kv
}

func flashAttentionPacked(c *shapes.Ctx, qkv shapes.Tensor, attnMask *shapes.Tensor, returnSoftmax bool,
) (out, softmax, softmaxLse, seedOffset shapes.Tensor) {
	q, kv := unpacked(c, qkv, 5)
	return flashAttention(c, q, kv, kv, attnMask, returnSoftmax)
}

func flashAttentionUnpaddedPacked(c *shapes.Ctx, qkv, cuSeqlensQ, cuSeqlensK shapes.Tensor, attnMask *shapes.Tensor,
	maxSeqlenQ, maxSeqlenK sym.Expr, returnSoftmax bool,
) (out, softmax, softmaxLse, seedOffset shapes.Tensor) {
	q, kv := unpacked(c, qkv, 4)
	return flashAttentionUnpadded(c, q, kv, kv, cuSeqlensQ, cuSeqlensK, attnMask, maxSeqlenQ, maxSeqlenK, returnSoftmax)
}

// flashMaskAttention hides from each key the rows between 1, 2 or 4 bounds.
func flashMaskAttention(c *shapes.Ctx, q, k, v, startendRowIndices shapes.Tensor, returnSoftmax bool,
) (out, softmax, softmaxLse, seedOffset shapes.Tensor) {
	c.Rank(startendRowIndices, 4)
	c.Equal(startendRowIndices.Dim(2), k.Dim(1))
	bounds := startendRowIndices.Dim(3)
	c.Require(sym.Or(sym.Eq(bounds, one), sym.Eq(bounds, lit(2)), sym.Eq(bounds, lit(4))), "needs 1, 2 or 4 bounds for each key")
	return flashAttention(c, q, k, v, nil, returnSoftmax)
}

// memoryEfficientAttention keeps, for training, a sum for each query, in blocks of 32.
func memoryEfficientAttention(c *shapes.Ctx, query, key, value shapes.Tensor, cuSeqlensQ *shapes.Tensor, maxSeqlenQ sym.Expr, isTest bool,
) (output, logsumexp, seedAndOffset shapes.Tensor) {
	heads := c.Equal(query.Dim(2), key.Dim(2))
	output = attend(c, query, key, value, 4)
	batch, queries := query.Dim(0), query.Dim(1)
	if cuSeqlensQ != nil {
		batch, queries = cuSeqlensQ.Dim(0).Sub(one), maxSeqlenQ
	}
	if isTest {
		queries = zero
	}
	return output, shapes.NewTensor(shapes.Float32, batch, heads, roundedUp(queries, 32)), randomState()
}

// sparseAttention scores only the pairs of tokens that a compressed sparse row matrix lists for each head.
func sparseAttention(c *shapes.Ctx, q, k, v, offset, columns shapes.Tensor) (out, sparseDotSdd, softmax shapes.Tensor) {
	c.Rank(q, 4)
	c.SameShape(q, k, v)
	c.Shape(offset, q.Dim(0), q.Dim(1), q.Dim(2).Add(one))
	scores := q.WithShape(q.Dim(0), q.Dim(1), columns.Dim(2))
	c.SameShape(scores, columns)
	return q.Like(), scores, scores
}

// decodingAttention takes one token's queries, keys and values in a row of x,
// and a cache [2, batch, heads of keys, tokens, width] to which it adds the last two.
func decodingAttention(c *shapes.Ctx, x, cacheKV shapes.Tensor, beamCacheOffset *shapes.Tensor, computeDtype string, outScale float64,
) (out, cacheKVOut, beamCacheOffsetOut shapes.Tensor) {
	c.Rank(cacheKV, 5)
	c.Equal(cacheKV.Dim(0), lit(2))
	group := cacheKV.Dim(2).Mul(cacheKV.Dim(4))
	width := x.Dim(-1).Sub(group).Sub(group)
	c.Positive(c.Divide(width, group))
	dtype := x.DType()
	switch {
	case outScale > 0:
		dtype = shapes.Int8
	case dtype == shapes.Int32:
		oneOf(c, "compute_dtype", computeDtype, "bf16", "fp16", "fp32")
		dtype = map[string]shapes.DType{"bf16": shapes.BFloat16, "fp16": shapes.Float16, "fp32": shapes.Float32}[computeDtype]
	}
	return shapes.NewTensor(dtype, x.Dim(0), width), cacheKV.Like(), likeIfGiven(beamCacheOffset)
}

// maskedSoftmax adds one mask to the scores [batch, heads, queries, keys] of all heads.
func maskedSoftmax(c *shapes.Ctx, x, mask shapes.Tensor) shapes.Tensor {
	c.Rank(x, 4)
	c.SameShape(x.WithDim(1, one), mask)
	return x.Like()
}

// causalSoftmax hides later tokens. Its kernel takes 8 rows at a time, or 4 of more than 128 elements.
func causalSoftmax(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	c.Rank(x, 4)
	tokens := c.Equal(x.Dim(2), x.Dim(3))
	c.AtLeast(tokens, lit(32))
	c.AtMost(tokens, lit(16384))
	c.Divide(tokens, lit(4))
	c.Require(sym.Or(sym.Gt(tokens, lit(128)), sym.Eq(tokens.Mod(lit(8)), zero)), "needs a multiple of 8 tokens, or more than 128")
	return x.Like()
}
