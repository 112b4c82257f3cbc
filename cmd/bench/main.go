//go:build linux

// Bench times each of opvet's features as users run it, beside its peer, and prints a Markdown
// table. Run it from the top of the checkout; docs/performance.md says what the rows need.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// groups are the parts of the table. A new one is added here.
var groups = []struct {
	name string
	rows func(*bench)
}{
	{"check", (*bench).check},
	{"vet", (*bench).vet},
	{"golangci", (*bench).golangci},
	{"precommit", (*bench).preCommit},
	{"lint-features", (*bench).lintFeatures},
	{"infer", (*bench).infer},
	{"infer-features", (*bench).inferFeatures},
	{"lint-growth", (*bench).lintGrowth},
	{"infer-growth", (*bench).inferGrowth},
}

// A bench is one run of the benchmark.
type bench struct {
	project, models string
	budget          time.Duration
	scratch         string
	opvet, idle     string // the programs, built for this run
}

func main() {
	var b bench
	only := flag.String("only", "", "run the groups whose names match this `regexp`")
	flag.StringVar(&b.project, "project", "", "a Go module's `folder`, with an .opvet.yaml, to time beside exhaustive")
	flag.StringVar(&b.models, "models", "", "a `folder` of Paddle's .json models, to time beside Paddle")
	flag.DurationVar(&b.budget, "budget", 3*time.Second, "how long to repeat each row; it runs three times at least")
	flag.Parse()
	log.SetFlags(0)
	chosen, err := regexp.Compile(*only)
	must(err)

	b.scratch, err = os.MkdirTemp("", "opvet-bench")
	must(err)
	defer os.RemoveAll(b.scratch)
	b.opvet, b.idle = b.build("./cmd/opvet"), b.build("./cmd/bench/idle")

	fmt.Println("| what | takes | beside | takes | ratio | target |\n|---|--:|---|--:|--:|---|")
	for _, group := range groups {
		if chosen.MatchString(group.name) {
			group.rows(&b)
		}
	}
}

func (b *bench) build(pkg string) string {
	program := filepath.Join(b.scratch, filepath.Base(pkg))
	output("go", "build", "-o", program, pkg)
	return program
}

// has reports whether the programs are on the path, and says so if one is not.
func has(programs ...string) bool {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			log.Printf("skipped: %v", err)
			return false
		}
	}
	return true
}

// given reports whether a flag was given, and says so if it was not.
func given(name string) bool {
	if flag.Lookup(name).Value.String() == "" {
		log.Printf("skipped: the rows that need -%s", name)
		return false
	}
	return true
}

// output runs a program that is not timed.
func output(program string, args ...string) string {
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		log.Fatalf("%s: %s", cmd, cmp.Or(stderr.String(), err.Error()))
	}
	return strings.TrimSpace(string(out))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
