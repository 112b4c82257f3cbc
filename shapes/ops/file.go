package ops

import "github.com/opvet/opvet/shapes"

func init() {
	register("read_file", readFile)
	register("decode_jpeg", decodeJPEG)
}

func readFile(c *shapes.Ctx) shapes.Tensor {
	return shapes.NewTensor(shapes.Uint8, c.UnknownBecause("it is the length of a file"))
}

// decodeJPEG gives an image [channels, height, width].
func decodeJPEG(c *shapes.Ctx, mode string) shapes.Tensor {
	oneOf(c, "mode", mode, "unchanged", "gray", "rgb")
	channels := lit(3)
	switch mode {
	case "gray":
		channels = one
	case "unchanged":
		channels = c.UnknownIn(one, channels)
	}
	return shapes.NewTensor(shapes.Uint8, channels, c.Unknown(), c.Unknown())
}
