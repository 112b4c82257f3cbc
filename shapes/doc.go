// Package shapes works out the shape of every value in a tensor program, as formulas in the sizes
// of its inputs, and the conditions under which it runs at all. It runs no kernel.
//
// A reader, pir or fixture, makes a [Program]. [Infer] runs a rule from a [Registry] for each
// operation; package ops has those of Paddle. The [Result] holds each [Value] and [Requirement],
// whose sizes are expressions of package sym.
//
// A rule is a function of a [Ctx]. It reads its arguments, states what it requires,
// and returns its results. A requirement that cannot hold ends it, so it handles no errors.
//
// Programs and registries may be shared between goroutines. Each Result belongs to one at a time.
package shapes
