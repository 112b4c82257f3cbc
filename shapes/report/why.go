package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/sym"
)

// Each step of a trace walks its formula, so their number is limited even where all is shown.
const (
	shownSteps = 12
	maxSteps   = 100
	shownItems = 4
)

// A trace explains one part of a value: "axis 2".
type trace struct {
	explain.Trace
	part     string
	unranked bool
}

func (r *run) traces() []trace {
	var traces []trace
	add := func(part string, size sym.Expr) {
		traces = append(traces, trace{Trace: r.graph().Why(r.Result, r.why, size, min(r.limit(shownSteps), maxSteps)), part: part})
	}
	addTensor := func(prefix string, t shapes.Tensor) {
		if !t.Ranked() {
			first := r.graph().FirstUnranked(r.Result, r.why)
			steps := []explain.Step{{Op: r.graph().Maker(first), Value: first}}
			traces = append(traces, trace{Trace: explain.Trace{Steps: steps}, part: prefix + "rank", unranked: true})
			return
		}
		for axis, size := range t.Shape() {
			if size != shapes.Varies() {
				add(fmt.Sprintf("%saxis %d", prefix, axis), size)
			}
		}
	}
	v := r.Value(r.why)
	switch v.Kind() {
	case shapes.KindTensor:
		addTensor("", v.Tensor())
	case shapes.KindArray:
		add("length", v.Array().Len)
		addTensor("", v.Array().Each)
	case shapes.KindList:
		for i, item := range v.Items()[:min(len(v.Items()), r.limit(shownItems))] {
			addTensor(fmt.Sprintf("%d: ", i), item)
		}
	case shapes.KindAbsent:
	}
	for i, element := range v.Tensor().Contents() {
		if e, _, ok := element.Ratio(); ok && i < shownElements && len(e.Symbols()) > 0 {
			add(fmt.Sprintf("item %d", i), e)
		}
	}
	return traces
}

func (t *textWriter) traces() {
	section(t.out, "value", row{t.valueName(t.why) + ": " + valueText(t.printer, t.Value(t.why)), t.opName(t.graph().Maker(t.why))})
	for _, trace := range t.run.traces() {
		if trace.unranked {
			section(t.out, trace.part, row{"unknown", "since " + t.opName(trace.Steps[0].Op)})
			continue
		}
		var rows []row
		for _, step := range trace.Steps {
			rows = append(rows, row{t.printer.Expr(step.Size), t.step(step)})
		}
		if trace.Cut {
			rows = append(rows, row{"…", "more steps"})
		}
		// However the steps went, they end at these.
		rows = append(rows, rowsOf(slices.DeleteFunc(trace.Size.Symbols(), func(symbol sym.Expr) bool {
			return slices.ContainsFunc(trace.Steps, func(step explain.Step) bool { return step.Size == symbol })
		}), t.limit(shownInputs), func(symbol sym.Expr) row { return row{t.printer.Expr(symbol), t.origin(symbol)} })...)
		section(t.out, trace.part, rows...)
	}
}

func (t *textWriter) step(step explain.Step) string {
	if _, isSymbol := step.Size.Name(); isSymbol {
		return t.origin(step.Size)
	}
	if len(step.From) == 0 {
		return "set by " + t.opName(step.Op)
	}
	var from []string
	for _, size := range step.From {
		from = append(from, t.printer.Expr(size))
	}
	return t.opName(step.Op) + " makes it from " + strings.Join(from, " and ")
}

// origin says which input a symbol is a size of, or why it is unknown.
func (t *textWriter) origin(symbol sym.Expr) string {
	origin, ok := t.Origin(symbol)
	if !ok {
		return t.inputAxis(symbol)
	}
	text := origin.Why
	if origin.Op != nil {
		text = t.opName(origin.Op) + ": " + text
	}
	if limits := symbol.Limits(); len(limits) == 2 {
		text += fmt.Sprintf(", from %s to %s", t.printer.Expr(limits[0].Tidy()), t.printer.Expr(limits[1].Tidy()))
	}
	return text
}

func (t *textWriter) inputAxis(symbol sym.Expr) string {
	if t.axes == nil {
		t.axes = map[sym.Expr]string{}
		for _, input := range slices.Backward(t.Inputs) {
			if input.Tensor.Ranked() {
				for axis, size := range slices.Backward(input.Tensor.Shape()) {
					t.axes[size] = fmt.Sprintf("axis %d of input %s", axis, input.Name)
				}
			}
		}
	}
	return t.axes[symbol]
}
