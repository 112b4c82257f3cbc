package manifest_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

const sample = `# Größe
- op : "pool"
  args : (Tensor x, Tensor[] more, Scalar(int) axis=-1,
          int[] strides = {1, 1}, str mode = "a,b)")
  output : Tensor(out), Tensor[] (états){more.size()}, Tensor(mask)
  optional : more, mask
  intermediate : [états]
  view : (x -> out)
  interfaces :
    - a::First
    # - a::Second
    - Third

# - op : old
#   inplace : (x -> out)
#   interfaces : First
- backward_op : pool_grad
  output : Tensor
  # interfaces : a::First, Fourth
---
- &base {op: fill_, inplace: "(x -> out), (y -> z)", interfaces: First}
- <<: *base
  op : first
  op : last
  interfaces : Third #, First
`

func describe(ops []*manifest.Op) string {
	var b strings.Builder
	for _, op := range ops {
		fmt.Fprintf(&b, "%v %v lines %d-%d backward=%v %v %v\n", op.Variants(), op.Pos, op.FirstLine, op.LastLine, op.Backward, op.Inplace, op.View)
		for _, part := range []any{op.Args, op.Outputs, op.Interfaces, op.CommentedInterfaces} {
			fmt.Fprintf(&b, "  %v\n", part)
		}
	}
	return strings.ReplaceAll(b.String(), "  []\n", "  -\n")
}

func TestParse(t *testing.T) {
	const want = `[pool pool_] m:2:8 lines 2-12 backward=false [] [{x out}]
  [{x Tensor  false m:3:18} {more Tensor[]  true m:3:30} {axis Scalar(int) -1 false m:3:48} {strides int[] {1, 1} false m:4:17} {mode str "a,b)" false m:4:39}]
  [{out Tensor  false false m:5:19} {états Tensor[] more.size() false true m:5:35} {mask Tensor  true false m:5:64}]
  [{a::First m:10:7} {Third m:12:7}]
  [{a::Second m:11:9}]
[pool_grad] m:17:17 lines 17-19 backward=true [] []
  -
  [{out Tensor  false false m:18:12}]
  -
  [{a::First m:19:18} {Fourth m:19:28}]
[fill_] m:21:14 lines 21-21 backward=false [{x out} {y z}] []
  -
  -
  [{First m:21:66}]
  -
[last last_] m:24:8 lines 22-25 backward=false [{x out} {y z}] []
  -
  -
  [{Third m:25:16}]
  [{First m:25:25}]
[old old_] m:14:10 lines 14-16 backward=false [{x out}] []
  -
  -
  [{First m:16:18}]
  -
`
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		file, err := manifest.Parse("m", []byte(strings.ReplaceAll(sample, "\n", lineEnd)))
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(file.Ops) + describe(file.Commented); got != want {
			t.Errorf("with %q, got\n%s", lineEnd, got)
		}
	}
}

func aliasBomb() string {
	var b strings.Builder
	b.WriteString("- op: a\n  k0: &k0 [x, x]\n")
	for i := range 40 {
		fmt.Fprintf(&b, "  k%d: &k%[1]d [*k%d, *k%[2]d]\n", i+1, i)
	}
	return b.String()
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "m:1: the manifest is empty",
		"# a remark\n":                      "m:1: the manifest is empty",
		"op: a":                             "m:1:1: a manifest is a list of entries",
		"- a":                               "m:1:3: an entry is a mapping",
		"- op: a\n- args: ()":               "m:2:3: the entry has no `op`",
		"- op: a (b)":                       `m:1:7: "a (b)" is not an operator name`,
		"- op: a\n\targs: ()":               "m:2: invalid YAML",
		"- op: a\n  args: (Tensor x":        "m:2:9: `args` has a bracket or quote with no partner",
		"- op: a\n  args: (Tensor x, y)":    `m:2:20: a: argument "y" is not`,
		"- op: a\n  output: (out)":          `m:2:11: a: output "(out)" is not`,
		"- op: a\n  inplace: true":          `m:2:12: "true" is not`,
		"- op: a\n  interfaces: {a: b}":     "m:2:15: `interfaces` takes a string or a list",
		"- op: a\n  interfaces: A B":        "separate names with commas",
		"- op: a\n<<<<<<< HEAD\n":           "m:2:1: merge conflict marker",
		"- op: a\n# caf\xe9\n":              "m:2: this is not UTF-8 text",
		"- &a {op: a, self: *a}":            "an alias contains itself",
		"- op: " + strings.Repeat("[", 1e5): "limit of 100 levels",
		"- " + strings.Repeat("- ", 200):    "deeper than the limit",
		aliasBomb():                         "aliases expand to more than the limit",
		"- op: a\n  optional: " + strings.Repeat("x,", 5000): "more than the limit of 4096 items",
	} {
		if _, err := manifest.Parse("m", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q\n got %v\nwant %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		_, err := manifest.Parse("m", []byte(text))
		if positioned, ok := errors.AsType[*source.Error](err); err != nil && (!ok || positioned.Pos.Line < 1) {
			t.Errorf("no position: %v", err)
		}
	})
}
