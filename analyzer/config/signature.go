package config

import (
	"slices"

	"github.com/opvet/opvet/manifest/source"
)

// Signature says how a registry's functions get at what their manifest entries declare.
type Signature struct {
	Types   Map[Values] `yaml:"types" doc:"The Go types that may stand for each manifest type. Tensor? is an optional Tensor."`
	Context Values      `yaml:"context" doc:"The Go types of parameters that stand for no argument."`

	Operand   Values `yaml:"operand" doc:"Functions, methods or indexed fields that give an operand, given its index, its name or the operand."`
	Attribute Values `yaml:"attribute" doc:"Functions, methods or indexed fields that give an attribute, given its name."`
	Result    Values `yaml:"result" doc:"Functions, methods or indexed fields that give a result, given its index or name."`
	Set       Values `yaml:"set" doc:"Functions or methods that set a result, given its index, its name or the result."`
	Present   Values `yaml:"present" doc:"Functions or methods that return true if an operand or attribute is there."`
	Absent    Values `yaml:"absent" doc:"Functions or methods that return true if an operand or attribute is not there."`

	Pos source.Pos `yaml:"-"`
}

func (r Registry) validateSignature() error {
	s := r.Signature
	if s == nil {
		return nil
	}
	if len(s.Types)+len(s.Operand)+len(s.Attribute)+len(s.Result)+len(s.Set) == 0 {
		return source.Errorf(s.Pos, "`signature` checks nothing: give it `types`, or accessors under `operand`, `attribute`, `result` or `set`")
	}
	if !slices.ContainsFunc(r.Tables, func(t Item[Table]) bool { return len(t.Value.Manifest) > 0 }) {
		return source.Errorf(s.Pos, "`signature` needs a `manifest` table in its registry")
	}
	for _, item := range s.Types {
		if len(item.Value) == 0 {
			return item.Key.Errorf("`%s` needs a Go type, or a list of them; put one that starts with * or [ in quotes", item.Key.Text)
		}
	}
	return nil
}
