// Package report infers programs and writes what it finds as text, JSON, or a graph for
// Graphviz or Mermaid. It is all that "opvet infer" does.
package report

import (
	"cmp"
	"errors"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/load"
)

// Options say how to infer, and how much to show.
type Options struct {
	shapes.Options
	Registry shapes.Registry
	// All shows every value and every requirement.
	All bool
	// Why names a value whose sizes are to be traced.
	Why string
}

// A Report is what was found in one file. It belongs to one goroutine at a time.
type Report struct {
	path    string
	options Options
	unread  error
	runs    []*run
}

// A run is the inference of one program.
type run struct {
	*shapes.Result
	fixture    *fixture.Fixture
	options    Options
	mismatches []fixture.Mismatch
	why        shapes.ValueID
	index      *explain.Graph
}

// File reads a file and infers its programs. If it cannot be read, the report says so.
func File(path string, options Options) *Report {
	fixtures, err := load.File(path)
	r := newReport(path, fixtures, options)
	r.unread = err
	return r
}

// Program infers a program.
func Program(program *shapes.Program, options Options) *Report {
	return newReport(program.File, []*fixture.Fixture{{Program: program}}, options)
}

func newReport(path string, fixtures []*fixture.Fixture, options Options) *Report {
	r := &Report{path: path, options: options}
	for _, f := range fixtures {
		own := options
		own.Options = f.Options(options.Options)
		run := &run{Result: shapes.Infer(f.Program, own.Registry, own.Options), fixture: f, options: own}
		if f.Expectations() > 0 {
			run.mismatches = f.Check(run.Result)
		}
		if options.Why != "" {
			run.why = run.lookup(options.Why)
		}
		r.runs = append(r.runs, run)
	}
	return r
}

// Failed reports whether a program cannot run, or an expectation does not hold.
func (r *Report) Failed() bool {
	for _, run := range r.runs {
		if len(run.mismatches) > 0 || run.Problem != nil && run.fixture.Expectations() == 0 {
			return true
		}
	}
	return false
}

// Err returns why the file, or the options, could not be understood. Only JSON includes it.
func (r *Report) Err() error { return errors.Join(r.faults()...) }

func (r *Report) faults() []error {
	if r.unread != nil {
		return []error{r.unread}
	}
	var faults []error
	traced := r.options.Why == ""
	for _, run := range r.runs {
		traced = traced || run.why != shapes.Absent
		if run.isFaulty() {
			faults = append(faults, source.Errorf(run.position(run.Problem.Op), "%s", run.Problem.Message))
		}
	}
	if !traced {
		faults = append(faults, source.Errorf(source.Pos{File: r.path}, "there is no value %q: --all lists them", r.options.Why))
	}
	return faults
}

// isFaulty reports whether the program is malformed, other than as its fixture expects.
func (r *run) isFaulty() bool {
	return r.Problem != nil && r.Problem.Kind != shapes.Contradiction && (r.fixture.Expectations() == 0 || len(r.mismatches) > 0)
}

func (r *run) position(op *shapes.Op) source.Pos {
	if op == nil {
		return source.Pos{File: r.Program.File, Line: r.fixture.Line}
	}
	return source.Pos{File: r.Program.File, Line: int(op.Line), Column: int(op.Column)}
}

func (r *run) graph() *explain.Graph {
	if r.index == nil {
		r.index = explain.NewGraph(r.Program)
	}
	return r.index
}

// lookup finds a value by its id, with or without %, or by its name as an input or an output.
func (r *run) lookup(name string) shapes.ValueID {
	if name[0] == '%' {
		name = name[1:]
	}
	if v, ok := r.Lookup(name); ok && r.graph().Maker(v) != nil {
		return v
	}
	for _, output := range explain.Outputs(r.Program) {
		if output.Name == name {
			return output.Value
		}
	}
	return shapes.Absent
}

// nearest returns sizes that run, near those that the options fix and that do not.
func (r *run) nearest() explain.Sizes {
	if r.Problem == nil || r.Problem.Kind != shapes.Contradiction {
		return nil
	}
	return explain.Nearest(r.Program, r.options.Registry, r.options.Options)
}

// valueName returns a fixture's name for v, or %12.
func (r *run) valueName(v shapes.ValueID) string {
	name := cmp.Or(r.Program.Values[v].Name, "_")
	if v != shapes.Absent && (name[0] <= '9' || !r.Program.Strict) {
		return "%" + name
	}
	return name
}
