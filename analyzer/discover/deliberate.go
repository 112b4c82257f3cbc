package discover

import (
	"go/ast"
	"slices"
	"strconv"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// maxDeliberate is how many gaps that look intended a lesser rule may bring along with one that does not.
const maxDeliberate = 2

// intention is a gap, and what shows that it is meant.
type intention struct {
	gap    *table.Entry
	reason string
}

// setAside moves the gaps for which there is a reason to the intended ones.
func (r *rule) setAside(reasonFor func(*rule, *table.Entry) string) {
	var open []*table.Entry
	for _, gap := range r.gaps {
		if reason := reasonFor(r, gap); reason != "" {
			r.intended = append(r.intended, intention{gap, reason})
		} else {
			open = append(open, gap)
		}
	}
	r.gaps = open
}

// isMain reports whether a rule is about a project's chief dispatch, such as a virtual machine's
// loop, which is worth guarding although it deals with a few operators apart.
func (r *rule) isMain() bool {
	const minSize = 24
	lacking := len(r.gaps) + len(r.intended)
	return r.every.role == declares && r.in.role == dispatches && r.shared >= minSize && lacking <= min(r.shared/10, 2*maxGaps) &&
		(r.every.source == "types" || r.every.enum != nil && (r.every.enum.isOfOperators() || r.shared >= 4*minSize))
}

// unexplained keeps the rules that hold, and those with a gap for which the code gives no reason.
// A lesser rule whose gaps all look intended would only cry wolf.
func (s *survey) unexplained(rules []*rule) []*rule {
	polls := poll(rules)
	return slices.DeleteFunc(rules, func(r *rule) bool {
		r.setAside(s.reasonInCode)
		r.setAside(polls.reason)
		return len(r.intended) > 0 && !r.isMain() && (len(r.intended) > maxDeliberate || len(r.gaps) == 0)
	})
}

// reasonInCode returns how the code shows that a list lacks a name on purpose, or "".
func (s *survey) reasonInCode(r *rule, gap *table.Entry) string {
	const apart = "dealt with apart"
	in, name := r.in, spellingOf(gap, r.in)
	// Whoever wrote the list had the name in mind.
	if names.ContainsWord(in.context, name) && (in.source == "cases" || in.table.Commented.Find(gap.Key) == nil) {
		return apart
	}
	if n := s.notes[in.file]; n != nil && n.compared[name] && in.role != describes || !in.spells() && s.isSingledOut(name, in) {
		return apart
	}
	e, o := r.every.enum, constantOf(gap)
	switch {
	case r.every.source == "types" && isStrayType(o, r.every):
		return "declared apart"
	case r.every.source == "types" && !in.traverses():
		return "only a traversal meets every type"
	case e == nil || s.enums[o] != e:
		return ""
	case e.isRetired(name):
		return "its comment says that it is special or out of use"
	case e.isStray(o, in):
		return "declared apart"
	case o == e.constants[0] && !e.textual && in.role != dispatches && !in.spells(), e.textual && o.Value().String == "":
		return "the zero value"
	case in.source == "calls" && names.ContainsWord(in.file.Text, name), s.isInRange(r, gap):
		return apart
	case in.source == "cases" && !in.spells() && s.cannotOccur(o, in):
		return "no code makes it"
	}
	return ""
}

// spellingOf returns how the code around a list would write a name.
func spellingOf(e *table.Entry, in *list) string {
	if constantOf(e) == nil && in.textual {
		return strconv.Quote(e.Key.String)
	}
	return identifierOf(e)
}

// isSingledOut reports whether a list's package tests for a name, as it does for few of those in the list.
func (s *survey) isSingledOut(name string, in *list) bool {
	const rare = 8
	if in.file == nil {
		return false
	}
	files := s.Code.Files([]string{in.dir})
	isTested := func(name string) bool {
		return slices.ContainsFunc(files, func(f *gocode.File) bool { return s.notes[f] != nil && s.notes[f].compared[name] })
	}
	return isTested(name) && rare*count(in.names.All, func(e *table.Entry) bool { return isTested(spellingOf(e, in)) }) < in.size()
}

// isInRange reports whether a gap is one of a run of them, and the list's function tests the bound of
// that run, as `if op <= PushInt64` does.
func (s *survey) isInRange(r *rule, gap *table.Entry) bool {
	all := r.every.names.All
	for _, step := range []int{-1, 1} {
		for i := slices.Index(all, gap); i >= 0 && i < len(all) && !r.in.has(all[i]); i += step {
			if name := identifierOf(all[i]); s.notes[r.in.file] != nil && s.notes[r.in.file].bounds[name] && names.ContainsWord(r.in.context, name) {
				return true
			}
		}
	}
	return false
}

// isStrayType reports whether one file declares nearly all the types of a list, but not this one.
func isStrayType(o *gocode.Object, types *list) bool {
	return o.File != types.file && 10*count(types.names.All, func(e *table.Entry) bool { return e.Object.File == types.file }) >= 9*types.size()
}

// cannotOccur reports whether no code makes a value of a constant, although it does of those that a
// switch has. Where none are made, they come from outside, as a decoder's do.
func (s *survey) cannotOccur(o *gocode.Object, in *list) bool {
	const sampled = 5
	sample := in.names.All[max(0, in.size()-sampled):]
	return !s.isMade(o) && 2*count(sample, func(e *table.Entry) bool { return s.isMade(constantOf(e)) }) > len(sample)
}

func (s *survey) isMade(o *gocode.Object) bool {
	return o != nil && slices.ContainsFunc(s.Code.Uses(o), func(use gocode.Site) bool {
		switch parent := use.Parent().Node().(type) {
		case *ast.CaseClause, *ast.BinaryExpr, *ast.IndexExpr:
			return false
		case *ast.KeyValueExpr:
			return parent.Value == use.Node()
		}
		return !use.File.IsComment()
	})
}
