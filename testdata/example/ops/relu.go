// Package ops holds the shape functions.
package ops

import "example.com/framework/shapes"

// ReluOpInferSymbolicShape keeps the operand's shape.
func ReluOpInferSymbolicShape(op *shapes.Op) error {
	op.Out = op.In
	return nil
}

func init() {
	shapes.Register("relu", ReluOpInferSymbolicShape)
	shapes.Register("relu_", ReluOpInferSymbolicShape)
}
