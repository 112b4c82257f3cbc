package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/analyzer/config"
)

func TestGeneratedDocs(t *testing.T) {
	t.Parallel()
	introductions := map[string]string{"operators.md": `# Operators

The operators whose shapes [opvet infer](infer.md) works out. A name that ends in an underscore works in place.
Their signatures are in [ops.yaml](../shapes/ops/ops.yaml), and [operators-adding.md](operators-adding.md) says how to add one.
The table is what ` + "`opvet list --format markdown`" + ` prints in this repository.

`}
	for page, args := range map[string][]string{
		"checks.md":         {"explain", "--all"},
		"opvet.schema.json": {"schema"},
		"operators.md":      {"list", "--format", "markdown"},
	} {
		path, want := filepath.Join(repoRoot(t), "docs", page), introductions[page]+mustRun(t, ".", nil, "opvet", args...)+"\n"
		if *update {
			writeFile(t, path, want)
		}
		if strings.ReplaceAll(readFile(t, path), "\r\n", "\n") != want {
			t.Errorf("docs/%s is out of date: run go test ./cmd/opvet -run TestGeneratedDocs -update", page)
		}
	}
}

// The schema and the config's reader agree on what is well formed.
func TestConfigSchema(t *testing.T) {
	t.Parallel()
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join(repoRoot(t), "docs", "opvet.schema.json"))
	must(t, err)
	registry := func(table string) string {
		return "registries: {r: {name: 'Op{Op}', tables: {a: {enum: Op}, b: " + table + "}, rules: [{every: a, in: [b], except: {X: why}}]}}"
	}
	for text, valid := range map[string]bool{
		readFile(t, filepath.Join(repoRoot(t), ".opvet.yaml")): true,

		"{manifest: [a.yaml, b.yaml], interface: '', disable: stub, except: [{relu: why}]}": true,

		"signature: {types: {Tensor: [a.T, b.T], int: int}, operand: ir.Op.Operand}": true,
		"signature: {types: {int: int}, operands: ir.Op.Operand}":                    false,

		registry("{keys: pkg.Var, arg: 1, duplicates: allow}"): true,
		registry("{keys: pkg.Var, arg: -1}"):                   false,
		registry("{keys: pkg.Var, duplicates: maybe}"):         false,
		registry("{keys: pkg.Var, enum: pkg.Type}"):            false,
		registry("{only: X}"):                                  false,
		"manifets: ops.yaml":                                   false,
		"manifest: {path: ops.yaml}":                           false,
		"except: [relu]":                                       false,
	} {
		var document any
		must(t, yaml.Unmarshal([]byte(text), &document))
		c, readErr := config.Parse(config.FileName, []byte(text))
		if readErr == nil {
			_, readErr = c.Expand()
		}
		if schemaErr := schema.Validate(document); (schemaErr == nil) != valid || (readErr == nil) != valid {
			t.Errorf("%s\nwant valid: %v\nschema: %v\nreader: %v", text, valid, schemaErr, readErr)
		}
	}
}

func TestSARIFSchema(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	// gosec, which golangci-lint has already brought, carries OASIS's schema.
	path := filepath.Join(moduleDir(t, "github.com/securego/gosec/v2@v2.26.1"), "report", "sarif", "testdata", "sarif-schema-2.1.0.json")
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(path)
	must(t, err)
	odd := t.TempDir()
	writeFile(t, filepath.Join(odd, "a b:#%é", "ops.yaml"), "- {op: relu, interfaces: InferSymbolicShapeInterface}\n")
	for _, dir := range []string{repoRoot(t), filepath.Join(repoRoot(t), "testdata", "example"), odd} {
		out, _ := runIn(t, dir, nil, "opvet", "check", "--format=sarif")
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(out))
		must(t, err)
		if err := schema.Validate(log); err != nil {
			t.Errorf("%s: %v", dir, err)
		}
	}
}
