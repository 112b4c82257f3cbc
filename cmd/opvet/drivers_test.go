package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/opvet/opvet/analyzer"
)

// golangciConfig leaves golangci-lint's filters at their defaults, as users do.
const golangciConfig = `version: "2"
run: {allow-parallel-runners: true}
output: {formats: {text: {print-issued-lines: false}}}
linters:
  default: none
  enable: [opvet]
  settings:
    custom:
      opvet:
        type: module
        settings: {}
`

// TestDrivers runs testdata/drivers/*.txtar once for each way to run opvet, through the real
// program. The way's name is a condition, and the scripts have these commands:
//
//	expect [ARG...] [CHECK:OP...]  the way, and opvet check, report exactly these findings
//	lint [ARG...]                  run the way; all that it prints is in stdout
//	paddle DIR                     write a module that implements Paddle's ops.yaml
func TestDrivers(t *testing.T) {
	t.Parallel()
	for name, command := range map[string]func(*testing.T) []string{
		"check":     func(*testing.T) []string { return []string{"opvet", "check"} },
		"vet":       vetCommand,
		"golangci":  golangciCommand,
		"precommit": preCommitCommand,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testscript.Run(t, way{name, command(t)}.params(t))
		})
	}
}

func vetCommand(t *testing.T) []string {
	t.Helper()
	tool, err := exec.LookPath("opvet")
	must(t, err)
	return []string{"go", "vet", "-vettool=" + tool}
}

func golangciCommand(t *testing.T) []string {
	t.Helper()
	needFullRun(t) // only .ci/run is sure to have built custom-gcl from these sources
	needTool(t, "custom-gcl")
	return []string{"custom-gcl", "run"}
}

func preCommitCommand(t *testing.T) []string {
	t.Helper()
	needFullRun(t)
	needTool(t, "pre-commit")
	repo, home := gitCheckout(t), t.TempDir()
	config := filepath.Join(home, "config.yaml")
	writeFile(t, config, fmt.Sprintf("repos: [{repo: 'file://%s', rev: %s, hooks: [{id: opvet}]}]", repo, releaseTag))
	// Nothing is staged, as when a commit only deletes a file: the hook must run all the same.
	return []string{"env", "PRE_COMMIT_HOME=" + home, "pre-commit", "run", "--config", config}
}

// A way is one way to run opvet.
type way struct {
	name    string
	command []string
}

func (w way) params(t *testing.T) testscript.Params {
	t.Helper()
	params := scriptParams(t, "testdata/drivers")
	params.Cmds["lint"], params.Cmds["expect"], params.Cmds["paddle"] = w.cmdLint, w.cmdExpect, cmdPaddle
	params.Condition = func(name string) (bool, error) {
		if name == "shared" {
			_, err := os.Stat(filepath.Join(repoRoot(t), paddleManifest))
			return err == nil || fullRun(), nil
		}
		return name == w.name, nil
	}
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		env.Vars = slices.Concat(os.Environ(), gitIdentity, []string{
			"WORK=" + env.WorkDir, "GOWORK=", "GOLANGCI_LINT_CACHE=" + filepath.Join(env.WorkDir, ".cache"),
		})
		if err := os.WriteFile(filepath.Join(env.WorkDir, ".golangci.yml"), []byte(golangciConfig), 0o666); err != nil {
			return err
		}
		return setup(env)
	}
	return params
}

// run returns all that the way printed, and whether it passed.
func (w way) run(ts *testscript.TestScript, args []string) (string, bool) {
	switch {
	case w.name == "precommit":
		ts.Check(ts.Exec("git", "init", "--quiet"))
	case w.name == "vet" && !slices.ContainsFunc(args, func(arg string) bool { return arg[0] != '-' }):
		args = append(args, "./...")
	}
	err := ts.Exec(w.command[0], slices.Concat(w.command[1:], args)...)
	return ts.ReadFile("stdout") + ts.ReadFile("stderr"), err == nil
}

func (w way) cmdLint(ts *testscript.TestScript, neg bool, args []string) {
	out, passed := w.run(ts, args)
	fmt.Fprint(ts.Stdout(), out)
	if passed == neg {
		ts.Fatalf("passed: %v", passed)
	}
}

func (w way) cmdExpect(ts *testscript.TestScript, _ bool, args []string) {
	var want, wayArgs, got []string
	for _, arg := range args {
		if strings.Contains(arg, ":") {
			want = append(want, arg)
		} else {
			wayArgs = append(wayArgs, arg)
		}
	}
	if w.name == "check" || w.name == "precommit" {
		wayArgs = nil // they take no package patterns
	}
	_ = ts.Exec("opvet", "check", "--format=json")
	if stderr := ts.ReadFile("stderr"); stderr != "" {
		ts.Fatalf("opvet check: %s", stderr)
	}
	objects := ts.ReadFile("stdout")
	out, passed := w.run(ts, wayArgs)
	fmt.Fprint(ts.Stdout(), out)
	for line := range strings.Lines(objects) {
		var f struct {
			Check, Op, File, Message string
			Line                     int
		}
		ts.Check(json.Unmarshal([]byte(line), &f))
		got = append(got, f.Check+":"+f.Op)
		shown := fmt.Sprintf("%s (%s)", f.Message, f.Check)
		if !strings.Contains(out, shown) || !strings.Contains(out, fmt.Sprintf("%s:%d:", filepath.Base(f.File), f.Line)) {
			ts.Fatalf("%s does not show %s:%d: %s", w.name, f.File, f.Line, shown)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		ts.Fatalf("opvet check found %q, want %q", got, want)
	}
	if n := countFindings(out); n != len(want) || passed != (n == 0) {
		ts.Fatalf("%s shows %d findings, want %d; passed: %v", w.name, n, len(want), passed)
	}
}

func countFindings(out string) int {
	names := []string{analyzer.ErrorCheck}
	for _, check := range analyzer.Checks() {
		names = append(names, check.Name)
	}
	return len(regexp.MustCompile(`(?m) \((`+strings.Join(names, "|")+`)\)( \(opvet\))?$`).FindAllString(out, -1))
}
