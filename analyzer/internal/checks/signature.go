package checks

import (
	"cmp"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/signature"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/manifest"
)

var signatureCheck = &Check{
	Doc: Doc{
		Name:    "signature",
		Summary: "a function disagrees with its operator's `args`, `output` or `optional`",
		Detail: "A typed function has a parameter that is no argument or has another type, or returns other results than the manifest lists. " +
			"A function that uses accessors asks for an attribute, operand or result that does not exist, reads one as another type, " +
			"or never sets a result. Either may use an optional operand without a test. The check is off until the config's `signature` " +
			"maps manifest types to Go types or names the accessors, and it says nothing of a name or index that is computed.",
		Bad:  signatureExample("axes"),
		Good: signatureExample("axis"),
		Silence: "Put `//opvet:ignore signature REASON` on or above the line, or above the function for all of its findings. " +
			"For a name or a glob of names, use the rule's `except`.",
	},
	run: findSignatureFaults,
}

func signatureExample(parameter string) string {
	return "-- .opvet.yaml --\nsignature:\n  types: {Tensor: Shape, int: int}\n" + example(
		"- op : softmax\n  args : (Tensor x, int axis = -1)\n  output : Tensor(out)\n  interfaces : InferSymbolicShapeInterface",
		fmt.Sprintf("type Shape []int\n\nfunc SoftmaxOpInferSymbolicShape(x Shape, %s int) Shape { return checkAxis(x, %[1]s) }\n\n", parameter)+
			inInit("\tRegister(\"softmax\", SoftmaxOpInferSymbolicShape)\n"))
}

// trial is the comparison of one function with one manifest entry, which stands for its variant too.
type trial struct {
	table.Service
	declared *table.Entry
	faults   []signature.Fault
	own      bool // the function is named after the operator
}

func findSignatureFaults(p *pass) []*Finding {
	if p.Signature == nil {
		return nil
	}
	trials := p.trials()
	sharers, fitsSome := map[signature.Claim][]*trial{}, map[ast.Node]bool{}
	for _, t := range trials {
		fitsSome[t.Func.Node] = fitsSome[t.Func.Node] || len(t.faults) == 0
		for _, fault := range t.faults {
			if !slices.Contains(sharers[fault.Claim], t) {
				sharers[fault.Claim] = append(sharers[fault.Claim], t)
			}
		}
	}
	var findings []*Finding
	reported := map[signature.Claim]bool{}
	for _, t := range trials {
		if len(t.faults) == 0 || p.isExcepted(t.declared) {
			continue
		}
		isShared := func(fault signature.Fault) bool { return len(sharers[fault.Claim]) > 1 }
		if fitsSome[t.Func.Node] && !t.own && !slices.ContainsFunc(t.faults, isShared) {
			findings = append(findings, p.misfit(t))
			continue
		}
		bySubject := map[string]*Finding{}
		for _, fault := range t.faults {
			if first := bySubject[fault.Subject]; first != nil {
				first.note(fault.Pos, "and again here")
			} else if !reported[fault.Claim] {
				bySubject[fault.Subject] = p.faultFinding(t, fault, sharers[fault.Claim])
				findings = append(findings, bySubject[fault.Subject])
			}
			reported[fault.Claim] = true
		}
	}
	return findings
}

// trials compares each function with each of its operators, those that it is named after first.
func (p *pass) trials() []*trial {
	services, rules := p.Services(), map[ast.Node]bool{}
	for _, s := range services {
		rules[s.Func.Node] = true
	}
	isRule := func(fn *gocode.Object) bool { return rules[fn.Node] }
	type pair struct {
		function ast.Node
		op       *manifest.Op
	}
	var own, others []*trial
	tried, sound := map[pair]bool{}, map[signature.Claim]bool{}
	for _, s := range services {
		for _, s.Func = range s.Func.Declarations() {
			id := pair{s.Func.Node, s.Declared[0].Op}
			if tried[id] || s.Func.Body() == nil || s.Func.File.Err != nil {
				continue
			}
			tried[id] = true
			if t := p.try(s, isRule, sound); t.own {
				own = append(own, t)
			} else {
				others = append(others, t)
			}
		}
	}
	trials := slices.Concat(own, others)
	weigh(trials, sound)
	return trials
}

