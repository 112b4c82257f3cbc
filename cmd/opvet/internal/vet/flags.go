package vet

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
)

// Setting is a flag that overrides the config key of its name.
type Setting struct {
	Name, Usage string
	List        bool // it may be repeated, and takes values separated by commas
}

// Store adds one use of the flag to values.
func (s Setting) Store(values map[string]any, text string) {
	if !s.List {
		values[s.Name] = text
		return
	}
	list, _ := values[s.Name].([]string)
	continues := false
	for part := range strings.SplitSeq(text, ",") {
		if continues { // the comma is inside a glob's braces
			list[len(list)-1] += "," + part
		} else {
			list = append(list, part)
		}
		last := list[len(list)-1]
		continues = strings.Count(last, "{") > strings.Count(last, "}")
	}
	values[s.Name] = list
}

func describeFlags(settings []Setting) error {
	type description struct {
		Name, Usage string
		Bool        bool
	}
	flags := []description{{Name: "json", Usage: "print JSON", Bool: true}}
	for _, setting := range settings {
		flags = append(flags, description{Name: setting.Name, Usage: setting.Usage})
	}
	return json.NewEncoder(os.Stdout).Encode(flags)
}

func parseFlags(args []string, settings []Setting) (output, map[string]any, error) {
	var out output
	flags := flag.NewFlagSet("opvet", flag.ContinueOnError)
	flags.BoolVar(&out.json, "json", false, "")
	flags.BoolVar(&out.fix, "fix", false, "")
	flags.BoolVar(&out.diff, "diff", false, "")
	values := map[string]any{}
	for _, setting := range settings {
		flags.Func(setting.Name, setting.Usage, func(value string) error {
			setting.Store(values, value)
			return nil
		})
	}
	err := flags.Parse(args)
	return out, values, err
}
