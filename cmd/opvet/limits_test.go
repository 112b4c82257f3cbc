//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// numbered joins what format makes of each number below count, and of the next.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

// A limitCase is a file and what opvet says of it. The linter's files join those of drifted.
type limitCase struct {
	file   string
	text   func() string
	status int
	says   string
}

func (c limitCase) check(t *testing.T) {
	t.Helper()
	args := []string{"check"}
	if strings.HasPrefix(c.file, "m.") {
		args = []string{"infer", c.file}
	}
	t.Run(c.file+" "+c.says, func(t *testing.T) {
		cmd := drifted.with(c.file, c.text()).want(t, c.status, c.says, args...)
		if usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage); usage.Maxrss > 2<<20 {
			t.Errorf("it took %d MiB", usage.Maxrss>>10)
		}
	})
}

func repeated(head, piece string, count int, tail string) func() string {
	return func() string { return head + strings.Repeat(piece, count) + tail }
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for _, c := range []limitCase{
		{"ops.yaml", repeated("- op: ", "[", 200, strings.Repeat("]", 200)), exitFailure, "limit of 100 levels"},
		{"ops.yaml", repeated("", "[", 20_000, ""), exitFailure, "limit of 100 levels"},
		{".opvet.yaml", repeated("- &k0 [a]\n"+numbered(30, "- &k%[2]d [*k%[1]d, *k%[1]d]\n"), "", 0, ""), exitFailure, "limit of 16 MiB"},
		{"ops.yaml", repeated("- op: a\n  args: ", "T x, ", 4097, ""), exitFailure, "limit of 4096 items"},
		{"kernels.go", repeated(drifted["kernels.go"]+"func f() {", "{_ = Kernels;", 6000, strings.Repeat("}", 6001)), exitFindings, "levels of nesting in all"},
		{"m.json", repeated(`{"a":`, "[", 20_000, ""), exitFailure, "limit of 100 levels"},
		{"m.pir", repeated(`() = "a.b" () {a:`, "[", 200, strings.Repeat("]", 200)+"} : () -> "), exitFailure, "limit of 100 levels"},
		{"m.shapes", repeated("input x: f32[", "1,", 65, "]"), exitFailure, "limit of 64"},
		{"m.shapes", repeated("input x: f32[n]\nwant x: [", "n+", 1001, "n]"), exitFailure, "limit of 1000 operators"},
		{"m.shapes", repeated("x0 = concat([f32[a], f32[b], f32[c]], 0)\n"+numbered(9, "x%[2]d = kron(x%[1]d, x%[1]d)\n"), "", 0, ""), exitFailure, "more than 4096 terms"},
		{"m.shapes", repeated("input x0: f32[n]\n"+numbered(300, "x%[2]d = kron(x%[1]d, f32[m%[1]d])\n"), "", 0, ""), exitFailure, "256 factors"},
	} {
		c.check(t)
	}
}

func TestLimitsOnFileSize(t *testing.T) {
	t.Parallel()
	for name, mebibytes := range map[string]int64{
		"ops.yaml": 8, ".opvet.yaml": 8, ".opvet-baseline.json": 8, "kernels.cc": 64, "big.go": 256, "m.shapes": 64, "m.json": 512, "m.pir": 512,
	} {
		dir := t.TempDir()
		for name, text := range drifted.with(name, "") {
			writeFile(t, filepath.Join(dir, name), text)
		}
		must(t, os.Truncate(filepath.Join(dir, name), mebibytes<<20+1))
		args := []string{"check"}
		if strings.HasPrefix(name, "m.") {
			args = []string{"infer", name}
		}
		if out, err := runIn(t, dir, nil, "opvet", args...); err == nil || !strings.Contains(out, fmt.Sprintf("larger than the limit of %d MiB", mebibytes)) {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}

// Real inputs of the largest kind pass, and inputs that are all syntax end within the memory that the manual states.
func TestLimitsOnLargeFiles(t *testing.T) {
	t.Parallel()
	needFullRun(t)
	const entry = "- op : op%[2]d\n  args : (Tensor x, Tensor y, int axis = -1)\n  output : Tensor(out)\n  interfaces : Infer\n\n"
	for _, c := range []limitCase{
		{"ops.yaml", func() string { return numbered(10_000, entry) }, exitFindings, "op10000 is in"},
		{"m.shapes", func() string { return "input x0: f32[n]\n" + numbered(1_000_000, "x%[2]d = relu(x%[1]d)\n") }, exitClean, "x1000000: f32[n]"},
		{"m.shapes", repeated("input x: f32[n]\n", "relu(x)\n", 2_000_000, ""), exitFailure, "limit of 2000000 operations"},
		{"m.shapes", repeated("input x: f32[n]\n", "want x: ["+strings.Repeat("1+", 999)+"1]\n", 4001, ""), exitFailure, "limit of 4000000 numbers"},
		{"m.shapes", repeated("input x: f32[n]\n", "_ = split_with_num(x, num=60000, axis=0)\n", 100, ""), exitFailure, "lists hold more than"},
		{"m.pir", repeated("", `() = "a.b" () {a:[`+strings.Repeat("1,", 999)+"1]} : () -> \n", 25_000, ""), exitFailure, "items in all"},
		{"ops.yaml", repeated("{", "a,", 4<<20-1, "}"), exitFailure, "a manifest is a list"},
		{"kernels.cc", repeated("", "KERNEL(a)\n", 500_001, ""), exitFailure, "limit of 500000 matches"},
		{"big.go", repeated("package p\nvar _, _ = Kernels, []int{", "1,", 5_000_000, "}"), exitFindings, "limit of 10000000 tokens"},
	} {
		c.check(t)
	}
}

func TestLinksThatLoopAndPipes(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range drifted.with("sub/m.shapes", "relu(f32[2]) -> f32[2]\n") {
		writeFile(t, filepath.Join(dir, name), text)
	}
	for link, target := range map[string]string{"sub/up": "..", "self": "self"} {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	must(t, syscall.Mkfifo(filepath.Join(dir, "pipe.json"), 0o666))
	for command, want := range map[string]string{"check": "(variant)", "infer .": "ok ", "init --dry-run": "Go file", "infer self": "symbolic links"} {
		if out, _ := runIn(t, dir, nil, "opvet", strings.Fields(command)...); strings.Count(out, want) != 1 {
			t.Errorf("opvet %s:\n%s\nwant %q once", command, out, want)
		}
	}
}
