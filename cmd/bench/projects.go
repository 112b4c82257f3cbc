//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A project is a Go module that implements a manifest.
type project struct {
	operators, perFile, perPackage int
	drifted                        bool // every tenth operator is not registered
}

// status is the exit status of a check.
func (p project) status() int {
	if p.drifted {
		return 1
	}
	return 0
}

func (p project) write(dir string) string {
	var manifest strings.Builder
	for first := 0; first < p.operators; first += p.perFile {
		var funcs, calls strings.Builder
		for i := first; i < min(p.operators, first+p.perFile); i++ {
			fmt.Fprintf(&manifest, "- op : op%d\n  args : (Tensor x, int axis = -1)\n  output : Tensor(out)\n  interfaces : InferSymbolicShapeInterface\n", i)
			fmt.Fprintf(&funcs, "// Op%dOpInferSymbolicShape keeps the shape.\nfunc Op%[1]dOpInferSymbolicShape(c *shapes.Context) error {\n\treturn c.Same()\n}\n\n", i)
			if !p.drifted || i%10 != 9 {
				fmt.Fprintf(&calls, "\tshapes.Register(\"op%d\", Op%[1]dOpInferSymbolicShape)\n", i)
			}
		}
		save(dir, fmt.Sprintf("ops%d/op%d.go", first/p.perPackage, first),
			"package ops\n\nimport \"example.com/m/shapes\"\n\n"+funcs.String()+"func init() {\n"+calls.String()+"}\n")
	}
	save(dir, "ops.yaml", manifest.String())
	save(dir, "go.mod", "module example.com/m\n\ngo 1.26\n")
	save(dir, "shapes/shapes.go", `package shapes

type Context struct{ Err error }

func (c *Context) Same() error { return c.Err }

var Rules = map[string]func(*Context) error{}

func Register(name string, rule func(*Context) error) { Rules[name] = rule }
`)
	return dir
}

// goSourceConfig names registries of the standard library.
const goSourceConfig = `registries:
  builtins:
    name: "_{Op}"
    tables: {ids: {enum: go/types.builtinId}, checked: {cases: go/types.Checker.builtin}}
    rules: [{every: ids, in: checked}]
  tokens:
    tables: {tokens: {enum: go/token.Token}, names: {keys: go/token.tokens}}
    rules: [{every: names, in: tokens}]
  regexp:
    tables: {ops: {enum: regexp/syntax.Op}, compiled: {cases: regexp/syntax.compiler.compile}}
    rules: [{every: compiled, in: ops}]
`

// exportedList is one more. Any package may add to it, so it costs a look at every file.
const exportedList = `  kinds:
    tables: {kinds: {enum: go/types.BasicKind}, types: {keys: go/types.Typ}}
    rules: [{every: types, in: kinds}]
`

func goSource() string { return filepath.Join(output("go", "env", "GOROOT"), "src") }

// save writes a file under dir, and returns its path.
func save(dir, name, text string) string {
	path := filepath.Join(dir, name)
	must(os.MkdirAll(filepath.Dir(path), 0o777))
	must(os.WriteFile(path, []byte(text), 0o666))
	return path
}

// folder returns a new empty folder, which lasts for the run.
func (b *bench) folder() string {
	dir, err := os.MkdirTemp(b.scratch, "")
	must(err)
	return dir
}
