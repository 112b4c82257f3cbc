// Package analyzer finds drift between the lists in which a project declares, implements and
// registers its operators.
//
// Data flows one way: a config names tables, each table is read from manifests, Go source or text,
// and the checks compare the tables. [Check] does all of it for a folder, and [Analyzers] offers
// the same findings to go/analysis drivers.
package analyzer

import (
	"errors"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/finding"
)

type (
	// Finding is one cause of drift.
	Finding = finding.Finding
	// Related is another place that bears on a finding.
	Related = finding.Related
	// Edit is one step of a fix.
	Edit = finding.Edit
)

// ErrNothingToCheck is the error for a folder with no config and no manifest.
var ErrNothingToCheck = errors.New("found no " + config.FileName + ", ops.yaml or *_ops.yaml: " +
	"run `opvet init` to find this project's registries and write a config, or name one with --config")

// Options change what [Check] does. The zero value follows the checked folder's config.
type Options struct {
	ConfigFile string         // read in place of the folder's .opvet.yaml; relative to the working folder
	Config     *config.Config // used in place of any file

	Enable  []string // the only checks to run, in place of the config's `enable` and `disable`
	Disable []string // checks to leave out, besides those that the config does

	Baseline   string // used in place of the config's baseline; relative to the working folder
	NoBaseline bool   // report every finding, and read no baseline: set it to write one
}

// Report is the result of checking a folder.
type Report struct {
	Dir       string    // the checked folder, absolute
	Findings  []Finding // in order of position
	Baselined int       // how many findings the baseline hides

	// BaselineFile is the absolute path of the baseline, whether or not it exists.
	BaselineFile string
}

// Check reads the tables of the project in dir and reports where they differ. An error means that
// it could not; one that is about a user's file is a *source.Error, with a path relative to dir.
func Check(dir string, options Options) (*Report, error) {
	return nil, errors.ErrUnsupported
}

// WriteBaseline records today's findings in r.BaselineFile, in place of what it held, and returns their number.
func (r *Report) WriteBaseline() (int, error) { return 0, errors.ErrUnsupported }

// Grids returns a grid for each registry.
func (r *Report) Grids() []Grid { return nil }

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

// CheckDoc is a check's documentation.
type CheckDoc struct {
	Name    string
	Summary string // one line
	Detail  string // a paragraph of Markdown
	// Bad and Good are projects in txtar form. The first has this finding, and the second has none.
	Bad, Good string
	Silence   string // a paragraph of Markdown
}

// Checks documents every check.
func Checks() []CheckDoc { return nil }
