package explain

import (
	"maps"
	"slices"
	"strconv"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// Sizes gives the sizes of inputs, in the form of [shapes.Options.Inputs].
type Sizes = map[string][]string

// A Failure is an input that breaks a requirement.
type Failure struct {
	Sizes Sizes
	// Nearest meets every requirement. It is nil if the search found no such input.
	Nearest Sizes
}

// Fails returns a small input on which the program cannot run, with no size
// of 0 if it can. It returns nil if it finds none.
func Fails(result *shapes.Result) *Failure {
	if result.Problem != nil || len(result.Requirements) == 0 {
		return nil
	}
	s := newSearch(result, nil)
	if !s.solve() {
		// The search gave up, but sizes of 1 may still fail.
		if maps.Copy(s.sizes, s.targets); s.allHold(s.conds) {
			return nil
		}
		return &Failure{Sizes: s.inputs()}
	}
	runs := s.inputs()
	if !s.spoil() {
		return nil
	}
	return &Failure{Sizes: s.inputs(), Nearest: runs}
}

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

// spoil changes one size of a solution, as little as it can, so that a requirement fails.
func (s *search) spoil() bool {
	s.budget = s.allowance()
	for distance := int64(1); distance <= spoilDistance; distance++ {
		if s.spoilWith(func(n int64) int64 { return n + distance }) || s.spoilWith(func(n int64) int64 { return max(n-distance, 1) }) {
			return true
		}
	}
	s.budget = s.allowance()
	return s.spoilWith(func(n int64) int64 { return n + 1<<20 }) || s.spoilWith(func(int64) int64 { return 0 })
}

const spoilDistance = 4

func (s *search) spoilWith(change func(int64) int64) bool {
	for _, v := range s.variables {
		before := s.sizes[v.name]
		if s.sizes[v.name] = change(before); s.sizes[v.name] != before && s.budget > 0 && !s.allHold(v.conds) {
			return true
		}
		s.sizes[v.name] = before
	}
	return false
}
