package discover

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// minNames is the size below which two lists can agree by chance.
const minNames = 5

// role says what a list is for, and so whether a name that it lacks is likely to be a mistake.
type role int

const (
	selects    role = iota // a set, or a switch that lets the rest pass: partial by nature
	passes                 // the arguments of a function that merely takes operators
	maps                   // gives each name a value, or lists them all
	dispatches             // gives each name its code
	declares               // an enum or a manifest
	implements             // functions or packages
	mirrors                // a text that repeats a list
)

// spec is a table as a config has it.
type spec struct {
	source           string
	values           []string
	field, on, match string
	iface, name      string
	arg              *int
	exclude          []string
	allowsDuplicates bool
}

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
}

func (l *list) size() int { return len(l.names.All) }

func (l *list) has(e *table.Entry) bool { return l.names.Find(e.Key) != nil }

// isComplete reports whether a list is of a kind that is meant to hold every name.
func (l *list) isComplete() bool { return l.role >= maps }

// spells reports whether a list gives each name its text, as a String method does.
func (l *list) spells() bool {
	isText := func(e *table.Entry) bool {
		if e.Go != nil && e.Go.Clause != nil && len(e.Go.Clause.Body) == 1 {
			switch statement := e.Go.Clause.Body[0].(type) {
			case *ast.ReturnStmt:
				return len(statement.Results) == 1 && isString(statement.Results[0])
			case *ast.AssignStmt:
				return isString(statement.Rhs[0])
			}
		}
		return e.Go != nil && len(e.Go.Values) == 1 && isString(e.Go.Values[0].Expr)
	}
	return l.enum != nil && 4*count(l.names.All, isText) > 3*l.size()
}

func isString(e ast.Expr) bool { return strings.HasPrefix(spelling(e), `"`) }

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

func (l *list) describe() Table {
	return Table{l.source + ": " + strings.Join(l.values, ", "), l.size()}
}

func values(texts ...string) config.Values {
	var all config.Values
	for _, text := range texts {
		if text != "" {
			all = append(all, config.Value{Text: text})
		}
	}
	return all
}

// config returns the table that a spec stands for, before `exclude`.
func (s spec) config() config.Table {
	c := config.Table{
		Field: config.Value{Text: s.field}, On: config.Value{Text: s.on}, Interface: config.Value{Text: s.iface},
		Arg: s.arg, Match: values(s.match), Name: values(s.name),
	}
	*map[string]*config.Values{
		"enum": &c.Enum, "keys": &c.Keys, "cases": &c.Cases, "calls": &c.Calls,
		"funcs": &c.Funcs, "packages": &c.Packages, "text": &c.Text, "manifest": &c.Manifest,
	}[s.source] = values(s.values...)
	return c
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

// roleOf tells a set from a mapping, and that from a dispatch table, by what its entries hold.
func (l *list) roleOf() role {
	code, data := 0, 0
	for _, e := range l.names.All {
		switch {
		case !e.Go.HasValue() && l.field == "" && l.arg == nil:
		case slices.ContainsFunc(e.Go.Values, holdsCode):
			code++
		case slices.ContainsFunc(e.Go.Values, isData):
			data++
		}
	}
	switch {
	case l.field == gocode.ValueField:
		return l.valuesRole()
	case l.source == "keys" && 5*l.size() < 4*len(l.table.Entries.All):
		return selects // its names are attributes of its elements
	case 2*code > l.size():
		return dispatches
	case l.source == "calls" && !isRegistrar(l.title):
		return passes
	case 2*(code+data) > l.size(), l.source == "calls", hasWord(l.title, "all every names values strings known"):
		return maps
	}
	return selects
}

// valuesRole takes a map's values for complete where it parses their names, as "add": OpAdd does.
func (l *list) valuesRole() role {
	spelled := 0
	for _, e := range l.names.All {
		if pair, ok := e.Go.Env.At().Node().(*ast.KeyValueExpr); ok && isString(pair.Key) {
			spelled++
		}
	}
	if 2*spelled > l.size() {
		return maps
	}
	return selects
}

// isOfLanguage reports whether a list is of characters, or of Go's own types and constants. Code
// that converts values has many such lists, which are alike and need not agree.
func (l *list) isOfLanguage() bool {
	builtIn := 0
	for _, e := range l.names.All {
		switch key := e.Go.Key.Expr.(type) {
		case *ast.BasicLit:
			if key.Kind != token.STRING {
				builtIn++
			}
		case *ast.Ident, *ast.SelectorExpr, *ast.StarExpr:
			o := e.Go.Key.Object()
			if e.Key.String == "" && (types.Universe.Lookup(e.Name) != nil || o != nil && o.Kind == gocode.External && o.IsStandard()) {
				builtIn++
			}
		}
	}
	return 3*builtIn > l.size()
}

func isRegistrar(name string) bool {
	return strings.Contains(strings.ToLower(name), "regist") || hasWord(name, "define def declare install")
}

// isData is false of the values that only mark a set's members.
func isData(value gocode.Ref) bool {
	switch e := value.Expr.(type) {
	case *ast.Ident:
		return !isOneOf(e.Name, "true yes present exists member empty")
	case *ast.CompositeLit:
		return len(e.Elts) > 0
	}
	return true
}

// holdsCode reports whether a value is a function, or is made of one.
func holdsCode(value gocode.Ref) bool {
	switch e := value.Expr.(type) {
	case *ast.FuncLit:
		return true
	case *ast.UnaryExpr:
		return holdsCode(value.To(e.X))
	case *ast.KeyValueExpr:
		return holdsCode(value.To(e.Value))
	case *ast.CompositeLit:
		return slices.ContainsFunc(e.Elts, func(part ast.Expr) bool { return holdsCode(value.To(part)) })
	case *ast.CallExpr:
		return slices.ContainsFunc(e.Args, func(part ast.Expr) bool { return holdsCode(value.To(part)) })
	}
	o := value.Object()
	return o != nil && o.Kind == gocode.Func
}
