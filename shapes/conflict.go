package shapes

import "slices"

// Narrowing a conflict runs the program again and again, so it stops after this many operations in all.
const conflictSteps = 1 << 23

// conflict returns needs that together contradict the failed operation, with none to spare.
func (r *run) conflict() []Need {
	failed := r.Problem.Op
	var suspects []Need
	seen := map[*Op]bool{failed: true}
	for _, need := range r.needs {
		if !seen[need.Op] {
			seen[need.Op] = true
			suspects = append(suspects, need)
		}
	}
	left := conflictSteps
	fails := func(needs []Need) bool {
		if left -= len(r.values) + r.budget.taken; left < 0 {
			return false
		}
		again := newRun(r.Program, r.registry, r.options)
		again.heeded = map[*Op]bool{failed: true}
		for _, need := range needs {
			again.heeded[need.Op] = true
		}
		again.runProgram()
		return again.Problem != nil && again.Problem.Kind == Contradiction
	}
	if len(suspects) == 0 || fails(nil) {
		return nil
	}
	return narrowest(nil, suspects, fails)
}

// narrowest returns a part of suspects, with none to spare, that fails together with given.
// Given alone does not fail, and with all the suspects it does. This is Junker's QuickXplain.
func narrowest(given, suspects []Need, fails func([]Need) bool) []Need {
	if len(suspects) == 1 {
		return suspects
	}
	early, late := suspects[:len(suspects)/2], suspects[len(suspects)/2:]
	if fails(slices.Concat(given, late)) {
		return narrowest(given, late, fails)
	}
	early = narrowest(slices.Concat(given, late), early, fails)
	if fails(slices.Concat(given, early)) {
		return early
	}
	return slices.Concat(early, narrowest(slices.Concat(given, early), late, fails))
}
