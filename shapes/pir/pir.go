// Package pir reads Paddle's programs: the JSON that paddle.jit.save writes, and printed PIR.
package pir

import (
	"bytes"
	"strings"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/syntax"
)

// ReadFile reads the program in a file.
func ReadFile(path string) (*shapes.Program, error) {
	text, err := source.Read(path, syntax.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads a program from UTF-8 text in either form. Its errors are of type *source.Error.
func Parse(file string, text []byte) (*shapes.Program, error) {
	parse := parseText
	if isJSON(text) || strings.HasSuffix(file, ".json") && !bytes.Contains(text, []byte("(%")) {
		parse = parseJSON
	}
	program, err := parse(file, text)
	if err != nil {
		return nil, syntax.Diagnose(file, text, err)
	}
	return program, nil
}

const blanks = " \t\r\n"

// position returns the place that follows the text before it.
func position(file string, before []byte) source.Pos {
	return source.Pos{File: file, Line: 1 + bytes.Count(before, []byte{'\n'}), Column: len(before) - bytes.LastIndexByte(before, '\n')}
}

// isJSON looks past the brace that opens both forms.
func isJSON(text []byte) bool {
	text = bytes.TrimLeft(text, blanks)
	rest, braced := bytes.CutPrefix(text, []byte("{"))
	return braced && bytes.HasPrefix(bytes.TrimLeft(rest, blanks), []byte(`"`))
}

// opName returns the engine's name for an operation.
func opName(full string) string {
	if full == "builtin.constant" {
		return shapes.OpParameter
	}
	return strings.TrimPrefix(full, "pd_op.")
}

// addAttr appends attr to attrs if it can bear on shapes, and notes op's layer.
func addAttr(op *shapes.Op, attrs []shapes.Attr, attr shapes.Attr) []shapes.Attr {
	if attr.Name == "struct_name" {
		layer, _ := attr.Value.(string)
		op.Layer = strings.Trim(layer, "/")
		return attrs
	}
	if attr.Value == nil {
		return attrs
	}
	return append(attrs, attr)
}

// finish adds an operation that has been read whole.
func finish(b *syntax.Builder, op *shapes.Op) {
	if op.Name == shapes.OpParameter {
		for i := range op.Attrs {
			attr := &op.Attrs[i]
			if _, isText := attr.Value.(string); isText && (attr.Name == "parameter_name" || attr.Name == "value") {
				attr.Name = "name"
			}
		}
	}
	b.Add(op)
}

func elementType(name string) shapes.DType {
	switch name {
	case "b":
		return shapes.Bool
	case "ui8":
		return shapes.Uint8
	case "index":
		return shapes.Int64
	}
	dtype, _ := shapes.ParseDType(name)
	return dtype
}

func undefined(pos source.Pos, name string, declared bool) {
	if declared {
		syntax.Fail(pos, "%%%s cannot be used here: its definition is unfinished or inside another block", name)
	}
	syntax.Fail(pos, "%%%s is used but no earlier operation defines it", name)
}

func redefined(pos source.Pos, name string) {
	syntax.Fail(pos, "%%%s is defined twice", name)
}
