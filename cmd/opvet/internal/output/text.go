package output

import (
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"
	"golang.org/x/text/width"

	"github.com/opvet/opvet/manifest/source"
)

// Text writes each finding with an excerpt of its source.
func (fs *Findings) Text(w io.Writer, colored bool) error {
	style := func(attributes ...color.Attribute) func(...any) string {
		if !colored {
			return fmt.Sprint
		}
		c := color.New(attributes...)
		c.EnableColor()
		return c.Sprint
	}
	strong, alert, place, advice := style(color.Bold), style(color.FgRed, color.Bold), style(color.FgCyan), style(color.FgGreen)
	for i, f := range fs.list {
		var text strings.Builder
		if i > 0 {
			text.WriteString("\n")
		}
		fmt.Fprintf(&text, "%s: %s (%s)\n", place(source.Printable(f.Pos.String())), strong(source.Printable(f.Message)), alert(f.Check))
		if before, after, ok := fs.split(f.Pos); ok {
			before, after = excerpt(before, after)
			number := fmt.Sprintf("%5d", f.Pos.Line)
			fmt.Fprintf(&text, "%s %s%s\n", place(number+" |"), before, after)
			fmt.Fprintf(&text, "%s %s%s\n", place(blank(number)+" |"), blank(before), alert("^"))
		}
		for _, related := range f.Related {
			line := source.Pos{File: related.Pos.File, Line: related.Pos.Line}
			fmt.Fprintf(&text, "  %s: %s\n", place(source.Printable(line.String())), source.Printable(related.Message))
		}
		if f.Advice != "" {
			fmt.Fprintf(&text, "  %s %s\n", advice("fix:"), source.Printable(f.Advice))
		}
		if files := editedFiles(f); len(files) > 0 {
			fmt.Fprintf(&text, "  %s --fix edits %s\n", advice("fixable:"), source.Printable(strings.Join(files, ", ")))
		}
		if _, err := io.WriteString(w, text.String()); err != nil {
			return err
		}
	}
	return nil
}

// excerpt makes the two halves of a line fit to show, and cuts a very long one down to its middle.
func excerpt(before, after string) (string, string) {
	const reach = 120 // characters on each side
	show := func(half string) []rune { return []rune(source.Printable(strings.ReplaceAll(half, "\t", "    "))) }
	left, right := show(before[max(len(before)-8*reach, 0):]), show(after[:min(len(after), 8*reach)])
	before, after = string(left), string(right)
	if len(left) > reach {
		before = "…" + string(left[len(left)-reach:])
	}
	if len(right) > reach {
		after = string(right[:reach]) + "…"
	}
	return before, after
}

// blank returns spaces as wide as text is on a terminal.
func blank(text string) string {
	cells := 0
	for _, r := range text {
		cells++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			cells++
		}
	}
	return strings.Repeat(" ", cells)
}
