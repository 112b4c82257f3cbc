package signature

import (
	"fmt"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

// Claim is something that the code at one place takes to be true of an operator.
type Claim struct {
	Pos     source.Pos
	Subject string // what it is about, in words that survive moved lines
}

// Fault is a claim that the manifest contradicts.
type Fault struct {
	Claim
	Message, Advice string

	Declared source.Pos // in the manifest
	Because  string     // what the manifest says there

	// Conditional is set if the code may not run for every operator that shares it.
	Conditional bool
	// AtCall is the claim to blame if the code is in a helper that all other calls use soundly.
	AtCall Claim

	attempt bool // the code is ready for this to fail, and may try another way
}

// Verdict is what a comparison finds.
type Verdict struct {
	Faults []Fault
	Sound  []Claim
}

// comparison is that of one function with one operator.
type comparison struct {
	*Convention
	Verdict
	fn *gocode.Object
	op *manifest.Op
}

// AppliesTo reports whether there is anything in a function that the convention could check.
func (c *Convention) AppliesTo(fn *gocode.Object) bool { return len(c.accessors) > 0 || c.IsTyped(fn) }

// Compare holds a function to a manifest entry. isRule tells the functions of operators from helpers.
func (c *Convention) Compare(fn *gocode.Object, op *manifest.Op, isRule func(*gocode.Object) bool) Verdict {
	m := &comparison{Convention: c, fn: fn, op: op}
	typed := c.IsTyped(fn)
	bound := m.parameters(typed)
	setsResults := c.SetsResults(fn)
	if typed && !setsResults {
		m.results()
	}
	if w := m.walk(bound, isRule); setsResults && fn.Placeholder() == "" {
		w.reportUnset()
	}
	m.Faults = slices.DeleteFunc(m.Faults, func(f Fault) bool {
		return f.attempt && slices.ContainsFunc(m.Sound, func(other Claim) bool { return other.Subject == f.Subject })
	})
	return m.Verdict
}

// fault adds a fault, which the caller goes on to describe.
func (m *comparison) fault(claim Claim, format string, args ...any) *Fault {
	m.Faults = append(m.Faults, Fault{Claim: claim, Message: fmt.Sprintf(format, args...)})
	return &m.Faults[len(m.Faults)-1]
}

func (f *Fault) advise(format string, args ...any) *Fault {
	f.Advice = fmt.Sprintf(format, args...)
	return f
}

func (f *Fault) because(pos source.Pos, format string, args ...any) *Fault {
	f.Declared, f.Because = pos, fmt.Sprintf(format, args...)
	return f
}

// keyPos returns the place of one of the entry's keys, or of the entry if it has no such key.
func (m *comparison) keyPos(name string) source.Pos {
	if key, ok := m.op.Key(name); ok {
		return key.Pos
	}
	return m.op.Pos
}

// unknown adds the fault of a name that is not among those under a key of the entry.
func (m *comparison) unknown(claim Claim, noun, name, key string, known []string) *Fault {
	f := m.fault(claim, "%s has no %s `%s`", m.op.Name, noun, name).advise("use one that the manifest has, or declare it there")
	if nearest, near := names.Nearest(name, known); near {
		f.Message += "; did you mean `" + nearest + "`?"
		f.Advice = "write " + nearest
	}
	return f.because(m.keyPos(key), "%s has %s", m.op.Name, listOf(noun, known))
}

// listOf counts and names some things: "2 results: out, mask".
func listOf(noun string, items []string) string {
	if len(items) == 0 {
		return count(0, noun)
	}
	return count(len(items), noun) + ": " + strings.Join(items, ", ")
}

func count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprint(n, " ", noun, "s")
}

// typeAdvice says which Go types would do.
func typeAdvice(list []Type, manifestType string) string {
	if len(list) == 0 {
		return "give " + manifestType + " its Go types in the config's `types`"
	}
	texts := make([]string, len(list))
	for i, t := range list {
		texts[i] = t.Text
	}
	return "use " + strings.Join(texts, " or ")
}

func (m *comparison) argNames(wanted func(manifest.Arg) bool) []string {
	var list []string
	for _, arg := range m.op.Args {
		if wanted(arg) {
			list = append(list, arg.Name)
		}
	}
	return list
}

func (m *comparison) outputNames() []string {
	list := make([]string, len(m.op.Outputs))
	for i, out := range m.op.Outputs {
		list[i] = out.Name
	}
	return list
}

func (m *comparison) argIndex(name string) int {
	return slices.IndexFunc(m.op.Args, func(arg manifest.Arg) bool { return arg.Name == name })
}
