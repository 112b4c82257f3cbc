package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

func init() {
	register("copy_to", passThrough)
	register("depend", passThrough)
	register("memcpy", passThrough)
	register("npu_identity", passThrough)
	register("get_tensor_from_selected_rows", passThrough)
	register("merge_selected_rows", mergeSelectedRows)
	register("ap_trivial_fusion_begin", fusionMark)
	register("ap_trivial_fusion_end", fusionMark)
	register("ap_facade", apFacade)
}

// mergeSelectedRows sums the rows of a sparse tensor that have the same index.
func mergeSelectedRows(c *shapes.Ctx, x shapes.Tensor) shapes.Tensor {
	return x.WithDim(0, c.UnknownIn(sym.Min(x.Dim(0), one), x.Dim(0)))
}

// fusionMark gives a token that orders operations for the compiler.
func fusionMark() shapes.Tensor { return shapes.NewTensor(shapes.Bool) }

// apFacade stands for a user's operator, whose shapes a Python function gives.
func apFacade(c *shapes.Ctx) []shapes.Tensor {
	c.GiveUp("a function outside the program gives it")
	return nil
}
