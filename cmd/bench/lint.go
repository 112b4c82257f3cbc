//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

func (b *bench) check() {
	const exhaustiveFindings = 3
	if !has("exhaustive") {
		return
	}
	onGoSource := func(name, config string) {
		b.faster(process("`check` on all of Go's source"+name, goSource(), 0, b.opvet, "check", "--config", save(b.folder(), "config.yaml", config)),
			process("exhaustive on go/... and regexp/...", goSource(), exhaustiveFindings, "exhaustive", "./go/...", "./regexp/..."), 20)
	}
	onGoSource("", goSourceConfig)
	onGoSource(", with an exported list", goSourceConfig+exportedList)
	if given("project") {
		// A package whose C headers are absent fails, and exhaustive goes on with the others.
		b.faster(process("`check` on "+filepath.Base(b.project), b.project, 0, b.opvet, "check"),
			process("exhaustive", b.project, anyStatus, "exhaustive", "./..."), 20)
	}
}

// underDrivers calls rows for a small and a large module, each clean and with findings.
func (b *bench) underDrivers(rows func(what, dir string, p project)) {
	for _, packages := range []int{60, 600} {
		for _, state := range []string{"clean", "with findings"} {
			p := project{operators: 4 * packages, perFile: 2, perPackage: 4, drifted: state != "clean"}
			rows(fmt.Sprintf("%d packages, %s", packages, state), p.write(b.folder()), p)
		}
	}
}

func (b *bench) vet() {
	b.underDrivers(func(what, dir string, p project) {
		b.within(process("go vet, "+what, dir, p.status(), "go", "vet", "-vettool="+b.opvet, "./..."),
			process("a tool that does nothing", dir, 0, "go", "vet", "-vettool="+b.idle, "./..."), 1.3)
	})
}

func (b *bench) golangci() {
	if !has("custom-gcl") {
		return
	}
	b.underDrivers(func(what, dir string, p project) {
		const config = "version: \"2\"\nrun: {allow-parallel-runners: true}\n"
		with := save(dir, "with.yml", config+"linters: {enable: [opvet], settings: {custom: {opvet: {type: module}}}}\n")
		without := save(dir, "without.yml", config)
		cache := "GOLANGCI_LINT_CACHE=" + b.folder()
		b.within(process("golangci-lint, "+what, dir, p.status(), "env", cache, "custom-gcl", "run", "--config", with),
			process("without the plugin", dir, 0, "env", cache, "custom-gcl", "run", "--config", without), 1.1)
	})
}

func (b *bench) preCommit() {
	if !has("pre-commit", "git") {
		return
	}
	for _, operators := range []int{240, 2400} {
		dir := project{operators: operators, perFile: 2, perPackage: 4}.write(b.folder())
		output("git", "init", "--quiet", dir)
		hook := func(name, entry string) side {
			config := save(b.folder(), "config.yaml", fmt.Sprintf(
				"repos: [{repo: local, hooks: [{id: a, name: a, entry: %q, language: system, pass_filenames: false, always_run: true}]}]", entry))
			return process(name, dir, 0, "env", "PRE_COMMIT_HOME="+b.scratch, "pre-commit", "run", "--config", config)
		}
		empty, check := hook("", b.idle), process("", dir, 0, b.opvet, "check")
		both := side{"an empty hook plus `check`", func() cost { return cost{wall: empty.run().wall + check.run().wall} }}
		b.within(hook(fmt.Sprintf("pre-commit, %d packages", operators/4), b.opvet+" check"), both, 1.1)
	}
}

func (b *bench) lintFeatures() {
	const times = 5
	p := project{operators: 5000, perFile: 10, perPackage: 100, drifted: true}
	dir := p.write(b.folder())
	check := process("`check`", dir, 1, b.opvet, "check")
	feature := func(status int, command string) side {
		return process("`"+command+"`, 5,000 operators, 500 findings", dir, status, append([]string{b.opvet}, strings.Fields(command)...)...)
	}
	b.within(feature(1, "check --format json"), check, times)
	b.within(feature(1, "check --format sarif"), check, times)
	b.within(feature(0, "list"), check, times)
	b.within(feature(0, "init --dry-run"), check, times)
	restore := func() { p.write(dir) }
	b.within(feature(0, "check --fix").after(restore), check.after(restore), times)

	initOn := func(what, dir string) {
		config := save(b.folder(), "config.yaml", output(b.opvet, "init", "--dry-run", dir))
		b.within(process("`init` on "+what, dir, 0, b.opvet, "init", "--dry-run"),
			process("`check` with what it writes", dir, anyStatus, b.opvet, "check", "--config", config), times)
	}
	initOn("all of Go's source", goSource())
	if given("project") {
		initOn(filepath.Base(b.project), b.project)
	}
}

// layouts are the ways in which a project grows.
var layouts = []struct {
	name    string
	perFile int
	drifted bool
}{{"a file each", 1, false}, {"in one file", 1 << 20, false}, {"a tenth with findings", 10, true}}

func (b *bench) lintGrowth() {
	for _, layout := range layouts {
		b.grows(10_000, func(n int) side {
			p := project{n, layout.perFile, 100 * layout.perFile, layout.drifted}
			return process("`check`, 10,000 operators, "+layout.name, p.write(b.folder()), p.status(), b.opvet, "check")
		})
	}
}
