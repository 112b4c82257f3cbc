package analyzer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// Grid shows which of a registry's tables hold each operator.
type Grid struct {
	Registry string
	Tables   []string
	Rows     []Row // in alphabetical order
	Totals   []int // for each table, how many rows are Present in it
}

// Row is one operator.
type Row struct {
	Op    string
	Cells []Cell // one for each table
	Gap   bool   // a rule fails for it, and no `except` excuses that
}

// Cell is what a table says of an operator.
type Cell string

// The states of a cell.
const (
	Present   Cell = "present"
	Absent    Cell = "absent"    // and no rule asks for it
	Missing   Cell = "missing"   // though a rule asks for it
	Commented Cell = "commented" // only in a comment
	Excepted  Cell = "excepted"  // a rule asks for it, and its `except` excuses it
)

// Grids returns a grid for each registry.
func (r *Report) Grids() []Grid {
	var grids []Grid
	for _, result := range r.results {
		grids = append(grids, gridOf(result))
	}
	return grids
}

func gridOf(result checks.Result) Grid {
	registry := result.Registry
	grid := Grid{Registry: registry.Name, Tables: registry.Tables.Names(), Totals: make([]int, len(registry.Tables))}
	var operators table.Set
	rows := map[*table.Entry]*Row{}
	rowOf := func(e *table.Entry) *Row {
		if first := operators.Find(e.Key); first != nil {
			return rows[first]
		}
		operators.Add(e)
		rows[e] = &Row{Op: registry.Op(e), Cells: slices.Repeat([]Cell{Absent}, len(registry.Tables))}
		return rows[e]
	}
	for column, t := range registry.Tables {
		for _, e := range t.Entries.All {
			if !t.IsFuncs() {
				rowOf(e).Cells[column] = Present
			}
			// A function counts for each operator that is entered with it.
			for _, fn := range registry.Functions(e) {
				rowOf(e).Cells[slices.Index(registry.Tables, fn.Table)] = Present
			}
		}
	}
	for column, t := range registry.Tables {
		for _, e := range t.Entries.All {
			if t.IsFuncs() && (operators.Find(e.Key) != nil || len(registry.Namers(e)) == 0 && !(e.Pattern.FitsAll() && registry.Config.Shorthand)) {
				rowOf(e).Cells[column] = Present
			}
		}
	}
	for _, gap := range result.Gaps {
		row := rowOf(gap.Entry)
		row.Gap = row.Gap || !gap.Excepted
		row.Cells[slices.Index(registry.Tables, gap.Entry.Table)] = Present
		for _, t := range gap.Rule.In {
			switch cell := &row.Cells[slices.Index(registry.Tables, t)]; {
			case t.Commented.Find(gap.Entry.Key) != nil && !gap.Excepted:
				*cell = Commented
			case !gap.Excepted:
				*cell = Missing
			case *cell == Absent:
				*cell = Excepted
			}
		}
	}
	for _, first := range operators.All {
		row := rows[first]
		for column, cell := range row.Cells {
			if cell == Present {
				grid.Totals[column]++
			} else if cell == Absent && registry.Tables[column].Commented.Find(first.Key) != nil {
				row.Cells[column] = Commented
			}
		}
		grid.Rows = append(grid.Rows, *row)
	}
	slices.SortStableFunc(grid.Rows, func(a, b Row) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Op), strings.ToLower(b.Op)), strings.Compare(a.Op, b.Op))
	})
	return grid
}
