package analyzer_test

import (
	"bytes"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer"
)

func goCommand(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
}

// addSkeletons writes one for each operator that has no function, and holds the project to what is
// promised of them: they are gofmt-clean, and each is reported as a stub and as nothing else.
// It returns all that it wrote.
func addSkeletons(t *testing.T, dir string, selfContained bool) string {
	t.Helper()
	report := mustCheck(t, dir, analyzer.Options{})
	ops := report.Unimplemented()
	if len(ops) == 0 {
		t.Fatal("every operator has a function")
	}
	made, written := files{}, ""
	for _, op := range ops {
		s, err := report.Skeleton(op, selfContained)
		if err != nil {
			t.Fatalf("%s: %v", op, err)
		}
		if tidy, err := format.Source(s.Text); err != nil || !bytes.Equal(tidy, s.Text) || len(s.Notes) > 0 {
			t.Errorf("%s is not gofmt-clean (%v), or has the notes %v:\n%s", op, err, s.Notes, s.Text)
		}
		for made[s.Path] != "" {
			s.Path = strings.TrimSuffix(s.Path, ".go") + "2.go"
		}
		made[s.Path], written = string(s.Text), written+"-- "+s.Path+" --\n"+string(s.Text)
		for _, change := range s.Changes {
			written += string(change.After)
		}
		if err := analyzer.Write(s.Changes); err != nil {
			t.Fatal(err)
		}
	}
	made.writeTo(t, dir)
	var stubs []string
	for _, f := range mustCheck(t, dir, analyzer.Options{}).Findings {
		if stubs = append(stubs, f.Op); f.Check != "stub" {
			t.Errorf("%v: %s (%s)", f.Pos, f.Message, f.Check)
		}
	}
	if slices.Sort(stubs); !slices.Equal(stubs, ops) {
		t.Errorf("the stubs are %v, want %v", stubs, ops)
	}
	return written
}

// The cases of testdata/skeletons/styles.txtar are laid out as a testCase is. Their own text lists lines that must be written.
func TestSkeletons(t *testing.T) {
	for _, c := range readArchives(t, "testdata/skeletons") {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := c.files.write(t)
			written := strings.Join(strings.Fields(addSkeletons(t, dir, false)), " ")
			for _, want := range c.want {
				if !strings.Contains(written, want) {
					t.Errorf("it does not write %s\n%s", want, written)
				}
			}
			goCommand(t, dir, "vet", "./...")
		})
	}
}

func TestSkeletonsForPaddle(t *testing.T) {
	manifest, err := os.ReadFile("../../shared/paddle/yaml/ops.yaml")
	if err != nil {
		t.Skip(err)
	}
	base := readArchives(t, "testdata/skeletons")[0].files
	project := files{"ops.yaml": string(manifest), "go.mod": base["go.mod"], "ir/ir.go": base["ir/ir.go"]}
	const start = "package ops\n\nimport \"example.com/m/ir\"\n\nfunc init() {\n\tir.Register(\"erf\", %)\n\tir.Register(\"erf_\", %)\n}\n\nfunc %"
	for name, style := range map[string]struct{ config, function, rest string }{
		"look-ups": {
			"signature: {attribute: ir.Op.Attr, set: ir.Op.Set}", "ErfOpInferSymbolicShape",
			"(op *ir.Op) error { op.Set(0); return nil }",
		},
		"typed": {
			`func: "{op}"` + "\n" + `signature: {context: "*ir.Op", types: {Tensor: ir.Shape, "Tensor?": "*ir.Shape", "Tensor[]": "[]ir.Shape", ` +
				`int: int, "int[]": "[]int", IntArray: "[]int64", Scalar: any, float: float32, bool: bool, str: string}}`, "erf",
			"(op *ir.Op, x ir.Shape) (ir.Shape, error) { return x, nil }",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := project.with(files{
				".opvet.yaml": "interface: \"\"\n" + style.config, "ops/erf.go": strings.ReplaceAll(start, "%", style.function) + style.rest,
			}).write(t)
			addSkeletons(t, dir, true)
			goCommand(t, dir, "build", "./...")
		})
	}
}

// A copy of some of the project's own operators, under new names, gets rules that go generate accepts.
func TestSkeletonsForOwnRules(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, tree := range []string{"shapes", "manifest"} {
		if err := os.CopyFS(filepath.Join(dir, tree), os.DirFS("../"+tree)); err != nil {
			t.Fatal(err)
		}
	}
	own := files{}
	for _, name := range []string{"go.mod", "go.sum", ".opvet.yaml", "shapes/ops/ops.yaml"} {
		text, err := os.ReadFile("../" + name)
		if err != nil {
			t.Fatal(err)
		}
		own[name] = string(text)
	}
	every := 25
	if os.Getenv("OPVET_TEST_ALL") != "" {
		every = 1
	}
	for i, entry := range regexp.MustCompile(`(?m)^- op : `).Split(own["shapes/ops/ops.yaml"], -1)[1:] {
		if i%every == 0 {
			own["shapes/ops/ops.yaml"] += "\n- op : fresh_" + entry
		}
	}
	own.writeTo(t, dir)
	addSkeletons(t, dir, true)
	goCommand(t, dir, "generate", "./shapes/ops")
	goCommand(t, dir, "build", "./shapes/ops")
}
