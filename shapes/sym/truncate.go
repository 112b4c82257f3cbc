package sym

import "slices"

// TruncDiv returns e / f rounded toward zero, as C does, for a positive f.
//
// A chain of such divisions keeps one flat form, max((h + a) // b, min(h // c, 1)) plus a constant:
// the quotient of large sizes, and the step at which small ones stop giving 0.
func (e Expr) TruncDiv(f Expr) Expr {
	if e.bounds().lo >= 0 {
		return e.Div(f)
	}
	return Max(e.withoutArgsBelow(f).Div(f), e.negativeQuotient(f))
}

// withoutArgsBelow drops the arguments of a max that are less than limit, unless all are.
func (e Expr) withoutArgsBelow(limit Expr) Expr {
	if kind, args, ok := e.spread(); ok && kind == maxAtom {
		args = slices.DeleteFunc(args, func(arg Expr) bool { return arg.bounds().hi < limit.bounds().lo })
		if len(args) > 0 {
			return Max(args[0], args[1:]...)
		}
	}
	return e
}

// negativeQuotient returns e / f rounded up, or 0 where that is more.
func (e Expr) negativeQuotient(f Expr) Expr {
	if e.Add(f).bounds().lo > 0 {
		return Expr{}
	}
	if step := Gt(e, f.Neg()); !step.decided() && step.op == geOp && e.addScaled(f, 2).bounds().lo > 0 {
		if size := (Expr{sum: step.e.sum}); step.e.k < 0 && !mayBeNegative(size) {
			return Min(size.over(-step.e.k), Int(1)).plus(-1)
		}
	}
	return Min(e.CeilDiv(f), Expr{})
}
