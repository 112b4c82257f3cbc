package ops

import "github.com/opvet/opvet/shapes/sym"

var zero, one = lit(0), lit(1)

// lit returns a constant size.
func lit(n int) sym.Expr { return sym.Int(n) }

// each applies f to every item.
func each[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}
