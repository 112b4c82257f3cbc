package table

import (
	"bytes"
	"regexp"
	"slices"
	"sort"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/source"
)

const (
	maxTextSize = 64 << 20
	maxMatches  = 500_000 // of one expression in one file
)

// Text is a file that a `text` table reads.
type Text struct {
	Path     string
	Content  []byte   // with LF for each line end
	Comments [][2]int // the start and end offset of each, in order

	lineStarts []int
}

// Pos returns the place of an offset.
func (t *Text) Pos(offset int) source.Pos {
	line := sort.SearchInts(t.lineStarts, offset+1)
	return source.Pos{File: t.Path, Line: line, Column: offset - t.lineStarts[line-1] + 1}
}

func (t *Text) inComment(offset int) bool {
	i := sort.Search(len(t.Comments), func(i int) bool { return t.Comments[i][1] > offset })
	return i < len(t.Comments) && t.Comments[i][0] <= offset
}

func (p *Project) text(path string) (*Text, error) {
	if t, ok := p.Texts[path]; ok {
		return t, nil
	}
	content, err := p.Tree.Read(path, maxTextSize)
	if err != nil {
		return nil, err
	}
	if err := source.Unreadable(path, content); err != nil {
		return nil, err
	}
	content = source.WithLF(content)
	t := &Text{Path: path, Content: content, lineStarts: make([]int, 1, 2+bytes.Count(content, []byte("\n")))}
	for line := range bytes.Lines(t.Content) {
		t.lineStarts = append(t.lineStarts, t.lineStarts[len(t.lineStarts)-1]+len(line))
	}
	t.Comments = syntaxOf(path).comments(t.Content)
	p.Texts[path] = t
	return t, nil
}

func (b *builder) readText(glob config.Value) error {
	expressions, err := b.expressions(glob)
	if err != nil {
		return err
	}
	paths, err := b.files(glob, tree.AllModules)
	if err != nil {
		return err
	}
	for _, path := range paths {
		text, err := b.text(path)
		if err != nil {
			return err
		}
		var found [][]int
		for i, expression := range expressions {
			matches := expression.FindAllSubmatchIndex(text.Content, maxMatches+1)
			if len(matches) > maxMatches {
				return b.Config.Match[i].Errorf("`match` has more than the limit of %d matches in %s", maxMatches, path)
			}
			if found = append(found, matches...); len(matches) > 0 {
				b.idle = slices.DeleteFunc(b.idle, func(v config.Value) bool { return v == b.Config.Match[i] })
			}
		}
		// A glob may also match a page that only talks about merge conflicts.
		if err := source.Spoiled(path, text.Content); err != nil && len(found) > 0 {
			return err
		}
		slices.SortStableFunc(found, func(x, y []int) int { return x[0] - y[0] })
		for _, match := range found {
			b.addMatch(text, match)
		}
	}
	return nil
}

func (b *builder) expressions(glob config.Value) ([]*regexp.Regexp, error) {
	if len(b.Config.Match) == 0 {
		return nil, glob.Errorf("`text` needs `match`: a regular expression whose group 1 is a name")
	}
	var expressions []*regexp.Regexp
	for _, written := range b.Config.Match {
		expression, err := regexp.Compile("(?m)" + written.Text)
		if err != nil {
			return nil, written.Errorf("`match` is not valid: %v", err)
		}
		if expression.NumSubexp() == 0 {
			return nil, written.Errorf("`match` needs a group in parentheses around the name")
		}
		expressions = append(expressions, expression)
	}
	return expressions, nil
}

// addMatch takes the first group that took part, so that each side of a `|` can have its own.
func (b *builder) addMatch(text *Text, match []int) {
	for group := range slices.Chunk(match[2:], 2) {
		if group[0] == group[1] {
			continue
		}
		name, pos := string(text.Content[group[0]:group[1]]), text.Pos(group[0])
		e := &Entry{Name: name, Key: names.Key{String: name}, Pos: pos}
		if len(b.Patterns) > 0 {
			e = b.identifier(name, pos)
		}
		if e != nil {
			e.Lines = Span{text.Path, text.Pos(match[0]).Line, pos.Line}
			b.declaredAt(pos)
			b.add(e, text.inComment(group[0]) && b.Config.Comments.Text != "include")
		}
		return
	}
}
