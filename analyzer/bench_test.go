package analyzer_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/config"
)

// generated returns a project of n operators, with perFile in each Go file. If drifted, every
// tenth registration is misspelled.
func generated(n, perFile int, drifted bool) files {
	var manifest strings.Builder
	project := files{
		"go.mod":           "module example.com/m\n",
		"shapes/shapes.go": "package shapes\n\nfunc Register(name string, rule any) {}\n",
	}
	for first := 0; first < n; first += perFile {
		var funcs, calls strings.Builder
		for i := first; i < min(n, first+perFile); i++ {
			name := fmt.Sprint("op", i)
			fmt.Fprintf(&manifest, "- op : %s\n  args : (Tensor x, int axis = -1)\n  output : Tensor(out)\n  interfaces : InferSymbolicShapeInterface\n", name)
			if drifted && i%10 == 0 {
				name += "x"
			}
			fmt.Fprintf(&funcs, "// Op%dOpInferSymbolicShape keeps the shape.\nfunc Op%[1]dOpInferSymbolicShape(c *Context) error {\n\treturn c.Same()\n}\n\n", i)
			fmt.Fprintf(&calls, "\tshapes.Register(%q, Op%dOpInferSymbolicShape)\n", name, i)
		}
		project[fmt.Sprintf("ops%d/op%d.go", first/perFile/100, first)] = "package ops\n\nimport \"example.com/m/shapes\"\n\n" +
			funcs.String() + "func init() {\n" + calls.String() + "}\n"
	}
	project["ops.yaml"] = manifest.String()
	return project
}

func BenchmarkCheck(b *testing.B) {
	for _, shape := range []struct {
		name    string
		perFile int
		drifted bool
	}{{"file-each", 1, false}, {"one-file", 1 << 20, false}, {"drifted", 10, true}} {
		for _, n := range []int{1000, 10000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, n), func(b *testing.B) {
				dir := generated(n, shape.perFile, shape.drifted).write(b)
				b.ReportAllocs()
				for b.Loop() {
					if found := len(mustCheck(b, dir, analyzer.Options{}).Findings); shape.drifted && found != n/10 || !shape.drifted && found != 0 {
						b.Fatalf("%d findings", found)
					}
				}
			})
		}
	}
}

// BenchmarkGoSource checks registries in the standard library. An exported list can be added to
// from any package, so it costs a look at every file.
func BenchmarkGoSource(b *testing.B) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		b.Skip(err)
	}
	for name, registries := range map[string]string{
		"unexported": `
  builtins:
    name: "_{Op}"
    tables: {ids: {enum: go/types.builtinId}, checked: {cases: go/types.Checker.builtin}}
    rules: [{every: ids, in: checked}]
  tokens:
    tables: {tokens: {enum: go/token.Token}, names: {keys: go/token.tokens}}
    rules: [{every: names, in: tokens}]
  regexp:
    tables: {ops: {enum: regexp/syntax.Op}, compiled: {cases: regexp/syntax.compiler.compile}}
    rules: [{every: compiled, in: ops}]`,
		"exported": `
  kinds:
    tables: {kinds: {enum: go/types.BasicKind}, types: {keys: go/types.Typ}}
    rules: [{every: kinds, in: types}]
  hashes:
    tables: {hashes: {enum: crypto.Hash}, registered: {calls: crypto.RegisterHash}}
    rules: [{every: registered, in: hashes}]`,
	} {
		c, err := config.Parse(config.FileName, []byte("registries:"+registries))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustCheck(b, filepath.Join(strings.TrimSpace(string(root)), "src"), analyzer.Options{Config: c})
			}
		})
	}
}

// BenchmarkFix fixes, in memory, a project that has lost every tenth registration. Its check
// plans the same fixes, and check-off is a check that has none to plan.
func BenchmarkFix(b *testing.B) {
	lost := regexp.MustCompile(`.*Register\("op\d*0".*\n`)
	for _, shape := range []struct{ n, perFile int }{{1000, 20}, {1000, 1000}, {10000, 20}, {10000, 10000}} {
		project := generated(shape.n, shape.perFile, false)
		for name, text := range project {
			project[name] = lost.ReplaceAllString(text, "")
		}
		dir := project.write(b)
		run := func(name string, work func()) {
			b.Run(fmt.Sprintf("%d/%d-a-file/%s", shape.n, shape.perFile, name), func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
		run("check-off", func() { mustCheck(b, dir, analyzer.Options{Disable: []string{"unregistered"}}) })
		run("check", func() { mustCheck(b, dir, analyzer.Options{}) })
		run("fix", func() {
			var fixer analyzer.Fixer
			if _, err := fixer.Fix(dir, analyzer.Options{}); err != nil || fixer.Fixed != shape.n/10 {
				b.Fatalf("fixed %d: %v", fixer.Fixed, err)
			}
		})
	}
}
