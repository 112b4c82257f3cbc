package signature

import (
	"go/constant"
	"maps"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/manifest/source"
)

// value is what the walk knows of an expression.
type value struct {
	kind  kind
	index int // of an operand or attribute among the arguments, or of a result among the outputs

	constant constant.Value
	truth    *truth
	closure  *gocode.Object

	tells operands   // the operands whose presence the value may give away
	pos   source.Pos // where a constant is written, or the key that an argument was looked up by
	trail trail
}

// trail says how a value came into a helper, and so who is to blame if it is misused there.
type trail struct {
	call    source.Pos // where the operator's function handed it on
	helper  string     // the helper of the same package that has it
	foreign source.Pos // where it went into a method of its own or another package, which is not for editing
}

type kind int

const (
	unknown   kind = iota
	context        // the operation, or something else that the function was handed along with it
	literal        // a string or an integer
	null           // nil, or some zero value
	condition      // a boolean
	closure
	operand
	length // of an operand
	attribute
	result
)

// truth holds the cases in which a condition may be true, and those in which it may be false.
type truth struct{ yes, no cases }

func conditionOf(t truth, tells operands) value {
	return value{kind: condition, truth: &t, tells: tells}
}

func constantOf(c constant.Value, pos source.Pos) value {
	switch {
	case c == nil:
		return value{}
	case c.Kind() != constant.Bool:
		return value{kind: literal, constant: c, pos: pos}
	case constant.BoolVal(c):
		return conditionOf(truth{yes: always}, 0)
	}
	return conditionOf(truth{no: always}, 0)
}

func (v value) isContext() bool { return v.kind == context }

func (v value) negated() value {
	if v.kind != condition {
		return v
	}
	return conditionOf(truth{v.truth.no, v.truth.yes}, v.tells)
}

// state is what the walk knows at one point of a function.
type state struct {
	reach       cases // never, if the point cannot be reached
	conditional bool  // the function may succeed without coming here
	vars        map[*gocode.Object]value
}

// when returns the state on a branch that is taken in some cases.
func (s state) when(taken cases) state {
	return state{s.reach.and(taken), s.conditional, maps.Clone(s.vars)}
}

// join returns the state where two paths meet. It takes over their variables.
func (w *walker) join(a, b state) state {
	if a.reach == never {
		return b
	}
	if b.reach == never {
		return a
	}
	for name, other := range b.vars {
		if mine := a.vars[name]; mine != other {
			a.vars[name] = w.either(mine, a.reach, other, b.reach)
		}
	}
	for name, mine := range a.vars {
		if _, shared := b.vars[name]; !shared {
			a.vars[name] = value{tells: mine.tells | contrast(a.reach, b.reach)}
		}
	}
	return state{a.reach.or(b.reach), a.conditional && b.conditional, a.vars}
}

// either returns the value that is a in some cases, and b in others.
func (w *walker) either(a value, inA cases, b value, inB cases) value {
	tells := a.tells | b.tells | contrast(inA, inB)
	switch {
	case a.kind == condition && b.kind == condition:
		return conditionOf(truth{a.truth.yes.and(inA).or(b.truth.yes.and(inB)), a.truth.no.and(inA).or(b.truth.no.and(inB))}, tells)
	case a.kind == b.kind && a.kind != unknown && a.index == b.index && a.constant == b.constant && a.closure == b.closure:
		return a
	}
	for _, v := range []value{a, b} {
		if v.kind == operand || v.kind == length {
			tells |= w.bit(v.index)
		} else if v.kind != unknown && v.kind != condition {
			w.lose(v)
		}
	}
	return value{tells: tells}
}
