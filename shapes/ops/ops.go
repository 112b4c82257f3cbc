// Package ops holds the shape rules of Paddle's operators.
//
// ops.yaml gives each operator's signature. A rule is a function whose parameters are named after
// the arguments that it needs, and whose results are the operator's. It is registered by hand, beside its
// definition, and go generate writes the glue that calls it.
package ops

import "github.com/opvet/opvet/shapes"

//go:generate go run ./internal/glue

var rules = make(map[string]any, 1024)

func register(name string, rule any) { rules[name] = rule }

// Paddle returns the registry of Paddle's operators.
func Paddle() shapes.Registry {
	return func(name string) *shapes.Operator { return bind(name, rules[name]) }
}
