package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

// sources maps each source key of [config.Table] to the function that reads one of its values.
var sources = map[string]func(*builder, config.Value) error{
	"manifest": (*builder).readManifests,
	"enum":     (*builder).readEnum,
	"keys":     (*builder).readKeys,
	"cases":    (*builder).readCases,
	"calls":    (*builder).readCalls,
	"register": (*builder).readRegister,
	"funcs":    (*builder).readFuncs,
	"vars":     (*builder).readVars,
	"types":    (*builder).readTypes,
	"packages": (*builder).readPackages,
	"text":     (*builder).readText,
}

// Project reads tables from one folder, sharing the files between them.
type Project struct {
	Tree      *tree.Tree
	Code      *gocode.Code
	Manifests map[string]*manifest.File // those read so far, by path
	Texts     map[string]*Text
}

// NewProject returns the project in an absolute folder.
func NewProject(root string) *Project {
	t := tree.New(root)
	return &Project{Tree: t, Code: gocode.New(t), Manifests: map[string]*manifest.File{}, Texts: map[string]*Text{}}
}

// builder fills one table.
type builder struct {
	*Project
	*Table
	idle     config.Values // the `match` expressions that have not matched yet
	leftOut  []string      // globs of files, from the values that start with `!`
	rejected []string      // identifiers that fit no pattern
	doubtful []*Entry      // the opaque ones among them
}

// Table reads one table. patterns are the registry's, which the table may override.
func (p *Project) Table(name string, c config.Table, patterns config.Values) (*Table, error) {
	b := &builder{Project: p, Table: &Table{Name: name, Config: c}, idle: slices.Clone(c.Match)}
	if c.Name != nil {
		patterns = c.Name
	}
	for _, written := range patterns {
		if written.Text == "" {
			continue
		}
		pattern, err := names.ParsePattern(written.Text)
		if err != nil {
			return nil, written.Errorf("%v", err)
		}
		b.Patterns = append(b.Patterns, pattern)
	}
	p.Code.SwitchedOff = nil
	var values config.Values
	b.Source, values = c.Source()
	for _, value := range values {
		if glob, negated := strings.CutPrefix(value.Text, "!"); negated {
			b.leftOut = append(b.leftOut, glob)
		}
	}
	for _, value := range values {
		if !strings.HasPrefix(value.Text, "!") {
			if err := sources[b.Source](b, value); err != nil {
				return nil, err
			}
		}
	}
	for _, name := range p.Code.SwitchedOff {
		if key, ok := b.KeyOf(name); ok {
			b.SwitchedOff.Add(&Entry{Key: key})
		}
	}
	return b.Table, b.finish(values[0])
}

func (b *builder) finish(at config.Value) error {
	// Overlapping globs, and a wrapper that is named beside what it wraps, find one entry twice.
	first := firstSight()
	isNew := func(e *Entry) bool { return first(e, e.callee) && !b.isLeftOut(e.Pos.File) }
	if slices.ContainsFunc(b.Entries.All, func(e *Entry) bool { return e.Key.Ident == "" }) {
		b.Unresolved = append(b.Unresolved, b.doubtful...)
	}
	b.Unresolved = slices.DeleteFunc(b.Unresolved, func(e *Entry) bool { return !isNew(e) })
	b.Entries.keep(isNew)
	b.Commented.keep(isNew)
	b.Undeclared.keep(isNew)
	if len(b.Entries.All)+len(b.Unresolved) == 0 && !b.Config.MayBeEmpty {
		return b.emptyError(at)
	}
	if len(b.idle) > 0 {
		return b.idle[0].Errorf("`%s` matches nothing in the files of the table `%s`", b.idle[0].Text, b.Name)
	}
	if err := b.keepAlike(); err != nil {
		return err
	}
	return b.filter()
}

// firstSight returns a test that passes once for each name at each place in each group.
func firstSight() func(e *Entry, group any) bool {
	type identity struct {
		pos   source.Pos
		name  string
		group any
	}
	seen := map[identity]bool{}
	return func(e *Entry, group any) bool {
		id := identity{e.Pos, e.Name, group}
		repeated := seen[id]
		seen[id] = true
		return !repeated
	}
}

func (b *builder) emptyError(at config.Value) error {
	why := fmt.Sprintf("`%s: %s` holds no names", b.Source, at.Text)
	switch {
	case b.IsManifest():
		return b.noOperatorsError(at)
	case len(b.rejected) > 0:
		why = fmt.Sprintf("no identifier, such as %s, fits the pattern `%s`", b.rejected[0], b.Patterns[0])
	case len(b.Commented.All) > 0:
		why = fmt.Sprintf("all of it is commented out, as at %s", b.Commented.All[0].Pos)
	}
	return at.Errorf("the table `%s` is empty: %s", b.Name, why)
}

// filter applies `only` and `exclude`.
func (b *builder) filter() error {
	only, exclude := NewGlobs(b.Config.Only), NewGlobs(b.Config.Exclude)
	if len(b.Config.Only)+len(b.Config.Exclude) == 0 {
		return nil
	}
	all := slices.Concat(b.Entries.Names(), b.Undeclared.Names())
	for _, identifier := range b.rejected {
		exclude.Match(&Entry{Name: identifier})
	}
	for _, set := range []*Set{&b.Entries, &b.Commented, &b.Undeclared} {
		set.keep(func(e *Entry) bool {
			wanted, excluded := only.Match(e), exclude.Match(e)
			return (wanted || len(b.Config.Only) == 0) && !excluded
		})
	}
	if unused := slices.Concat(only.Unused(), exclude.Unused()); len(unused) > 0 {
		return unused[0].Errorf("`%s` matches no name in the table `%s`%s", unused[0].Text, b.Name, names.Hint(unused[0].Text, all))
	}
	if len(b.Entries.All)+len(b.Unresolved) == 0 {
		return source.Errorf(b.Config.Pos, "the table `%s` is empty: `only` and `exclude` leave no names in it", b.Name)
	}
	return nil
}

// add files an entry as live or as commented out.
func (b *builder) add(e *Entry, commented bool) {
	if e.Table = b.Table; e.Lines == (Span{}) {
		e.Lines = lineOf(e.Pos)
	}
	if commented {
		b.Commented.Add(e)
	} else {
		b.Entries.Add(e)
	}
}

// identifier returns the entry for an identifier, or nil if it fits no pattern.
func (b *builder) identifier(written string, pos source.Pos) *Entry {
	name, pattern, fits := b.Patterns.Cut(written)
	if !fits {
		b.rejected = append(b.rejected, written)
		return nil
	}
	return &Entry{Name: name, Key: names.Key{Ident: name}, Pos: pos, Pattern: pattern, written: written}
}

// declaredAt notes the first place where the list is declared.
func (b *builder) declaredAt(pos source.Pos) {
	if b.Pos == (source.Pos{}) {
		b.Pos = pos
	}
}
