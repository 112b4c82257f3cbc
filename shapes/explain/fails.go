package explain

import (
	"maps"

	"github.com/opvet/opvet/shapes"
)

// A Failure is an input that breaks a requirement.
type Failure struct {
	Sizes Sizes
	// Nearest differs from Sizes by 1 in one size, and meets every requirement.
	// It is nil if the search found no such input.
	Nearest Sizes
}

// The search starts at these. The first axis is mostly the batch, and one of 1 would broadcast with any.
const (
	usualBatch = 2
	usualSize  = 64
)

// Fails returns an input of ordinary sizes on which the program cannot run, with no
// size of 0 if it can. It returns nil if it finds none.
func Fails(result *shapes.Result) *Failure {
	if result.Problem != nil || len(result.Requirements) == 0 {
		return nil
	}
	targets := map[string]int64{}
	for _, input := range result.Inputs {
		for axis := 0; input.Tensor.Ranked() && axis < input.Tensor.Rank(); axis++ {
			if name, ok := input.Tensor.Dim(axis).Name(); ok {
				targets[name] = usualSize
				if axis == 0 {
					targets[name] = usualBatch
				}
			}
		}
	}
	s := newSearch(result, targets)
	if !s.solve() {
		if s = newSearch(result, nil); !s.solve() {
			maps.Copy(s.sizes, s.targets) // they fail, or there would have been no search
			return &Failure{Sizes: s.inputs()}
		}
	}
	for _, change := range []func(int64) int64{
		func(n int64) int64 { return n + 1 },
		func(n int64) int64 { return n + 2 },
		func(n int64) int64 { return n + 4 },
		func(n int64) int64 { return n + 16 },
		func(n int64) int64 { return min(n, 1) },
		func(n int64) int64 { return n + 1<<8 },
		func(n int64) int64 { return n + 1<<14 },
		func(n int64) int64 { return n + 1<<20 },
		func(int64) int64 { return 0 },
	} {
		if failure := s.spoil(change); failure != nil {
			return failure
		}
	}
	return nil
}

// spoil looks for a size of the solution that fails once changed.
func (s *search) spoil(change func(int64) int64) *Failure {
	s.budget = s.allowance() / 4
	for _, v := range s.variables {
		good := s.sizes[v.name]
		holdsAt := func(n int64) bool {
			s.sizes[v.name] = n
			defer func() { s.sizes[v.name] = good }()
			return s.allHold(v.conds)
		}
		bad := change(good)
		if len(v.conds) == 0 || s.budget <= 0 || bad == good || holdsAt(bad) {
			continue
		}
		for bad-good > 1 || good-bad > 1 {
			if middle := good + (bad-good)/2; holdsAt(middle) {
				good = middle
			} else {
				bad = middle
			}
		}
		s.sizes[v.name] = good
		failure := &Failure{}
		if s.allHold(s.conds) { // v.conds may lack some, if linking them cost too much
			failure.Nearest = s.inputs()
		}
		s.sizes[v.name] = bad
		failure.Sizes = s.inputs()
		return failure
	}
	return nil
}
