package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"
)

const releaseTag = "v0.0.1"

var gitIdentity = []string{
	"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
}

// gitCheckout returns a git repository that has the project's sources at releaseTag.
func gitCheckout(t *testing.T) string {
	t.Helper()
	needTool(t, "git")
	dir := copyCheckout(t)
	for _, args := range []string{"init --quiet", "add --all", "commit --quiet --message=release", "tag " + releaseTag} {
		mustRun(t, dir, gitIdentity, "git", strings.Fields(args)...)
	}
	return dir
}

func runIn(t *testing.T, dir string, env []string, program string, args ...string) (string, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func mustRun(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	out, err := runIn(t, dir, env, program, args...)
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return out
}

// wantVariant runs a command that must fail for the lack of rnn_, and for nothing else.
func wantVariant(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	out, err := runIn(t, dir, nil, program, args...)
	if err == nil || countFindings(out) != 1 || !strings.Contains(out, "(variant)") || !strings.Contains(out, "rnn_") {
		t.Errorf("%s %q: %v\n%s\nwant one variant finding, for rnn_", program, args, err, out)
	}
}

func TestInstallFromClone(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	bin := t.TempDir()
	mustRun(t, repoRoot(t), []string{"GOBIN=" + bin}, "go", "install", "./cmd/opvet")
	wantVariant(t, filepath.Join(copyCheckout(t), "testdata", "example"), filepath.Join(bin, "opvet"))
}

func TestInstallFromURL(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	repo, bin := gitCheckout(t), t.TempDir()
	// The made-up release stays out of the user's module cache, which serves the dependencies.
	downloads := filepath.Join(mustRun(t, bin, nil, "go", "env", "GOMODCACHE"), "cache", "download")
	mustRun(t, bin, []string{
		"GOBIN=" + bin, "GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw", "GOSUMDB=off",
		"GOPROXY=file://" + filepath.ToSlash(downloads) + "," + mustRun(t, bin, nil, "go", "env", "GOPROXY"),
		"GOPRIVATE=github.com/opvet", "GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://" + repo + ".insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/opvet/opvet",
	}, "go", "install", "github.com/opvet/opvet/cmd/opvet@"+releaseTag)

	opvet := filepath.Join(bin, "opvet")
	if got := mustRun(t, bin, nil, opvet, "--version"); got != "opvet version "+releaseTag {
		t.Errorf("--version printed %q", got)
	}
	example := filepath.Join(repo, "testdata", "example")
	wantVariant(t, example, opvet, "check")
	wantVariant(t, example, "go", "vet", "-vettool="+opvet, "./...")
}

func TestBuildsForOtherSystems(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	for _, system := range [][]string{{"GOOS=windows", "GOARCH=amd64"}, {"GOOS=darwin", "GOARCH=arm64"}} {
		mustRun(t, repoRoot(t), system, "go", "build", "./...")
	}
}

func TestExampleGolangciConfig(t *testing.T) {
	t.Parallel()
	command := golangciCommand(t)
	wantVariant(t, filepath.Join(repoRoot(t), "testdata", "example"), command[0], "run", "--allow-parallel-runners")
}

// The go command merges a plugin's requirements into golangci-lint's, and a newer x/tools
// can break the other linters in it.
func TestPluginUpgradesNothing(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	repo := repoRoot(t)
	_, rest, _ := strings.Cut(readFile(t, filepath.Join(repo, ".custom-gcl.yml")), "\nversion: ")
	release, _, _ := strings.Cut(rest, "\n")
	requirements := func(path string) map[string]string {
		file, err := modfile.ParseLax(path, []byte(readFile(t, path)), nil)
		must(t, err)
		versions := map[string]string{}
		for _, require := range file.Require {
			versions[require.Mod.Path] = require.Mod.Version
		}
		return versions
	}
	theirs := requirements(filepath.Join(moduleDir(t, "github.com/golangci/golangci-lint/v2@"+release), "go.mod"))
	for module, ours := range requirements(filepath.Join(repo, "go.mod")) {
		if version, shared := theirs[module]; shared && semver.Compare(ours, version) > 0 {
			t.Errorf("go.mod requires %s %s, but golangci-lint %s has %s", module, ours, release, version)
		}
	}
}

// moduleDir downloads a module that is no dependency of the project.
func moduleDir(t *testing.T, module string) string {
	t.Helper()
	dir := t.TempDir()
	mustRun(t, dir, nil, "go", "mod", "download", module)
	return mustRun(t, dir, nil, "go", "list", "-m", "-f", "{{.Dir}}", module)
}
