// Package config reads .opvet.yaml and expands its shorthand into registries of tables and rules.
//
// The types here are the file's grammar: the `yaml` tag names a key, and the `doc` tag describes it.
package config

import "github.com/opvet/opvet/manifest/source"

// Config is the whole of .opvet.yaml. Its zero value is the default config.
type Config struct {
	Manifest  Values     `yaml:"manifest" doc:"Globs of the operator manifests."`
	Interface *Value     `yaml:"interface" doc:"The interface that an operator must list to need a function. Empty means every operator."`
	Func      Values     `yaml:"func" doc:"Patterns for the names of the operators' functions."`
	Register  Values     `yaml:"register" doc:"The function, method or map that registers an operator: a bare name or a Go symbol."`
	Except    Map[Value] `yaml:"except" doc:"Operators, or globs, that may drift, each with its reason."`
	Signature *Signature `yaml:"signature" doc:"How the functions take their operators' arguments. It switches the signature check on."`

	Registries Map[Registry] `yaml:"registries" doc:"Groups of tables that must agree, by name."`

	Enable   Values `yaml:"enable" doc:"The only checks to run."`
	Disable  Values `yaml:"disable" doc:"Checks to leave out."`
	Baseline Value  `yaml:"baseline" doc:"The file of known findings that are not reported."`

	Pos source.Pos `yaml:"-"`
}

// Registry is a group of tables and the rules that hold between them.
type Registry struct {
	Name   Values     `yaml:"name" doc:"Patterns for how identifiers spell an operator, with {Op}, {op} or {name} for its name."`
	Tables Map[Table] `yaml:"tables" doc:"The lists of operator names, by name."`
	Rules  []Rule     `yaml:"rules" doc:"What must hold between the tables."`

	Signature *Signature `yaml:"signature" doc:"How the functions take the arguments of the operators in the registry's manifests."`

	// Shorthand marks the registry that the shorthand keys stand for. Its findings use the manifest's spelling.
	Shorthand bool       `yaml:"-"`
	Pos       source.Pos `yaml:"-"`
}

// Table says where one list of operator names is written. It has exactly one source.
type Table struct {
	Manifest Values `yaml:"manifest" source:"interface" doc:"Globs of manifests: the table holds their operators and variants."`
	Enum     Values `yaml:"enum" source:"" doc:"pkg.Type: the table holds the constants of that type. pkg.Const: those of its const block."`
	Keys     Values `yaml:"keys" source:"field arg" doc:"pkg.Var, pkg.Var.Field, pkg.Func.local or pkg.Func: the table holds its keys or elements."`
	Cases    Values `yaml:"cases" source:"on" doc:"pkg.Func or pkg.Type.Method: the table holds the labels of its switch."`
	Calls    Values `yaml:"calls" source:"field arg" doc:"pkg.Func or pkg.Type.Method: the table holds one argument of every call to it."`
	Register Values `yaml:"register" source:"field arg" doc:"Like calls for a function and like keys for a map. A bare name is looked for in every package."`
	Funcs    Values `yaml:"funcs" source:"like" doc:"PKG or pkg.Type: the table holds the functions or methods whose names fit the name pattern."`
	Vars     Values `yaml:"vars" source:"like" doc:"PKG: the table holds the package-level variables whose names fit the name pattern."`
	Types    Values `yaml:"types" source:"implements" doc:"PKG: the table holds the types, other than interfaces, whose names fit the name pattern."`
	Packages Values `yaml:"packages" source:"" doc:"Globs of folders: the table holds the names of those that are Go packages."`
	Text     Values `yaml:"text" source:"match comments" doc:"Globs of any files: the table holds group 1 of each match."`

	Interface  Value  `yaml:"interface" doc:"With manifest: only the operators that list this interface."`
	Field      Value  `yaml:"field" doc:"With keys or calls: the struct field that holds the name, a dot for a map's values, type for the element's type or constructor, or package for the folder of the package that the element comes from."`
	Arg        *int   `yaml:"arg" doc:"With calls, or keys whose elements are calls: the argument that holds the name, from 0."`
	On         Value  `yaml:"on" doc:"With cases: the expression that the switch is on."`
	Like       Value  `yaml:"like" doc:"With funcs or vars: only those of the same type as this one of them."`
	Implements Value  `yaml:"implements" doc:"With types: only those that have the methods of this interface, pkg.Type."`
	Match      Values `yaml:"match" doc:"With text: regular expressions whose group 1 is a name."`
	Comments   Value  `yaml:"comments" enum:"include exclude" doc:"With text: whether a match inside a comment counts."`

	Name       Values `yaml:"name" doc:"Overrides the registry's name patterns."`
	Only       Values `yaml:"only" doc:"Globs of the names to keep."`
	Exclude    Values `yaml:"exclude" doc:"Globs of the names to leave out."`
	Duplicates Value  `yaml:"duplicates" enum:"allow report" doc:"Whether a name may be listed twice."`

	MayBeEmpty bool       `yaml:"-"`
	Pos        source.Pos `yaml:"-"`
}

// Rule says that each name in some tables is also in others.
type Rule struct {
	Every  Values     `yaml:"every" doc:"The tables whose names are required."`
	In     Values     `yaml:"in" doc:"The tables of which one must hold each name."`
	Except Map[Value] `yaml:"except" doc:"Names, or globs, that the rule does not apply to, each with its reason."`

	Pos source.Pos `yaml:"-"`
}

// Value is a string and the place where the user wrote it.
type Value struct {
	Text string
	Pos  source.Pos

	// Default marks a value that opvet supplied, which is no error when it matches nothing.
	Default bool
}

// Errorf returns an error positioned at the value.
func (v Value) Errorf(format string, args ...any) error {
	return source.Errorf(v.Pos, format, args...)
}

// Values is written as one string or as a list.
type Values []Value

// Texts returns the strings alone.
func (vs Values) Texts() []string {
	texts := make([]string, len(vs))
	for i, v := range vs {
		texts[i] = v.Text
	}
	return texts
}

// Map is a YAML mapping whose keys the user chooses, in the order written.
type Map[T any] []Item[T]

// Item is one pair of a Map.
type Item[T any] struct {
	Key   Value
	Value T
}

// Keys returns the keys' strings.
func (m Map[T]) Keys() []string {
	keys := make([]string, len(m))
	for i, item := range m {
		keys[i] = item.Key.Text
	}
	return keys
}

func (Map[T]) isMap() {}
