package main

import (
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// A folder holds the text of each file, by name.
type folder map[string]string

// run writes the files under a path with spaces, and returns what opvet prints there and how it ends.
func (f folder) run(t *testing.T, args ...string) (string, *exec.Cmd) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "opvet", args...)
	cmd.Dir = filepath.Join(t.TempDir(), "my 项目")
	for name, text := range f {
		writeFile(t, filepath.Join(cmd.Dir, name), text)
	}
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(t, err)
	}
	return string(out), cmd
}

// want runs opvet, which must end with the status and print the text.
func (f folder) want(t *testing.T, status int, text string, args ...string) *exec.Cmd {
	t.Helper()
	out, cmd := f.run(t, args...)
	if got := cmd.ProcessState.ExitCode(); got != status || !strings.Contains(out, text) {
		t.Errorf("exit status %d:\n%.2000s\nwant %d and %q", got, out, status, text)
	}
	return cmd
}

func (f folder) with(name, text string) folder {
	changed := maps.Clone(f)
	changed[name] = text
	return changed
}

// drifted has a file for each of the linter's readers.
var drifted = folder{
	"ops.yaml": "# 算子\n- op : relu\n  inplace : (x -> out)\n  interfaces : Infer\n\n- op : tanh\n  interfaces : Infer\n",
	".opvet.yaml": `registries:
  r:
    tables:
      declared: {manifest: ops.yaml, interface: Infer}
      go: {keys: Kernels}
      cc: {text: kernels.cc, match: '^(?:// )?KERNEL\((\w+)\)$'}
    rules:
      - {every: declared, in: go, except: {gelu: déjà parti}}
      - {every: declared, in: cc}
`,
	".opvet-baseline.json": "{\"version\": 1, \"findings\": [\n{\"check\": \"stub\", \"op\": \"elu\"}\n]}\n",
	"kernels.go":           "package p\n\n// Kernels, 内核.\nvar Kernels = []string{\n\t\"relu\",\n\t\"tanh\",\n}\n",
	"kernels.cc":           "/* © */\nKERNEL(relu)\n// KERNEL(relu_)\n",
}

const driftedPlaces = ".opvet-baseline.json:2 .opvet.yaml:8 kernels.cc:3 kernels.go:5 ops.yaml:6"

// places returns the file and line of each finding in text output.
func places(out string) string {
	var found []string
	for finding := range strings.SplitSeq(out, "\n\n") {
		file, rest, _ := strings.Cut(finding, ":")
		line, _, _ := strings.Cut(rest, ":")
		found = append(found, file+":"+line)
	}
	return strings.Join(found, " ")
}

func utf16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