// weigh settles the faults that depend on how the same code fares elsewhere.
func weigh(trials []*trial, sound map[signature.Claim]bool) {
	badCall, several := map[signature.Claim]signature.Claim{}, map[signature.Claim]bool{}
	for _, t := range trials {
		for _, f := range t.faults {
			other, seen := badCall[f.Claim]
			badCall[f.Claim], several[f.Claim] = f.AtCall, several[f.Claim] || seen && other != f.AtCall
		}
	}
	for _, t := range trials {
		// Code that does not always run, and that is right for some operator, may be meant for that one alone.
		t.faults = slices.DeleteFunc(t.faults, func(f signature.Fault) bool { return f.Conditional && sound[cmp.Or(f.AtCall, f.Claim)] })
		for i, f := range t.faults {
			if sound[f.Claim] && !several[f.Claim] {
				t.faults[i].Claim = cmp.Or(f.AtCall, f.Claim)
			}
		}
	}
}

// try takes the best fit where several manifests declare the operator, and adds to the sound claims.
func (p *pass) try(s table.Service, isRule func(*gocode.Object) bool, sound map[signature.Claim]bool) *trial {
	t := &trial{Service: s, own: s.Entry.Table.IsFuncs() || p.isNamedAfter(s.Entry, s.Func) || p.isNamedAfter(&table.Entry{Key: s.Entry.Key.Sibling()}, s.Func)}
	for _, declared := range s.Declared {
		verdict := p.Signature.Compare(s.Func, declared.Op, isRule)
		if t.declared == nil || len(verdict.Faults) < len(t.faults) {
			t.declared, t.faults = declared, verdict.Faults
		}
		for _, claim := range verdict.Sound {
			sound[claim] = true
		}
	}
	return t
}

func (p *pass) faultFinding(t *trial, fault signature.Fault, sharers []*trial) *Finding {
	f := at(t.Entry, t.declared.Op.Name, "%s", fault.Message)
	f.Pos, f.Advice, f.Subject, f.Table = fault.Pos, fault.Advice, fault.Subject, t.declared.Table.Name
	f.Anchors = []table.Span{t.declared.Lines, {File: t.Func.Pos().File, First: t.Func.Pos().Line, Last: t.Func.Pos().Line}}
	f.note(fault.Declared, "%s", fault.Because)
	if fault.Pos.File != t.Func.Pos().File || fault.Pos.Line < t.Func.Pos().Line || fault.Pos.Line > t.Func.File.Pos(t.Func.Node.End()-1).Line {
		f.note(t.Func.Pos(), "%s's function leads there", f.Op)
	}
	var others []string
	for _, other := range sharers {
		if name := other.declared.Op.Name; name != f.Op && !slices.Contains(others, name) {
			others = append(others, name)
		}
	}
	const maxNamed = 3
	if len(others) > maxNamed {
		others = append(others[:maxNamed], fmt.Sprintf("and %d more", len(others)-maxNamed))
	}
	if len(others) > 0 {
		f.Message += " (likewise for " + strings.Join(others, ", ") + ")"
	}
	return f
}

// misfit is the finding for an operator that is entered with a function that suits only others.
func (p *pass) misfit(t *trial) *Finding {
	op, name := t.declared.Op.Name, cmp.Or(t.Func.Name, "a function")
	f := at(t.Entry, op, "%s is entered with %s, which does not fit it: %s", op, name, t.faults[0].Message)
	f.Advice, f.Subject = "give "+op+" a function that fits it, or correct its manifest entry", "function"
	f.Anchors = append(f.Anchors, t.declared.Lines)
	for _, fault := range t.faults {
		f.Anchors = append(f.Anchors, table.Span{File: fault.Pos.File, First: fault.Pos.Line, Last: fault.Pos.Line})
		f.note(fault.Pos, "%s", fault.Message)
		f.note(fault.Declared, "%s", fault.Because)
	}
	for _, other := range p.findings {
		if other.Check == mismatch.Name && other.Entry == t.Entry {
			f.HeldBy = append(f.HeldBy, other)
		}
	}
	return f
}
