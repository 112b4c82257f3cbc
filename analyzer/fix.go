package analyzer

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/patch"
	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// Change is the bytes of one file before and after it is fixed.
type Change = patch.Change

// Fixer makes the safe fixes of one or more projects, in memory. Its zero value is ready for use.
type Fixer struct {
	OnlyGo bool // leave out the fixes that edit anything else
	Fixed  int  // how many findings it has fixed

	original, fixed map[string][]byte // texts, by absolute path
}

// Fix is like [Check], but it makes every safe fix, with those that others uncover, and reports what is left.
//
// Each round makes the fixes that do not overlap, and checks the result. A fix that did not mend its
// finding, or that caused another, is taken back and not tried again. So the rounds come to an end.
func (x *Fixer) Fix(dir string, options Options) (*Report, error) {
	if x.original == nil {
		x.original, x.fixed = map[string][]byte{}, map[string][]byte{}
	}
	report, err := check(dir, options, x.fixed)
	if err != nil {
		return nil, err
	}
	settled := map[finding.Cause]bool{}
	for {
		batch, tried := x.choose(report, settled)
		if len(tried) == 0 {
			return report, nil
		}
		texts, failed, err := x.apply(report.Dir, batch, tried)
		if err != nil {
			return nil, err
		}
		var next *Report
		if len(failed) == 0 {
			if next, err = check(dir, options, texts); err != nil {
				return nil, fmt.Errorf("no file was changed, because the fixes would leave this fault: %s", err.Error())
			}
			failed = harmful(tried, report, next)
		}
		if len(failed) == 0 {
			report, x.fixed, x.Fixed, failed = next, texts, x.Fixed+len(tried), tried
		}
		for _, f := range failed {
			settled[f.Cause()] = true
		}
	}
}

// choose returns the next round's edits and their findings. It takes the edits off those that will not be fixed.
func (x *Fixer) choose(report *Report, settled map[finding.Cause]bool) (patch.Batch, []Finding) {
	batch := patch.Batch{}
	var chosen []Finding
	for i, f := range report.Findings {
		if settled[f.Cause()] || x.OnlyGo && slices.ContainsFunc(f.Edits, func(edit Edit) bool { return !driver.IsGo(edit.Start.File) }) {
			report.Findings[i].Edits = nil
		} else if len(f.Edits) > 0 && batch.Add(f.Edits) {
			chosen = append(chosen, f)
		}
	}
	return batch, chosen
}

// apply returns every fixed text so far with the batch made, and the findings whose edits spoil a Go file.
func (x *Fixer) apply(root string, batch patch.Batch, tried []Finding) (texts map[string][]byte, failed []Finding, err error) {
	texts = maps.Clone(x.fixed)
	for _, file := range slices.Sorted(maps.Keys(batch)) {
		path := driver.Resolve(root, file)
		before, ok := texts[path]
		if !ok {
			if before, err = readText(path); err != nil {
				return nil, nil, err
			}
			x.original[path] = before
		}
		var fault error
		if texts[path], fault = batch.Apply(file, before); fault != nil {
			failed = append(failed, spoilers(file, before, tried)...)
		}
	}
	return texts, failed, nil
}

// readText returns a file as findings count their columns in it.
func readText(path string) ([]byte, error) {
	if driver.IsGo(path) {
		return os.ReadFile(path)
	}
	return source.Read(path, yamlfile.MaxSize)
}

// spoilers returns the findings whose edits leave a file unparsable, or all that edit it if none does so alone.
func spoilers(file string, text []byte, tried []Finding) []Finding {
	var all, guilty []Finding
	for _, f := range tried {
		if alone := (patch.Batch{}); alone.Add(f.Edits) && alone[file] != nil {
			all = append(all, f)
			if _, err := alone.Apply(file, text); err != nil {
				guilty = append(guilty, f)
			}
		}
	}
	if guilty == nil {
		return all
	}
	return guilty
}

// harmful returns the findings that are still there, or whose operator now has a faulty entry.
func harmful(tried []Finding, before, after *Report) []Finding {
	old, left, spoiled := map[finding.Cause]bool{}, map[finding.Cause]bool{}, map[string]bool{}
	for _, f := range before.All() {
		old[f.Cause()] = true
	}
	for _, f := range after.All() {
		left[f.Cause()] = true
		if !old[f.Cause()] && slices.Contains([]string{"duplicate", "mismatch", "orphan", "stub"}, f.Check) {
			spoiled[f.Op] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(tried), func(f Finding) bool { return !left[f.Cause()] && !spoiled[f.Op] && !spoiled[f.Op+"_"] })
}

// Changes returns the files that the fixes change, in order of path, each in its own encoding.
func (x *Fixer) Changes() ([]Change, error) {
	byPath := map[string]Change{}
	for _, path := range slices.Sorted(maps.Keys(x.fixed)) {
		change, err := patch.NewChange(path, x.original[path], x.fixed[path])
		if err != nil {
			return nil, err
		}
		if other, linked := byPath[change.Path]; linked && !bytes.Equal(other.After, change.After) {
			return nil, fmt.Errorf("no file was changed, because %s is read under two names that need different fixes", change.Path)
		}
		byPath[change.Path] = change
	}
	var changes []Change
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		changes = append(changes, byPath[path])
	}
	return changes, nil
}

// Write saves changes. A failure leaves every file whole.
func Write(changes []Change) error { return patch.Write(changes) }
