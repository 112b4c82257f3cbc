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
	g := gridder{Registry: registry, rows: map[*table.Entry]*Row{}}
	g.markPresent()
	for _, gap := range result.Gaps {
		g.markGap(gap)
	}
	grid := Grid{Registry: registry.Name, Tables: registry.Tables.Names(), Totals: make([]int, len(registry.Tables))}
	for _, first := range g.operators.All {
		row := g.rows[first]
		for column, cell := range row.Cells {
			if cell == Present {
				grid.Totals[column]++
			} else if cell != Excepted && registry.Tables[column].Commented.Find(first.Key) != nil {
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

// gridder gathers one row for each operator, however the tables spell it.
type gridder struct {
	*table.Registry
	operators table.Set
	rows      map[*table.Entry]*Row
}

func (g *gridder) row(e *table.Entry) *Row {
	if first := g.operators.Find(e.Key); first != nil {
		return g.rows[first]
	}
	g.operators.Add(e)
	g.rows[e] = &Row{Op: g.Op(e), Cells: slices.Repeat([]Cell{Absent}, len(g.Tables))}
	return g.rows[e]
}

func (g *gridder) cell(e *table.Entry, t *table.Table) *Cell {
	return &g.row(e).Cells[slices.Index(g.Tables, t)]
}

// markPresent counts a function for each operator that is entered with it. It has a row of its own
// only if no entry names it and it is no mere helper.
func (g *gridder) markPresent() {
	for _, t := range g.Tables.Where(func(t *table.Table) bool { return !t.IsDeclarations() }) {
		for _, e := range t.Entries.All {
			*g.cell(e, t) = Present
			for _, fn := range g.Functions(e) {
				*g.cell(e, fn.Table) = Present
			}
		}
	}
	for _, t := range g.Tables.Where((*table.Table).IsDeclarations) {
		for _, fn := range t.Entries.All {
			isHelper := fn.Pattern.FitsAll() && g.Config.Shorthand
			if g.operators.Find(fn.Key) != nil || len(g.Namers(fn)) == 0 && !isHelper {
				*g.cell(fn, t) = Present
			}
		}
	}
}

func (g *gridder) markGap(gap *checks.Gap) {
	*g.cell(gap.Entry, gap.Entry.Table) = Present
	for _, t := range gap.Rule.In {
		if cell := g.cell(gap.Entry, t); !gap.Excepted {
			*cell, g.row(gap.Entry).Gap = Missing, true
		} else if *cell == Absent {
			*cell = Excepted
		}
	}
}
