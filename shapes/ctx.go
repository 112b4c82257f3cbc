package shapes

import (
	"fmt"

	"github.com/opvet/opvet/shapes/sym"
)

// A Ctx is a rule's view of one operation. It gives the rule its arguments, and takes its
// requirements and results. A method that cannot do what it is asked ends the rule.
type Ctx struct {
	run      *run
	op       *Op
	operator *Operator
	results  []Value
	excuses  []sym.Expr // see UnlessEmpty
}

// A stop ends a rule by a panic that the engine recovers. It is an error so that it prints well outside a rule.
type stop struct {
	unknown  string // why the results cannot be known, or "" for a problem
	unranked bool   // not even their ranks
	problem  Problem
}

func (s stop) Error() string { return s.unknown + s.problem.Message }

func contradiction(format string, args ...any) stop {
	return stop{problem: Problem{Kind: Contradiction, Message: fmt.Sprintf(format, args...)}}
}

func invalid(format string, args ...any) stop {
	return stop{problem: Problem{Kind: Invalid, Message: fmt.Sprintf(format, args...)}}
}

// Device returns where the program is to run.
func (c *Ctx) Device() Device { return c.run.options.Device }

// InPlace reports whether the operation writes a result into an operand.
func (c *Ctx) InPlace() bool { return len(c.operator.Writes) > 0 }

// Return sets the results, which are all tensors.
func (c *Ctx) Return(results ...Tensor) {
	for _, t := range results {
		c.results = append(c.results, TensorValue(t))
	}
}

// ReturnValues sets the results.
func (c *Ctx) ReturnValues(results ...Value) { c.results = append(c.results, results...) }

// Overwrite says that the named operand is v from now on.
func (c *Ctx) Overwrite(operand string, v Value) {
	if _, id := c.argument(operand); id != Absent {
		c.run.write(c.run.cellOf(id), v)
	}
}

// Fail says that the operation cannot run, whatever the sizes.
func (c *Ctx) Fail(format string, args ...any) { panic(contradiction(format, args...)) }

// Check fails unless ok. The message says what the operator needs: "needs a positive stride".
func (c *Ctx) Check(ok bool, message string) {
	if !ok {
		c.Fail("%s", message)
	}
}

// GiveUp ends the rule with results of unknown size and of their declared ranks.
func (c *Ctx) GiveUp(why string) { panic(stop{unknown: why}) }

// Const returns e's value, and gives up if it is not a constant.
func (c *Ctx) Const(e sym.Expr) int {
	n, ok := e.Simplified().Const()
	if !ok {
		c.GiveUp("an argument is not a constant")
	}
	return int(n)
}

const dependsOnData = "it depends on tensor data"

// Unknown returns a new size that depends on tensor data.
func (c *Ctx) Unknown() sym.Expr { return c.run.unknown(c.op, dependsOnData, sym.Int(0)) }

// UnknownIn returns a new size that depends on tensor data, and lies from least to greatest.
func (c *Ctx) UnknownIn(least, greatest sym.Expr) sym.Expr {
	return c.run.unknown(c.op, dependsOnData, least, greatest)
}

// UnknownBecause returns a new size that is unknown for the reason given.
func (c *Ctx) UnknownBecause(why string) sym.Expr { return c.run.unknown(c.op, why, sym.Int(0)) }

// IntOf returns n if it is an integer, and otherwise a new unknown, which may be negative.
func (c *Ctx) IntOf(n Number) sym.Expr {
	if e, ok := n.Int(); ok {
		return e
	}
	return c.run.unknown(c.op, dependsOnData)
}

// Instance returns one of the tensors that t stands for, with a new unknown for each size that [Varies].
func (c *Ctx) Instance(t Tensor) Tensor {
	return c.run.instance(c.op, "an array's tensors differ in it", TensorValue(t)).tensor
}

// Axis returns axis as an index below rank. Negative axes count from the end.
func (c *Ctx) Axis(axis, rank int) int { return checkedAxis(axis, rank) }

func checkedAxis(axis, rank int) int {
	if axis < -rank || axis >= rank {
		panic(contradiction("has no axis %d at rank %d", axis, rank))
	}
	if axis < 0 {
		return axis + rank
	}
	return axis
}
