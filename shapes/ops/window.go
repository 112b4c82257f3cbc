package ops

import "github.com/opvet/opvet/shapes/sym"

// A window slides along one axis. Its stride must be positive.
type window struct {
	extent  sym.Expr // from its first element to its last
	stride  int
	padding sym.Expr // at both ends together
}

// dilated returns the extent of size elements that lie dilation apart.
func dilated(size sym.Expr, dilation int) sym.Expr {
	return size.Sub(one).Mul(lit(dilation)).Add(one)
}

// stops returns how many places the window takes on an axis of this length. Kernels divide toward
// zero, so a window that overhangs the axis by less than its stride still takes one.
func (w window) stops(length sym.Expr) sym.Expr {
	return w.slack(length).TruncDiv(lit(w.stride)).Add(one)
}

// slack returns how much of the padded axis the window leaves uncovered.
func (w window) slack(length sym.Expr) sym.Expr {
	return length.Add(w.padding).Sub(w.extent)
}

// span is the inverse of stops: the least length on which the window takes this many places.
func (w window) span(stops sym.Expr) sym.Expr {
	return stops.Sub(one).Mul(lit(w.stride)).Add(w.extent).Sub(w.padding)
}
