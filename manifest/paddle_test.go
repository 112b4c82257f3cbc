package manifest_test

import (
	"path/filepath"
	"testing"

	"github.com/opvet/opvet/manifest"
)

func TestPaddleManifests(t *testing.T) {
	const dir = "../../shared/paddle/yaml"
	paths, _ := filepath.Glob(dir + "/*.yaml")
	if len(paths) == 0 {
		t.Skip("Paddle's manifests are absent")
	}
	nested, _ := filepath.Glob(dir + "/*/*.yaml")
	for _, path := range append(paths, nested...) {
		f, err := manifest.Read(path)
		if (err != nil) != (filepath.Base(path) == "op_compat.yaml") {
			t.Errorf("%s: error %v", path, err)
		}
		if err != nil || filepath.Base(path) != "ops.yaml" {
			continue
		}
		got := [3]int{len(f.Ops)}
		for _, op := range f.Ops {
			if op.Declares("InferSymbolicShapeInterface") {
				got[1]++
				got[2] += len(op.Variants())
			}
		}
		if want := [3]int{470, 398, 492}; got != want {
			t.Errorf("entries, with the interface, with variants = %v, want %v", got, want)
		}
	}
}
