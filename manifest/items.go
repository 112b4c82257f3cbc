package manifest

import (
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// maxItems bounds the arguments, outputs or other items under one key.
const maxItems = 4096

// item is one element of a YAML list, or of a comma-separated string.
type item struct {
	text string
	pos  source.Pos
}

func (it item) at(offset int) source.Pos {
	it.pos.Column += offset
	return it.pos
}

// readItems splits the value of a key, which may be absent.
func readItems(doc *yamlfile.File, key string, value *yaml.Node) ([]item, error) {
	if value == nil || yamlfile.IsNull(value) {
		return nil, nil
	}
	scalars := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		scalars = value.Content
	}
	var items []item
	for _, scalar := range scalars {
		if scalar.Kind != yaml.ScalarNode {
			return nil, doc.Errorf(scalar, "`%s` takes a string or a list of strings", key)
		}
		text := strings.TrimSpace(scalar.Value)
		if key == "args" && strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
			text = text[1 : len(text)-1]
		}
		parts, balanced := splitCommas(text)
		if !balanced {
			return nil, doc.Errorf(scalar, "`%s` has a bracket or quote with no partner", key)
		}
		if len(items)+len(parts) > maxItems {
			return nil, doc.Errorf(scalar, "`%s` has more than the limit of %d items", key, maxItems)
		}
		from := doc.Pos(scalar)
		for _, part := range parts {
			it := item{part, locate(doc.Lines, from, part)}
			items, from = append(items, it), it.at(len(part))
		}
	}
	return items, nil
}

// splitCommas splits at the commas outside brackets and quotes, and drops empty parts.
func splitCommas(text string) (parts []string, balanced bool) {
	depth, start, quote := 0, 0, byte(0)
	for i := 0; i <= len(text) && depth >= 0; i++ {
		switch {
		case i == len(text) || text[i] == ',' && depth == 0 && quote == 0:
			if part := strings.TrimSpace(text[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		case quote != 0 && text[i] == '\\':
			i++
		case quote != 0:
			if text[i] == quote {
				quote = 0
			}
		case text[i] == '"' || text[i] == '\'':
			quote = text[i]
		case text[i] == '(' || text[i] == '[' || text[i] == '{':
			depth++
		case text[i] == ')' || text[i] == ']' || text[i] == '}':
			depth--
		}
	}
	return parts, depth == 0 && quote == 0
}

// locate finds text in the source at or after from. A scalar can be folded over lines, so its
// value's offsets are not the file's: the first word is searched for instead.
func locate(lines []string, from source.Pos, text string) source.Pos {
	const window = 4
	word := text
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		word = text[:end]
	}
	for line, start := from.Line, from.Column-1; line <= min(len(lines), from.Line+window); line, start = line+1, 0 {
		rest := lines[line-1][min(start, len(lines[line-1])):]
		if at := strings.Index(rest, word); at >= 0 {
			return source.Pos{File: from.File, Line: line, Column: start + at + 1}
		}
	}
	return from
}

func isIdentifier(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
