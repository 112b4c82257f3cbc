package table

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/tree"
)

// isLeftOut reports whether a `!GLOB` matches a file or one of its folders.
func (b *builder) isLeftOut(name string) bool {
	for _, glob := range b.leftOut {
		for at := name; at != "." && at != "/"; at = path.Dir(at) {
			if doublestar.MatchUnvalidated(path.Clean(glob), at) {
				return true
			}
		}
	}
	return false
}

// files returns the files that a glob matches.
func (b *builder) files(glob config.Value, reach tree.Reach) ([]string, error) {
	if !doublestar.ValidatePattern(glob.Text) {
		return nil, glob.Errorf("`%s` is not a valid glob", glob.Text)
	}
	files := slices.DeleteFunc(b.Tree.Files(glob.Text, reach), tree.IsGoTest)
	if len(files) == 0 && !glob.Default {
		all := b.Tree.Files("**", reach)
		if alike := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return path.Ext(name) != path.Ext(glob.Text) }); len(alike) > 0 {
			all = alike
		}
		return nil, glob.Errorf("no file matches `%s`%s", glob.Text, pathHint(glob.Text, all))
	}
	return slices.DeleteFunc(files, b.isLeftOut), nil
}

// packages returns the folders with Go files that a glob, or an import path, names.
func (b *builder) packages(glob string) []string {
	if prefix, ok := strings.CutSuffix(glob, "..."); ok && (prefix == "" || strings.HasSuffix(prefix, "/")) {
		glob = prefix + "**"
	}
	dirs := slices.DeleteFunc(b.Tree.Dirs(glob), func(dir string) bool { return len(b.Tree.GoFiles(dir)) == 0 })
	if len(dirs) == 0 && b.Tree.IsModule() {
		if dir, found := b.Tree.Import(".", glob); found {
			return []string{dir}
		}
	}
	return dirs
}

func (b *builder) noPackageError(value config.Value, glob string) error {
	return value.Errorf("no folder with Go files matches `%s`%s", glob, pathHint(glob, b.packages("**")))
}

// pathHint prefers a path with the same last element, as when a file has moved.
func pathHint(written string, paths []string) string {
	if at := slices.IndexFunc(paths, func(p string) bool { return path.Base(p) == path.Base(written) }); at >= 0 {
		paths = paths[at : at+1]
	}
	return names.Hint(written, paths)
}

// symbol is a package-level object and the names that follow it: pkg.Var.Field, pkg.Type.Method.
type symbol struct {
	*gocode.Object
	rest []string
}

// symbols returns what a value such as pkg.Name.Field names, in each package that pkg matches. A
// folder's name may hold dots, so each dot is tried as the end of pkg, and then the root package.
func (b *builder) symbols(value config.Value) ([]symbol, error) {
	text := value.Text
	var nearest error
	for dot := len(text); dot > strings.LastIndexByte(text, '/'); {
		dot = strings.LastIndexByte(text[:dot], '.')
		glob, parts := text[:max(dot, 0)], strings.Split(text[dot+1:], ".")
		if dot < strings.LastIndexByte(text, '/') {
			break
		}
		dirs := b.packages(glob)
		if found := b.lookup(dirs, parts); len(found) > 0 {
			return found, nil
		}
		if len(dirs) > 0 && nearest == nil && (glob != "" || len(parts) == 1) {
			nearest = b.noSymbolError(value, glob, dirs, parts[0])
		}
	}
	if nearest != nil {
		return nil, nearest
	}
	if len(b.packages(text)) > 0 {
		return nil, value.Errorf("`%s` is a package, and `%s` takes a symbol in one, such as `%[1]s.Name`", text, b.Source)
	}
	slash := strings.LastIndexByte(text, '/') + 1
	first, _, _ := strings.Cut(text[slash:], ".")
	if _, near := names.Nearest(first, b.Code.Package(".").Names()); slash == 0 && (near || first == text) {
		return nil, b.noSymbolError(value, "", []string{"."}, first)
	}
	return nil, b.noPackageError(value, text[:slash]+first)
}

func (b *builder) lookup(dirs, parts []string) []symbol {
	var found []symbol
	for _, o := range b.Code.Declared(dirs, parts[0]) {
		found = append(found, symbol{o, parts[1:]})
	}
	return found
}

func (b *builder) noSymbolError(value config.Value, glob string, dirs []string, name string) error {
	var declared []string
	for _, dir := range dirs {
		declared = append(declared, b.Code.Package(dir).Names()...)
	}
	if _, near := names.Nearest(name, declared); !near {
		for _, moved := range b.lookup(b.packages("**"), []string{name}) {
			return value.Errorf("`%s` does not exist; did you mean `%s`?", value.Text, strings.TrimPrefix(moved.File.Package.Dir+"."+name, ".."))
		}
		for _, method := range declared {
			if strings.HasSuffix(method, "."+name) {
				declared = []string{method}
			}
		}
	}
	if glob == "" {
		glob = "the root package"
	}
	return value.Errorf("%s declares no `%s`%s", glob, name, names.Hint(name, declared))
}

// member steps from a type to the method or field that follows it, if anything does.
func (s symbol) member(value config.Value) (symbol, error) {
	if s.Kind != gocode.Type || len(s.rest) == 0 {
		return s, nil
	}
	if member := s.Member(s.rest[0]); member != nil {
		return symbol{member, s.rest[1:]}, nil
	}
	members := s.Ref().FieldNames()
	for _, o := range s.File.Package.Objects() {
		if o.Owner == s.Name {
			members = append(members, o.Name)
		}
	}
	return s, value.Errorf("%s has no method or field `%s`%s", s.Name, s.rest[0], names.Hint(s.rest[0], members))
}

// members is like symbols, with each pkg.Type.Member resolved to the member.
func (b *builder) members(value config.Value) ([]symbol, error) {
	symbols, err := b.symbols(value)
	var found []symbol
	for _, s := range symbols {
		if s, err = s.member(value); err == nil {
			found = append(found, s)
		}
	}
	if len(found) == 0 {
		return nil, err
	}
	return found, nil
}
