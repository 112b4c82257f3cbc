package discover

import (
	"github.com/opvet/opvet/analyzer/config"
)

// spec is a table as a config has it.
type spec struct {
	source            string
	values            []string
	field, on, match  string
	only              string
	iface, name, like string
	implements        string
	arg               *int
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

// config returns the table that a spec stands for.
func (s spec) config() config.Table {
	c := config.Table{
		Field: config.Value{Text: s.field}, On: config.Value{Text: s.on}, Interface: config.Value{Text: s.iface},
		Implements: config.Value{Text: s.implements}, Like: config.Value{Text: s.like}, Arg: s.arg, Match: values(s.match), Name: values(s.name),
	}
	*map[string]*config.Values{
		"enum": &c.Enum, "keys": &c.Keys, "cases": &c.Cases, "calls": &c.Calls,
		"funcs": &c.Funcs, "vars": &c.Vars, "types": &c.Types,
		"packages": &c.Packages, "text": &c.Text, "manifest": &c.Manifest,
	}[s.source] = values(s.values...)
	return c
}
