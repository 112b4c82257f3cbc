package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// outOfBounds is a run that the corpus calls good only because the kernel does not check it:
// it takes five columns from a matrix that has three.
const outOfBounds = "rejected: take_along_axis/5: {'x': [3, 3], 'y': [8, 5]}"

// TestCorpus holds the engine to the shapes that Paddle's kernels gave for programs kept outside the project.
func TestCorpus(t *testing.T) {
	score := needShared(t, "score")
	needTool(t, "python3")
	binary := filepath.Join(t.TempDir(), "opvet")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for corpus, least := range map[string]struct{ exact, varyingExact, caught float64 }{
		"seed-ops": {1, 1, 1},
		"ops":      {0.97, 0.95, 0.90},
		"models":   {0.99, 0.99, 0.95},
	} {
		t.Run(corpus, func(t *testing.T) {
			out, err := exec.Command(score, binary, needShared(t, "corpus/"+corpus+".jsonl.gz")).CombinedOutput()
			lines := strings.Split(strings.TrimSpace(string(out)), "\n")
			var n map[string]float64
			if json.Unmarshal([]byte(lines[len(lines)-1]), &n) != nil {
				t.Fatalf("%v:\n%s", err, out)
			}
			t.Log(lines[len(lines)-1])
			if n["wrong"] > 0 || n["no_answer"] > 0 || n["rejected"] > float64(strings.Count(string(out), outOfBounds)) {
				t.Errorf("want every program answered, no size wrong and no good run rejected:\n%s", out)
			}
			if n["dims"] == 0 || n["unsupported"] > 0 || n["exact"] < least.exact*n["dims"] ||
				n["varying_exact"] < least.varyingExact*n["varying"] || n["caught"] < least.caught*n["bad_runs"] {
				t.Errorf("want no operator unsupported and at least %+v:\n%s", least, out)
			}
		})
	}
}
