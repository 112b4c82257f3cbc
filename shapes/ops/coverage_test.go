package ops_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes"
)

func addNames(names map[string]bool, ops []shapes.Op) {
	for _, op := range ops {
		names[op.Name] = true
		for _, block := range op.Blocks {
			addNames(names, block.Ops)
		}
	}
}

func TestEveryOperatorIsProved(t *testing.T) {
	recorded, worked, unrecorded := map[string]bool{}, map[string]bool{}, reasons(t, "unrecorded")
	for _, fixtures := range families(t, kernelsDir) {
		for _, f := range fixtures {
			recorded[f.Operator] = true
		}
	}
	for _, fixtures := range families(t, fixturesDir) {
		for _, f := range fixtures {
			addNames(worked, f.Program.Ops)
		}
	}
	all := entries(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch {
		case all[name].Name != name || recorded[name] || recorded[name+"_"]:
		case unrecorded[name] == "":
			t.Errorf("%s has no recorded cases, and no reason for that in %s/unrecorded", name, kernelsDir)
		case !worked[name] && !worked[name+"_"]:
			t.Errorf("%s has no recorded cases, and no fixture in %s", name, fixturesDir)
		}
	}
	for _, folder := range []string{"unrecorded", "inexact"} {
		for name := range reasons(t, folder) {
			if all[name] == nil || folder == "unrecorded" && recorded[name] && !strings.HasSuffix(name, "_") {
				t.Errorf("%s/%s lists %s needlessly", kernelsDir, folder, name)
			}
		}
	}
}
