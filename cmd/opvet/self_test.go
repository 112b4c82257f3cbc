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
