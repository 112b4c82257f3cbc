package syntax

import (
	"bytes"
	"cmp"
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
	return cmp.Or(source.Conflict(file, text), err)
}

func wrongKind(ext string, text []byte) string {
	head := text[:min(len(text), 1024)]
	binary := bytes.ContainsFunc(head, func(c rune) bool { return c < '\t' })
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return "the file is empty"
	case bytes.HasPrefix(text, []byte("version https://git-lfs")):
		return "this is a Git LFS pointer, not the file itself: run git lfs pull"
	case ext == ".pdiparams" || ext == ".pdparams":
		return "this file holds a model's weights: name the .json file that holds its program"
	// Both are protocol buffers. ONNX starts with a number in field 1, Paddle with a message.
	case ext == ".onnx" || ext != ".pdmodel" && binary && text[0] == 0x08:
		return "this is an ONNX model, which opvet does not read: name the .json file that paddle.jit.save writes"
	case ext == ".pdmodel" || binary && text[0] == 0x0a:
		return "this is a .pdmodel file, Paddle's format before version 3: export the model with Paddle 3, which writes a .json file"
	case bytes.Count(head, []byte{0}) > len(head)/3 && len(head) > 1 && (head[0] == 0) != (head[1] == 0):
		return "this looks like UTF-16 without a byte order mark: save it as UTF-8"
	case binary:
		return "this is a binary file, not a program"
	}
	return ""
}
