package ops

import (
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("segment_pool", segmentPool)
	register("send_u_recv", sendURecv)
	register("send_ue_recv", sendUERecv)
	register("send_uv", sendUV)
	register("reindex_graph", reindexGraph)
	register("graph_sample_neighbors", graphSampleNeighbors)
	register("weighted_sample_neighbors", weightedSampleNeighbors)
	register("graph_khop_sampler", graphKhopSampler)
}

// segmentPool pools the rows that share an id. The ids ascend, and there is a row for each up to the last.
func segmentPool(c *shapes.Ctx, x, segmentIDs shapes.Tensor, pooltype string) (out, summedIDs shapes.Tensor) {
	oneOf(c, "pooltype", pooltype, "SUM", "MEAN", "MAX", "MIN")
	c.MinRank(x, 1)
	c.Equal(columnLength(c, segmentIDs), x.Dim(0))
	_, greatest := elementRange(segmentIDs)
	if last, ok := greatest.Int(); ok {
		out = x.WithDim(0, last.Add(one))
	} else {
		out = x.WithDim(0, c.Unknown())
	}
	if pooltype == "MEAN" && c.Device() == shapes.GPU {
		summedIDs = x.WithShape(out.Dim(0), one)
	}
	return out, summedIDs
}

// edgeCount returns the number of edges that run from the sources to the destinations.
func edgeCount(c *shapes.Ctx, srcIndex, dstIndex shapes.Tensor) sym.Expr {
	return c.Equal(columnLength(c, srcIndex), columnLength(c, dstIndex))
}

// edgeMessages returns a row for each edge, made of a row of x and a row of y, which broadcast.
func edgeMessages(c *shapes.Ctx, x, y shapes.Tensor, edges sym.Expr) shapes.Tensor {
	c.MinRank(x, 1)
	c.MinRank(y, 1)
	return batched(x, []sym.Expr{edges}, c.BroadcastShapes(x.Shape()[1:], y.Shape()[1:])...)
}

// received returns x with out_size rows if that is positive, and for a mean how many messages each row got.
func received(c *shapes.Ctx, x, srcIndex, dstIndex shapes.Tensor, reduceOp string, outSize []sym.Expr) (out, dstCount shapes.Tensor) {
	c.MinRank(x, 1)
	c.Check(len(outSize) > 0, "needs an out_size")
	edgeCount(c, srcIndex, dstIndex)
	nodes := sym.Select(sym.Gt(outSize[0], zero), outSize[0], x.Dim(0))
	if reduceOp == "MEAN" {
		dstCount = shapes.NewTensor(shapes.Int32, nodes)
	}
	return x.WithDim(0, nodes), dstCount
}

// sendURecv gathers x's rows along the edges. With an out_size but nothing to send, the kernel
// drops every other axis, which counts as not valid.
func sendURecv(c *shapes.Ctx, x, srcIndex, dstIndex shapes.Tensor, reduceOp string, outSize []sym.Expr) (out, dstCount shapes.Tensor) {
	out, dstCount = received(c, x, srcIndex, dstIndex, reduceOp, outSize)
	if x.Rank() > 1 {
		c.Require(sym.Or(sym.Le(outSize[0], zero), sym.And(sym.Gt(srcIndex.Dim(0), zero), sym.Gt(x.Size(), zero))), "needs something to send")
	}
	return out, dstCount
}

// sendUERecv first combines each row that is sent with its edge's row of y.
func sendUERecv(c *shapes.Ctx, x, y, srcIndex, dstIndex shapes.Tensor, reduceOp string, outSize []sym.Expr) (out, dstCount shapes.Tensor) {
	out, dstCount = received(c, x, srcIndex, dstIndex, reduceOp, outSize)
	messages := edgeMessages(c, x, y, srcIndex.Dim(0))
	c.Equal(y.Dim(0), messages.Dim(0))
	return messages.WithDim(0, out.Dim(0)), dstCount
}

// sendUV combines, for each edge, its source's row of x with its destination's row of y.
func sendUV(c *shapes.Ctx, x, y, srcIndex, dstIndex shapes.Tensor) shapes.Tensor {
	return edgeMessages(c, x, y, edgeCount(c, srcIndex, dstIndex))
}

// reindexGraph numbers the nodes of x, and then those of their neighbours that are new.
func reindexGraph(c *shapes.Ctx, x, neighbors, count shapes.Tensor, hashtableValue, hashtableIndex *shapes.Tensor) (reindexSrc, reindexDst, outNodes shapes.Tensor) {
	nodes, edges := columnLength(c, x), columnLength(c, neighbors)
	c.Positive(nodes)
	columnLength(c, count)
	if hashtableValue != nil && hashtableIndex != nil {
		columnLength(c, *hashtableValue)
		columnLength(c, *hashtableIndex)
	}
	ends := neighbors.WithShape(edges)
	return ends, ends, x.WithShape(c.UnknownIn(nodes, nodes.Add(edges)))
}

// sampledEdges returns the ids of n edges of a graph in compressed columns, if they are asked for.
func sampledEdges(c *shapes.Ctx, row, colptr shapes.Tensor, eids *shapes.Tensor, returnEids bool, n sym.Expr) shapes.Tensor {
	columnLength(c, row)
	columnLength(c, colptr)
	if !returnEids {
		return shapes.Tensor{}
	}
	c.Check(eids != nil, "needs eids to return some")
	columnLength(c, *eids)
	return row.WithShape(n)
}

// graphSampleNeighbors draws up to sample_size neighbours of each node, or on a GPU all of them if that is negative.
func graphSampleNeighbors(c *shapes.Ctx, row, colptr, x shapes.Tensor, eids *shapes.Tensor, sampleSize int, returnEids bool) (out, outCount, outEids shapes.Tensor) {
	nodes := columnLength(c, x)
	if sampleSize < 0 && c.Device() == shapes.CPU {
		c.Require(sym.Eq(nodes, zero), "needs a sample_size of 0 or more on a CPU")
	}
	drawn := c.UnknownIn(zero, nodes.Mul(capped(columnLength(c, row), sampleSize)))
	return row.WithShape(drawn), shapes.NewTensor(shapes.Int32, nodes), sampledEdges(c, row, colptr, eids, returnEids, drawn)
}

func weightedSampleNeighbors(
	c *shapes.Ctx, row, colptr, edgeWeight, inputNodes shapes.Tensor, eids *shapes.Tensor, sampleSize int, returnEids bool,
) (outNeighbors, outCount, outEids shapes.Tensor) {
	columnLength(c, edgeWeight)
	return graphSampleNeighbors(c, row, colptr, inputNodes, eids, sampleSize, returnEids)
}

// graphKhopSampler samples neighbours, and theirs in turn, and numbers the nodes that it meets.
func graphKhopSampler(
	c *shapes.Ctx, row, colptr, x shapes.Tensor, eids *shapes.Tensor, sampleSizes []int, returnEids bool,
) (outSrc, outDst, sampleIndex, reindexX, outEids shapes.Tensor) {
	c.Check(len(sampleSizes) > 0, "needs a sample size")
	c.Check(slices.Min(sampleSizes) >= 0 || c.Device() == shapes.GPU, "needs sample_sizes of 0 or more on a CPU")
	nodes, drawn := columnLength(c, x), c.Unknown()
	ends := row.WithShape(drawn, one)
	c.Positive(nodes)
	return ends, ends, row.WithShape(c.UnknownIn(one, nodes.Add(drawn))), x.WithShape(nodes), sampledEdges(c, row, colptr, eids, returnEids, drawn)
}
