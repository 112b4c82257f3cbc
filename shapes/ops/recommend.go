package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// These operators serve models with very many classes, items or experts.

func init() {
	register("cvm", cvm)
	register("nce", nce)
	register("class_center_sample", classCenterSample)
	register("pyramid_hash", pyramidHash)
	register("tdm_child", tdmChild)
	register("tdm_sampler", tdmSampler)
	register("prune_gate_by_capacity", pruneGateByCapacity)
	register("random_routing", randomRouting)
	register("random_routing_", randomRouting)
}

// cvm rescales or drops the first two columns, which count views and clicks.
func cvm(c *shapes.Ctx, x shapes.Tensor, useCvm bool) shapes.Tensor {
	c.Rank(x, 2)
	c.AtLeast(x.Dim(1), lit(2))
	if useCvm {
		return x.Like()
	}
	return x.WithDim(1, x.Dim(1).Sub(lit(2)))
}

// nce scores each row of input against its true classes and num_neg_samples others.
func nce(
	c *shapes.Ctx, input, label, weight shapes.Tensor, bias, sampleWeight *shapes.Tensor,
	numTotalClasses int, customNegClasses []int, numNegSamples int, isTest bool,
) (cost, sampleLogits, sampleLabels shapes.Tensor) {
	c.Rank(input, 2)
	c.RankIn(label, 1, 2)
	rows, classes := c.Equal(input.Dim(0), label.Dim(0)), lit(numTotalClasses)
	c.Shape(weight, classes, input.Dim(1))
	if bias != nil {
		c.Equal(columnLength(c, *bias), classes)
	}
	if sampleWeight != nil {
		c.AtLeast(sampleWeight.Size(), rows)
	}
	c.Check(len(customNegClasses) == 0 || len(customNegClasses) == numNegSamples, "needs num_neg_samples custom_neg_classes, or none")
	if !isTest {
		sampleLogits = input.WithShape(rows, sym.Product(label.Shape()[1:]...).Add(lit(numNegSamples)))
		sampleLabels = sampleLogits.WithDType(shapes.Int64)
	}
	return input.WithShape(rows, one), sampleLogits, sampleLabels
}

// classCenterSample keeps every class among the labels, and draws others until there are num_samples.
func classCenterSample(c *shapes.Ctx, label shapes.Tensor, numClasses, numSamples int) (remappedLabel, sampledLocalClassCenter shapes.Tensor) {
	c.Rank(label, 1)
	c.Check(0 < numSamples && numSamples <= numClasses, "needs num_samples from 1 to num_classes")
	least := lit(numSamples)
	return label.Like(), label.WithShape(c.UnknownIn(least, sym.Max(least, capped(label.Dim(0), numClasses))))
}

// pyramidHash embeds those n-grams of each sequence that pass its filters, by hashing them into w.
func pyramidHash(
	c *shapes.Ctx, x, w, whiteList, blackList shapes.Tensor, numEmb, spaceLen, randLen, whiteListLen, blackListLen int,
) (out, dropPos, xTempOut shapes.Tensor) {
	c.Rank(x, 2)
	c.Shape(w, lit(spaceLen).Add(lit(randLen)), one)
	c.Check(randLen > 0 && numEmb%randLen == 0, "needs num_emb to be a multiple of rand_len")
	if whiteListLen > 0 {
		c.Shape(whiteList, lit(whiteListLen), one)
	}
	if blackListLen > 0 {
		c.Shape(blackList, lit(blackListLen), one)
	}
	return w.WithShape(c.Unknown(), lit(numEmb)), shapes.NewTensor(shapes.Int32, c.Unknown(), one), x.WithDType(shapes.Float32)
}

// tdmChild looks up the children of each node. A row of tree_info has them after 3 other columns.
func tdmChild(c *shapes.Ctx, x, treeInfo shapes.Tensor, childNums int, dtype shapes.DType) (child, leafMask shapes.Tensor) {
	c.Check(childNums > 0, "needs a positive child_nums")
	c.Rank(treeInfo, 2)
	c.Require(sym.Or(sym.Gt(treeInfo.Dim(0), zero), sym.Eq(x.Size(), zero)), "needs a tree with a node")
	child = batched(x, x.Shape(), lit(childNums)).WithDType(dtype)
	return child, child
}

// protoInt64 is the number by which an integer attribute names the type i64.
const protoInt64 = 3

// tdmSampler draws, for each item and each layer of a tree, some negative nodes and perhaps the positive one.
func tdmSampler(c *shapes.Ctx, x shapes.Tensor, outputPositive bool, negSamplesNumList, layerOffset []int, dtype int) (out, labels, mask shapes.Tensor) {
	c.Check(len(layerOffset) > len(negSamplesNumList), "needs an offset for the start and the end of each layer")
	samples := zero
	for i, negatives := range negSamplesNumList {
		c.Check(negatives < layerOffset[i+1]-layerOffset[i], "needs more nodes in a layer than it draws")
		samples = samples.Add(lit(negatives)).Add(sym.Bool(outputPositive).Flag())
	}
	out = shapes.NewTensor(shapes.Int32, columnLength(c, x), samples)
	if dtype == protoInt64 {
		out = out.WithDType(shapes.Int64)
	}
	return out, out, out
}

// pruneGateByCapacity drops the choices of experts that are full. expert_count has the capacity of each.
func pruneGateByCapacity(c *shapes.Ctx, gateIdx, expertCount shapes.Tensor, nExpert, nWorker int) shapes.Tensor {
	c.Equal(expertCount.Size(), lit(nExpert).Mul(lit(nWorker)))
	return gateIdx.Like()
}

// randomRouting drops the second choice of expert where its value is too low for the row's probability.
func randomRouting(c *shapes.Ctx, prob, topkValue, topkIdx shapes.Tensor) shapes.Tensor {
	c.Rank(topkIdx, 2)
	c.SameShape(topkIdx, topkValue)
	c.MinRank(prob, 1)
	c.Equal(prob.Dim(0), topkIdx.Dim(0))
	return topkIdx.Like()
}
