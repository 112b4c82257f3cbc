package fix

import (
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/patch"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// declare lists the interface in the manifest entry of an operator that is implemented.
func (p *planner) declare(f *checks.Finding) []finding.Edit {
	r, e := f.Source, f.Entry
	m := p.manifest(e.Pos.File)
	if m == nil || !isImplemented(r, f.Gap, e.Op) {
		return nil
	}
	wanted := e.Table.Config.Interface.Text
	entry := manifestEntry{manifestText: m, op: e.Op, name: wanted}
	if like := nearestDeclared(e); like != nil {
		at := slices.IndexFunc(like.Interfaces, func(i manifest.Interface) bool { return i.Is(wanted) })
		entry.name = like.Interfaces[at].Name
		if like.Pos.File == e.Pos.File {
			entry.like = like
		}
	}
	return entry.declare()
}

// isImplemented reports whether code that works stands behind an operator, and no placeholder behind any variant.
func isImplemented(r *table.Registry, gap *checks.Gap, op *manifest.Op) bool {
	found := nameOnly
	for _, name := range op.Variants() {
		found = max(found, judgeOperator(r, names.Key{String: name}))
	}
	// A helper may have an operator's name by chance.
	return found == works && (!gap.Entry.Table.IsDeclarations() || !gap.Entry.Pattern.FitsAll())
}

// nearestDeclared returns the operator that lists the interface and comes last before an entry, or else first.
func nearestDeclared(e *table.Entry) *manifest.Op {
	var nearest *table.Entry
	for _, other := range e.Table.Entries.All {
		if nearest == nil || other.Pos.File == e.Pos.File && (nearest.Pos.File != e.Pos.File || other.Pos.Line < e.Pos.Line) {
			nearest = other
		}
	}
	if nearest == nil {
		return nil
	}
	return nearest.Op
}

// manifestText is a manifest as lines, with their ends.
type manifestText struct {
	file  string
	lines []string
}

// manifest returns nil for a file that must not be edited.
func (p *planner) manifest(file string) *manifestText {
	if m, known := p.manifests[file]; known {
		return m
	}
	p.manifests[file] = nil
	content, err := p.project.Tree.Read(file, yamlfile.MaxSize)
	lines := patch.Lines(file, string(content))
	header := max(slices.IndexFunc(lines, isContent), 0)
	if err == nil && !isVendored(file) && !saysGenerated(strings.Join(lines[:header], "")) {
		p.manifests[file] = &manifestText{file, lines}
	}
	return p.manifests[file]
}

func isContent(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && line != "---" && line[0] != '#'
}

func (m *manifestText) line(n int) string { return strings.TrimRight(m.lines[n-1], "\r\n") }

// replace returns the edit of a line between two offsets in it.
func (m *manifestText) replace(n, from, to int, code string) []finding.Edit {
	eol := m.lines[n-1][len(m.line(n)):]
	if eol == "" && n > 1 {
		eol = m.lines[n-2][len(m.line(n-1)):]
	}
	if eol != "" {
		code = strings.ReplaceAll(code, "\n", eol)
	}
	at := func(offset int) source.Pos { return source.Pos{File: m.file, Line: n, Column: offset + 1} }
	return []finding.Edit{{Start: at(from), End: at(to), NewText: code}}
}

func (m *manifestText) insert(n, offset int, code string) []finding.Edit {
	return m.replace(n, offset, offset, code)
}

func (m *manifestText) addLine(after int, line string) []finding.Edit {
	return m.insert(after, len(m.line(after)), "\n"+line)
}

// around returns a line's text before and after a word, or false if the word is not at that place.
func (m *manifestText) around(pos source.Pos, word string) (before, after string, ok bool) {
	line := m.line(pos.Line)
	at := min(pos.Column-1, len(line))
	if at < len(line) && (line[at] == '"' || line[at] == '\'') {
		at++
	}
	after, ok = strings.CutPrefix(line[at:], word)
	return line[:at], after, ok
}
