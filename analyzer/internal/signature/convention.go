// Package signature compares a function with its operator's manifest entry.
//
// The parameters and results of a typed function are compared directly (typed.go). Its body is then
// walked once, with the helpers that it calls, to see what it looks up and which optional operands it
// has tested by then (walk.go). Whatever the walk cannot follow makes it say less, never more.
package signature

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest"
)

// Convention is the config's `signature`, with everything that it names found.
type Convention struct {
	Context []Type

	types     map[string][]Type // by manifest type
	listed    map[string]bool   // the IDs of all of those
	accessors map[string][]accessor
	holders   map[string]bool // the IDs of the types that accessors look things up in
	roles     map[role]bool   // those that some accessor has
	storage   map[string]role // the fields that `result` and `set` accessors touch
	summaries map[summaryKey]summary
}

// Type is a Go type of the config.
type Type struct {
	Text string // as the config has it

	id    string
	expr  ast.Expr
	named map[ast.Expr]*gocode.Object
}

// Spell writes the type with what name makes of each named type in it, and of the config's qualifier for that.
func (t Type) Spell(name func(o *gocode.Object, qualifier string) string) string {
	return gocode.SpellType(t.expr, func(e ast.Expr) string {
		if o := t.named[e]; o != nil {
			qualifier, _, _ := strings.Cut(types.ExprString(e), ".")
			return name(o, qualifier)
		}
		return types.ExprString(e)
	})
}

// Finder finds what a config names in the project, or returns an error at that value.
type Finder interface {
	Accessors(symbol config.Value) ([]*gocode.Object, error)
	Type(at config.Value, pkg, name string) (*gocode.Object, error)
}

// Read makes the convention of a config, for the operators of its manifests.
func Read(written *config.Signature, ops []*manifest.Op, find Finder) (*Convention, error) {
	c := &Convention{
		types: map[string][]Type{}, listed: map[string]bool{}, accessors: map[string][]accessor{},
		holders: map[string]bool{}, roles: map[role]bool{}, storage: map[string]role{}, summaries: map[summaryKey]summary{},
	}
	reader := typeReader{find, map[string]*gocode.Object{}}
	var err error
	if c.Context, err = reader.read(written.Context); err != nil {
		return nil, err
	}
	if err := c.readTypes(written.Types, manifestTypes(ops), reader); err != nil {
		return nil, err
	}
	for _, group := range []struct {
		role    role
		symbols config.Values
	}{
		{getsOperand, written.Operand}, {getsAttribute, written.Attribute}, {setsResult, written.Set},
		{getsResult, written.Result}, {testsPresent, written.Present}, {testsAbsent, written.Absent},
	} {
		for _, symbol := range group.symbols {
			found, err := find.Accessors(symbol)
			for _, o := range found {
				err = cmp.Or(err, c.addAccessor(symbol, accessor{o, group.role}))
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

// readTypes allows a line for a type that no operator has today, unless it looks like a slip for one that has no line.
func (c *Convention) readTypes(lines config.Map[config.Values], known []string, reader typeReader) (err error) {
	var unused []config.Value
	for _, line := range lines {
		key := strings.Join(strings.Fields(line.Key.Text), "")
		plain := strings.TrimSuffix(key, "?")
		// golangci-lint hands over the keys of its settings in lower case.
		if at := slices.IndexFunc(known, func(name string) bool { return name == plain || strings.ToLower(name) == plain }); at >= 0 {
			key = known[at] + key[len(plain):]
		} else {
			unused = append(unused, config.Value{Text: key, Pos: line.Key.Pos})
		}
		if c.types[key], err = reader.read(line.Value); err != nil {
			return err
		}
		for _, t := range c.types[key] {
			c.listed[t.id] = true
		}
	}
	for _, key := range unused {
		plain := strings.TrimSuffix(key.Text, "?")
		meant, near := names.Nearest(plain, known)
		isSlip := near && strings.HasSuffix(meant, "]") == strings.HasSuffix(plain, "]") && c.types[meant+key.Text[len(plain):]] == nil
		if isSlip || len(unused) == len(lines) {
			return key.Errorf("no argument or output in the manifests has the type `%s`%s", plain, names.Hint(plain, known))
		}
	}
	return nil
}

func manifestTypes(ops []*manifest.Op) []string {
	var all []string
	add := func(name string) {
		for _, name := range []string{name, baseType(name)} {
			if !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	for _, op := range ops {
		for _, arg := range op.Args {
			add(arg.Type)
		}
		for _, out := range op.Outputs {
			add(out.Type)
		}
	}
	return all
}

// baseType returns Scalar for Scalar(int).
func baseType(name string) string {
	before, rest, _ := strings.Cut(name, "(")
	_, after, _ := strings.Cut(rest, ")")
	return before + after
}

// Types returns the Go types for a manifest type, the preferred one first.
func (c *Convention) Types(name string, optional bool) []Type {
	keys := []string{name + "?", baseType(name) + "?", name, baseType(name)}
	if !optional {
		keys = keys[2:]
	}
	for _, key := range keys {
		if found := c.types[key]; found != nil {
			return found
		}
	}
	return nil
}

// allows reports whether a Go type may stand for a manifest type.
func (c *Convention) allows(name string, optional bool, id string) bool {
	return hasType(c.Types(name, optional), id)
}

// canTest reports whether the config knows how an operand of a Go type is tested for absence.
func (c *Convention) canTest(t gocode.Ref) bool {
	return c.roles[testsPresent] || c.roles[testsAbsent] || !t.IsStructType()
}

// isOperandType reports whether a Go type stands for some kind of operand.
func (c *Convention) isOperandType(id string) bool {
	for name, list := range c.types {
		if (manifest.Arg{Type: name}).IsOperand() && hasType(list, id) {
			return true
		}
	}
	return false
}

func hasType(list []Type, id string) bool {
	return slices.ContainsFunc(list, func(t Type) bool { return t.id == id })
}

type typeReader struct {
	find  Finder
	found map[string]*gocode.Object
}

func (r typeReader) read(values config.Values) ([]Type, error) {
	var list []Type
	for _, value := range values {
		t := Type{Text: value.Text, named: map[ast.Expr]*gocode.Object{}}
		var err, syntax error
		t.expr, syntax = parser.ParseExpr(value.Text)
		t.id = gocode.SpellType(t.expr, func(name ast.Expr) string {
			if id := gocode.PredeclaredID(name); id != "" || syntax != nil {
				return id
			}
			if t.named[name], err = r.named(value, types.ExprString(name)); err != nil {
				return ""
			}
			return t.named[name].TypeID()
		})
		if err != nil {
			return nil, err
		}
		if syntax != nil || t.id == "" {
			return nil, value.Errorf("`%s` is not a Go type: write it as the functions do, such as `[]shapes.Tensor`", value.Text)
		}
		list = append(list, t)
	}
	return list, nil
}

func (r typeReader) named(at config.Value, text string) (o *gocode.Object, err error) {
	if r.found[text] == nil {
		dot := strings.LastIndexByte(text, '.')
		r.found[text], err = r.find.Type(at, text[:max(dot, 0)], text[dot+1:])
	}
	return r.found[text], err
}
