package report

import (
	"errors"
	"io"
	"strings"

	"github.com/go-faster/jx"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/sym"
)

// WriteJSON writes the report on one line, as docs/infer.md describes.
func (r *Report) WriteJSON(w io.Writer) error {
	j := &jsonWriter{Encoder: jx.GetEncoder()}
	defer jx.PutEncoder(j.Encoder)
	j.ObjStart()
	j.text("file", r.path)
	j.FieldStart("ok")
	j.Bool(!r.Failed() && r.Err() == nil)
	switch len(r.runs) {
	case 0:
		j.RawStr(`"inputs":{},"outputs":[],"defs":{},"values":{},"requires":[],"unsupported":[]`)
	case 1:
		j.program(r.runs[0])
	default:
		j.list("programs", len(r.runs), func(i int) { j.object("", func() { j.program(r.runs[i]) }) })
	}
	j.FieldStart("errors")
	j.ArrStart()
	for _, fault := range r.faults() {
		j.fault(fault)
	}
	for _, run := range r.runs {
		j.findings(run)
	}
	j.ArrEnd()
	j.ObjEnd()
	_, err := w.Write(append(j.Bytes(), '\n'))
	return err
}

type jsonWriter struct {
	*jx.Encoder
	printer *sym.Printer
}

func (j *jsonWriter) str(text string) { j.Str(strings.ToValidUTF8(text, "\uFFFD")) }

func (j *jsonWriter) key(name string) { j.FieldStart(strings.ToValidUTF8(name, "\uFFFD")) }

// text writes a member, unless it is empty.
func (j *jsonWriter) text(name, text string) {
	if text != "" {
		j.FieldStart(name)
		j.str(text)
	}
}

func (j *jsonWriter) list(name string, n int, item func(i int)) {
	j.key(name)
	j.ArrStart()
	for i := range n {
		item(i)
	}
	j.ArrEnd()
}

func (j *jsonWriter) object(name string, members func()) {
	if name != "" {
		j.key(name)
	}
	j.ObjStart()
	members()
	j.ObjEnd()
}

func (j *jsonWriter) program(r *run) {
	j.printer = &sym.Printer{}
	j.text("name", r.fixture.Name)
	j.object("inputs", func() {
		for _, input := range r.Inputs {
			j.shape(input.Name, input.Tensor)
		}
	})
	outputs := explain.Outputs(r.Program)
	j.list("outputs", len(outputs), func(i int) {
		j.object("", func() {
			j.text("name", outputs[i].Name)
			j.text("value", r.Program.Values[outputs[i].Value].Name)
		})
	})
	// The definitions come before their uses, but are known only after them.
	head := j.Encoder
	j.Encoder = jx.GetEncoder()
	j.object("", func() { j.results(r) })
	uses := j.Encoder
	defer jx.PutEncoder(uses)
	j.Encoder = head
	j.object("defs", func() {
		for _, def := range j.printer.Defs {
			j.text(def.Name, def.Text)
		}
	})
	j.Raw(uses.Bytes()[1 : len(uses.Bytes())-1])
}

func (j *jsonWriter) results(r *run) {
	j.object("values", func() {
		for id, declared := range r.Program.Values {
			if v := r.Value(shapes.ValueID(id)); v.Kind() != shapes.KindAbsent {
				j.object(declared.Name, func() { j.value(v) })
			}
		}
	})
	j.list("requires", len(r.Requirements), func(i int) {
		j.object("", func() {
			requirement := r.Requirements[i]
			j.text("cond", j.printer.Cond(requirement.Cond))
			if !requirement.Enough.IsTrue() {
				j.text("enough", j.printer.Cond(requirement.Enough))
			}
			j.op(r, requirement.Needs[0].Op)
			j.text("reason", requirement.Needs[0].Text(j.printer.Expr))
		})
	})
	if sizes := r.AssumedPositive; sizes != nil {
		j.list("assumes", len(sizes), func(i int) { j.Str(j.printer.Expr(sizes[i]) + " >= 1") })
	}
	j.list("unsupported", len(r.Unsupported), func(i int) { j.str(r.Unsupported[i].Name) })
	if r.why != shapes.Absent {
		j.why(r)
	}
}

