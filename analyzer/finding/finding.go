// Package finding defines what the linter reports.
package finding

import (
	"cmp"

	"github.com/opvet/opvet/manifest/source"
)

// Finding is one cause of drift. Its files are slash-separated and relative to the checked folder.
type Finding struct {
	Check    string
	Op       string // as the rule's `every` table spells it, less its pattern; empty if no operator is known
	Registry string
	Table    string     // the tables that lack the operator, or the one that holds the faulty entry
	Pos      source.Pos // the place to edit; it has no line if it is in settings that came from another program
	Message  string     // what is wrong
	Related  []Related  // why opvet thinks so
	Advice   string     // what to do
	Edits    []Edit     // a safe fix, if there is one
}

// Cause identifies a finding wherever its lines move.
type Cause struct{ Check, Op, Registry, Table string }

// Cause returns what identifies the finding.
func (f Finding) Cause() Cause { return Cause{f.Check, f.Op, f.Registry, f.Table} }

// Related is another place that bears on a finding.
type Related struct {
	Pos     source.Pos
	Message string
}

// Edit replaces the text from Start up to End, which are in one file.
type Edit struct {
	Start, End source.Pos
	NewText    string
}

// Compare gives findings the order in which they are reported.
func Compare(a, b Finding) int {
	return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Check, b.Check), cmp.Compare(a.Op, b.Op),
		cmp.Compare(a.Registry, b.Registry), cmp.Compare(a.Table, b.Table), cmp.Compare(a.Message, b.Message))
}
