package discover

import (
	"go/ast"
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// link is one import of a package of the project.
type link struct {
	file *gocode.File
	spec *ast.ImportSpec
}

// importer is a package, and a folder of sibling packages that it imports some of.
type importer struct{ dir, parent string }

// pairPackages returns a rule for each folder of sibling packages that one package imports nearly
// all of. Build tags often spread those imports over several files.
func (s *survey) pairPackages() []*rule {
	inDir := map[string][]*list{}
	for _, l := range s.lists {
		if l.textual && l.role != declares {
			inDir[l.dir] = append(inDir[l.dir], l)
		}
	}
	var importers []importer
	links := map[importer]map[string][]link{} // by the folder that is imported
	for _, f := range s.files {
		for _, spec := range f.Syntax.Imports {
			if dir := s.importedDir(f, spec); dir != "" && dir != "." {
				by := importer{f.Package.Dir, path.Dir(dir)}
				if links[by] == nil {
					importers, links[by] = append(importers, by), map[string][]link{}
				}
				links[by][dir] = append(links[by][dir], link{f, spec})
			}
		}
	}
	var rules []*rule
	folders := map[string]*list{}
	for _, by := range importers {
		if n := len(links[by]); n >= minNames-1 && 2*n > len(s.Tree.Dir(by.parent).Subdirs) && s.areSiblings(links[by]) {
			if folders[by.parent] == nil {
				glob := path.Join(escapeGlob(by.parent), "*")
				folders[by.parent] = &list{role: implements, title: "packages", dir: by.parent, spec: spec{source: "packages", values: []string{glob}}}
			}
			rules = append(rules, s.pairFolder(folders[by.parent], by, links[by], inDir[by.dir])...)
		}
	}
	return rules
}

// areSiblings reports whether most of some packages declare one name, such as New or init.
func (s *survey) areSiblings(links map[string][]link) bool {
	counts := map[string]int{}
	for dir := range links {
		for _, o := range s.Code.Package(dir).Objects() {
			if o.Owner != "" {
				continue
			}
			if counts[o.Name]++; isMost(counts[o.Name], len(links)) {
				return true
			}
		}
	}
	return false
}

func isMost(some, all int) bool { return 10*some >= 7*all }

// importList returns the table of a package's imports from a folder: those of one file, if it has them all.
func importList(by importer, links map[string][]link) *list {
	files, written := path.Join(escapeGlob(by.dir), "*.go"), ""
	counts := map[*gocode.File]int{}
	for _, dir := range slices.Sorted(maps.Keys(links)) {
		for _, l := range links[dir] {
			written = gocode.PathOf(l.spec)
			if counts[l.file]++; counts[l.file] == len(links) {
				files = escapeGlob(l.file.Path)
			}
		}
	}
	match := `"` + regexp.QuoteMeta(path.Dir(written)) + `/([^/"]+)"`
	return &list{role: mirrors, title: "imports", dir: by.dir, spec: spec{source: "text", values: []string{files}, match: match}}
}

// pairFolder compares the packages in a folder with a list of their names or, failing that, with the imports.
func (s *survey) pairFolder(folders *list, by importer, links map[string][]link, lists []*list) []*rule {
	parent := by.parent
	common, imported := s.commonMembers(links), importList(by, links)
	if len(common) == 0 || folders.table == nil && !s.read(folders) || !s.read(imported) {
		return nil
	}
	r := compare(folders, imported)
	for _, l := range lists {
		if named := compare(folders, l); named.shared >= r.shared-1 && l.size() == named.shared {
			r = named
			break
		}
	}
	r.gaps = slices.DeleteFunc(r.gaps, func(e *table.Entry) bool {
		dir := path.Join(parent, e.Name)
		isHelper := dir == by.dir || isOneOf(e.Name, "example sample template skeleton deprecated") ||
			!s.declaresAll(dir, common) || !imported.has(e) && s.isImportedNear(dir, parent)
		if isHelper {
			r.sentinels = append(r.sentinels, e)
		}
		return isHelper
	})
	if !r.tolerates(minNames, 8) || len(r.sentinels) > max(2, r.shared/4) {
		return nil
	}
	return []*rule{r}
}

// commonMembers returns what a package takes from nearly all of some packages, such as New. For
// packages that it imports for their side effects, that is init. If there is nothing, they are no plug-ins.
func (s *survey) commonMembers(links map[string][]link) []string {
	users := map[string]map[string]bool{}
	use := func(member, dir string) {
		if users[member] == nil {
			users[member] = map[string]bool{}
		}
		users[member][dir] = true
	}
	dirs := map[*gocode.File]map[string]string{} // by the name that a file knows them by
	for dir, all := range links {
		for _, l := range all {
			if dirs[l.file] == nil {
				dirs[l.file] = map[string]string{}
			}
			name := path.Base(dir)
			if l.spec.Name != nil {
				name = l.spec.Name.Name
			} else if files := s.Code.Files([]string{dir}); len(files) > 0 {
				name = files[0].Syntax.Name.Name
			}
			if dirs[l.file][name] = dir; name == "_" {
				use("init", dir)
			}
		}
	}
	for f, named := range dirs {
		for n := range ast.Preorder(f.Syntax) {
			if selector, ok := n.(*ast.SelectorExpr); ok && named[spelling(selector.X)] != "" {
				use(selector.Sel.Name, named[spelling(selector.X)])
			}
		}
	}
	var common []string
	for member, from := range users {
		if isMost(len(from), len(links)) {
			common = append(common, member)
		}
	}
	return common
}

func (s *survey) declaresAll(dir string, members []string) bool {
	p := s.Code.Package(dir)
	name, _ := p.Clause()
	return name != "main" && !slices.ContainsFunc(members, func(member string) bool { return p.Lookup(member) == nil })
}

// isImportedNear reports whether several of a package's siblings import it, as they would a library of theirs.
func (s *survey) isImportedNear(dir, parent string) bool {
	importers := 0
	for _, name := range s.Tree.Dir(parent).Subdirs {
		if s.imports(path.Join(parent, name))[dir] {
			importers++
		}
	}
	return importers > 1
}
