package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite expected output and generated files")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"opvet": main})
}

// TestScript runs testdata/script/*.txtar. Scripts find the checkout in $REPO.
func TestScript(t *testing.T) {
	t.Parallel()
	testscript.Run(t, scriptParams(t, "testdata/script"))
}

type scriptCommands = map[string]func(ts *testscript.TestScript, neg bool, args []string)

func scriptParams(t *testing.T, dir string) testscript.Params {
	t.Helper()
	repo := repoRoot(t)
	return testscript.Params{
		Dir:           dir,
		UpdateScripts: *update,
		Cmds:          scriptCommands{"status": cmdStatus, "example": cmdExample, "replace": cmdReplace},
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			return nil
		},
	}
}

// cmdExample is "example DIR": copy testdata/example there, with its drift mended.
func cmdExample(ts *testscript.TestScript, _ bool, args []string) {
	dir := ts.MkAbs(args[0])
	ts.Check(os.CopyFS(dir, os.DirFS(filepath.Join(ts.Getenv("REPO"), "testdata", "example"))))
	ts.Check(os.Remove(filepath.Join(dir, ".golangci.yml")))
	const registration = `\tshapes.Register("rnn%s", RnnOpInferSymbolicShape)\n`
	rnn := fmt.Sprintf(registration, "")
	cmdReplace(ts, false, []string{filepath.Join(dir, "ops", "rnn.go"), rnn, rnn + fmt.Sprintf(registration, "_")})
}

// cmdReplace is "replace FILE OLD NEW", for text that is there once. In both, \n and \t are escapes.
func cmdReplace(ts *testscript.TestScript, neg bool, args []string) {
	if neg || len(args) != 3 {
		ts.Fatalf("usage: replace file old new")
	}
	unescape := strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace
	text, old := ts.ReadFile(args[0]), unescape(args[1])
	if n := strings.Count(text, old); n != 1 {
		ts.Fatalf("%s has %q %d times", args[0], old, n)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, old, unescape(args[2]), 1)), 0o666))
}

// cmdStatus is "status N program args...": exec, with an exact exit status.
func cmdStatus(ts *testscript.TestScript, neg bool, args []string) {
	if neg || len(args) < 2 {
		ts.Fatalf("usage: status N program [args...]")
	}
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func repoRoot(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	return filepath.Join(dir, "..", "..")
}
