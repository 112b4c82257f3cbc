package ops

import "example.com/framework/shapes"

// RnnOpInferSymbolicShape maps [time, batch, input] to [time, batch, hidden].
func RnnOpInferSymbolicShape(op *shapes.Op) error {
	x, state := op.In[0], op.In[1]
	op.Out = [][]int{{x[0], x[1], op.Attrs["hidden_size"]}, state}
	return nil
}

func init() {
	shapes.Register("rnn", RnnOpInferSymbolicShape)
}
