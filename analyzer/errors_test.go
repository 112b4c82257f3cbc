package analyzer_test

import (
	"slices"
	"strings"
	"testing"
)

func TestTableThatMatchesNothing(t *testing.T) {
	cases := readCases(t)
	project := cases[slices.IndexFunc(cases, func(c testCase) bool { return strings.HasPrefix(c.name, "errors/") })].files
	for table, want := range map[string]string{
		"keys: ir.Name":                        "ir declares no `Name`; did you mean `Names`?",
		"keys: [ir.Names, ir.Gone]":            "ir declares no `Gone`",
		"keys: irr.Names":                      "no folder with Go files matches `irr`; did you mean `ir`?",
		"keys: Names":                          "did you mean `ir.Names`?",
		"keys: ir":                             "`ir` is a package",
		"keys: ir.Empty":                       "the table `t` is empty",
		"keys: ir.Op":                          "`enum` reads a type's constants",
		"keys: ir.Caps.handler":                "did you mean `handlers`?",
		"keys: ir.Machine.Run.lst":             "did you mean `list`?",
		"keys: ir.Items, field: nme":           "did you mean `name`?",
		"keys: ir.Names, name: 'Kind{Op}'":     "no identifier, such as OpAdd, fits the pattern `Kind{Op}`",
		"keys: ir.Names, name: Op":             "needs exactly one of {Op}",
		"keys: ir.Names, only: OpAd":           "did you mean `OpAdd`?",
		"keys: ir.Names, exclude: Last":        "`Last` matches no name",
		"keys: ir.Names, exclude: '*'":         "leave no names",
		"keys: '!ir'":                          "is empty",
		"enum: ir.Names":                       "is not a type",
		"enum: ir.Machine":                     "is empty",
		"cases: ir.Machine.Rnu":                "did you mean `Run`?",
		"cases: ir.Run":                        "`Machine.Run`",
		"cases: ir.Register":                   "has no switch",
		"cases: ir.Machine.Run, on: ops":       "did you mean `op`?",
		"calls: ir.Register":                   "is empty",
		"calls: ir.Register, arg: 1":           "past the last parameter",
		"calls: ir.Names":                      "is not a function or method",
		"funcs: ir, name: 'exec{Op}'":          "is empty",
		"funcs: irr":                           "did you mean `ir`?",
		"packages: 'ir/*'":                     "no folder with Go files matches",
		"text: ir/irr.go, match: (a)":          "did you mean `ir/ir.go`?",
		"text: ir/ir.go":                       "needs `match`",
		"text: ir/ir.go, match: a":             "needs a group",
		"text: ir/ir.go, match: '('":           "`match` is not valid",
		"text: ir/ir.go, match: (zzz)":         "is empty",
		"text: ir/ir.go, match: [(Op), (zzz)]": "`(zzz)` matches nothing",
		"text: 'ir/[', match: (a)":             "not a valid glob",
		"manifest: ops.yaml":                   "no file matches `ops.yaml`",
	} {
		config := "registries:\n  r:\n    rules: [{every: t, in: ops}]\n    tables:\n      ops: {enum: ir.Op}\n      t: {" + table + "}\n"
		c := testCase{want: []string{"error .opvet.yaml:6:", "error " + want}, files: project.with(files{".opvet.yaml": config})}
		t.Run(table, func(t *testing.T) { c.verify(t, c.files.write(t)) })
	}
}
