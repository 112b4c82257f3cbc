package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/pir"
)

func written(tb testing.TB, r *Report, format Format) string {
	tb.Helper()
	var out strings.Builder
	if err := format(r, &out); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

func TestNamesStayText(t *testing.T) {
	const name = "a\"]\\\n<b>&`%%\x1b[2J\xff"
	program, err := pir.Parse("f", []byte(`(%0) = "pd_op.data" () {name:"x"} : () -> tensor<-1xf32>`))
	if err != nil {
		t.Fatal(err)
	}
	program.Ops[0].Attrs[0].Value = name
	r := Program(program, Options{Registry: ops.Paddle()})
	var decoded struct{ Inputs map[string][]string }
	if err := json.Unmarshal([]byte(written(t, r, (*Report).WriteJSON)), &decoded); err != nil || decoded.Inputs[strings.ToValidUTF8(name, "\uFFFD")] == nil {
		t.Errorf("JSON has the inputs %q: %v", decoded.Inputs, err)
	}
	for want, format := range map[string]Format{
		"inputs    a\"]\\\\n<b>&`%%\\x1b[2J\uFFFD: f32[":                             (*Report).WriteText,
		`[label="data a&#34;]\\\\n&#60;b&#62;&#38;&#96;&#37;&#37;\\x1b[2J&#65533;\n`: (*Report).WriteDot,
		`["data a#34;]#92;#92;n#60;b#62;#38;#96;#37;#37;#92;x1b[2J#65533;<br>`:       (*Report).WriteMermaid,
	} {
		if got := written(t, r, format); !strings.Contains(got, want) {
			t.Errorf("got\n%swhich lacks\n%s", got, want)
		}
	}
}

// requirements returns a fixture with n of them.
func requirements(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "input x%d: f32[a%[1]d]\ny%[1]d = reshape(x%[1]d, shape=[-1, %d])\n", i, 2+i%7)
	}
	return text.String()
}

func save(tb testing.TB, name, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func TestTextFitsAScreenUnlessAllIsAskedFor(t *testing.T) {
	path := save(t, "many.shapes", requirements(200))
	brief := written(t, File(path, Options{Registry: ops.Paddle()}), (*Report).WriteText)
	if strings.Count(brief, "\n") > 30 || !strings.Contains(brief, "190 more conditions") {
		t.Errorf("got\n%s", brief)
	}
	all := written(t, File(path, Options{Registry: ops.Paddle(), All: true}), (*Report).WriteText)
	if got := strings.Count(all, "to be a multiple of"); got != 200 {
		t.Errorf("all has %d requirements", got)
	}
}

func TestFilesKeepTheirOrder(t *testing.T) {
	paths := []string{save(t, "slow.shapes", requirements(300)), "missing.json"}
	for range 40 {
		paths = append(paths, save(t, "quick.shapes", requirements(1)))
	}
	var out bytes.Buffer
	failed, err := Files(&out, paths, Options{Registry: ops.Paddle()}, (*Report).WriteJSON)
	if failed || err == nil || !strings.HasPrefix(err.Error(), "missing.json: ") {
		t.Errorf("got %v, %v", failed, err)
	}
	lines := json.NewDecoder(&out)
	for _, path := range paths {
		var line struct{ File string }
		if err := lines.Decode(&line); err != nil || line.File != path {
			t.Fatalf("got %q, want %q: %v", line.File, path, err)
		}
	}
}

// FuzzFormats writes whatever a reader accepts, however little sense it makes, in every format.
func FuzzFormats(f *testing.F) {
	for _, name := range []string{"loop.json", "loop.pir"} {
		text, err := os.ReadFile("../pir/testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text, "4")
	}
	f.Add([]byte("input x: f32[n,4]\ninput u: f32[*]\nh = nonzero(x)\nl = [h, u]\na = create_array(dtype=f32)\n"+
		"y = while true (s = x) {\nr = reshape(s, [-1, 8])\nyield false, r\n}\nz = mv(x, u)\nwant h: [?, 2]"), "l")
	// Short programs that use real rules take the fuzzer farther than it gets alone.
	paths, _ := filepath.Glob("../../testdata/fixtures/*" + fixture.Ext)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for program := range strings.SplitSeq(string(text), "\n\n") {
			f.Add([]byte(program), "y")
		}
	}
	f.Fuzz(func(t *testing.T, text []byte, why string) {
		fixtures, _ := fixture.Parse("f", text)
		if program, err := pir.Parse("f", text); err == nil {
			fixtures = append(fixtures, &fixture.Fixture{Program: program})
		}
		for _, options := range []Options{{}, {All: true}, {Why: why}} {
			options.Registry = ops.Paddle()
			r := newReport("f", fixtures, options)
			for _, run := range r.runs {
				if run.Problem != nil && run.Problem.Kind == shapes.RuleFault {
					t.Fatal(run.Problem)
				}
			}
			for _, format := range []Format{(*Report).WriteText, (*Report).WriteDot, (*Report).WriteMermaid} {
				written(t, r, format)
			}
			if line := written(t, r, (*Report).WriteJSON); !json.Valid([]byte(line)) || strings.Count(line, "\n") != 1 {
				t.Fatalf("not one line of JSON: %s", line)
			}
		}
	})
}
