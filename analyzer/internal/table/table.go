// Package table reads the lists that a config names, from manifests, Go source and text, into
// tables of operator names with positions. Each source has a file, and a line in sources.
package table

import (
	"iter"
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

// Table is one list of operators.
type Table struct {
	Name     string
	Source   string // the config's key: manifest, keys, funcs and so on
	Config   config.Table
	Patterns names.Patterns
	Pos      source.Pos // where the list is declared, if it has one such place

	// Registrars are the functions and maps that a `calls` or `register` table reads.
	Registrars []*gocode.Object

	Entries    Set
	Commented  Set      // entries that exist only in comments
	Undeclared Set      // in a manifest, operators that do not list the interface
	Unresolved []*Entry // entries with no name; Name is their source text

	SwitchedOff Set // entries whose value is false, or that stand under `if false`; they have only names
}

// IsManifest reports whether the table is read from manifests.
func (t *Table) IsManifest() bool { return t.Source == "manifest" }

// IsFuncs reports whether the table's entries are functions.
func (t *Table) IsFuncs() bool { return t.Source == "funcs" }

// IsDeclarations reports whether the table's entries are functions, variables or types, which the
// entries of other tables name in their values.
func (t *Table) IsDeclarations() bool {
	return t.IsFuncs() || t.Source == "vars" || t.Source == "types"
}

// Implements reports whether the table's entries are code that waits to be registered.
func (t *Table) Implements() bool { return t.IsDeclarations() || t.Source == "packages" }

// KeyOf returns the operator that a name in Go code stands for in this table.
func (t *Table) KeyOf(name gocode.Name) (key names.Key, ok bool) {
	for _, ident := range slices.Backward(name.Idents) {
		if stem, _, fits := t.Patterns.Cut(ident); fits {
			return names.Key{String: name.String, Ident: stem}, true
		}
	}
	return names.Key{String: name.String}, name.IsString
}

// Entry is one mention of an operator in a table.
type Entry struct {
	Name    string // as the table spells it, less its pattern
	Key     names.Key
	Table   *Table
	Pos     source.Pos
	Lines   Span          // the whole entry
	Pattern names.Pattern // the one that its identifier fits

	// What the entry was read from. At most one is set.
	Op     *manifest.Op
	Go     *gocode.Entry  // keys, cases, calls and register
	Object *gocode.Object // enum, funcs, vars and types

	written string // the identifier with its pattern
	opaque  bool   // the identifier may stand for a string that is out of sight
	callee  any    // for a call matched by its bare name, which function it is of
}

// Span is a range of lines.
type Span struct {
	File        string
	First, Last int
}

func lineOf(pos source.Pos) Span { return Span{pos.File, pos.Line, pos.Line} }

// Set holds entries in order, and finds them by name.
type Set struct {
	All     []*Entry
	byFold  map[string][]*Entry
	indexed int
}

// Add appends an entry.
func (s *Set) Add(e *Entry) { s.All = append(s.All, e) }

// index takes in the entries that were added since the last search.
func (s *Set) index() {
	if s.byFold == nil {
		s.byFold = make(map[string][]*Entry, len(s.All))
	}
	for ; s.indexed < len(s.All); s.indexed++ {
		for _, fold := range s.All[s.indexed].Key.Folds() {
			s.byFold[fold] = append(s.byFold[fold], s.All[s.indexed])
		}
	}
}

// Matching yields the entries for an operator. One that has two spellings may come twice.
func (s *Set) Matching(key names.Key) iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		s.index()
		for _, fold := range key.Folds() {
			for _, e := range s.byFold[fold] {
				if e.Key.Matches(key) && !yield(e) {
					return
				}
			}
		}
	}
}

// Find returns the first entry for an operator, or nil.
func (s *Set) Find(key names.Key) *Entry {
	for e := range s.Matching(key) {
		return e
	}
	return nil
}

// Names returns the name of each entry.
func (s *Set) Names() []string {
	all := make([]string, len(s.All))
	for i, e := range s.All {
		all[i] = e.Name
	}
	return all
}

func (s *Set) keep(wanted func(*Entry) bool) {
	*s = Set{All: slices.DeleteFunc(s.All, func(e *Entry) bool { return !wanted(e) })}
}

// Union is several tables read as one.
type Union []*Table

// Find returns the first live entry for an operator, or nil.
func (u Union) Find(key names.Key) *Entry {
	return u.findIn(key, func(t *Table) *Set { return &t.Entries })
}

// Commented returns the first commented-out entry for an operator, or nil.
func (u Union) Commented(key names.Key) *Entry {
	return u.findIn(key, func(t *Table) *Set { return &t.Commented })
}

// Undeclared returns the first manifest entry for an operator that lacks the interface, or nil.
func (u Union) Undeclared(key names.Key) *Entry {
	return u.findIn(key, func(t *Table) *Set { return &t.Undeclared })
}

func (u Union) findIn(key names.Key, part func(*Table) *Set) *Entry {
	for _, t := range u {
		if e := part(t).Find(key); e != nil {
			return e
		}
	}
	return nil
}

// Where returns the tables that pass a test.
func (u Union) Where(test func(*Table) bool) Union {
	var passed Union
	for _, t := range u {
		if test(t) {
			passed = append(passed, t)
		}
	}
	return passed
}

// Names returns the tables' names.
func (u Union) Names() []string {
	all := make([]string, len(u))
	for i, t := range u {
		all[i] = t.Name
	}
	return all
}
