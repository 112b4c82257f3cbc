// Package each has the one function on slices that the engine needs and the standard library lacks.
package each

// Of returns what f makes of each item.
func Of[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}
