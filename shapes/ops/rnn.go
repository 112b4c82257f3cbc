package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("rnn", rnn)
	register("rnn_", rnn)
	register("cudnn_lstm", cudnnLSTM)
	register("lstm", lstm)
	register("gru", gru)
	register("gru_unit", gruUnit)
}

// A cellKind has a cell's numbers of gates, of states, and of hidden-sized values that a step saves for training.
type cellKind struct{ gates, states, saved int }

func cellOf(c *shapes.Ctx, mode string) cellKind {
	oneOf(c, "mode", mode, "LSTM", "GRU", "RNN_TANH", "RNN_RELU")
	switch mode {
	case "LSTM":
		return cellKind{gates: 4, states: 2, saved: 7}
	case "GRU":
		return cellKind{gates: 3, states: 1, saved: 5}
	}
	return cellKind{gates: 1, states: 1, saved: 2}
}

// A cellStack is a recurrent network: in each layer, a cell for each direction.
type cellStack struct {
	cellKind
	layers, directions int
	hidden             sym.Expr
}

func stackCells(c *shapes.Ctx, mode string, layers, hidden int, bidirectional bool) cellStack {
	c.Check(layers > 0 && hidden > 0, "needs a positive num_layers and hidden_size")
	net := cellStack{cellOf(c, mode), layers, 1, lit(hidden)}
	if bidirectional {
		net.directions = 2
	}
	return net
}

func (net cellStack) cells() sym.Expr { return lit(net.layers).Mul(lit(net.directions)) }

func (net cellStack) width() sym.Expr { return net.hidden.Mul(lit(net.directions)) }

// run takes x [steps, batch, features] to [steps, batch, directions*hidden].
func (net cellStack) run(c *shapes.Ctx, x shapes.Tensor, states []shapes.Tensor, lengths *shapes.Tensor) shapes.Tensor {
	c.Rank(x, 3)
	c.Positive(x.Dim(0))
	if len(states) != net.states {
		c.Fail("needs %d states, not %d", net.states, len(states))
	}
	for _, state := range states {
		c.Shape(state, net.cells(), x.Dim(1), net.hidden)
	}
	if lengths != nil {
		c.Shape(*lengths, x.Dim(1))
	}
	return x.WithDim(2, net.width())
}

// checkWeights takes every cell's matrices for its input and for its state, and then their biases.
func (net cellStack) checkWeights(c *shapes.Ctx, weights []shapes.Tensor, features sym.Expr) {
	if wanted := net.cells().Mul(lit(4)); !wanted.Is(len(weights)) {
		c.Fail("needs %v weights, not %d", wanted, len(weights))
	}
	rows, biases := net.hidden.Mul(lit(net.gates)), weights[len(weights)/2:]
	for cell := range net.layers * net.directions {
		if cell == net.directions {
			features = net.width()
		}
		c.Shape(weights[2*cell], rows, features)
		c.Shape(weights[2*cell+1], rows, net.hidden)
	}
	for _, bias := range biases {
		c.Equal(bias.Size(), rows)
	}
}

// scratch returns bytes whose number the kernel's library chooses.
func scratch(c *shapes.Ctx) shapes.Tensor {
	return shapes.NewTensor(shapes.Uint8, c.UnknownBecause("the kernel chooses the size of its scratch space"))
}

// rnn runs a stack of recurrent layers. In training, a CPU keeps a dropout mask, and reserves
// a row for each value that a layer saves, but for the last layer's output.
func rnn(
	c *shapes.Ctx, x shapes.Tensor, preState, weightList []shapes.Tensor, sequenceLength *shapes.Tensor,
	isBidirec bool, hiddenSize, numLayers int, mode string, isTest bool,
) (out, dropoutStateOut shapes.Tensor, state []shapes.Tensor, reserve shapes.Tensor) {
	net := stackCells(c, mode, numLayers, hiddenSize, isBidirec)
	out = net.run(c, x, preState, sequenceLength)
	net.checkWeights(c, weightList, x.Dim(2))
	state = each.Of(preState, shapes.Tensor.Like)
	if isTest || c.Device() == shapes.GPU {
		return out, scratch(c), state, scratch(c)
	}
	return out, out.WithDType(shapes.Uint8), state, x.WithShape(lit(net.saved*numLayers-1), out.Size())
}

