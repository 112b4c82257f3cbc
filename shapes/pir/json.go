package pir

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/go-faster/jx"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/syntax"
)

// Versions 1 to 4 differ only in how wide some attributes' numbers are, and in
// attributes that were added with a default.
const newestVersion = 4

// bytesPerOp is a little under the usual size of an operation in JSON.
const bytesPerOp = 320

// A jsonReader makes one pass over a file. Its methods fail by syntax.Fail.
type jsonReader struct {
	*syntax.Builder
	syntax.Nesting
	d     *jx.Decoder
	text  []byte
	items syntax.Items
	// pos is the position of the latest operation, and offset its place in text.
	pos    source.Pos
	offset int

	// Paddle numbers results from 1 up, so most ids index dense.
	dense  []shapes.ValueID
	sparse map[int]shapes.ValueID
	labels strings.Builder

	// A model repeats a few names, types and attributes, so each spelling is parsed once.
	names map[string]string
	types map[string]*shapes.Type
	attrs map[string]shapes.Attr

	attrSlab syntax.Slab[shapes.Attr]
	attrBuf  []shapes.Attr
	idBuf    []shapes.ValueID
}

func parseJSON(file string, text []byte) (program *shapes.Program, err error) {
	defer syntax.Recover(&err)
	size := len(text) / bytesPerOp
	r := &jsonReader{
		Builder: syntax.NewBuilder(file, size),
		d:       jx.DecodeBytes(text),
		text:    text,
		pos:     source.Pos{File: file, Line: 1, Column: 1},
		dense:   make([]shapes.ValueID, 1, size+size/2+1),
		sparse:  map[int]shapes.ValueID{},
		names:   map[string]string{},
		types:   map[string]*shapes.Type{},
		attrs:   map[string]shapes.Attr{},
	}
	found := false
	r.object(func(key []byte) {
		switch string(key) {
		case "base_code":
			r.field("version", r.version)
		case "program":
			r.field("regions", func() {
				r.regions(func() {
					r.field("ops", r.ops)
					found = true
				})
			})
		default:
			r.skip()
		}
	})
	if r.d.Next() != jx.Invalid || !bytes.HasSuffix(bytes.TrimSpace(text), []byte("}")) {
		r.check(errors.New("text follows the program"))
	}
	if !found {
		syntax.Fail(source.Pos{File: file}, `this JSON is not a Paddle program: it has no "program" with operations`)
	}
	return r.Program, nil
}

func (r *jsonReader) version() {
	if version := r.integer(); version > newestVersion {
		syntax.Fail(r.pos, "the file is of PIR version %d, and opvet reads up to version %d", version, newestVersion)
	}
}

// regions calls block at each block of each region.
func (r *jsonReader) regions(block func()) {
	r.array(func() { r.field("blocks", func() { r.array(block) }) })
}

func (r *jsonReader) ops() { r.array(r.op) }

func (r *jsonReader) op() {
	var op shapes.Op
	r.object(func(key []byte) {
		if op.Line == 0 {
			r.moveTo(key)
			op.Line, op.Column = int32(r.pos.Line), int32(r.pos.Column)
		}
		switch string(key) {
		case "#":
			op.Name = r.opName()
		case "A", "QA":
			r.attributes(&op)
		case "I":
			op.Operands = r.values(r.operand)
		case "O":
			op.Results = r.values(r.definition)
		case "regions":
			r.regions(func() { op.Blocks = append(op.Blocks, r.block()) })
		default:
			r.skip()
		}
	})
	if op.Name == "" {
		syntax.Fail(r.pos, `an operation has no name ("#")`)
	}
	finish(r.Builder, &op)
}

// moveTo sets pos to the brace before key, which the decoder cut from text.
func (r *jsonReader) moveTo(key []byte) {
	end := cap(r.text) - cap(key)
	if end < r.offset || end >= len(r.text) || len(key) == 0 || &r.text[end] != &key[0] {
		return // the key had escapes, and is a copy
	}
	passed := r.text[r.offset:end]
	passed = passed[:max(bytes.LastIndexByte(passed, '{'), 0)]
	r.offset += len(passed)
	r.pos.Column += len(passed)
	if lines := bytes.Count(passed, []byte{'\n'}); lines > 0 {
		r.pos.Line += lines
		r.pos.Column = len(passed) - bytes.LastIndexByte(passed, '\n')
	}
}

func (r *jsonReader) opName() string {
	raw := r.bytes()
	name, ok := r.names[string(raw)]
	if !ok {
		name = opName(expandDialect(string(raw)))
		r.names[string(raw)] = name
	}
	return name
}

// expandDialect undoes the abbreviation of operations' names in JSON.
func expandDialect(name string) string {
	if name == "p" {
		return shapes.OpParameter
	}
	dialects := [...]string{"builtin", "pd_op", "cf", "custom_op", "dist_op"}
	if len(name) > 2 && name[1] == '.' && int(name[0]-'0') < len(dialects) {
		return dialects[name[0]-'0'] + name[1:]
	}
	return name
}

func (r *jsonReader) block() shapes.Block {
	r.Enter(r.pos)
	defer r.Leave()
	var args []shapes.ValueID
	var block shapes.Block
	var early []byte // the operations, if a tool has put them before the arguments that they use
	hasArgs := false
	ops := func() { block = r.Block(args, r.ops) }
	r.object(func(key []byte) {
		switch name := string(key); {
		case name == "args":
			args, hasArgs = r.values(r.definition), true
		case name != "ops":
			r.skip()
		case hasArgs:
			ops()
		default:
			early = r.raw()
		}
	})
	if early != nil {
		r.within(early, ops)
	}
	return block
}

// values reads a list of values, or the lone result of a parameter.
func (r *jsonReader) values(value func() shapes.ValueID) []shapes.ValueID {
	if r.d.Next() == jx.Object {
		return r.IDs(value())
	}
	r.idBuf = r.idBuf[:0]
	r.array(func() { r.idBuf = append(r.idBuf, value()) })
	return r.IDs(r.idBuf...)
}

func (r *jsonReader) operand() shapes.ValueID {
	id := 0
	r.field("%", func() { id = r.integer() })
	value, ok := r.lookup(id)
	if !ok || !r.InScope(value) {
		undefined(r.pos, strconv.Itoa(id), ok)
	}
	return value
}

func (r *jsonReader) lookup(id int) (shapes.ValueID, bool) {
	if 0 <= id && id < len(r.dense) {
		return r.dense[id], true
	}
	value, ok := r.sparse[id]
	return value, ok
}

// definition reads a result, whose id is keyed "%", or a block's argument, keyed "#".
func (r *jsonReader) definition() shapes.ValueID {
	id := 0
	var t *shapes.Type
	r.object(func(key []byte) {
		switch string(key) {
		case "%", "#":
			id = r.integer()
		case "TT":
			t = cached(r, r.types, r.declaredType)
		default:
			r.skip()
		}
	})
	if id == 0 {
		return shapes.Absent
	}
	if _, ok := r.lookup(id); ok {
		redefined(r.pos, strconv.Itoa(id))
	}
	var digits [20]byte
	start := r.labels.Len()
	r.labels.Write(strconv.AppendInt(digits[:0], int64(id), 10))
	value := r.Declare(r.labels.String()[start:], t)
	if id == len(r.dense) {
		r.dense = append(r.dense, value)
	} else {
		r.sparse[id] = value
	}
	return value
}
