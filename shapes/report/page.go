package report

import (
	"bufio"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/opvet/opvet/manifest/source"
)

const (
	headingWidth = 10
	// A longer first cell does not widen its column, and the second goes on the next line.
	cellWidth = 32
	textWidth = 100
)

// A row is one or two cells under a heading.
type row struct{ first, second string }

// section writes rows beside a heading, in columns.
func section(w *bufio.Writer, heading string, rows ...row) {
	width := 0
	for _, r := range rows {
		if n := utf8.RuneCountInString(r.first); r.second != "" && n <= cellWidth {
			width = max(width, n)
		}
	}
	for _, r := range rows {
		first, second := source.Printable(r.first), source.Printable(r.second)
		switch {
		case second == "":
			fmt.Fprintf(w, "%-*s%s\n", headingWidth, heading, first)
		case utf8.RuneCountInString(first) > cellWidth:
			fmt.Fprintf(w, "%-*s%s\n%s%s\n", headingWidth, heading, first, strings.Repeat(" ", headingWidth+width+3), second)
		default:
			fmt.Fprintf(w, "%-*s%-*s   %s\n", headingWidth, heading, width, first, second)
		}
		heading = ""
	}
}

// limit returns how many items to show, where a screen has room for usual.
func (r *run) limit(usual int) int {
	if r.options.All {
		return math.MaxInt - 1
	}
	return usual
}

// cut shortens a formula or a reason that would not fit a line.
func (r *run) cut(text string) string {
	if len(text) <= r.limit(textWidth) {
		return text
	}
	return text[:max(strings.LastIndex(text[:textWidth], " "), 0)] + " …"
}

// rowsOf makes rows of the first items, and counts the rest in one more.
func rowsOf[T any](items []T, limit int, toRow func(T) row) []row {
	var rows []row
	for i, item := range items {
		if i == limit && len(items) > limit+1 {
			return append(rows, row{first: fmt.Sprintf("and %d more, which --all shows", len(items)-i)})
		}
		rows = append(rows, toRow(item))
	}
	return rows
}