func TestSavedFilesGiveTheSameBytes(t *testing.T) {
	t.Parallel()
	programs := folder{"f.shapes": "program réseau\ninput x: f32[n]\ny = relu(x)\nwant y: f32[3]\n"}
	for _, name := range []string{"loop.json", "loop.pir"} {
		programs[name] = readFile(t, filepath.Join(repoRoot(t), "shapes", "pir", "testdata", name))
	}
	findings, _ := drifted.run(t, "check")
	shapes, _ := programs.run(t, "infer", "--all", ".")
	if places(findings) != driftedPlaces || !strings.Contains(shapes, "f.shapes:4: ") || strings.Count(shapes, "inputs ") != 3 {
		t.Fatalf("the clean files give:\n%s\n%s", findings, shapes)
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for style, save := range map[string]func(string) string{
		"CRLF":            crlf,
		"CR":              strings.NewReplacer("\n", "\r").Replace,
		"byte order mark": func(text string) string { return "\uFEFF" + text },
		"UTF-16LE":        func(text string) string { return utf16(crlf(text), unicode.LittleEndian, unicode.UseBOM) },
		"UTF-16BE":        func(text string) string { return utf16(text, unicode.BigEndian, unicode.UseBOM) },
	} {
		t.Run(style, func(t *testing.T) {
			t.Parallel()
			saved := func(clean folder) folder {
				files := maps.Clone(clean)
				for name, text := range clean {
					if filepath.Ext(name) != ".go" || style == "CRLF" || style == "byte order mark" { // all that the compiler takes
						files[name] = save(text)
					}
				}
				return files
			}
			saved(drifted).want(t, exitFindings, findings, "check")
			saved(programs).want(t, exitFindings, shapes, "infer", "--all", ".")
		})
	}
}

func TestManifestSpellings(t *testing.T) {
	t.Parallel()
	const relu, tanh = "- op : relu\n  inplace : (x -> out)\n  interfaces : Infer\n", "- op : tanh\n  interfaces : Infer\n"
	for name, text := range map[string]string{
		"documents":             "---\n" + relu + "---\n" + tanh,
		"a directive":           "%YAML 1.2\n---\n" + relu + tanh,
		"anchors":               "- op : relu\n  inplace : (x -> out)\n  interfaces : &i Infer\n\n\n- op : tanh\n  interfaces : *i\n",
		"merge keys":            "- &base\n  op : relu\n  inplace : (x -> out)\n  interfaces : Infer\n- <<: *base\n  op : tanh\n  inplace :\n",
		"quotes and lists":      "- \"op\": 'relu'\n  inplace: \"(x -> out)\"\n  interfaces:\n    - Other\n    - Infer\n- {op: \"tanh\", interfaces: [Infer]}\n",
		"Unicode line ends":     "# a\u2028b\u0085c\u2029\n" + relu + "\n" + tanh,
		"a pasted no-break key": "\n" + strings.Replace(relu, "inplace :", "inplace\u00a0:", 1) + "\n" + tanh,
	} {
		if out, _ := drifted.with("ops.yaml", text).run(t, "check"); places(out) != driftedPlaces {
			t.Errorf("%s:\n%s\nwant findings at %s", name, out, driftedPlaces)
		}
	}
}

func TestSpoiledFilesNameTheCause(t *testing.T) {
	t.Parallel()
	for name, clean := range drifted {
		status := exitFailure
		for cause, text := range map[string]string{
			"1:1: %sthis is a Git LFS pointer": "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n",
			"1:1: %sthis looks like UTF-16":    utf16(clean, unicode.LittleEndian, unicode.IgnoreBOM),
			"2:1: %smerge conflict marker":     strings.Replace(clean, "\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> main\n", 1),
		} {
			files, lead := drifted.with(name, text), ""
			if name == "kernels.go" { // it is a finding, as long as another file gives the table
				files["a.go"], status, lead = clean, exitFindings, "cannot read this file's entries: "
			}
			files.want(t, status, name+":"+fmt.Sprintf(cause, lead), "check")
		}
	}
	for _, c := range [][3]string{
		{"ops.yaml", "", "ops.yaml:1: the manifest is empty"},
		{"ops.yaml", "- op : caf\xe9\n", "ops.yaml:1: this is not UTF-8"},
		{"ops.yaml", "- op : relu\n\tview : (x -> y)\n", "indent with spaces"},
		{"ops.yaml", "- op : relu\n\u00a0\u00a0view : (x -> y)\n", "no-break"},
		{"ops.yaml", "- op : relu\u00a0\n", `"relu\u00a0" is not an operator name`},
		{"ops.yaml", "\uFEFF- op : relu\n\uFEFF- op : tanh\n", "byte order mark"},
		{".opvet.yaml", "```yaml\nmanifest: ops.yaml\n```\n", "Markdown fence"},
		{".opvet-baseline.json", "", "the baseline is empty"},
		{".opvet-baseline.json", "{\"version\": 1, \"findings\": [\n{\"che", ".opvet-baseline.json:2: the baseline is cut off"},
	} {
		drifted.with(c[0], c[1]).want(t, exitFailure, c[2], "check")
	}
}

func TestJSONCutAnywhere(t *testing.T) {
	t.Parallel()
	const text = `{"base_code":{"trainable":true,"n":-1.5e3,"s":"a\u00e9\""},"program":{}}`
	files := folder{}
	for end := 2; end < len(text); end++ {
		files[fmt.Sprint(end, ".json")], files[fmt.Sprint(end, ".pdiparams")] = text[:end], ""
	}
	if out, _ := files.run(t, "infer", "."); strings.Count(out, "the file is cut off") != len(text)-2 {
		t.Error(out)
	}
}
