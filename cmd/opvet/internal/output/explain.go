package output

import (
	"fmt"
	"path"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/opvet/opvet/analyzer"
)

// CheckList returns a line for each check.
func CheckList(checks []analyzer.CheckDoc) string {
	var text strings.Builder
	for _, check := range checks {
		fmt.Fprintf(&text, "%-14s %s\n", check.Name, check.Summary)
	}
	return text.String()
}

// CheckPage returns the manual's page on the checks.
func CheckPage(checks []analyzer.CheckDoc) string {
	var page strings.Builder
	page.WriteString("<!-- Made by `opvet explain --all`. Edit the checks' own text, not this page. -->\n# Checks\n\n")
	page.WriteString("| check | reports |\n|---|---|\n")
	for _, check := range checks {
		fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s |\n", check.Name, check.Summary)
	}
	for _, check := range checks {
		page.WriteString("\n" + Explain(check))
	}
	return page.String()
}

// Explain returns a check's documentation, in Markdown that also reads well as plain text.
func Explain(check analyzer.CheckDoc) string {
	var text strings.Builder
	fmt.Fprintf(&text, "## %s\n\n%s\n\n%s\n\n### Bad\n", check.Name, check.Summary, wrap(check.Detail))
	shown := map[string]string{}
	for _, file := range txtar.Parse([]byte(check.Bad)).Files {
		shown[file.Name] = string(file.Data)
		text.WriteString(codeBlock(file))
	}
	text.WriteString("\n### Good\n")
	for _, file := range txtar.Parse([]byte(check.Good)).Files {
		if shown[file.Name] != string(file.Data) {
			text.WriteString(codeBlock(file))
		}
	}
	fmt.Fprintf(&text, "\n### To silence it\n\n%s\n", wrap(check.Silence))
	return text.String()
}

func codeBlock(file txtar.File) string {
	return fmt.Sprintf("\n%s:\n\n```%s\n%s```\n", file.Name, strings.TrimPrefix(path.Ext(file.Name), "."), file.Data)
}

// wrap breaks a paragraph's long lines between words.
func wrap(paragraph string) string {
	const columns = 96
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSpace(paragraph), "\n") {
		for len(line) > columns && strings.Contains(line[:columns], " ") {
			at := strings.LastIndex(line[:columns], " ")
			lines, line = append(lines, line[:at]), line[at+1:]
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
