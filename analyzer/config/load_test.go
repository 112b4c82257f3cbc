package config_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer/config"
)

const tables = "registries:\n  r:\n    tables:\n      a: {keys: A}\n      b: {keys: B}\n"

var mistakes = map[string]string{
	"manifests: x":                 "c:1:1: unknown key `manifests` in the config; did you mean `manifest`?",
	"func: {Op}":                   "c:1:7: `func` takes a string: put a value that starts with { in quotes",
	"func: {Op}Rule":               "put a value that starts with",
	"manifest: **/ops.yaml":        "put a value that starts with",
	"manifest:\n - a\n - !old":     "c:3:4: `manifest` takes a string: put a value that starts with ! in quotes",
	"register: a\nregister: b":     "c:2:1: `register` is given twice",
	"- a":                          "c:1:1: the config takes `key: value` pairs",
	"a: 1\n<<<<<<< HEAD":           "c:2:1: merge conflict marker",
	"except: [rnn]":                "c:1:10: the exception rnn needs a reason",
	"except:\n  rnn:":              "c:2:3: the exception rnn needs a reason",
	tables:                         "c:2:3: the registry `r` needs `tables`, and `rules`",
	tables + "    rule: []":        "c:6:5: unknown key `rule` in `r`; did you mean `rules`?",
	tables + "    rules: {in: a}":  "c:6:12: a rule needs both `every` and `in`",
	tables + "      c: {key: C}":   "c:6:11: unknown key `key` in `c`; did you mean `keys`?",
	tables + "      c: {arg: one}": "c:6:16: `arg` takes a whole number",

	tables + "      c: {duplicates: yes}":                                                               "`duplicates` takes allow or report",
	tables + "    rules: [{every: a, in: bb}]":                                                          "c:6:28: the registry has no table `bb`; did you mean `b`?",
	tables + "    rules: [{every: a, in: [a, b]}]":                                                      "the rule can never fail",
	tables + "      c: {only: x}\n    rules: [{every: a, in: b}]":                                       "c:6:7: the table `c` needs a source",
	tables + "      c: {keys: x, calls: y}\n    rules: [{every: a, in: b}]":                             "has the sources keys and calls",
	tables + "      c: {enum: x, field: y}\n    rules: [{every: a, in: b}]":                             "`field` does not go with `enum`",
	tables + "    rules: [{every: a, in: b}]\nexcept: {a: b}":                                           "move it into a rule",
	"register: R\n" + strings.Replace(tables, " r:", " default:", 1) + "    rules: [{every: a, in: b}]": "the registry `default` is defined twice",
}

func expand(text string) (config.Map[config.Registry], error) {
	c, err := config.Parse("c", []byte(text))
	if err != nil {
		return nil, err
	}
	return c.Expand()
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		if _, err := expand(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestWhichRegistries(t *testing.T) {
	const general = tables + "    rules: [{every: a, in: b}]\n"
	for text, want := range map[string][]string{
		"":                       {"default"},
		"# nothing\n":            {"default"},
		"disable: stub":          {"default"},
		general:                  {"r"},
		general + "register: R":  {"default", "r"},
		general + "---\nfunc: x": {"default", "r"},
		"registries:\n  r: &r {tables: {a: &a {keys: A}, b: {<<: *a, keys: B}}, rules: {every: a, in: b}}\n  'é': *r": {"r", "é"},
	} {
		if registries, err := expand(text); err != nil || !slices.Equal(registries.Keys(), want) {
			t.Errorf("%q: got %v, %v, want %v", text, registries.Keys(), err, want)
		}
	}
}

func TestFromSettings(t *testing.T) {
	c, err := config.FromSettings("settings", map[string]any{"manifest": []any{"a", "!b"}, "func": "{op}"})
	if err != nil || !slices.Equal(c.Manifest.Texts(), []string{"a", "!b"}) || c.Func[0].Text != "{op}" {
		t.Errorf("got %+v, %v", c, err)
	}
	_, err = config.FromSettings("settings", map[string]any{"fun": 1})
	if want := "settings: unknown key `fun` in the config; did you mean `func`?"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := expand(text); err != nil && !strings.HasPrefix(err.Error(), "c:") {
			t.Errorf("no position: %v", err)
		}
	})
}

func TestConfigsInTheManual(t *testing.T) {
	for _, page := range []string{"config.md", "recipes.md"} {
		text, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		blocks := strings.Split(strings.ReplaceAll(string(text), "ops.yaml -->\n```yaml", ""), "```yaml")[1:] // less the manifests
		if len(blocks) == 0 {
			t.Errorf("%s has no configs", page)
		}
		for _, block := range blocks {
			block, _, _ = strings.Cut(block, "```")
			if _, err := expand(block); err != nil {
				t.Errorf("%s: %v in%s", page, err, block)
			}
		}
	}
}
