package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/sym"
)

// What fits a screen.
const (
	shownInputs       = 6
	shownRequirements = 10
	shownDefs         = 6
	exprWidth         = 60
)

// WriteText writes the report for people. Of fixtures with expectations it gives
// only the verdict, unless the options ask for more.
func (r *Report) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	detailed := r.options.All || len(r.options.Inputs) > 0
	expectations, mismatches := 0, 0
	for _, run := range r.runs {
		expectations += run.fixture.Expectations()
		switch {
		case run.isFaulty(), r.options.Why != "" && run.why == shapes.Absent:
		case run.fixture.Expectations() == 0 || detailed || run.why != shapes.Absent:
			(&textWriter{run: run, out: out, printer: &sym.Printer{Width: exprWidth}}).program()
		}
		for _, m := range run.mismatches {
			mismatches++
			m.Pos.File, m.Reason, m.Want, m.Got = source.Printable(m.Pos.File), source.Printable(m.Reason), source.Printable(m.Want), source.Printable(m.Got)
			if !run.isFaulty() {
				fmt.Fprintln(out, m)
			}
		}
	}
	switch {
	case expectations == 0:
	case mismatches > 0:
		fmt.Fprintf(out, "FAIL  %s  %d of %s\n", source.Printable(r.path), mismatches, plural(expectations, "expectation"))
	default:
		fmt.Fprintf(out, "ok    %s  %s\n", source.Printable(r.path), plural(expectations, "expectation"))
	}
	return out.Flush()
}

type textWriter struct {
	*run
	out     *bufio.Writer
	printer *sym.Printer
	axes    map[sym.Expr]string // where each input symbol stands; made when first needed
}

func (t *textWriter) program() {
	title := t.Program.File
	if t.fixture.Name != "" {
		title = fmt.Sprintf("%s:%d: %s", title, t.fixture.Line, t.fixture.Name)
	}
	fmt.Fprintln(t.out, source.Printable(title))
	if t.why != shapes.Absent {
		t.traces()
	} else {
		t.values()
	}
	if t.Problem != nil {
		t.problem()
	} else if t.why == shapes.Absent {
		t.requirements()
	}
	section(t.out, "where", rowsOf(t.latestDefs(), t.limit(shownDefs), func(def sym.Def) row { return row{first: def.Name + " = " + t.cut(def.Text)} })...)
	section(t.out, "no rule", rowsOf(t.Unsupported, t.limit(shownInputs), func(op *shapes.Op) row {
		return row{first: t.opName(op) + ": the sizes of its results are unknown"}
	})...)
}

func (t *textWriter) latestDefs() []sym.Def {
	defs := slices.Clone(t.printer.Defs)
	slices.Reverse(defs)
	return defs
}

func (t *textWriter) values() {
	// Some programs take their weights as inputs, and those would crowd out the rest.
	inputs := slices.Clone(t.Inputs)
	if len(inputs) > t.limit(shownInputs) {
		slices.SortStableFunc(inputs, func(a, b shapes.Input) int { return cmp.Compare(t.fixedness(a), t.fixedness(b)) })
	}
	section(t.out, "inputs", rowsOf(inputs, t.limit(shownInputs), func(input shapes.Input) row {
		return row{first: input.Name + ": " + input.Tensor.String()}
	})...)
	if t.options.All {
		section(t.out, "values", t.valueRows(nil, t.Program.Ops, "")...)
	}
	if t.Problem != nil {
		return
	}
	var unknowns []sym.Expr
	section(t.out, "outputs", rowsOf(explain.Outputs(t.Program), t.limit(shownInputs), func(output explain.Output) row {
		v := t.Value(output.Value)
		unknowns = append(unknowns, unknownsIn(v)...)
		return row{first: cmp.Or(output.Name, t.valueName(output.Value)) + ": " + shapeText(t.printer, v)}
	})...)
	section(t.out, "unknown", rowsOf(distinct(unknowns), t.limit(shownInputs), func(unknown sym.Expr) row {
		return row{t.printer.Expr(unknown), t.origin(unknown)}
	})...)
}

// fixedness is 0 for an input with a symbol, 1 for one that the options fix, and 2 for any other.
func (r *run) fixedness(input shapes.Input) int {
	if input.Tensor.Ranked() && slices.ContainsFunc(input.Tensor.Shape(), func(e sym.Expr) bool { _, ok := e.Name(); return ok }) {
		return 0
	}
	if r.options.Inputs[input.Name] != nil {
		return 1
	}
	return 2
}

func unknownsIn(v shapes.Value) []sym.Expr {
	var unknowns []sym.Expr
	v.Text(func(size sym.Expr) string {
		if size.HasUnknown() {
			unknowns = append(unknowns, slices.DeleteFunc(size.Symbols(), func(symbol sym.Expr) bool { return !symbol.HasUnknown() })...)
		}
		return ""
	})
	return unknowns
}

func distinct(exprs []sym.Expr) []sym.Expr {
	seen := map[sym.Expr]bool{}
	return slices.DeleteFunc(exprs, func(e sym.Expr) bool {
		repeated := seen[e]
		seen[e] = true
		return repeated
	})
}

func (t *textWriter) valueRows(rows []row, ops []shapes.Op, indent string) []row {
	add := func(indent string, values []shapes.ValueID, maker string) {
		for _, id := range values {
			if v := t.Value(id); v.Kind() != shapes.KindAbsent {
				rows = append(rows, row{first: indent + t.valueName(id) + ": " + valueText(t.printer, v) + "   " + maker})
			}
		}
	}
	for i := range ops {
		op := &ops[i]
		for _, block := range op.Blocks {
			add(indent+"  ", block.Args, "variable of "+op.Name)
			rows = t.valueRows(rows, block.Ops, indent+"  ")
		}
		maker := op.Name
		if layer := t.layer(op); layer != "" {
			maker += " (" + layer + ")"
		}
		add(indent, op.Results, maker)
	}
	return rows
}
