package signature

// maxTested is how many of an operator's optional operands a walk can keep apart. It says nothing of any others.
const maxTested = 10

// cases is a set of ways in which the optional operands can be present or absent. Bit n stands for
// the way in which operand i is present if n has bit i.
type cases [1 << maxTested / 64]uint64

// operands is a set of optional operands.
type operands uint16

var (
	never  cases
	always = never.not()

	// withOperand holds, for each optional operand, the cases in which it is present.
	withOperand = func() (with [maxTested]cases) {
		for i := range with {
			for n := range 1 << maxTested {
				with[i][n/64] |= uint64(n>>i&1) << (n % 64)
			}
		}
		return with
	}()
)

func (a cases) not() cases {
	for i := range a {
		a[i] = ^a[i]
	}
	return a
}

func (a cases) and(b cases) cases {
	for i := range a {
		a[i] &= b[i]
	}
	return a
}

func (a cases) or(b cases) cases {
	for i := range a {
		a[i] |= b[i]
	}
	return a
}

// settled returns the operands that are present in all of the cases, and those that are absent in all.
func (a cases) settled() (present, absent operands) {
	if a == always {
		return 0, 0
	}
	for i, with := range withOperand {
		switch a.and(with) {
		case never:
			absent |= 1 << i
		case a:
			present |= 1 << i
		}
	}
	return present, absent
}

// contrast returns the operands whose tests set two paths apart.
func contrast(a, b cases) operands {
	presentA, absentA := a.settled()
	presentB, absentB := b.settled()
	return (presentA ^ presentB) | (absentA ^ absentB)
}
