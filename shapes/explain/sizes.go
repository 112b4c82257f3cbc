package explain

import (
	"slices"
	"strconv"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// Sizes gives the sizes of inputs, in the form of [shapes.Options.Inputs].
type Sizes = map[string][]string

// Nearest returns sizes close to those that options fix, on which the program runs. Sizes
// that options leave free stay so. It returns nil if it finds none.
//
// It infers the program with those sizes free, searches the requirements, and then
// confirms what it found by inferring the program once more.
func Nearest(program *shapes.Program, registry shapes.Registry, options shapes.Options) Sizes {
	given, fixed := options.Inputs, false
	options.Inputs = Sizes{}
	for name, sizes := range given {
		options.Inputs[name] = slices.Clone(sizes)
		for axis, size := range sizes {
			if _, ok := number(size); ok {
				options.Inputs[name][axis], fixed = "", true
			}
		}
	}
	if !fixed {
		return nil
	}
	free := shapes.Infer(program, registry, options)
	if free.Problem != nil {
		return nil
	}
	targets := map[string]int64{}
	for _, input := range free.Inputs {
		for axis, size := range given[input.Name] {
			if n, ok := number(size); ok {
				if name, ok := input.Tensor.Dim(axis).Name(); ok {
					targets[name] = n
				}
			}
		}
	}
	s := newSearch(free, targets)
	if !s.solve() {
		return nil
	}
	for name, found := range s.inputs() {
		for axis, size := range given[name] {
			if _, ok := number(size); ok {
				options.Inputs[name][axis] = found[axis]
			}
		}
	}
	if shapes.Infer(program, registry, options).Problem != nil {
		return nil
	}
	return options.Inputs
}

func number(size string) (int64, bool) {
	n, err := strconv.ParseInt(size, 10, 64)
	return n, err == nil
}

// inputs returns the shapes of the inputs at the present sizes.
func (s *search) inputs() Sizes {
	inputs, valuation := Sizes{}, sym.NewValuation(s.sizes)
	for _, input := range s.result.Inputs {
		if !input.Tensor.Ranked() {
			continue
		}
		sizes := make([]string, input.Tensor.Rank())
		for axis, size := range input.Tensor.Shape() {
			n, _ := valuation.Of(size)
			sizes[axis] = strconv.FormatInt(n, 10)
		}
		inputs[input.Name] = sizes
	}
	return inputs
}
