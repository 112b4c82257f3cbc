package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/sym"
)

// A condition longer than this is more than a person can act on.
const readableWidth = 80

func (t *textWriter) requirements() {
	switch {
	case len(t.Requirements) == 0:
		section(t.out, "requires", row{first: "nothing"})
	case t.options.All:
		section(t.out, "requires", t.requirementRows(t.Requirements)...)
	default:
		section(t.out, "requires", t.summary()...)
	}
	t.assumptions()
	if failure := explain.Fails(t.Result); failure != nil {
		t.failure(failure)
	}
}

func (t *textWriter) assumptions() {
	var conds []string
	for _, size := range t.AssumedPositive[:min(len(t.AssumedPositive), t.limit(shownInputs))] {
		conds = append(conds, size.String()+" >= 1")
	}
	if conds != nil {
		section(t.out, "assumes", row{strings.Join(conds, ", "), "an empty input may run too: try it with --input"})
	}
}

// summary puts first the requirements that tell most, and counts those that do not fit.
func (t *textWriter) summary() []row {
	var readable, long, nonEmpty []shapes.Requirement
	onData := 0
	trial := &sym.Printer{Width: exprWidth}
	for _, requirement := range t.Requirements {
		if requirement.Cond.HasUnknown() {
			onData++
			continue
		}
		switch text := trial.Cond(simplest(requirement)); {
		case strings.HasSuffix(text, " >= 1") && strings.Count(text, " ") == 2 && len(nonEmpty) < shownInputs:
			nonEmpty = append(nonEmpty, requirement)
		case len(text) > readableWidth:
			long = append(long, requirement)
		default:
			readable = append(readable, requirement)
		}
	}
	if len(readable) == 0 && len(long) > 0 {
		readable, long = long[:1], long[1:]
	}
	isBound := func(r shapes.Requirement) int {
		if text := trial.Cond(r.Cond); strings.Count(text, " ") == 2 && strings.Contains(text, " >= ") {
			return 1
		}
		return 0
	}
	shown := readable[:min(len(readable), shownRequirements)]
	slices.SortStableFunc(shown, func(a, b shapes.Requirement) int { return cmp.Compare(isBound(a), isBound(b)) })
	rows := t.requirementRows(shown)
	if len(nonEmpty) > 0 {
		var conds []string
		var needs []shapes.Need
		for _, requirement := range nonEmpty {
			conds, needs = append(conds, t.printer.Cond(requirement.Cond)), append(needs, requirement.Needs...)
		}
		rows = append(rows, row{strings.Join(conds, ", "), t.needs(needs)})
	}
	var left []string
	if n := len(readable) - len(shown) + len(long); n > 0 {
		left = append(left, plural(n, "more condition"))
	}
	if onData > 0 {
		left = append(left, plural(onData, "condition")+" on unknown sizes")
	}
	if left != nil {
		rows = append(rows, row{first: strings.Join(left, " and ") + ", which --all shows"})
	}
	return rows
}

func simplest(requirement shapes.Requirement) sym.Cond {
	if requirement.Enough.IsTrue() {
		return requirement.Cond
	}
	return requirement.Enough
}

func (t *textWriter) requirementRows(requirements []shapes.Requirement) []row {
	var rows []row
	for _, requirement := range requirements {
		rows = append(rows, row{t.printer.Cond(simplest(requirement)), t.needs(requirement.Needs)})
		if !requirement.Enough.IsTrue() {
			rows = append(rows, row{second: "that is enough; exactly, " + t.printer.Cond(requirement.Cond)})
		}
	}
	return rows
}

// needs describes the first, and counts the operations of the others.
func (t *textWriter) needs(needs []shapes.Need) string {
	size := sym.Expr.String // names for its parts would crowd the screen
	if t.options.All {
		size = t.printer.Expr
	}
	text := t.opName(needs[0].Op) + " " + t.cut(needs[0].Text(size))
	others := map[*shapes.Op]bool{}
	for _, need := range needs {
		others[need.Op] = true
	}
	if len(others) > 1 {
		text += fmt.Sprintf(", and %d more", len(others)-1)
	}
	return text
}

func (t *textWriter) failure(failure *explain.Failure) {
	shown, changed := explain.Sizes{}, explain.Sizes{}
	for _, input := range t.Inputs {
		sizes, ranked := failure.Sizes[input.Name]
		if ranked && t.fixedness(input) == 0 {
			shown[input.Name] = sizes
		}
		if failure.Nearest != nil && !slices.Equal(sizes, failure.Nearest[input.Name]) {
			changed[input.Name] = failure.Nearest[input.Name]
		}
	}
	if len(shown) > t.limit(shownInputs) && len(changed) > 0 {
		maps.DeleteFunc(shown, func(name string, _ []string) bool { return changed[name] == nil })
	}
	text := t.sizesText(shown)
	if len(changed) > 0 {
		text += "; the nearest size that runs is " + t.sizesText(changed)
	}
	section(t.out, "fails on", row{first: text})
}

func (t *textWriter) problem() {
	at := func(op *shapes.Op) string { return t.position(op).String() + ": " }
	message := t.Problem.Message
	if op := t.Problem.Op; op != nil {
		message = t.opTitle(op) + strings.TrimPrefix(message, op.Name)
	}
	section(t.out, "error", row{first: at(t.Problem.Op) + message})
	if op := t.Problem.Op; op != nil {
		section(t.out, "operands", rowsOf(explain.Operands(op), t.limit(shownInputs), func(v shapes.ValueID) row {
			return row{first: t.valueName(v) + ": " + valueText(t.printer, t.Value(v))}
		})...)
	}
	section(t.out, "given", rowsOf(t.Problem.Conflict, t.limit(shownRequirements), func(need shapes.Need) row {
		return row{first: at(need.Op) + t.opTitle(need.Op) + " " + need.Text(t.printer.Expr)}
	})...)
	if nearest := t.nearest(); nearest != nil {
		section(t.out, "nearest", row{first: t.sizesText(nearest) + " runs"})
	}
}
