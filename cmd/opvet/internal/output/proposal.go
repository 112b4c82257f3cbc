package output

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/discover"
	"github.com/opvet/opvet/manifest/source"
)

// Proposal is what opvet init found and wrote. Its paths are absolute, and are shown relative to Base.
type Proposal struct {
	*discover.Proposal
	Base, Root               string
	ConfigFile, BaselineFile string // empty unless written
}

func (p Proposal) shown(path string) string {
	return source.Printable(Rebase(source.Pos{File: path}, "", p.Base).File)
}

// Text writes the registries, the suspected bugs and what to do next.
func (p Proposal) Text(w io.Writer, colored bool) error {
	var text strings.Builder
	for _, registry := range p.Registries {
		fmt.Fprintf(&text, "%s\n", source.Printable(registry.Name))
		listTables(&text, registry.Tables)
	}
	suspects := &analyzer.Report{Dir: p.Root}
	for _, f := range p.Suspects {
		f.Edits = nil // they go in the baseline, which --fix leaves alone
		suspects.Findings = append(suspects.Findings, f)
	}
	if len(suspects.Findings) == 0 {
		text.WriteString("\nNo suspected bugs.\n")
	} else {
		fmt.Fprintf(&text, "\n%s:\n\n", Count(len(suspects.Findings), "suspected bug"))
	}
	if err := NewFindings(p.Base, []*analyzer.Report{suspects}).Text(&text, colored); err != nil {
		return err
	}
	text.WriteString("\n")
	for _, meant := range p.Intended {
		fmt.Fprintf(&text, "Seems intended: %s\n", source.Printable(fmt.Sprintf("`%s` lacks %s (%s).", meant.Table, strings.Join(meant.Names, ", "), meant.Reason)))
	}
	if n := p.Remarks["stub"]; n > 0 {
		fmt.Fprintf(&text, "Also noted: %s with only a placeholder for a body (stub).\n", Count(n, "function"))
	}
	if n := p.Remarks["unresolved"]; n > 0 {
		fmt.Fprintf(&text, "Also noted: %s that opvet cannot read (unresolved).\n", Count(n, "name"))
	}
	if len(p.Broken) > 0 {
		fmt.Fprintf(&text, "%s\n", p.broken())
	}
	p.listModules(&text)
	if p.Omitted > 0 {
		fmt.Fprintf(&text, "Left out, to keep the config short: %s with no gaps today. --all keeps them.\n", Count(p.Omitted, "rule"))
	}
	p.nextSteps(&text)
	_, err := io.WriteString(w, text.String())
	return err
}

func listTables(text *strings.Builder, tables []discover.Table) {
	for _, t := range tables {
		fmt.Fprintf(text, "%7d  %s\n", t.Size, source.Printable(t.Source))
	}
}

func (p Proposal) listModules(text *strings.Builder) {
	if len(p.Modules) > 0 {
		fmt.Fprintf(text, "Passed over %s, such as %s: run `opvet init` in one, or add it to go.work.\n",
			Count(len(p.Modules), "nested module"), p.shown(filepath.Join(p.Root, p.Modules[0])))
	}
}

func (p Proposal) broken() string {
	first := p.Broken[0]
	return fmt.Sprintf("Could not parse %s, such as %s: %s", Count(len(p.Broken), "file"), source.Printable(Rebase(first.Pos, p.Root, p.Base).String()), source.Printable(first.Message))
}

func (p Proposal) nextSteps(text *strings.Builder) {
	switch config := p.shown(p.ConfigFile); {
	case p.ConfigFile == "":
		text.WriteString("Wrote nothing.\n")
	case p.BaselineFile == "":
		fmt.Fprintf(text, "Wrote %s. Commit it, and run `opvet check` in CI.\n", config)
	default:
		fmt.Fprintf(text, "Wrote %s, and %s with today's %s. Commit both.\n",
			config, p.shown(p.BaselineFile), Count(len(p.Report.All()), "finding"))
		text.WriteString("`opvet check` now reports only new drift, and `opvet check --no-baseline` all of it.\n")
	}
}

// NothingFound returns the error that says what was looked at, and how to write a config by hand.
func (p Proposal) NothingFound() error {
	var text strings.Builder
	if p.GoFiles == 0 && len(p.Modules) == 0 {
		return errors.New("found no Go files to look for registries in: run `opvet init` in a Go project, or name its folder")
	}
	fmt.Fprintf(&text, "found no two lists of names that nearly agree in %s, and wrote nothing.\n", Count(p.GoFiles, "Go file"))
	if len(p.Broken) > 0 {
		fmt.Fprintf(&text, "%s\n", p.broken())
	}
	p.listModules(&text)
	if len(p.Alone) > 0 {
		text.WriteString("The largest lists are:\n")
		listTables(&text, p.Alone)
	}
	text.WriteString(`Small or partial lists are never guessed at. If two should agree, say so in .opvet.yaml:

  registries:
    ops:
      tables:
        declared: {enum: path/to/pkg.Op}
        handled: {cases: path/to/pkg.Eval}
      rules:
        - {every: declared, in: handled}`)
	return errors.New(text.String())
}
