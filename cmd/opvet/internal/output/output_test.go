package output

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/manifest/source"
)

// odd has what each format could take for its own syntax.
const odd = "a\x1b[2J\n::error::50% {0} [b](c) \"<|>"

// oddFinding returns a finding at the `!` of a file whose only line is given.
func oddFinding(t *testing.T, line string) *Findings {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a, b.go"), []byte(line+"\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	pos := source.Pos{File: "a, b.go", Line: 1, Column: strings.Index(line, "!") + 1}
	return NewFindings(dir, []*analyzer.Report{{Dir: dir, Findings: []analyzer.Finding{{Check: "orphan", Pos: pos, Message: odd}}}})
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestText(t *testing.T) {
	findings := oddFinding(t, "\t名é\x07!")
	wantText(t, written(t, func(w io.Writer) error { return findings.Text(w, false) }),
		`a, b.go:1:8: a\x1b[2J\n::error::50% {0} [b](c) "<|> (orphan)
    1 |     名é\a!
      |          ^
`)
}

func TestTextCutsLongLines(t *testing.T) {
	findings := oddFinding(t, strings.Repeat("é", 5000)+"!"+strings.Repeat("y", 5000))
	lines := strings.Split(written(t, func(w io.Writer) error { return findings.Text(w, false) }), "\n")
	wantText(t, lines[1], "    1 | …"+strings.Repeat("é", 120)+"!"+strings.Repeat("y", 119)+"…")
	wantText(t, lines[2], "      | "+strings.Repeat(" ", 121)+"^")
}

func TestGitHub(t *testing.T) {
	wantText(t, written(t, oddFinding(t, "é!").GitHub),
		`::error file=a%2C b.go,line=1,col=2,title=opvet (orphan)::a\x1b[2J\n::error::50%25 {0} [b](c) "<|> (orphan)`+"\n")
}

func TestJSON(t *testing.T) {
	wantText(t, written(t, oddFinding(t, "!").JSON),
		`{"check":"orphan","op":"","registry":"","file":"a, b.go","line":1,"column":1,`+
			`"message":"a\u001b[2J\n::error::50% {0} [b](c) \"<|>","related":[]}`+"\n")
}

func TestSARIF(t *testing.T) {
	findings := oddFinding(t, "é😀!")
	var log struct {
		Runs []struct {
			Results []struct {
				Message   struct{ Text string }
				Locations any
			}
		}
	}
	if err := json.Unmarshal([]byte(written(t, func(w io.Writer) error { return findings.SARIF(w, "v1") })), &log); err != nil {
		t.Fatal(err)
	}
	result := log.Runs[0].Results[0]
	wantText(t, result.Message.Text, "a\x1b\\[2J\n::error::50% {{0}} \\[b\\](c) \"<|>")
	wantText(t, written(t, func(w io.Writer) error { return WriteJSON(w, result.Locations, "") }),
		`[{"physicalLocation":{"artifactLocation":{"uri":"a,%20b.go","uriBaseId":"%SRCROOT%"},"region":{"startColumn":4,"startLine":1}}}]`+"\n")
}

func TestMarkdownText(t *testing.T) {
	wantText(t, markdownText("rnn_ _x_ a__b *|<i>[l](u)\n"), `rnn_ \_x_ a_\_b \*\|\<i\>\[l\](u)\\n`)
}
