package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func readFile(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(name)
	must(tb, err)
	return string(data)
}

func writeFile(tb testing.TB, name, text string) {
	tb.Helper()
	must(tb, os.MkdirAll(filepath.Dir(name), 0o777))
	must(tb, os.WriteFile(name, []byte(text), 0o666))
}

// fullRun reports whether the slow tests run too, and none may skip. .ci/run asks for it.
func fullRun() bool { return os.Getenv("OPVET_TEST_ALL") != "" }

// skipOrFail ends a test that lacks something from outside the project.
func skipOrFail(tb testing.TB, reason any) {
	tb.Helper()
	if fullRun() {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

func needTool(tb testing.TB, name string) {
	tb.Helper()
	if _, err := exec.LookPath(name); err != nil {
		skipOrFail(tb, err)
	}
}

// needShared returns the path of a file in the shared folder beside the checkout.
func needShared(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(repoRoot(tb), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		skipOrFail(tb, err)
	}
	return path
}

func needFullRun(tb testing.TB) {
	tb.Helper()
	if !fullRun() {
		tb.Skip("slow, or needs the network: .ci/run runs it")
	}
}
