package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestDocs runs the examples in the README and the manual. The convention is
// in docs/contributing.md.
func TestDocs(t *testing.T) {
	t.Parallel()
	repo := repoRoot(t)
	needTool(t, "sh")
	for _, pattern := range []string{"README.md", "docs/*.md"} {
		pages, err := filepath.Glob(filepath.Join(repo, pattern))
		must(t, err)
		for _, page := range pages {
			t.Run(filepath.Base(page), func(t *testing.T) {
				t.Parallel()
				runPage(t, page)
			})
		}
	}
}

// A docStep is a shell command and what the page says it prints.
type docStep struct {
	line          int
	command, want string
}

func runPage(t *testing.T, page string) {
	t.Helper()
	steps := docSteps(readFile(t, page))
	if len(steps) == 0 {
		return
	}
	// One shell runs the page, so that cd and $? carry from step to step.
	const separator = "\x1e"
	var script strings.Builder
	for _, step := range steps {
		fmt.Fprintf(&script, "%s\nstatus=$?; printf '%s'; (exit $status)\n", step.command, separator)
	}
	shell := exec.CommandContext(t.Context(), "sh", "-c", script.String()+"true")
	shell.Dir = copyCheckout(t)
	shell.Env = append(shell.Environ(), "NO_COLOR=1")
	out, err := shell.CombinedOutput()
	outputs := strings.Split(string(out), separator)
	if err != nil || len(outputs) != len(steps)+1 {
		t.Fatalf("the shell ended early: %v\n%s", err, out)
	}
	for i, step := range steps {
		if !matchesDoc(step.want, outputs[i]) {
			t.Errorf("%s:%d: %s\nprinted:\n%s\nthe page has:\n%s", filepath.Base(page), step.line, step.command, outputs[i], step.want)
		}
	}
}

// docSteps turns console blocks into commands, and blocks under a file comment
// into commands that write the file.
func docSteps(page string) []docStep {
	var steps []docStep
	lines := strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n")
	for i := 0; i < len(lines); i++ {
		language := strings.TrimLeft(lines[i], "`")
		fence := strings.TrimSuffix(lines[i], language)
		if len(fence) < 3 {
			continue
		}
		open := i
		for i++; i < len(lines) && lines[i] != fence; {
			i++
		}
		body := lines[open+1 : i]
		if name, ok := strings.CutPrefix(lines[max(open-1, 0)], "<!-- file: "); ok {
			command := fmt.Sprintf("mkdir -p \"$(dirname '%[1]s')\" && cat >'%[1]s' <<'END_OF_FILE'\n%s\nEND_OF_FILE",
				strings.TrimSuffix(name, " -->"), strings.Join(body, "\n"))
			steps = append(steps, docStep{line: open, command: command})
		} else if language == "console" {
			steps = append(steps, consoleSteps(body, open+2)...)
		}
	}
	return steps
}

func consoleSteps(body []string, firstLine int) []docStep {
	var steps []docStep
	for i, line := range body {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			steps = append(steps, docStep{line: firstLine + i, command: command})
		} else if len(steps) == 0 {
			return []docStep{{line: firstLine, command: "echo 'a console block starts with a $ line'"}}
		} else if last := &steps[len(steps)-1]; strings.HasSuffix(last.command, `\`) {
			last.command += "\n" + line
		} else {
			last.want += line + "\n"
		}
	}
	return steps
}

// matchesDoc compares output with a page's. Runs of blanks are all alike, a line of
// "..." stands for any lines, and "…" for any text in a line.
func matchesDoc(want, got string) bool {
	squeeze := func(line string) string { return strings.Join(strings.Fields(line), " ") + "\n" }
	var pattern, text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(want)) {
		if line = squeeze(line); line == "...\n" {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*"))
		}
	}
	for line := range strings.Lines(strings.TrimSpace(got)) {
		text.WriteString(squeeze(line))
	}
	return regexp.MustCompile(`^` + pattern.String() + `$`).MatchString(text.String())
}

func TestMatchesDoc(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		want, got string
		match     bool
	}{
		{"a  b\n", "a\tb\n", true},
		{"a\n...\nd\n", "a\nb\nc\nd\n", true},
		{"took …s\n", "took 1.5s\n", true},
		{"a\n", "a\nb\n", false},
		{"", "error\n", false},
		{"a…\n", "a\nb\n", false},
	} {
		if got := matchesDoc(c.want, c.got); got != c.match {
			t.Errorf("matchesDoc(%q, %q) = %v", c.want, c.got, got)
		}
	}
}

// copyCheckout copies the project's sources to a folder that the test may change.
func copyCheckout(t *testing.T) string {
	t.Helper()
	repo, dir := repoRoot(t), t.TempDir()
	for _, tree := range []string{"analyzer", "cmd", "docs", "manifest", "shapes", "testdata"} {
		if _, err := os.Stat(filepath.Join(repo, tree)); err == nil {
			must(t, os.CopyFS(filepath.Join(dir, tree), os.DirFS(filepath.Join(repo, tree))))
		}
	}
	for _, name := range []string{"go.mod", "go.sum", ".opvet.yaml", ".custom-gcl.yml", ".pre-commit-hooks.yaml"} {
		if data, err := os.ReadFile(filepath.Join(repo, name)); err == nil {
			writeFile(t, filepath.Join(dir, name), string(data))
		}
	}
	return dir
}
