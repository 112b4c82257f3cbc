// Package discover finds a project's registries and proposes a config for them.
//
// It looks through the source for leads, reads each with the linter's own table readers, and keeps
// the rules between them that nearly hold and whose gaps nothing explains. The findings that it
// returns come from checking the very text that it proposes. The steps, with their files:
//
//  1. One pass over the syntax (notes, vocabulary) gives leads: enum, sentinels, collections, calls,
//     guards and switch. Each is read into a list (leads, spec, list) with a role (role, halves).
//  2. Lists are paired by their names (pair, plausible, sections, manifest), with the declarations
//     that they enter (family, members, helpers, likeness, types), with folders (packages) and with texts (text).
//  3. Gaps that look intended are set aside (deliberate, polls).
//  4. Rules are grouped (registry), named (naming) and written (format), and the findings sorted (suspects).
package discover

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/source"
)

// Options change what [Propose] does.
type Options struct {
	All bool // keep every registry, however long that makes the config
}

// Proposal is a config for a project, and what checking it finds today.
type Proposal struct {
	Config     []byte // the text of .opvet.yaml; nil if no registry was found
	Registries []Registry
	Report     *analyzer.Report // made with no baseline; nil if Config is

	// The report's findings, sorted.
	Suspects []finding.Finding
	Intended []Intended
	Remarks  map[string]int // how many there are of each check that is no difference between lists

	Omitted int            // how many lesser registries and rules [Options.All] would add
	GoFiles int            // how many were read
	Modules []string       // the folders of nested modules, which are projects of their own
	Broken  []source.Error // the Go files that do not parse
	Alone   []Table        // with no registry, the largest lists, for none of which there is a partner
}

// Registry describes one registry of a proposal.
type Registry struct {
	Name   string
	Tables []Table
}

// Table describes one list.
type Table struct {
	Source string // as a config has it, such as "enum: ir.Op"
	Size   int
}

// survey is what is known of one project.
type survey struct {
	*table.Project
	files    []*gocode.File
	notes    map[*gocode.File]*notes
	limits   map[string]bool            // from the notes of all files
	imported map[string]map[string]bool // by folder, the folders that it imports
	enums    map[*gocode.Object]*enum   // by constant
	lists    []*list

	enteredIn map[*gocode.Object][]*list // by function, variable or type

	largestEnum  int           // the size of the largest that some list has most of
	fullSwitches map[*enum]int // how many switches have a case for each member
}

// Propose surveys the project in dir. It writes nothing, and reads no config that is there.
func Propose(dir string, options Options) (*Proposal, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	s := &survey{Project: table.NewProject(root), limits: map[string]bool{}, imported: map[string]map[string]bool{}}
	s.files = slices.DeleteFunc(s.Code.Survey(), func(f *gocode.File) bool { return isForeign(f.Package.Dir) })
	p := &Proposal{GoFiles: len(s.files), Modules: s.otherModules()}
	for _, f := range s.Code.Broken() {
		p.Broken = append(p.Broken, *f.Err)
	}

	s.findEnums()
	s.readLeads()
	s.joinHalves()
	shorthand := s.findManifests()
	pairs := s.pairLists()
	rules := slices.Concat(pairs, uncovered(s.findFamilies(), pairs), s.pairPackages())
	registries := group(append(rules, s.findTexts(rules)...))
	if !options.All {
		registries, p.Omitted = shorten(registries)
	}
	nameAll(registries)
	err = p.check(root, shorthand, registries)
	if err != nil {
		// One table that the linter reads otherwise than the survey did must not cost the user the rest.
		registries = slices.DeleteFunc(registries, func(g *registry) bool { return new(Proposal).check(root, nil, []*registry{g}) != nil })
		err = p.check(root, shorthand, registries)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot check the proposed config: %w", err)
	}
	if p.Config == nil {
		p.Alone = s.largestLists()
		return p, nil
	}
	if shorthand != nil {
		p.Registries = append(p.Registries, shorthand.Registry)
	}
	for _, g := range registries {
		p.Registries = append(p.Registries, g.describe())
	}
	p.sortFindings(registries)
	return p, nil
}

// check sets the config, if there is anything to put in one, and its report.
func (p *Proposal) check(root string, short *shorthand, registries []*registry) (err error) {
	if p.Config = nil; short == nil && len(registries) == 0 {
		return nil
	}
	if p.Config, err = format(short, registries); err != nil {
		return err
	}
	c, err := config.Parse(config.FileName, p.Config)
	if err == nil {
		p.Report, err = analyzer.Check(root, analyzer.Options{Config: c, NoBaseline: true})
	}
	return err
}

// otherModules returns the folders of the nested modules that the survey did not enter.
func (s *survey) otherModules() []string {
	const minFiles = 10 // fewer are tools
	var dirs []string
	entered := s.Tree.Dirs("**")
	for _, name := range s.Tree.Files("**/go.mod", tree.AllModules) {
		if dir := path.Dir(name); !isForeign(dir) && !slices.Contains(entered, dir) &&
			len(s.Tree.Files(path.Join(escapeGlob(dir), "**/*.go"), tree.AllModules)) >= minFiles {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (s *survey) largestLists() []Table {
	const shown = 5
	var tables []Table
	for _, l := range s.lists {
		if l.size() >= minNames && l.parts == nil {
			tables = append(tables, l.describe())
		}
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return cmp.Compare(b.Size, a.Size) })
	return tables[:min(len(tables), shown)]
}
