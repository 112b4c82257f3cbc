package output

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/manifest/source"
)

// Grids are the grids of one run.
type Grids struct {
	List     []analyzer.Grid
	OnlyGaps bool // leave out the operators for which every rule holds; the totals still count them
}

// Text writes each grid as aligned columns.
func (gs Grids) Text(w io.Writer) error {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for i, grid := range gs.List {
		if i > 0 {
			fmt.Fprintln(columns)
		}
		for _, row := range gs.cells(grid, source.Printable) {
			fmt.Fprintln(columns, strings.Join(row, "\t"))
		}
		fmt.Fprintln(columns, summary(grid))
	}
	return columns.Flush()
}

// Markdown writes each grid as a table.
func (gs Grids) Markdown(w io.Writer) error {
	var text strings.Builder
	for i, grid := range gs.List {
		if i > 0 {
			text.WriteString("\n")
		}
		for n, row := range gs.cells(grid, markdownText) {
			fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
			if n == 0 {
				fmt.Fprintf(&text, "%s|\n", strings.Repeat("|---", len(row)))
			}
		}
		fmt.Fprintf(&text, "\n%s\n", summary(grid))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// JSON writes one object a line, for each registry.
func (gs Grids) JSON(w io.Writer) error {
	type row struct {
		Op    string                   `json:"op"`
		Gap   bool                     `json:"gap"`
		Cells map[string]analyzer.Cell `json:"cells"`
	}
	for _, grid := range gs.List {
		out := struct {
			Registry  string         `json:"registry"`
			Tables    []string       `json:"tables"`
			Operators int            `json:"operators"`
			Gaps      int            `json:"gaps"`
			Totals    map[string]int `json:"totals"`
			Rows      []row          `json:"rows"`
		}{grid.Registry, grid.Tables, len(grid.Rows), len(gaps(grid)), byTable(grid, grid.Totals), []row{}}
		for _, r := range gs.rows(grid) {
			out.Rows = append(out.Rows, row{r.Op, r.Gap, byTable(grid, r.Cells)})
		}
		if err := WriteJSON(w, out, ""); err != nil {
			return err
		}
	}
	return nil
}

func byTable[T any](grid analyzer.Grid, values []T) map[string]T {
	named := make(map[string]T, len(values))
	for i, value := range values {
		named[grid.Tables[i]] = value
	}
	return named
}

func (gs Grids) rows(grid analyzer.Grid) []analyzer.Row {
	if gs.OnlyGaps {
		return gaps(grid)
	}
	return grid.Rows
}

func gaps(grid analyzer.Grid) []analyzer.Row {
	var rows []analyzer.Row
	for _, row := range grid.Rows {
		if row.Gap {
			rows = append(rows, row)
		}
	}
	return rows
}

// cells returns a grid's heading, its rows and its totals, with the user's names escaped.
func (gs Grids) cells(grid analyzer.Grid, escape func(string) string) [][]string {
	heading, totals := []string{escape(grid.Registry)}, []string{"(total)"}
	for i, table := range grid.Tables {
		heading = append(heading, escape(table))
		totals = append(totals, fmt.Sprintf("%d/%d", grid.Totals[i], len(grid.Rows)))
	}
	cells := [][]string{heading}
	for _, row := range gs.rows(grid) {
		line := []string{escape(row.Op)}
		for _, cell := range row.Cells {
			line = append(line, cellText(cell))
		}
		cells = append(cells, line)
	}
	return append(cells, totals)
}

func cellText(cell analyzer.Cell) string {
	switch cell {
	case analyzer.Present:
		return "yes"
	case analyzer.Absent:
		return "-"
	case analyzer.Missing:
		return "MISSING"
	default:
		return string(cell)
	}
}

func summary(grid analyzer.Grid) string {
	return Count(len(grid.Rows), "operator") + ", " + Count(len(gaps(grid)), "gap")
}

// Count returns a number with its noun, in the plural where that is due.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// markdownText escapes what Markdown could take for markup. An underscore after a letter or a
// digit cannot open emphasis, so operators' names stay as they are.
func markdownText(text string) string {
	var out strings.Builder
	inWord := false
	for _, r := range source.Printable(text) {
		if strings.ContainsRune("\\`*[]<>|&~$", r) || r == '_' && !inWord {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		inWord = unicode.IsLetter(r) || unicode.IsDigit(r)
	}
	return out.String()
}
