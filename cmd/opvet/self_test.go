package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Losing a registration in the project's own source fails the go vet step of .ci/run.
func TestOwnLostVariant(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	dir, vet := copyCheckout(t), append(vetCommand(t), "./shapes/ops")
	mustRun(t, dir, nil, vet[0], vet[1:]...)
	files, err := filepath.Glob(filepath.Join(dir, "shapes", "ops", "*.go"))
	must(t, err)
	registration := regexp.MustCompile(`(?m)^\tregister\("rnn_", .*\n`)
	for _, file := range files {
		writeFile(t, file, registration.ReplaceAllString(readFile(t, file), ""))
	}
	wantVariant(t, dir, vet[0], vet[1:]...)
}

// Against Paddle's own manifest, opvet names just the operators that shapes/ops does not register.
func TestAgainstPaddleManifest(t *testing.T) {
	t.Parallel()
	manifest, dir := needShared(t, "paddle/yaml/ops.yaml"), copyCheckout(t)
	lacks := func() string {
		out, _ := runIn(t, dir, nil, "opvet", "check", "--manifest", manifest, "--enable", "missing,variant,unregistered", "--format", "json")
		return out
	}
	if out := lacks(); strings.Contains(out, `"op":"pool2d"`) || strings.HasPrefix(out, "opvet:") {
		t.Errorf("with every rule in place:\n%s", out)
	}
	must(t, os.Remove(filepath.Join(dir, "shapes", "ops", "pool.go")))
	if out := lacks(); !strings.Contains(out, `{"check":"missing","op":"pool2d"`) {
		t.Errorf("without pool.go:\n%s", out)
	}
}

// The project's own rules pass every check, and signature catches each kind of fault that is planted in one.
func TestOwnSignatures(t *testing.T) {
	t.Parallel()
	dir := copyCheckout(t)
	mustRun(t, dir, nil, "opvet", "check")
	if gaps := mustRun(t, dir, nil, "opvet", "list", "--gaps"); !strings.HasSuffix(gaps, " 0 gaps") {
		t.Errorf("opvet list --gaps:\n%s", gaps)
	}
	file := filepath.Join(dir, "shapes", "ops", "count.go")
	sound := readFile(t, file)
	_, rule, _ := strings.Cut(sound, "func histogram(")
	for _, plant := range []struct{ right, wrong, want string }{
		{"bins int", "bin int", "histogram has no argument `bin`; did you mean `bins`?"},
		{"bins int", "bins []int", "but taken as []int"},
		{"weight *shapes.Tensor", "weight shapes.Tensor", "weight is optional, but taken as shapes.Tensor"},
		{"input shapes.Tensor", "input *shapes.Tensor", "input is required"},
		{") shapes.Tensor {", ") []shapes.Tensor {", "but returned as []shapes.Tensor"},
		{") shapes.Tensor {", ") (_, _ shapes.Tensor) {", "has 1 result, but its function returns 2"},
		{`c.Float("max"`, `c.Float("maxx"`, "has no attribute `maxx`"},
		{`c.Float("max"`, `c.Text("max"`, "but read as string"},
		{"if weight != nil {", "if density {", "weight is optional, but is used without a test"},
	} {
		writeFile(t, file, strings.Replace(sound, rule, strings.Replace(rule, plant.right, plant.wrong, 1), 1))
		out, _ := runIn(t, dir, nil, "opvet", "check", "--format", "json")
		if strings.Count(out, `"check":`) != 1 || !strings.Contains(out, `"check":"signature","op":"histogram"`) || !strings.Contains(out, plant.want) {
			t.Errorf("with %s for %s, want one finding that says %q:\n%s", plant.wrong, plant.right, plant.want, out)
		}
	}
}

func TestEveryPaddleOperatorIsListed(t *testing.T) {
	t.Parallel()
	wanted := strings.Fields(readFile(t, needShared(t, "paddle/operators.txt")))
	table := mustRun(t, ".", nil, "opvet", "list", "--format", "markdown")
	for _, name := range wanted {
		if !strings.Contains(table, "| "+name+" | yes | yes | yes |") {
			t.Errorf("%s is not declared, implemented and registered in shapes/ops", name)
		}
	}
	if len(wanted) == 0 {
		t.Error("operators.txt is empty")
	}
}