// cudnnLSTM takes its weights as a list or, outside training, packed into w.
func cudnnLSTM(
	c *shapes.Ctx, x, initH, initC shapes.Tensor, w *shapes.Tensor, weightList []shapes.Tensor, sequenceLength *shapes.Tensor,
	isBidirec bool, hiddenSize, numLayers int, isTest bool,
) (out, lastH, lastC, reserve, stateOut shapes.Tensor) {
	net := stackCells(c, "LSTM", numLayers, hiddenSize, isBidirec)
	out = net.run(c, x, []shapes.Tensor{initH, initC}, sequenceLength)
	if w == nil || !isTest {
		net.checkWeights(c, weightList, x.Dim(2))
	}
	return out, initH.Like(), initC.Like(), scratch(c), scratch(c)
}

// gatedRows takes rows that are already projected onto the gates, [rows, gates*hidden], to [rows, hidden].
func gatedRows(c *shapes.Ctx, input, weight shapes.Tensor, bias *shapes.Tensor, gates, biases int) shapes.Tensor {
	c.Rank(input, 2)
	c.Rank(weight, 2)
	hidden := weight.Dim(0)
	c.Equal(weight.Dim(1), hidden.Mul(lit(gates)))
	c.Equal(input.Dim(1), weight.Dim(1))
	if bias != nil {
		c.Shape(*bias, one, hidden.Mul(lit(biases)))
	}
	return input.WithDim(1, hidden)
}

// checkFirstState takes a state, if there is one, with a row for each sequence.
func checkFirstState(c *shapes.Ctx, state *shapes.Tensor, hidden shapes.Tensor) {
	if state != nil {
		c.Rank(*state, 2)
		c.Equal(state.Dim(1), hidden.Dim(1))
	}
}

// lstm runs over sequences that lie end to end. Peepholes add three vectors to the bias.
func lstm(
	c *shapes.Ctx, input shapes.Tensor, h0, c0 *shapes.Tensor, weight, bias shapes.Tensor, usePeepholes, isTest bool,
) (hidden, cell, batchGate, batchCellPreAct shapes.Tensor) {
	c.Positive(input.Dim(0))
	biases := 4
	if usePeepholes {
		biases += 3
	}
	hidden = gatedRows(c, input, weight, &bias, 4, biases)
	checkFirstState(c, h0, hidden)
	if h0 != nil {
		c.Check(c0 != nil, "needs c0 with h0")
		c.SameShape(*h0, *c0)
	}
	if !isTest {
		batchGate, batchCellPreAct = input.Like(), hidden
	}
	return hidden, hidden, batchGate, batchCellPreAct
}

// gru runs over sequences that lie end to end.
func gru(
	c *shapes.Ctx, input shapes.Tensor, h0 *shapes.Tensor, weight shapes.Tensor, bias *shapes.Tensor, isTest bool,
) (batchGate, batchResetHiddenPrev, batchHidden, hidden shapes.Tensor) {
	hidden = gatedRows(c, input, weight, bias, 3, 3)
	c.Positive(input.Dim(0))
	checkFirstState(c, h0, hidden)
	if !isTest {
		batchGate, batchResetHiddenPrev, batchHidden = input.Like(), hidden, hidden
	}
	return batchGate, batchResetHiddenPrev, batchHidden, hidden
}

// gruUnit takes one step.
func gruUnit(c *shapes.Ctx, input, hiddenPrev, weight shapes.Tensor, bias *shapes.Tensor) (gate, resetHiddenPrev, hidden shapes.Tensor) {
	hidden = gatedRows(c, input, weight, bias, 3, 3)
	checkFirstState(c, &hiddenPrev, hidden)
	c.AtLeast(hiddenPrev.Dim(0), input.Dim(0))
	return input.Like(), hidden, hidden
}
