package vet

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestStore(t *testing.T) {
	values := map[string]any{}
	setting := Setting{Name: "manifest", List: true}
	setting.Store(values, "a.yaml,{b,c}/*.yaml")
	setting.Store(values, "d.yaml")
	if got, want := values["manifest"].([]string), []string{"a.yaml", "{b,c}/*.yaml", "d.yaml"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseLeavesOtherCfgFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "opvet.cfg")
	must(t, os.WriteFile(path, []byte(`{"manifest": "ops.yaml"}`), 0o666))
	if Parse([]string{"--config", path}) != nil {
		t.Error("took a config for the go command's")
	}
}
