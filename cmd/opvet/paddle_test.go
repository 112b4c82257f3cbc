package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"gopkg.in/yaml.v3"
)

const paddleManifest = "../shared/paddle/yaml/ops.yaml"

// cmdPaddle writes a module with Paddle's manifest, a function for each operator that lists the
// interface, and a registration for each variant in another package. It reads the manifest
// without opvet's reader, so that a fault in that cannot cancel itself out.
func cmdPaddle(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(filepath.Join(ts.Getenv("REPO"), paddleManifest))
	var document yaml.Node
	ts.Check(yaml.Unmarshal([]byte(text), &document))
	files := map[string]string{
		"go.mod":           "module example.com/paddle\n\ngo 1.22\n",
		"ops.yaml":         text,
		"shapes/shapes.go": "package shapes\n\nvar Funcs = map[string]func(int) int{}\n\nfunc Register(name string, f func(int) int) { Funcs[name] = f }\n",
	}
	var registrations []string
	for _, entry := range document.Content[0].Content {
		keys := map[string]string{}
		for i := 0; i < len(entry.Content); i += 2 {
			keys[entry.Content[i].Value] = entry.Content[i+1].Value
		}
		if !strings.Contains(keys["interfaces"], "InferSymbolicShapeInterface") {
			continue
		}
		op := keys["op"]
		function := capitalise(op) + "OpInferSymbolicShape"
		files["ops/"+op+".op.go"] = fmt.Sprintf("package ops\n\nfunc %s(rank int) int { return rank + 1 }\n", function)
		variants := []string{op}
		if keys["inplace"]+keys["view"] != "" && !strings.HasSuffix(op, "_") {
			variants = append(variants, op+"_")
		}
		for _, variant := range variants {
			registrations = append(registrations, fmt.Sprintf("\tshapes.Register(%q, ops.%s)\n", variant, function))
		}
	}
	if len(registrations) != 492 {
		ts.Fatalf("the manifest has %d variants, want 492", len(registrations))
	}
	files["all/all.go"] = "package all\n\nimport (\n\t\"example.com/paddle/ops\"\n\t\"example.com/paddle/shapes\"\n)\n\nfunc init() {\n" +
		strings.Join(registrations, "") + "}\n"
	for name, content := range files {
		path := filepath.Join(ts.MkAbs(args[0]), name)
		ts.Check(os.MkdirAll(filepath.Dir(path), 0o777))
		ts.Check(os.WriteFile(path, []byte(content), 0o666))
	}
}

func capitalise(op string) string {
	var name strings.Builder
	for word := range strings.SplitSeq(op, "_") {
		if word == "" {
			word = "_"
		}
		name.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return name.String()
}
