package discover

import (
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strconv"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// pairPackages returns a rule for each folder of sibling packages that one file imports nearly all of.
func (s *survey) pairPackages() []*rule {
	inFile := map[*gocode.File][]*list{}
	for _, l := range s.lists {
		if l.textual && l.role != declares {
			inFile[l.file] = append(inFile[l.file], l)
		}
	}
	var rules []*rule
	for _, f := range s.files {
		if len(f.Syntax.Imports) < minNames-1 {
			continue
		}
		var parents []string
		siblings := map[string][]*ast.ImportSpec{}
		for _, spec := range f.Syntax.Imports {
			if dir := s.importedDir(f, spec); dir != "" && dir != "." {
				if siblings[path.Dir(dir)] == nil {
					parents = append(parents, path.Dir(dir))
				}
				siblings[path.Dir(dir)] = append(siblings[path.Dir(dir)], spec)
			}
		}
		for _, parent := range parents {
			if imports := siblings[parent]; len(imports) >= minNames-1 && 2*len(imports) > len(s.Tree.Dir(parent).Subdirs) {
				rules = append(rules, s.pairFolder(f, parent, imports, inFile[f])...)
			}
		}
	}
	return rules
}

// pairFolder compares the packages in a folder with a list of their names or, failing that, with the file's imports.
func (s *survey) pairFolder(f *gocode.File, parent string, imports []*ast.ImportSpec, lists []*list) []*rule {
	folders := &list{role: implements, title: "packages", dir: parent}
	folders.spec = spec{source: "packages", values: []string{path.Join(parent, "*")}}
	common := s.commonMembers(f, imports)
	if len(common) == 0 || !s.read(folders) {
		return nil
	}
	written, _ := strconv.Unquote(imports[0].Path.Value)
	imported := &list{role: mirrors, title: "imports", dir: f.Package.Dir}
	imported.spec = spec{source: "text", values: []string{f.Path}, match: `"` + regexp.QuoteMeta(path.Dir(written)) + `/([^/"]+)"`}
	if !s.read(imported) {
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
		isHelper := dir == f.Package.Dir || isOneOf(e.Name, "example sample template skeleton deprecated") ||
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

// commonMembers returns what a file takes from nearly all of some packages, such as New. For
// packages that it imports for their side effects, that is init. If there is nothing, they are no plug-ins.
func (s *survey) commonMembers(f *gocode.File, imports []*ast.ImportSpec) []string {
	users := map[string]map[string]bool{}
	use := func(member, dir string) {
		if users[member] == nil {
			users[member] = map[string]bool{}
		}
		users[member][dir] = true
	}
	dirs := map[string]string{}
	for _, spec := range imports {
		dir := s.importedDir(f, spec)
		name, _ := s.Code.Package(dir).Clause()
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if dirs[name] = dir; name == "_" {
			use("init", dir)
		}
	}
	for n := range ast.Preorder(f.Syntax) {
		if selector, ok := n.(*ast.SelectorExpr); ok && dirs[spelling(selector.X)] != "" {
			use(selector.Sel.Name, dirs[spelling(selector.X)])
		}
	}
	var common []string
	for member, from := range users {
		if 10*len(from) >= 7*len(imports) {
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
