package ops

import "github.com/opvet/opvet/shapes"

func init() {
	register("relu", sameShape)
	register("relu_", sameShape)
}

// sameShape maps each element to another of its type.
func sameShape(x shapes.Tensor) shapes.Tensor { return x.Like() }
