package config

import (
	"slices"

	"github.com/opvet/opvet/manifest/source"
)

// Expand returns every registry of the config, with the one that the shorthand keys stand for,
// and checks that each is well formed.
func (c *Config) Expand() (Map[Registry], error) {
	registries := c.Registries
	switch {
	case len(registries) == 0 || c.Manifest != nil || c.Interface != nil || c.Func != nil || c.Register != nil:
		registries = slices.Concat(Map[Registry]{{Value{Text: "default", Pos: c.Pos}, c.shorthand()}}, registries)
	case len(c.Except) > 0:
		return nil, c.Except[0].Key.Errorf("`except` at the top belongs to the shorthand keys: move it into a rule")
	case c.Signature != nil:
		return nil, source.Errorf(c.Signature.Pos, "`signature` at the top belongs to the shorthand keys: move it into a registry")
	}
	seen := map[string]bool{}
	for _, item := range registries {
		if seen[item.Key.Text] {
			return nil, item.Key.Errorf("the registry `%s` is defined twice; the shorthand keys define `default`", item.Key.Text)
		}
		seen[item.Key.Text] = true
		if err := item.Value.validate(item.Key); err != nil {
			return nil, err
		}
	}
	return registries, nil
}

func (c *Config) shorthand() Registry {
	// A default that the user writes out acts as it does when left out.
	or := func(written Values, defaults ...string) Values {
		values := slices.Clone(written)
		for i := range values {
			values[i].Default = slices.Contains(defaults, values[i].Text)
		}
		if len(written) == 0 {
			for _, text := range defaults {
				values = append(values, Value{Text: text, Pos: c.Pos, Default: true})
			}
		}
		return values
	}
	declared := Table{Manifest: or(c.Manifest, "**/ops.yaml", "**/*_ops.yaml"), Interface: or(nil, "InferSymbolicShapeInterface")[0]}
	if c.Interface != nil {
		declared.Interface = *c.Interface
	}
	functions := Table{Funcs: or(nil, "**"), Name: or(c.Func, "{Op}OpInferSymbolicShape", "{Op}InferSymbolicShape"), MayBeEmpty: true}
	registered := Table{Register: or(c.Register, "Register"), MayBeEmpty: true}
	declared.Pos, functions.Pos, registered.Pos = declared.Manifest[0].Pos, functions.Name[0].Pos, registered.Register[0].Pos

	keys := or(nil, "declared", "functions", "registered")
	return Registry{
		Shorthand: true,
		Tables:    Map[Table]{{keys[0], declared}, {keys[1], functions}, {keys[2], registered}},
		Rules: []Rule{
			{Every: Values{keys[0]}, In: Values{keys[2]}, Except: c.Except},
			{Every: Values{keys[2], keys[1]}, In: Values{keys[0]}, Except: c.Except},
		},
		Signature: c.Signature,
		Pos:       c.Pos,
	}
}
