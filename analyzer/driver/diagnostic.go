package driver

import (
	"fmt"
	"go/token"
	"os"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/manifest/source"
)

// Message returns all that a finding says, for drivers that show only a position and a text.
func Message(f finding.Finding) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s (%s)", source.Printable(f.Message), f.Check)
	for _, related := range f.Related {
		line := source.Pos{File: related.Pos.File, Line: related.Pos.Line}
		fmt.Fprintf(&text, "\n\t%s", source.Printable(line.String()+": "+related.Message))
	}
	if f.Advice != "" {
		fmt.Fprintf(&text, "\n\tfix: %s", source.Printable(f.Advice))
	}
	return text.String()
}

// Files gives positions in a file set to findings, whether or not the driver loaded their files.
type Files struct {
	fset  *token.FileSet
	files map[string]*token.File
}

// NewFiles returns a Files that starts with the given files of fset.
func NewFiles(fset *token.FileSet, loaded ...*token.File) *Files {
	files := &Files{fset: fset, files: map[string]*token.File{}}
	for _, file := range loaded {
		files.files[file.Name()] = file
	}
	return files
}

// Pos returns the position nearest to pos, whose file is relative to root.
func (fs *Files) Pos(root string, pos source.Pos) token.Pos {
	path := Resolve(root, pos.File)
	file := fs.files[path]
	if file == nil {
		// A file that cannot be read still has a first line to report at.
		text, _ := os.ReadFile(path)
		file = fs.fset.AddFile(path, -1, len(text))
		if len(text) > 0 {
			file.SetLinesForContent(text)
		}
		fs.files[path] = file
	}
	if pos.Line > file.LineCount() {
		return file.Pos(file.Size())
	}
	return file.Pos(file.Offset(file.LineStart(max(pos.Line, 1))) + max(pos.Column-1, 0))
}

// Diagnostic returns f, a finding of the check of root, as a diagnostic at its own position.
// It has a fix only if every edit is to Go source: drivers apply others to the wrong file.
func (fs *Files) Diagnostic(root string, f finding.Finding) analysis.Diagnostic {
	diagnostic := analysis.Diagnostic{Pos: fs.Pos(root, f.Pos), Category: f.Check, Message: Message(f)}
	var edits []analysis.TextEdit
	for _, edit := range f.Edits {
		if !IsGo(edit.Start.File) {
			return diagnostic
		}
		edits = append(edits, analysis.TextEdit{Pos: fs.Pos(root, edit.Start), End: fs.Pos(root, edit.End), NewText: []byte(edit.NewText)})
	}
	if edits != nil {
		diagnostic.SuggestedFixes = []analysis.SuggestedFix{{Message: f.Advice, TextEdits: edits}}
	}
	return diagnostic
}

// IsGo reports whether a file is Go source.
func IsGo(file string) bool { return strings.HasSuffix(file, ".go") }
