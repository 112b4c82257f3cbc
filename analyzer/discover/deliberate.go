package discover

import (
	"go/ast"
	"slices"
	"strconv"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// maxDeliberate is how many gaps that look intended a rule may bring along with one that does not.
const maxDeliberate = 2

// member is one name, of an enum or of none.
type member struct {
	enum *enum
	fold string
}

// witnesses holds, for a name, the lists that are much like others and that have or lack it.
type witnesses struct{ having, lacking map[*gocode.Object]bool }

// unexplained keeps the rules that hold, and those with a gap for which the code gives no reason.
// A rule whose gaps all look intended would only cry wolf.
func (s *survey) unexplained(rules []*rule) []*rule {
	polls := poll(rules)
	return slices.DeleteFunc(rules, func(r *rule) bool {
		deliberate := 0
		for _, gap := range r.gaps {
			if polls[member{r.every.enum, foldOf(gap)}].isSpecial(r, gap) || s.isDeliberate(r, gap) {
				deliberate++
			}
		}
		return deliberate > maxDeliberate || deliberate > 0 && deliberate == len(r.gaps)
	})
}

func poll(rules []*rule) map[member]witnesses {
	polls := map[member]witnesses{}
	for _, r := range rules {
		for _, gap := range r.gaps {
			key := member{r.every.enum, foldOf(gap)}
			if polls[key].having == nil {
				polls[key] = witnesses{map[*gocode.Object]bool{}, map[*gocode.Object]bool{}}
			}
			polls[key].lacking[r.in.owner] = true
			if r.every.role == dispatches {
				polls[key].having[r.every.owner] = true
			}
		}
	}
	return polls
}

// isSpecial reports whether the other lists show a name to be unlike the rest.
func (w witnesses) isSpecial(r *rule, gap *table.Entry) bool {
	if r.every.source == "cases" && r.in.source == "cases" && len(w.having) < 2 {
		return true // of two switches, each is as likely as the other to be right
	}
	// Several lists lack a pseudo-operator. They also lack the newest one, if its author did only half the job.
	e := r.every.enum
	isNewest := e != nil && len(w.having) > 0 && slices.Index(e.constants, constantOf(gap)) >= len(e.constants)-2
	return len(w.lacking) > 1 && !isNewest && (len(w.lacking) > 2 || !r.in.spells())
}

// isDeliberate reports whether the code shows that a list lacks a name on purpose.
func (s *survey) isDeliberate(r *rule, gap *table.Entry) bool {
	name := identifierOf(gap)
	if constantOf(gap) == nil && r.in.textual {
		name = strconv.Quote(gap.Key.String)
	}
	in := r.in
	// Whoever wrote the list had the name in mind: it is dealt with apart, or remarked on.
	if containsWord(in.context, name) && (in.source == "cases" || in.table.Commented.Find(gap.Key) == nil) {
		return true
	}
	if n := s.notes[in.file]; n != nil && n.compared[name] && in.role != describes {
		return true
	}
	e, o := r.every.enum, constantOf(gap)
	if e == nil || s.enums[o] != e {
		return false
	}
	isZero := o == e.constants[0] && !e.textual
	return e.isRetired(name) || e.isStray(o, in) || isZero && !in.isComplete() ||
		e.textual && o.Value().String == "" || in.source == "calls" && containsWord(in.file.Text, name) ||
		in.source == "cases" && !in.spells() && s.cannotOccur(o, in)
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
