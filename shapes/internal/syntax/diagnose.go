package syntax

import (
	"bytes"
	"path/filepath"
	"strings"

	"github.com/opvet/opvet/manifest/source"
)

// Diagnose returns the deeper cause of a reader's error, such as a file of
// another format, or err if it finds none.
func Diagnose(file string, text []byte, err error) error {
	if cause := wrongKind(strings.ToLower(filepath.Ext(file)), text); cause != "" {
		return source.Errorf(source.Pos{File: file}, "%s", cause)
	}
	if spoiled := source.Spoiled(file, text); spoiled != nil {
		return spoiled
	}
	if isBinary(text) {
		return source.Errorf(source.Pos{File: file}, "this is a binary file, not a program")
	}
	return err
}

func isBinary(text []byte) bool {
	return bytes.ContainsFunc(text[:min(len(text), 1024)], func(c rune) bool { return c < '\t' })
}

func wrongKind(ext string, text []byte) string {
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return "the file is empty"
	case ext == ".pdiparams" || ext == ".pdparams":
		return "this file holds a model's weights: name the .json file that holds its program"
	// Both are protocol buffers. ONNX starts with a number in field 1, Paddle with a message.
	case ext == ".onnx" || ext != ".pdmodel" && isBinary(text) && text[0] == 0x08:
		return "this is an ONNX model, which opvet does not read: name the .json file that paddle.jit.save writes"
	case ext == ".pdmodel" || isBinary(text) && text[0] == 0x0a:
		return "this is a .pdmodel file, Paddle's format before version 3: export the model with Paddle 3, which writes a .json file"
	}
	return ""
}
