package pir

import (
	"bytes"
	"errors"
	"strings"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/syntax"
)

// A textReader reads printed PIR, which has an operation on each line:
//
//	(%2) = "pd_op.add" (%0, %1) {attributes} : (operand types) -> result types
//
// The older spelling writes (Int32)1 for 1 and builtin.tensor for tensor.
type textReader struct {
	syntax.Scanner
	*syntax.Builder
	values map[string]shapes.ValueID
	types  map[string]*shapes.Type

	attrSlab syntax.Slab[shapes.Attr]
	attrBuf  []shapes.Attr
	idBuf    []shapes.ValueID
}

func parseText(file string, text []byte) (program *shapes.Program, err error) {
	defer func() { err = cutOff(file, text, err) }()
	defer syntax.Recover(&err)
	size := bytes.Count(text, []byte(") = "))
	r := &textReader{
		Scanner: syntax.NewScanner(file, string(text), "//"),
		Builder: syntax.NewBuilder(file, min(size, len(text)/64)),
		values:  make(map[string]shapes.ValueID, min(size, len(text)/64)),
		types:   map[string]*shapes.Type{},
	}
	// The braces around a program are often lost when it is copied from a log.
	r.More()
	if r.Accept("{") {
		r.ops()
		r.Expect("}")
	} else {
		r.ops()
	}
	if r.More() {
		r.Expected("the end of the file")
	}
	if len(r.Program.Ops) == 0 {
		syntax.Fail(r.Pos(), "the file holds no program")
	}
	return r.Program, nil
}

// cutOff replaces an error on the last line of a program whose braces do not all close.
func cutOff(file string, text []byte, err error) error {
	failed, ok := errors.AsType[*source.Error](err)
	if !ok {
		return err
	}
	end := position(file, bytes.TrimRight(text, blanks))
	if failed.Pos.Line >= end.Line && bytes.Count(text, []byte("{")) > bytes.Count(text, []byte("}")) {
		return source.Errorf(end, "the program ends too early: the file is cut off")
	}
	return err
}

func (r *textReader) ops() {
	for r.More() && r.Peek() != '}' {
		r.op()
	}
}

func (r *textReader) op() {
	pos := r.Pos()
	op := shapes.Op{Line: int32(pos.Line), Column: int32(pos.Column)}
	if r.Peek() != '(' {
		r.Expected(`an operation such as (%1) = "pd_op.relu" (%0)`)
	}
	r.idBuf = r.idBuf[:0]
	r.List("(", ")", r.definition)
	op.Results = r.IDs(r.idBuf...)
	r.Expect("=")
	if r.Peek() == '"' {
		op.Name = opName(r.Quoted())
	} else {
		op.Name = opName(r.qualifiedName("an operator"))
	}
	if r.Accept("[id:") {
		r.Number()
		r.Expect("]")
	}
	op.Operands = r.operands()
	if r.Peek() == '{' && !r.atBlock() {
		r.attributes(&op)
	}
	r.signature(&op)
	for r.atBlock() {
		op.Blocks = append(op.Blocks, r.block())
		r.Accept("else")
	}
	r.EndLine()
	finish(r.Builder, &op)
}

func (r *textReader) qualifiedName(what string) string {
	name := r.Name(what)
	if r.Accept(".") {
		name += "." + r.Name(what)
	}
	return name
}

// operands reads (%1, %2), and a loop's (cond=%1, inputs=%2) or, earlier, (%1) [%2].
func (r *textReader) operands() []shapes.ValueID {
	r.idBuf = r.idBuf[:0]
	if r.Peek() == '(' {
		r.List("(", ")", func() {
			if labelled := r.Accept("cond=") || r.Accept("inputs="); !labelled || r.Peek() != ')' {
				r.operand()
			}
		})
	}
	if r.Peek() == '[' {
		r.List("[", "]", r.operand)
	}
	return r.IDs(r.idBuf...)
}

func (r *textReader) operand() {
	pos, value := r.Pos(), shapes.Absent
	if name := r.valueName(); name != "" {
		var ok bool
		if value, ok = r.values[name]; !ok || !r.InScope(value) {
			undefined(pos, name, ok)
		}
	}
	r.idBuf = append(r.idBuf, value)
}

func (r *textReader) definition() {
	pos, value := r.Pos(), shapes.Absent
	if name := r.valueName(); name != "" {
		if _, ok := r.values[name]; ok {
			redefined(pos, name)
		}
		value = r.Declare(name, nil)
		r.values[name] = value
	}
	r.idBuf = append(r.idBuf, value)
}

// valueName returns "" for an absent value.
func (r *textReader) valueName() string {
	if r.Accept("<<NULL VALUE>>") {
		return ""
	}
	if !r.Accept("%") || r.PeekWord() == "" {
		r.Expected("a value such as %1")
	}
	return r.Skip(len(r.PeekWord()))
}

// signature reads the results' types, and passes over the operands'.
func (r *textReader) signature(op *shapes.Op) {
	if r.Peek() == ':' {
		arrow := strings.Index(r.Line(), "->")
		if arrow < 0 {
			r.Skip(len(r.Line()))
			r.Expected(`"->" and the results' types`)
		}
		r.Skip(arrow)
	}
	if !r.Accept("->") {
		if !r.atBlock() {
			r.Expected(`":" and the operation's types`)
		}
		return
	}
	for i, result := range op.Results {
		if i > 0 {
			r.Expect(",")
		}
		if t := r.declaredType(); result != shapes.Absent {
			r.Program.Values[result].Type = t
		}
	}
	// Paddle's shape pass prints its own results here, in braces.
	if r.Peek() == '{' && !r.atBlock() {
		r.Skip(len(strings.TrimSuffix(strings.TrimSpace(r.Line()), "{")))
	}
}

// atBlock reports whether an opening brace ends the line.
func (r *textReader) atBlock() bool {
	ahead := r.Scanner
	return ahead.Accept("{") && ahead.Peek() == '\n'
}

func (r *textReader) block() shapes.Block {
	r.Enter(r.Pos())
	defer r.Leave()
	r.Expect("{")
	r.More()
	r.idBuf = r.idBuf[:0]
	for more := r.Accept("^") && r.Peek() != '\n'; more; more = r.Accept(",") {
		r.definition()
		if r.Peek() == '{' {
			r.attributes(&shapes.Op{})
		}
	}
	block := r.Block(r.IDs(r.idBuf...), r.ops)
	r.Expect("}")
	return block
}
