// Package baseline stores the findings that a project has chosen to live with for now.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// version is that of the format. A later release must still read every earlier one, and a reader
// passes over keys that it does not know, so only a change of meaning needs a new number.
const version = 1

// entry identifies one finding. It has no position, so that code can move.
type entry struct {
	Registry string `json:"registry,omitempty" yaml:"registry"`
	Check    string `json:"check" yaml:"check"`
	Op       string `json:"op,omitempty" yaml:"op"`
	Table    string `json:"table,omitempty" yaml:"table"`
	Subject  string `json:"subject,omitempty" yaml:"subject"`
}

// entryOf escapes what JSON may hold and YAML may not, since Parse reads YAML.
func entryOf(f *checks.Finding) entry {
	return entry{source.Printable(f.Registry), f.Check, source.Printable(f.Op), source.Printable(f.Table), source.Printable(f.Subject)}
}

// Format returns the baseline that excuses the findings: JSON, sorted, with one finding a line.
func Format(findings []*checks.Finding) ([]byte, error) {
	var lines [][]byte
	for _, f := range findings {
		line, err := json.Marshal(entryOf(f))
		if err != nil {
			return nil, err
		}
		lines = append(lines, append([]byte("\n    "), line...))
	}
	slices.SortFunc(lines, bytes.Compare)
	return fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"findings\": [%s\n  ]\n}\n", version, bytes.Join(lines, []byte(","))), nil
}

// Baseline maps each finding to the places in the file that list it.
type Baseline map[entry][]source.Pos

// Parse reads a baseline. It reads it as YAML, of which JSON is a part, to learn each entry's
// line and to allow the comma that deleting the last line leaves.
func Parse(name string, text []byte) (Baseline, error) {
	file, err := yamlfile.Parse(name, text)
	if err != nil && errors.Is(json.NewDecoder(bytes.NewReader(text)).Decode(&struct{}{}), io.ErrUnexpectedEOF) {
		end := source.Pos{File: name, Line: 1 + bytes.Count(bytes.TrimSpace(text), []byte("\n"))}
		return nil, source.Errorf(end, "the baseline is cut off: restore it, or run `opvet check --write-baseline`")
	} else if err != nil {
		return nil, err
	}
	var content struct {
		Version  int
		Findings []yaml.Node
	}
	start := source.Pos{File: name, Line: 1}
	if len(file.Docs) == 0 {
		return nil, source.Errorf(start, "the baseline is empty: restore it, or run `opvet check --write-baseline`")
	}
	if len(file.Docs) != 1 || file.Docs[0].Decode(&content) != nil || content.Version < 1 {
		return nil, source.Errorf(start, "this is not an opvet baseline, which has a `version` and a list of `findings`")
	}
	if content.Version > version {
		return nil, source.Errorf(start, "the baseline has format version %d and this opvet reads up to %d: update opvet", content.Version, version)
	}
	b := Baseline{}
	for i := range content.Findings {
		node := &content.Findings[i]
		var e entry
		if node.Decode(&e) != nil || e.Check == "" {
			return nil, file.Errorf(node, "a finding in a baseline needs a `check`, and strings for values")
		}
		b[e] = append(b[e], file.Pos(node))
	}
	return b, nil
}

// Apply returns the findings that the baseline does not list, and a finding for each entry of an
// enabled check that is fixed. An entry excuses one finding.
func (b Baseline) Apply(findings []*checks.Finding, enabled map[string]bool) (fresh, fixed []*checks.Finding) {
	used := map[entry]int{}
	for _, f := range findings {
		if e := entryOf(f); used[e] < len(b[e]) {
			used[e]++
		} else {
			fresh = append(fresh, f)
		}
	}
	for e, places := range b {
		for _, pos := range places[used[e]:] {
			if enabled[e.Check] {
				f := checks.Unused(pos, "delete this line, or write the baseline again",
					"the baseline's `%s` finding for %s is fixed", e.Check, cmp.Or(e.Op, e.Subject))
				f.Op, f.Registry = e.Op, e.Registry
				fixed = append(fixed, f)
			}
		}
	}
	return fresh, fixed
}

// MayReplace reports whether a file is empty or a baseline, even one that a merge has spoiled.
func MayReplace(text []byte) bool {
	text = bytes.ReplaceAll(text, []byte{0}, nil) // as in UTF-16
	return len(bytes.TrimSpace(text)) == 0 || bytes.Contains(text, []byte(`"version"`)) && bytes.Contains(text, []byte(`"findings"`))
}
