package explain_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"strconv"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/pir"
)

// TestModels checks, on real models, that the examples do as they say, and that there is
// a size that runs near each one that the kernels refused and the engine rejects.
func TestModels(t *testing.T) {
	if os.Getenv("OPVET_TEST_ALL") == "" {
		t.Skip("slow, and needs ../shared")
	}
	file, err := os.Open("../../../shared/corpus/models.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	lines, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	for models := json.NewDecoder(lines); models.More(); {
		var model struct {
			Name    string
			Program json.RawMessage
			Runs    []struct {
				Inputs map[string][]int
				Error  string
			}
		}
		if err := models.Decode(&model); err != nil {
			t.Fatal(err)
		}
		program, err := pir.Parse(model.Name, model.Program)
		if err != nil {
			t.Fatal(err)
		}
		confirm(t, program, explain.Fails(shapes.Infer(program, ops.Paddle(), shapes.Options{})))
		for _, run := range model.Runs {
			options := shapes.Options{Inputs: explain.Sizes{}}
			for name, sizes := range run.Inputs {
				for _, size := range sizes {
					options.Inputs[name] = append(options.Inputs[name], strconv.Itoa(size))
				}
			}
			if run.Error != "" && shapes.Infer(program, ops.Paddle(), options).Problem != nil && explain.Nearest(program, ops.Paddle(), options) == nil {
				t.Errorf("%s: found no size that runs near %v", model.Name, run.Inputs)
			}
		}
	}
}
