package shapes

import (
	"fmt"

	"github.com/opvet/opvet/shapes/internal/each"
	"github.com/opvet/opvet/shapes/sym"
)

// A Result is what inference found. It belongs to one goroutine at a time.
type Result struct {
	Program *Program
	Inputs  []Input
	// Requirements, with the shapes of the inputs, rule out every size that is known not to run.
	// The shapes of all other values are right wherever they hold.
	Requirements []Requirement
	// AssumedPositive holds input sizes that may be 0 when the program runs, but for which the shapes
	// and requirements are given only from 1 up. Fixing such a size to 0 in the options infers that case.
	AssumedPositive []sym.Expr
	// Unsupported holds the first operation of each operator that has no rule.
	Unsupported []*Op
	// Problem is what stopped inference, or nil. Nothing is known of the values after it.
	Problem *Problem

	values  []Value
	symbols map[string]sym.Expr
	origins map[sym.Expr]Origin
}

// An Input is a tensor that the caller feeds.
type Input struct {
	Name  string
	Value ValueID
	// Tensor has the input's own symbols, even those that a requirement merges with others.
	Tensor Tensor
}

// A Requirement is a condition on sizes, without which the program fails.
type Requirement struct {
	Cond sym.Cond
	// Enough, unless it is true, is a simpler condition that implies Cond.
	Enough sym.Cond
	// Needs are what it stands for, the most telling first.
	Needs []Need
}

// A Need is what one operation asks of its operands.
type Need struct {
	Op     *Op
	cond   sym.Cond
	format string
	sizes  []sym.Expr
	// assumed marks a size that is taken not to be 0, though the operation would run.
	assumed bool
}

// String returns a phrase that follows the operator's name: "needs h to equal w".
func (n Need) String() string { return n.Text(sym.Expr.String) }

// Text is String with each size as the function writes it.
func (n Need) Text(size func(sym.Expr) string) string {
	if n.sizes == nil {
		return n.format
	}
	return fmt.Sprintf(n.format, each.Of(n.sizes, func(e sym.Expr) any { return size(e) })...)
}

// ProblemKind tells a program that cannot run from one that cannot be understood.
type ProblemKind uint8

// The kinds of problem.
const (
	Contradiction ProblemKind = iota // the program runs on no input
	Invalid                          // the program or the options are malformed, or past a limit
	RuleFault                        // a rule panicked, which is a bug in the rule
)

// A Problem is a reason for which inference stopped.
type Problem struct { //nolint:errname // it is a result first, and an error only for callers who want one
	Kind    ProblemKind
	Message string // starts with the operator's name, if there is an Op
	Op      *Op    // nil for a problem with the options
	// Conflict holds earlier needs without any one of whose operations there would be no contradiction.
	Conflict []Need
}

func (p *Problem) Error() string { return p.Message }

// An Origin says where an unknown came from.
type Origin struct {
	Op     *Op
	Why    string // "it depends on tensor data"
	serial int
}

// Value returns what is known of a value at the time that it is made.
// For one within a loop, that is what holds on every pass.
func (r *Result) Value(id ValueID) Value { return r.values[id] }

// Lookup returns the value that the file or an input calls by this name.
func (r *Result) Lookup(name string) (ValueID, bool) {
	for _, input := range r.Inputs {
		if input.Name == name {
			return input.Value, true
		}
	}
	for id, declared := range r.Program.Values {
		if id != int(Absent) && declared.Name == name {
			return ValueID(id), true //nolint:gosec // it indexes Values
		}
	}
	return Absent, false
}

// Symbol returns the input size of this name. Conditions that are made from it are
// decided in the light of the requirements, so sym.Ge(h, sym.Int(32)).IsTrue() asks if they imply that.
func (r *Result) Symbol(name string) (sym.Expr, bool) {
	e, ok := r.symbols[name]
	return e, ok
}

// Origin returns where an unknown symbol came from.
func (r *Result) Origin(unknown sym.Expr) (Origin, bool) {
	origin, ok := r.origins[unknown]
	return origin, ok
}
