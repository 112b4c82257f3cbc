package discover

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// shorthand is a project that the four shorthand keys describe.
type shorthand struct {
	Registry
	config config.Registry
}

// findManifests returns the shorthand if the project follows it. Otherwise it adds the manifests to
// the lists: all their operators, and those that list each interface.
func (s *survey) findManifests() *shorthand {
	files := slices.DeleteFunc(s.Tree.Files("**/*.{yaml,yml}", tree.ThisProject), func(name string) bool { return !s.isManifest(name) })
	if len(files) == 0 {
		return nil
	}
	for _, c := range []config.Config{{}, {Manifest: values(files...)}} {
		if found := s.tryShorthand(c); found != nil {
			return found
		}
	}
	all := &list{role: declares, title: "manifest", spec: spec{source: "manifest", values: files}}
	if !s.read(all) {
		return nil
	}
	s.lists = append(s.lists, all)
	var interfaces []string
	for _, e := range all.names.All {
		for _, listed := range e.Op.Interfaces {
			if !slices.Contains(interfaces, listed.Short()) && len(interfaces) < maxPeers {
				interfaces = append(interfaces, listed.Short())
			}
		}
	}
	for _, name := range interfaces {
		l := &list{role: declares, title: "manifest", spec: spec{source: "manifest", values: files, iface: name}}
		if s.read(l) && l.size() < all.size() {
			s.lists = append(s.lists, l)
		}
	}
	return nil
}

// isManifest reads only the YAML files whose names speak of operators: a project may have thousands of others.
func (s *survey) isManifest(name string) bool {
	if !hasWord(strings.NewReplacer("/", "_", "-", "_").Replace(strings.TrimSuffix(name, path.Ext(name))), "op ops operators kernels manifest backward") {
		return false
	}
	text, _ := s.Tree.Read(name, yamlfile.MaxSize)
	if !bytes.Contains(text, []byte("op")) || !bytes.Contains(text, []byte("args")) {
		return false
	}
	t, err := s.Table("", spec{source: "manifest", values: []string{name}}.config(), nil)
	return err == nil && len(t.Entries.All) > 0
}

// tryShorthand accepts a config if a good part of the operators that it declares are registered.
func (s *survey) tryShorthand(c config.Config) *shorthand {
	expanded, err := c.Expand()
	if err != nil {
		return nil
	}
	registry, err := s.Registry(expanded[0].Key.Text, expanded[0].Value)
	if err != nil {
		return nil
	}
	declared := registry.Tables[0].Entries.All
	lacking := slices.DeleteFunc(checks.Run(registry).Gaps, func(gap *checks.Gap) bool { return !gap.Entry.Table.IsManifest() })
	if 3*len(lacking) > 2*len(declared) {
		return nil
	}
	found := &shorthand{Registry{Name: registry.Name}, registry.Config}
	for _, t := range registry.Tables {
		source, written := t.Config.Source()
		found.Tables = append(found.Tables, Table{source + ": " + strings.Join(written.Texts(), ", "), len(t.Entries.All)})
	}
	// The shorthand has the say on these names.
	s.lists = slices.DeleteFunc(s.lists, func(l *list) bool {
		return l.source != "cases" && len(registry.Tables[2].Entries.All) > 0 && l.table.Entries.All[0].Pos == registry.Tables[2].Entries.All[0].Pos
	})
	return found
}
