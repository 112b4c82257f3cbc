// Package shapes keeps a shape function for each operator.
package shapes

// An Op is one operation of a program.
type Op struct {
	In, Out [][]int
	Attrs   map[string]int
}

var funcs = map[string]func(*Op) error{}

// Register makes infer the shape function of the named operator.
func Register(name string, infer func(*Op) error) {
	funcs[name] = infer
}

// Infer fills in op.Out. It panics for an operator that nobody registered.
func Infer(name string, op *Op) error {
	return funcs[name](op)
}