func (j *jsonWriter) value(v shapes.Value) {
	if v.Kind() == shapes.KindTensor {
		j.tensor(v.Tensor())
		return
	}
	array := v.Array()
	if v.Kind() == shapes.KindList || array.Len.Is(len(array.Items)) {
		j.list("list", len(array.Items), func(i int) { j.object("", func() { j.tensor(array.Items[i]) }) })
	}
	if v.Kind() == shapes.KindArray {
		j.text("length", j.printer.Expr(array.Len))
		j.object("each", func() { j.tensor(array.Each) })
	}
}

func (j *jsonWriter) tensor(t shapes.Tensor) {
	j.shape("shape", t)
	if t.DType() != shapes.UnknownDType {
		j.text("dtype", t.DType().String())
	}
	if contents := t.Contents(); contents != nil && !t.DType().IsFloat() {
		j.list("contents", len(contents), func(i int) {
			if e, ok := contents[i].Int(); ok {
				j.Str(j.printer.Expr(e))
			} else {
				j.Null()
			}
		})
	}
}

func (j *jsonWriter) shape(name string, t shapes.Tensor) {
	if !t.Ranked() {
		j.key(name)
		j.Null()
		return
	}
	shape := t.Shape()
	j.list(name, len(shape), func(i int) {
		if shape[i] == shapes.Varies() {
			j.Null()
		} else {
			j.Str(j.printer.Expr(shape[i]))
		}
	})
}

func (j *jsonWriter) op(r *run, op *shapes.Op) {
	if op == nil {
		return
	}
	j.text("op", op.Name)
	if len(op.Results) > 0 {
		j.text("value", r.Program.Values[op.Results[0]].Name)
	}
	j.text("layer", r.layer(op))
	j.position(r.position(op))
}

func (j *jsonWriter) position(pos source.Pos) {
	if pos.Line > 0 {
		j.FieldStart("line")
		j.Int(pos.Line)
	}
	if pos.Column > 0 {
		j.FieldStart("column")
		j.Int(pos.Column)
	}
}

func (j *jsonWriter) why(r *run) {
	traces := r.traces()
	j.list("why", len(traces), func(i int) {
		j.object("", func() {
			steps := traces[i].Steps
			j.text("of", traces[i].part)
			j.list("steps", len(steps), func(k int) {
				j.object("", func() {
					if !traces[i].unranked {
						j.text("size", j.printer.Expr(steps[k].Size))
					}
					j.op(r, steps[k].Op)
					j.list("from", len(steps[k].From), func(n int) { j.Str(j.printer.Expr(steps[k].From[n])) })
					if origin, ok := r.Origin(steps[k].Size); ok {
						j.text("unknown", origin.Why)
					}
				})
			})
		})
	})
}

func (j *jsonWriter) fault(err error) {
	j.object("", func() {
		j.text("kind", "invalid")
		if positioned, ok := errors.AsType[*source.Error](err); ok {
			j.text("message", positioned.Message)
			j.position(positioned.Pos)
		} else {
			j.text("message", err.Error())
		}
	})
}

func (j *jsonWriter) findings(r *run) {
	if problem := r.Problem; problem != nil && problem.Kind == shapes.Contradiction {
		j.object("", func() {
			j.text("kind", "contradiction")
			j.text("message", problem.Message)
			j.op(r, problem.Op)
			j.list("conflict", len(problem.Conflict), func(i int) {
				j.object("", func() {
					j.op(r, problem.Conflict[i].Op)
					j.text("reason", problem.Conflict[i].String())
				})
			})
			if nearest := r.nearest(); nearest != nil {
				j.object("nearest", func() { j.sizes(r, nearest) })
			}
		})
	}
	for _, mismatch := range r.mismatches {
		j.object("", func() {
			j.text("kind", "expectation")
			j.text("message", mismatch.Reason)
			j.text("want", mismatch.Want)
			j.text("got", mismatch.Got)
			j.position(mismatch.Pos)
		})
	}
}

func (j *jsonWriter) sizes(r *run, sizes explain.Sizes) {
	for _, name := range r.inputNames(sizes) {
		j.list(name, len(sizes[name]), func(axis int) { j.str(sizes[name][axis]) })
	}
}
