package ops

import (
	"github.com/opvet/opvet/shapes"
)

func init() {
	register("data", input)
	register("feed", input)
	register("fetch", passThrough)
	register("shadow_feed", passThrough)
	register("share_data", passThrough)
	register("share_data_", passThrough)
	register("if", ifElse)
	register("while", while)
	register("pylayer", pyLayer)
	register("assert", assertTrue)
}

func input(c *shapes.Ctx, name string) shapes.Value { return c.Input(name) }

// passThrough gives its operand, with all that is known of its contents.
func passThrough(x shapes.Value) shapes.Value { return x }

func ifElse(c *shapes.Ctx) { c.RunIf() }

func while(c *shapes.Ctx) { c.RunWhile() }

// pyLayer is a layer with a backward pass of its own. An export keeps its forward pass as a block.
func pyLayer(c *shapes.Ctx) { c.RunBlock() }

func assertTrue(c *shapes.Ctx, cond shapes.Tensor) {
	c.Equal(cond.Size(), one)
	requireFlag(c, soleValue(cond), "needs its condition to hold")
}
