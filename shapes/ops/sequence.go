package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A batch of sequences is either padded, with a tensor of lengths, or laid end to end. In the
// second form its bounds travel beside the tensor (Paddle's LoD), and count here as tensor data.

func init() {
	register("viterbi_decode", viterbiDecode)
	register("crf_decoding", crfDecoding)
	register("ctc_align", ctcAlign)
	register("edit_distance", editDistance)
	register("chunk_eval", chunkEval)
	register("add_position_encoding", addPositionEncoding)
	register("sequence_conv", sequenceConv)
	register("sequence_pool", sequencePool)
}

// columnLength returns the length of a vector [n] or a column [n, 1].
func columnLength(c *shapes.Ctx, x shapes.Tensor) sym.Expr {
	c.RankIn(x, 1, 2)
	if x.Rank() == 2 {
		c.Equal(x.Dim(1), one)
	}
	return x.Dim(0)
}

// viterbiDecode finds the best tags for potentials [batch, steps, tags]. The paths are as long as the longest sequence.
func viterbiDecode(c *shapes.Ctx, potentials, transitionParams, lengths shapes.Tensor, includeBosEosTag bool) (scores, path shapes.Tensor) {
	c.Rank(potentials, 3)
	batch, steps, tags := potentials.Dim(0), potentials.Dim(1), potentials.Dim(2)
	c.Shape(transitionParams, tags, tags)
	c.Shape(lengths, batch)
	c.Positive(batch, steps)
	if includeBosEosTag {
		c.AtLeast(tags, lit(2))
	}
	_, greatest := elementRange(lengths)
	longest, ok := greatest.Int()
	if !ok {
		longest = c.UnknownIn(one, steps)
	}
	c.AtMost(longest, steps)
	return potentials.WithShape(batch), shapes.NewTensor(shapes.Int64, batch, longest)
}

// crfDecoding finds the best tag for each step. The transitions have two more rows, for the start and the end.
func crfDecoding(c *shapes.Ctx, emission, transition shapes.Tensor, label, length *shapes.Tensor) shapes.Tensor {
	c.MinRank(emission, 2)
	tags := emission.Dim(-1)
	c.Shape(transition, tags.Add(lit(2)), tags)
	steps := emission.Shape()[:emission.Rank()-1]
	if label != nil {
		c.RankIn(*label, len(steps), len(steps)+1)
		c.Shape(*label, emission.WithDim(-1, one).Shape()[:label.Rank()]...)
	}
	if length == nil {
		c.Rank(emission, 2)
		c.Positive(steps[0])
		return shapes.NewTensor(shapes.Int64, steps[0], one)
	}
	c.Rank(emission, 3)
	c.AtMost(length.Size(), steps[0])
	return shapes.NewTensor(shapes.Int64, steps...)
}

// ctcAlign drops blanks and repeats. Padded sequences keep their shape; others shrink, to one element at least.
func ctcAlign(c *shapes.Ctx, input shapes.Tensor, inputLength *shapes.Tensor) (output, outputLength shapes.Tensor) {
	if inputLength == nil {
		return input.WithShape(c.UnknownIn(one, sym.Max(columnLength(c, input), one)), one), shapes.Tensor{}
	}
	c.MinRank(input, 2)
	c.AtLeast(inputLength.Size(), input.Dim(0))
	return input.Like(), input.WithShape(input.Dim(0), one)
}

// editDistance gives the number of pairs of sequences, and a distance for each.
func editDistance(c *shapes.Ctx, hyps, refs shapes.Tensor, hypsLength, refsLength *shapes.Tensor) (sequenceNum, out shapes.Tensor) {
	c.Rank(hyps, 2)
	c.Rank(refs, 2)
	sequenceNum = shapes.NewTensor(shapes.Int64, one)
	if hypsLength == nil || refsLength == nil {
		columnLength(c, hyps)
		columnLength(c, refs)
		return sequenceNum, shapes.NewTensor(shapes.Float32, c.Unknown(), one)
	}
	pairs := c.Equal(hyps.Dim(0), refs.Dim(0))
	c.Equal(columnLength(c, *hypsLength), pairs)
	c.Equal(columnLength(c, *refsLength), pairs)
	return sequenceNum.WithContents([]shapes.Number{shapes.Integer(pairs)}), shapes.NewTensor(shapes.Float32, pairs, one)
}

// chunkEval scores the chunks that were inferred against the labelled ones.
func chunkEval(
	c *shapes.Ctx, inference, label shapes.Tensor, seqLength *shapes.Tensor, chunkScheme string,
) (precision, recall, f1Score, numInferChunks, numLabelChunks, numCorrectChunks shapes.Tensor) {
	oneOf(c, "chunk_scheme", chunkScheme, "IOB", "IOE", "IOBES", "plain")
	c.SameShape(inference, label)
	if seqLength != nil {
		c.RankIn(inference, 2, 3)
		if inference.Rank() == 3 {
			c.Equal(inference.Dim(2), one)
		}
		c.AtMost(columnLength(c, *seqLength), inference.Dim(0))
	}
	score, count := shapes.NewTensor(shapes.Float32, one), shapes.NewTensor(shapes.Int64, one)
	return score, score, score, count, count, count
}

// addPositionEncoding adds sines to one half of the features and cosines to the other.
func addPositionEncoding(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	c.RankIn(x, 2, 3)
	c.Divide(x.Dim(-1), lit(2))
	return x.Like()
}

// sequenceConv multiplies the context_length rows around each row by the filter.
// Trainable padding supplies the rows that lie before and after a sequence.
func sequenceConv(
	c *shapes.Ctx, x shapes.Tensor, paddingData *shapes.Tensor, filter shapes.Tensor,
	contextLength int, paddingTrainable bool, contextStart, contextStride int,
) shapes.Tensor {
	c.Rank(x, 2)
	c.Rank(filter, 2)
	c.Positive(x.Dim(0))
	c.Check(contextStride == 1, "needs a context_stride of 1")
	c.Equal(filter.Dim(0), x.Dim(1).Mul(lit(contextLength)))
	if paddingTrainable {
		c.Check(paddingData != nil, "needs padding_data to train")
		outside := lit(max(0, -contextStart)).Add(sym.Max(zero, lit(contextStart).Add(lit(contextLength-1))))
		c.Positive(outside)
		c.Shape(*paddingData, outside, x.Dim(1))
	}
	return x.WithDim(1, filter.Dim(1))
}

// sequencePool gives a row for each sequence.
func sequencePool(c *shapes.Ctx, x shapes.Tensor, isTest bool, pooltype string) (out, maxIndex shapes.Tensor) {
	oneOf(c, "pooltype", pooltype, "AVERAGE", "SUM", "SQRT", "MAX", "FIRST", "LAST")
	c.MinRank(x, 1)
	c.Positive(x.Dim(0))
	switch pooltype {
	case "MAX":
		c.MinRank(x, 2)
	case "SUM":
		c.Positive(x.Shape()...)
	}
	out = x.WithDim(0, c.UnknownIn(one, x.Dim(0)))
	if pooltype == "MAX" && (!isTest || c.Device() == shapes.GPU) {
		maxIndex = out.WithDType(shapes.Int32)
	}
	return out, maxIndex
}
