// Package yamlfile parses YAML into trees that are safe to walk, with exact positions and with
// errors that name their cause.
package yamlfile

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/manifest/source"
)

// MaxSize is the size in bytes of the largest YAML file that opvet reads.
const MaxSize = 8 << 20

// File is a parsed YAML file.
type File struct {
	Name  string
	Docs  []*yaml.Node // the root of each document that is not empty, with no aliases or merge keys left
	Lines []string     // without their line ends
}

// Parse parses every document in text.
func Parse(name string, text []byte) (*File, error) {
	if err := source.Spoiled(name, text); err != nil {
		return nil, err
	}
	f := &File{Name: name, Lines: strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")}
	for i, line := range f.Lines {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return nil, source.Errorf(source.Pos{File: name, Line: i + 1}, "this is not UTF-8 text: save the file as UTF-8")
		}
	}
	expander := expander{file: f}
	for decoder := yaml.NewDecoder(strings.NewReader(asYAML11(string(text)))); ; {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return f, nil
		} else if err != nil {
			return nil, f.syntaxError(err)
		}
		if len(doc.Content) == 0 || IsNull(doc.Content[0]) {
			continue
		}
		root, err := expander.expand(doc.Content[0], 0, nil)
		if err != nil {
			return nil, err
		}
		f.Docs = append(f.Docs, root)
	}
}

// asYAML11 hides two things from yaml.v3, which reads YAML 1.1: a 1.2 directive, and the characters
// that end a line in 1.1 but in no editor. Each blank is as long as what it stands for.
var asYAML11 = strings.NewReplacer("%YAML 1.2", "%YAML 1.1", "\u0085", "\u00a0", "\u2028", "\u2003", "\u2029", "\u2003").Replace

// syntaxError takes the line from the message, which is the only place where yaml.v3 gives it.
func (f *File) syntaxError(err error) error {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if head, rest, ok := strings.Cut(message, ": "); ok {
		if n, err := strconv.Atoi(strings.TrimPrefix(head, "line ")); err == nil {
			message, line = rest, max(n, 1)
		}
	}
	if strings.HasPrefix(message, "exceeded max depth") {
		return source.Errorf(source.Pos{File: f.Name, Line: line}, "nested deeper than the limit of %d levels", maxDepth)
	}
	// yaml.v3 counts some lines from 0, so the slip may be on the next.
	for at := line; at <= min(line+1, len(f.Lines)); at++ {
		if advice := slipIn(f.Lines[at-1]); advice != "" {
			message, line = message+"; "+advice, at
			break
		}
	}
	return source.Errorf(source.Pos{File: f.Name, Line: line}, "invalid YAML: %s", message)
}

// slipIn returns advice on a line that looks right and is not, or "".
func slipIn(line string) string {
	if at := commentStart(line); at >= 0 {
		line = line[:at]
	}
	switch words := strings.TrimLeft(line, " "); {
	case strings.HasPrefix(words, "\t"):
		return "indent with spaces, not tabs"
	case strings.HasPrefix(words, "```"):
		return "remove the Markdown fence"
	case strings.ContainsAny(line, "\u00a0\u3000"):
		return "this line has a no-break or full-width space: type a plain one"
	case strings.Contains(line, "\ufeff"):
		return "this line has a byte order mark, as where two files were joined: delete it"
	case lacksQuotes(line):
		return "put a value that starts with *, { or ! in quotes"
	}
	return ""
}

// lacksQuotes spots the commonest slip in a config: a glob or a name pattern that YAML takes for syntax.
func lacksQuotes(line string) bool {
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, "[", " ")) {
		for _, start := range []string{"**", "*.", "*_", "!*", "{Op}", "{op}", "{name}"} {
			if strings.HasPrefix(word, start) {
				return true
			}
		}
	}
	return false
}

// IsNull reports whether a value was left out or written as null.
func IsNull(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Tag == "!!null"
}

// Pos returns where a node starts.
func (f *File) Pos(n *yaml.Node) source.Pos {
	pos := source.Pos{File: f.Name, Line: n.Line, Column: n.Column}
	if n.Line < 1 || n.Line > len(f.Lines) || n.Column > maxExactColumn {
		return pos
	}
	characters := 0 // yaml.v3 counts characters, not bytes
	for offset := range f.Lines[n.Line-1] {
		if characters++; characters == n.Column {
			pos.Column = offset + 1
			break
		}
	}
	return pos
}

// maxExactColumn keeps the cost linear on a file that is one long line.
const maxExactColumn = 4096

// Errorf returns an error positioned at a node.
func (f *File) Errorf(n *yaml.Node, format string, args ...any) error {
	return source.Errorf(f.Pos(n), format, args...)
}

// Comment is the text after a `#`.
type Comment struct {
	Pos     source.Pos // of the `#`
	Text    string
	OwnLine bool // only blanks stand before it
}

// Comments returns the file's comments in order. It reads the lines, because yaml.v3 keeps no
// positions for comments.
func (f *File) Comments() []Comment {
	var comments []Comment
	for i, line := range f.Lines {
		if at := commentStart(line); at >= 0 {
			pos := source.Pos{File: f.Name, Line: i + 1, Column: at + 1}
			comments = append(comments, Comment{pos, line[at+1:], strings.TrimSpace(line[:at]) == ""})
		}
	}
	return comments
}

func commentStart(line string) int {
	for i := range len(line) {
		if line[i] == '#' && (i == 0 || line[i-1] == ' ' || line[i-1] == '\t') {
			return i
		}
	}
	return -1
}
