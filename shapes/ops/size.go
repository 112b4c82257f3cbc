package ops

import "github.com/opvet/opvet/shapes/sym"

var zero, one = lit(0), lit(1)

// lit returns a constant size.
func lit(n int) sym.Expr { return sym.Int(n) }
