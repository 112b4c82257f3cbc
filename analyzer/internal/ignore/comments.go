package ignore

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

// A comment after code speaks of its own line. One on a line of its own speaks of the next line,
// which may be commented-out code, and of the first line of code after it.

func inGo(project *table.Project) []*directive {
	var directives []*directive
	// A search is quicker the rarer its first letter.
	for _, f := range project.Code.Seen(strings.TrimPrefix(marker, "op")) {
		for _, group := range f.Syntax.Comments {
			for _, comment := range group.List {
				pos := f.Pos(comment.Pos())
				offset := int(comment.Pos() - f.Syntax.FileStart)
				text, lines := strings.TrimSuffix(comment.Text[2:], "*/"), []int{pos.Line}
				if code, rest, found := strings.Cut(text, "//"+marker); found && endsLikeCode(code) {
					text = marker + rest
				} else if startsLine(f.Text, offset, pos) {
					lines = []int{pos.Line + 1, f.Pos(group.End()-1).Line + 1}
				}
				directives = append(directives, parse(text, pos, lines...)...)
			}
		}
	}
	return directives
}

// endsLikeCode tells a commented-out line that ends in an ignore comment from prose about one.
func endsLikeCode(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && strings.ContainsAny(text[len(text)-1:], "){},")
}

func startsLine(text []byte, offset int, pos source.Pos) bool {
	return len(bytes.TrimSpace(text[max(0, offset-pos.Column+1):offset])) == 0
}

func inManifests(project *table.Project) []*directive {
	var directives []*directive
	for _, path := range slices.Sorted(maps.Keys(project.Manifests)) {
		file := project.Manifests[path]
		for i, comment := range file.Comments {
			at := strings.Index(comment.Text, marker)
			if at < 0 {
				continue
			}
			line := comment.Pos.Line
			lines := []int{line}
			if before := strings.TrimSpace(comment.Text[:at]); before != "" && !strings.HasSuffix(before, "#") {
				continue
			} else if comment.OwnLine && before == "" && !isWithinEntry(file, comment.Pos) {
				lines = []int{line + 1, line + 1}
				for _, next := range file.Comments[i+1:] {
					if next.Pos.Line != lines[1] || !next.OwnLine {
						break
					}
					lines[1]++
				}
			}
			directives = append(directives, parse(comment.Text[at:], comment.Pos, lines...)...)
		}
	}
	return directives
}

func isWithinEntry(file *manifest.File, pos source.Pos) bool {
	i, _ := slices.BinarySearchFunc(file.Ops, pos.Line, func(op *manifest.Op, line int) int { return op.FirstLine - line })
	return i > 0 && pos.Line <= file.Ops[i-1].LastLine
}

func inTexts(project *table.Project) []*directive {
	var directives []*directive
	for _, path := range slices.Sorted(maps.Keys(project.Texts)) {
		text := project.Texts[path]
		for _, span := range text.Comments {
			comment := bytes.TrimLeft(text.Content[span[0]:span[1]], "/*#-<!{[ \t")
			if !bytes.HasPrefix(comment, []byte(marker)) {
				continue
			}
			pos := text.Pos(span[0])
			line := pos.Line
			if startsLine(text.Content, span[0], pos) {
				line++
			}
			directives = append(directives, parse(string(comment), pos, line)...)
		}
	}
	return directives
}
