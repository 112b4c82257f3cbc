// Package output prints the linter's findings, grids and documentation.
package output

import (
	"encoding/json"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/manifest/source"
)

// Findings are the findings of one run, with files relative to one folder.
type Findings struct {
	base  string
	list  []analyzer.Finding
	lines map[string][]string // of the files read so far
}

// NewFindings gathers the reports' findings and names their files relative to base, which is absolute.
func NewFindings(base string, reports []*analyzer.Report) *Findings {
	findings := &Findings{base: base, lines: map[string][]string{}}
	for _, report := range reports {
		for _, f := range report.Findings {
			f.Pos = Rebase(f.Pos, report.Dir, base)
			f.Related = slices.Clone(f.Related)
			for i := range f.Related {
				f.Related[i].Pos = Rebase(f.Related[i].Pos, report.Dir, base)
			}
			f.Edits = slices.Clone(f.Edits)
			for i, edit := range f.Edits {
				f.Edits[i].Start, f.Edits[i].End = Rebase(edit.Start, report.Dir, base), Rebase(edit.End, report.Dir, base)
			}
			findings.list = append(findings.list, f)
		}
	}
	return findings
}

// Rebase makes a position that is relative to the folder from relative to the folder to.
func Rebase(pos source.Pos, from, to string) source.Pos {
	if from == to || pos.File == "" {
		return pos
	}
	path := driver.Resolve(from, pos.File)
	if relative, err := filepath.Rel(to, path); err == nil {
		path = relative
	}
	pos.File = filepath.ToSlash(path)
	return pos
}

// editedFiles returns the files that a finding's fix edits.
func editedFiles(f analyzer.Finding) []string {
	var files []string
	for _, edit := range f.Edits {
		files = append(files, edit.Start.File)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// maxExcerptFile is the size past which a finding's file is not read again for its line.
const maxExcerptFile = 64 << 20

// split returns the line at pos, cut in two at its column.
func (fs *Findings) split(pos source.Pos) (before, after string, ok bool) {
	lines, read := fs.lines[pos.File]
	if !read {
		text, _ := source.Read(driver.Resolve(fs.base, pos.File), maxExcerptFile)
		lines = slices.Collect(strings.Lines(string(source.WithLF(text))))
		fs.lines[pos.File] = lines
	}
	if pos.Line < 1 || pos.Line > len(lines) {
		return "", "", false
	}
	line := strings.TrimRight(lines[pos.Line-1], "\r\n")
	at := min(max(pos.Column-1, 0), len(line))
	return line[:at], line[at:], true
}

// WriteJSON writes a value and a newline. With no indent, it takes one line.
func WriteJSON(w io.Writer, value any, indent string) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(value)
}
