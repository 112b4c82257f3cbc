package discover_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/discover"
)

var update = flag.Bool("update", false, "rewrite the expected proposals")

// operators are the names that test projects list.
var operators = strings.Fields(`Add Sub Mul Div Neg Abs Exp Log Sin Cos Tan Pow Sqrt Floor Ceil Round
	Max Min Sign Tanh Erf Clip Relu Gelu`)

// ops returns the first n operators, less some.
func ops(n int, without ...string) []string {
	all := slices.Clone(operators[:min(n, len(operators))])
	for i := len(all); i < n; i++ {
		all = append(all, fmt.Sprintf("Gen%dx", i))
	}
	return slices.DeleteFunc(all, func(name string) bool { return slices.Contains(without, name) })
}

// write puts an archive's files, which are templates, in a folder. A file whose name has {op} is
// written for each of the first ten operators.
func write(tb testing.TB, dir string, files []txtar.File, data any) {
	tb.Helper()
	for _, file := range files {
		names := map[string]any{file.Name: data}
		if strings.Contains(file.Name, "{op}") {
			clear(names)
			for _, op := range ops(10) {
				names[strings.ReplaceAll(file.Name, "{op}", strings.ToLower(op))] = op
			}
		}
		form := template.Must(template.New(file.Name).Delims("«", "»").Funcs(template.FuncMap{"ops": ops, "lower": strings.ToLower}).Parse(string(file.Data)))
		for name, data := range names {
			var text bytes.Buffer
			path := filepath.Join(dir, name)
			if err := form.Execute(&text, data); err != nil {
				tb.Fatal(err)
			}
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				tb.Fatal(err)
			}
			if err := os.WriteFile(path, text.Bytes(), 0o644); err != nil {
				tb.Fatal(err)
			}
		}
	}
}

func propose(tb testing.TB, dir string) *discover.Proposal {
	tb.Helper()
	p, err := discover.Propose(dir, discover.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// describe returns a proposal's config, less its opening comment, and its findings.
func describe(p *discover.Proposal) string {
	if p.Config == nil {
		return "nothing\n"
	}
	_, text, _ := strings.Cut(string(p.Config), "\n\n")
	var findings strings.Builder
	for _, f := range p.Suspects {
		fmt.Fprintf(&findings, "%s %q at %s\n", f.Check, f.Op, f.Pos.File)
	}
	for _, meant := range p.Intended {
		fmt.Fprintf(&findings, "%s lacks %v: %s\n", meant.Table, meant.Names, meant.Reason)
	}
	for _, check := range slices.Sorted(maps.Keys(p.Remarks)) {
		fmt.Fprintf(&findings, "%d %s\n", p.Remarks[check], check)
	}
	return text + "---\n" + findings.String()
}

// TestProjects holds each project in testdata to its last file, which has the proposal that is expected.
func TestProjects(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir, want := t.TempDir(), &archive.Files[len(archive.Files)-1]
			write(t, dir, archive.Files[:len(archive.Files)-1], nil)
			p := propose(t, dir)
			if *update {
				want.Data = []byte(describe(p))
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			// Twice, since the order of a map must not show.
			for _, p := range []*discover.Proposal{p, propose(t, dir)} {
				if diff := cmp.Diff(string(want.Data), describe(p)); diff != "" {
					t.Fatalf("-want +got:\n%s", diff)
				}
			}
			if p.Config != nil {
				checkIsClean(t, dir, p)
			}
		})
	}
}

func checkIsClean(t *testing.T, dir string, p *discover.Proposal) {
	t.Helper()
	recorded, err := p.Report.WriteBaseline()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, config.FileName), p.Config, 0o644); err != nil {
		t.Fatal(err)
	}
	report, err := analyzer.Check(dir, analyzer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Findings) > 0 || report.Baselined != recorded {
		t.Errorf("a check after init hides %d of %d findings and reports %v", report.Baselined, recorded, report.Findings)
	}
}

// machine is a package with an enum and three tables, of which the switch lacks one operator.
const machine = `package vm
type Op int
const (
	OpInvalid Op = iota
«range ops .Size»	Op«.»
«end»	opCount
)
var names = [...]string{«range ops .Size»Op«.»: "«lower .»", «end»}
var folders = map[Op]func(float64) float64{«range ops .Size»Op«.»: fold«.», «end»}
«range ops .Size»func fold«.»(x float64) float64 { return x + 1 }
«end»
func Eval(op Op, x float64) float64 {
	switch op {
«range ops .Size .Forgotten»	case Op«.»:
		return x * 2
«end»	}
	panic("unknown operator")
}
func Compile() {«range ops .Size» emit(Op«.»);«end» }
`

type machineData struct {
	Size      int
	Forgotten string
}

// Whichever operator is forgotten, even one with a sentinel's name, it is the one suspect.
func TestEachForgottenOperator(t *testing.T) {
	t.Parallel()
	for _, forgotten := range operators {
		dir := t.TempDir()
		write(t, dir, []txtar.File{{Name: "vm.go", Data: []byte(machine)}}, machineData{len(operators), forgotten})
		if found := propose(t, dir).Suspects; len(found) != 1 || found[0].Op != forgotten {
			t.Errorf("without %s, the suspects are %v", forgotten, found)
		}
	}
}

func TestShortConfig(t *testing.T) {
	t.Parallel()
	const machines = 12
	dir := t.TempDir()
	for i := range machines {
		data := machineData{Size: 8 + i}
		if i == 0 {
			data.Forgotten = "Mul"
		}
		write(t, dir, []txtar.File{{Name: fmt.Sprintf("vm%d/vm.go", i), Data: []byte(machine)}}, data)
	}
	short := propose(t, dir)
	all, err := discover.Propose(dir, discover.Options{All: true})
	if err != nil {
		t.Fatal(err)
	}
	if len(all.Registries) != machines || all.Omitted != 0 || len(short.Registries) >= machines || short.Omitted == 0 {
		t.Errorf("got %d registries with All, and %d and %d omitted rules without", len(all.Registries), len(short.Registries), short.Omitted)
	}
	if found := short.Report.All(); len(found) != 1 || found[0].Op != "Mul" {
		t.Errorf("the smallest registry has a gap and must stay, but the suspects are %v", found)
	}
}

// BenchmarkPropose grows a project in packages and in operators, beside a check with the config that it gets.
func BenchmarkPropose(b *testing.B) {
	for _, size := range []struct{ packages, operators int }{{100, 24}, {1000, 24}, {1, 1000}, {1, 10000}} {
		dir := b.TempDir()
		for i := range size.packages {
			write(b, dir, []txtar.File{{Name: fmt.Sprintf("vm%d/vm.go", i), Data: []byte(machine)}}, machineData{size.operators, "Mul"})
		}
		name := fmt.Sprintf("packages=%d/operators=%d", size.packages, size.operators)
		b.Run(name+"/init", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				propose(b, dir)
			}
		})
		c, err := config.Parse(config.FileName, propose(b, dir).Config)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name+"/check", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := analyzer.Check(dir, analyzer.Options{Config: c}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
