package discover

import (
	"cmp"
	"go/ast"
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

const minCalls = minNames - 1

// argument is one parameter of one function.
type argument struct {
	callee *gocode.Object
	index  int
}

// callLeads returns the functions that are often called with a name: those that seem to register
// it, and the others that take an enum's member.
func (s *survey) callLeads() (registrars, others []*list) {
	series := s.callSeries()
	for key, calls := range series {
		if len(calls) < minCalls {
			continue
		}
		call, _ := calls[0].Expr.(*ast.CallExpr)
		sample := calls[0].To(call.Args[key.index])
		picks := []gocode.Pick{{}}
		if !mayName(sample.Expr) {
			picks = slices.DeleteFunc(s.picks(sample, nil), func(pick gocode.Pick) bool { return pick.Arg != nil })
		}
		if len(call.Args) == 1 && (len(picks) == 0 || mayName(sample.Expr) && !s.isFixed(sample) && !isGlobal(sample.Object())) {
			picks = []gocode.Pick{{Field: gocode.TypeField}}
		}
		withCode := count(calls, holdsCode)
		for _, pick := range picks {
			l := &list{title: key.callee.Name, owner: key.callee}
			if l.spec = (spec{source: "calls", values: []string{symbolOf(key.callee)}, field: pick.Field}); key.index > 0 {
				l.arg = &key.index
			}
			if isRegistrar(l.title) || 2*withCode > len(calls) && 2*len(calls) >= len(s.Code.Uses(key.callee)) {
				registrars = append(registrars, l)
			} else if s.enums[sample.Object()] != nil {
				others = append(others, l)
			}
		}
	}
	inOrder := func(a, b *list) int {
		return cmp.Or(slices.Compare(a.values, b.values), cmp.Compare(a.index(), b.index()))
	}
	slices.SortStableFunc(registrars, inOrder)
	slices.SortStableFunc(others, inOrder)
	return registrars, others
}

func (l *list) index() int { return *cmp.Or(l.arg, new(0)) }

// callSeries sorts the calls with a name by the function that they are of.
func (s *survey) callSeries() map[argument][]gocode.Ref {
	total := map[slot]int{}
	for _, n := range s.notes {
		for at, calls := range n.calls {
			total[at] += len(calls)
		}
	}
	series := map[argument][]gocode.Ref{}
	for _, f := range s.files {
		for at, calls := range s.notes[f].calls {
			if total[at] < minCalls {
				continue
			}
			for _, call := range calls {
				r := gocode.Ref{File: f, Expr: call}
				if callee := r.To(call.Fun).Object(); callee != nil && callee.Kind == gocode.Func {
					series[argument{callee, at.arg}] = append(series[argument{callee, at.arg}], r)
				}
			}
		}
	}
	return series
}
