// Package analyzer finds drift between the lists in which a project declares, implements and
// registers its operators.
//
// Data flows one way: a config names tables, each table is read from manifests, Go source or text,
// and the checks compare the tables. [Check] does all of it for a folder, and [Analyzers] offers
// the same findings to go/analysis drivers.
package analyzer

import (
	"errors"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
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

	results []checks.Result
	open    []*checks.Finding // every finding that no exception excuses, before the baseline
}

// All returns every finding that no exception excuses, with those that the baseline hides and those
// that another finding holds back. It is what [Report.WriteBaseline] records.
func (r *Report) All() []Finding {
	all := make([]Finding, len(r.open))
	for i, f := range r.open {
		all[i] = f.Finding
	}
	return all
}

// CheckDoc is a check's documentation.
type CheckDoc = checks.Doc

// Checks documents every check, in alphabetical order.
func Checks() []CheckDoc {
	var docs []CheckDoc
	for _, check := range checks.All {
		docs = append(docs, check.Doc)
	}
	slices.SortFunc(docs, func(a, b CheckDoc) int { return strings.Compare(a.Name, b.Name) })
	return docs
}
