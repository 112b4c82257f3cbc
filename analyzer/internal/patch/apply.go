// Package patch applies fixes to the text of files, and writes the files.
package patch

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/manifest/source"
)

func isGo(file string) bool { return strings.HasSuffix(file, ".go") }

// Lines splits a file's text into lines with their ends. In YAML, a lone carriage return is one.
func Lines(file, text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		for !isGo(file) {
			at := strings.IndexByte(strings.TrimSuffix(line, "\r\n"), '\r')
			if at < 0 || at == len(line)-1 {
				break
			}
			lines, line = append(lines, line[:at+1]), line[at+1:]
		}
		lines = append(lines, line)
	}
	return lines
}

// Batch is edits that can be made together: no two of them overlap.
type Batch map[string][]finding.Edit // by file, in order

func compare(a, b finding.Edit) int {
	return cmp.Or(a.Start.Compare(b.Start), a.End.Compare(b.End), cmp.Compare(a.NewText, b.NewText))
}

// Add takes in a fix, unless it overlaps another. An edit that two fixes share is made once.
func (b Batch) Add(fix []finding.Edit) bool {
	for _, edit := range fix {
		edits := b[edit.Start.File]
		at, shared := slices.BinarySearchFunc(edits, edit, compare)
		if !shared && (at > 0 && edits[at-1].End.Compare(edit.Start) > 0 || at < len(edits) && edit.End.Compare(edits[at].Start) > 0) {
			return false
		}
	}
	for _, edit := range fix {
		if at, shared := slices.BinarySearchFunc(b[edit.Start.File], edit, compare); !shared {
			b[edit.Start.File] = slices.Insert(b[edit.Start.File], at, edit)
		}
	}
	return true
}

// Apply returns a file's text with its edits made. For Go, it fails if the result does not parse.
func (b Batch) Apply(file string, text []byte) ([]byte, error) {
	starts := []int{0}
	for _, line := range Lines(file, string(text)) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	offset := func(pos source.Pos) int { return min(starts[min(pos.Line, len(starts))-1]+pos.Column-1, len(text)) }
	var edited []byte
	var added [][2]int
	from := 0
	for _, edit := range b[file] {
		edited = append(edited, text[from:offset(edit.Start)]...)
		added = append(added, [2]int{len(edited), len(edited) + len(edit.NewText)})
		edited, from = append(edited, edit.NewText...), offset(edit.End)
	}
	if edited = append(edited, text[from:]...); !isGo(file) {
		return edited, nil
	}
	return tidy(string(text), string(edited), added)
}
