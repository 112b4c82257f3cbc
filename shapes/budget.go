package shapes

// The limits that docs/limits.md states.
const (
	maxLoopNesting = 8
	stepsPerOp     = 256     // for each operation that is written in a loop
	spareSteps     = 1 << 17 // shared by all the loops of a program
	maxSteps       = 1 << 24 // for one loop, however large

	// One short operation can make a long list, or a tensor with many known elements.
	maxListItems = 1 << 22
	maxElements  = 1 << 25
)

// A budget counts the work and the memory that the length of a program does not bound.
type budget struct {
	listItems, elements int

	taken   int // operations run inside loops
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

// hold counts a rule's result.
func (b *budget) hold(v *Value) {
	if v.kind == KindList {
		b.listItems += len(v.group.Items)
	}
	switch b.elements += len(v.tensor.elements); {
	case b.listItems > maxListItems:
		panic(invalid("is past a limit: the program's lists hold more than %d tensors", maxListItems))
	case b.elements > maxElements:
		panic(invalid("is past a limit: the program's tensors have more than %d known elements", maxElements))
	}
}
