package discover

import (
	"go/ast"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// minNames is the size below which two lists can agree by chance.
const minNames = 5

// list is a table that a config could name.
type list struct {
	spec
	role   role
	title  string         // the identifier that people know it by
	owner  *gocode.Object // its variable, function or type
	guards []*list        // for calls, the lists in which the function looks its argument up
	parts  []*list        // the halves that it joins

	table     *table.Table
	names     table.Set // each name once, less its enum's pattern
	enum      *enum     // the one that its names belong to
	textual   bool      // its names are strings
	dir       string
	file      *gocode.File // where most of it is written
	context   []byte       // the declaration that holds it
	generated bool
	members   map[gocode.Kind][]*gocode.Object // see entered
}

func (l *list) size() int { return len(l.names.All) }

func (l *list) has(e *table.Entry) bool { return l.names.Find(e.Key) != nil }

// isComplete reports whether a list is of a kind that is meant to hold every name.
func (l *list) isComplete() bool { return l.role >= describes }

func (l *list) describe() Table {
	return Table{l.source + ": " + strings.Join(l.values, ", "), l.size()}
}

// read fills a list with the linter's own reader, and reports whether that makes sense of it.
func (s *survey) read(l *list) bool {
	t, err := s.Table(l.title, l.config(), nil)
	if err != nil || len(t.Entries.All) == 0 || 8*len(t.Unresolved) > len(t.Entries.All) {
		return false
	}
	l.table = t
	if l.enum == nil {
		l.enum = s.enumOf(t.Entries.All)
	}
	if l.enum != nil {
		s.use(l.enum)
	}
	texts := 0
	for _, e := range t.Entries.All {
		if l.add(e) && e.Key.String != "" {
			texts++
		}
	}
	l.textual = 2*texts > l.size()
	l.locate(s)
	return l.size() > 0
}

// add files an entry under the name that it has once its enum's pattern applies.
func (l *list) add(e *table.Entry) bool {
	if l.enum != nil && e.Key.Ident != "" {
		stem, _, fits := l.enum.pattern.Cut(e.Key.Ident)
		if !fits {
			return false
		}
		e.Key.Ident = stem
	}
	if l.has(e) {
		return false
	}
	l.names.Add(e)
	return true
}

func (l *list) locate(s *survey) {
	middle := l.table.Entries.All[len(l.table.Entries.All)/2]
	var node ast.Node
	switch {
	case middle.Go != nil:
		at := middle.Go.Env.At()
		l.file, node = at.File, at.Node()
	case middle.Object != nil:
		l.file, node = middle.Object.File, middle.Object.Ident
	default:
		return
	}
	l.dir, l.context, l.generated = l.file.Package.Dir, declAt(l.file, node), s.notes[l.file].isGenerated()
}

// enumOf returns the enum to which most entries belong, or nil.
func (s *survey) enumOf(entries []*table.Entry) *enum {
	counts := map[*enum]int{}
	for _, e := range entries {
		if found := s.enums[constantOf(e)]; found != nil {
			if counts[found]++; 3*counts[found] > 2*len(entries) {
				return found
			}
		}
	}
	return nil
}

// constantOf returns the constant that an entry is named by, or nil.
func constantOf(e *table.Entry) *gocode.Object {
	if e.Go != nil {
		return e.Go.Name.Constant
	}
	return e.Object
}

// identifierOf returns how code spells an entry's name.
func identifierOf(e *table.Entry) string {
	if o := constantOf(e); o != nil {
		return o.Name
	}
	return e.Name
}
