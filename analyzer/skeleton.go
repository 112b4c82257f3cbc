package analyzer

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/analyzer/internal/fix"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/patch"
	"github.com/opvet/opvet/analyzer/internal/skeleton"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest/source"
)

// Skeleton is the start of an operator's implementation.
type Skeleton struct {
	Path string // for the new file, relative to the checked folder
	Text []byte // the function, with its entries if they can stand beside it

	Edits   []Edit    // the entries that belong in other files
	Changes []Change  // those files with the edits made
	Notes   []Related // what is left to do by hand
}

// ErrUnknownOperator is in the error for a name that no manifest has.
var ErrUnknownOperator = errors.New("no manifest has the operator")

// Skeleton writes an empty function for an operator of the project's manifests, and enters it as its
// siblings are. With selfContained, entries stand in the new file wherever they can. It changes no file.
func (r *Report) Skeleton(op string, selfContained bool) (*Skeleton, error) {
	registry, declared, err := r.vacancy(op)
	if err != nil {
		return nil, err
	}
	file, err := skeleton.Write(registry, declared.Op)
	if err != nil {
		return nil, err
	}
	// The entries are worked out in a project that has the function.
	project := table.NewProject(r.Dir)
	project.Manifests = registry.Project.Manifests
	project.Tree.Overlay = map[string][]byte{project.Tree.Abs(file.Path): file.Text}
	if registry, err = project.Registry(registry.Name, registry.Config); err != nil {
		return nil, err
	}
	s := &Skeleton{Path: file.Path, Text: file.Text}
	if declared.Table.Entries.Find(declared.Key) == nil {
		s.note(declared.Pos, "list %s under the `interfaces` of %s", declared.Table.Config.Interface.Text, declared.Name)
	}
	newcomer := fix.Newcomer{Func: project.Code.Package(path.Dir(file.Path)).Lookup(file.Func), Names: declared.Op.Variants(), AtHome: selfContained}
	batch := patch.Batch{}
	for _, u := range lacking(registry, declared.Key) {
		if !slices.ContainsFunc(u, func(t *table.Table) bool {
			edits := fix.Enter(registry, t, newcomer)
			return edits != nil && batch.Add(edits)
		}) {
			if ops := strings.Join(newcomer.Names, " and "); registry.Config.Shorthand {
				s.note(u[0].Pos, "register %s", ops)
			} else {
				s.note(u[0].Pos, "add %s to `%s`", ops, strings.Join(u.Names(), "` or `"))
			}
		}
	}
	return s, s.apply(r.Dir, batch)
}

func (s *Skeleton) note(pos source.Pos, format string, args ...any) {
	s.Notes = append(s.Notes, Related{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

func (s *Skeleton) apply(root string, batch patch.Batch) (err error) {
	if s.Text, err = batch.Apply(s.Path, s.Text); err != nil {
		return err
	}
	delete(batch, s.Path)
	for _, file := range slices.Sorted(maps.Keys(batch)) {
		abs := driver.Resolve(root, file)
		before, err := readText(abs)
		if err != nil {
			return err
		}
		after, err := batch.Apply(file, before)
		if err != nil {
			return err
		}
		change, err := patch.NewChange(abs, before, after)
		if err != nil {
			return err
		}
		s.Edits, s.Changes = append(s.Edits, batch[file]...), append(s.Changes, change)
	}
	return nil
}

// lacking returns the tables in which a rule requires a manifest's operator, and which do not hold it.
func lacking(r *table.Registry, key names.Key) []table.Union {
	var unions []table.Union
	for _, rule := range r.Rules {
		isRequired := rule.Every.Find(key) != nil || rule.Every.Undeclared(key) != nil
		isKnown := slices.ContainsFunc(unions, func(u table.Union) bool { return slices.Equal(u, rule.In) })
		if isRequired && !isKnown && rule.In.Find(key) == nil && rule.In.Undeclared(key) == nil {
			unions = append(unions, rule.In)
		}
	}
	return unions
}

// vacancy finds the first registry in which an operator is declared and has no function.
func (r *Report) vacancy(op string) (*table.Registry, *table.Entry, error) {
	var refusal error
	var known []string
	for _, result := range r.results {
		manifests := result.Registry.Tables.Where((*table.Table).IsManifest)
		for _, t := range manifests {
			known = slices.Concat(known, t.Entries.Names(), t.Undeclared.Names())
		}
		if declared := result.Registry.Declarations(names.Key{String: op}); len(declared) > 0 {
			operator := result.Registry.Declarations(names.Key{String: declared[0].Op.Name})[0]
			if refusal = implemented(result.Registry, operator, fix.IsMeant(result.Registry)); refusal == nil {
				return result.Registry, operator, nil
			}
		} else if e := manifests.Commented(names.Key{String: op}); e != nil && refusal == nil {
			refusal = source.Errorf(e.Pos, "the entry of %s is commented out: restore it first", op)
		}
	}
	switch {
	case refusal != nil:
		return nil, nil, refusal
	case known == nil:
		return nil, nil, fmt.Errorf("%w `%s`: the config has no `manifest` table to take a signature from", ErrUnknownOperator, op)
	}
	return nil, nil, fmt.Errorf("%w `%s`%s", ErrUnknownOperator, op, names.Hint(op, known))
}

// implemented returns an error that points at the function of an operator or its variant, if either has one.
func implemented(r *table.Registry, declared *table.Entry, isMeant func(*table.Entry) bool) error {
	var named *table.Entry
	for _, name := range declared.Op.Variants() {
		for _, t := range r.Tables {
			for e := range t.Entries.Matching(names.Key{String: name}) {
				switch fn := r.Implementation(e); {
				case t.IsFuncs() && !isMeant(e):
				case fn != nil && fn.Placeholder() != "":
					return source.Errorf(fn.Pos(), "%s has a function already, which is still a stub", name)
				case t.IsFuncs():
					named = e
				case e.Go != nil && (fn != nil || e.Go.Clause != nil || r.Config.Shorthand):
					return source.Errorf(e.Pos, "%s is already implemented", name)
				}
			}
		}
	}
	if named != nil {
		return source.Errorf(named.Pos, "%s is already implemented, by %s; `opvet check` says if that needs an entry", declared.Name, named.Object.Name)
	}
	return nil
}

// Unimplemented returns the operators of the project's manifests that have no function, in order.
func (r *Report) Unimplemented() []string {
	var ops []string
	for _, result := range r.results {
		isMeant := fix.IsMeant(result.Registry)
		for _, t := range result.Registry.Tables.Where((*table.Table).IsManifest) {
			for _, e := range slices.Concat(t.Entries.All, t.Undeclared.All) {
				if e.Name == e.Op.Name && implemented(result.Registry, e, isMeant) == nil {
					ops = append(ops, e.Name)
				}
			}
		}
	}
	slices.Sort(ops)
	return slices.Compact(ops)
}
