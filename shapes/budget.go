package shapes

// The limits on loops that docs/limits.md states.
const (
	maxLoopNesting = 8
	stepsPerOp     = 256     // for each operation that is written in a loop
	spareSteps     = 1 << 17 // shared by all the loops of a program
	maxSteps       = 1 << 24 // for one loop, however large
)

// A budget counts the operations that are run inside loops, since nested ones multiply their passes.
type budget struct {
	taken   int
	halfway int // unrolling stops here, which leaves the rest for reasoning by induction
	end     int
}

// enter starts a loop that has so many others around it. The outermost pays for them all.
func (b *budget) enter(loop *Op, around int) {
	switch around {
	case 0:
		steps := min(min(b.end-b.taken, spareSteps)+stepsPerOp*countInside(loop), maxSteps)
		b.halfway, b.end = b.taken+steps/2, b.taken+steps
	case maxLoopNesting:
		panic(invalid("is past a limit: loops are nested more than %d deep", maxLoopNesting))
	}
}

func (b *budget) mayUnroll() bool { return b.taken < b.halfway }

func (b *budget) step() {
	if b.taken++; b.taken > b.end {
		panic(invalid("is past a limit: the loops around it take too many passes to follow"))
	}
}

func countInside(op *Op) (count int) {
	for _, block := range op.Blocks {
		for i := range block.Ops {
			count += 1 + countInside(&block.Ops[i])
		}
	}
	return count
}
