package discover

import (
	"slices"

	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/table"
)

// member is one name, of an enum or of none.
type member struct {
	enum *enum
	fold string
}

// witnesses holds, for a name, the lists that are much like others and that have or lack it.
type witnesses struct{ having, lacking map[*gocode.Object]bool }

type polls map[member]witnesses

func poll(rules []*rule) polls {
	all := polls{}
	for _, r := range rules {
		for _, gap := range r.gaps {
			key := member{r.every.enum, foldOf(gap)}
			if all[key].having == nil {
				all[key] = witnesses{map[*gocode.Object]bool{}, map[*gocode.Object]bool{}}
			}
			all[key].lacking[r.in.owner] = true
			if r.every.role == dispatches {
				all[key].having[r.every.owner] = true
			}
		}
	}
	return all
}

// reason returns how the other lists show a name to be unlike the rest, or "".
func (all polls) reason(r *rule, gap *table.Entry) string {
	w := all[member{r.every.enum, foldOf(gap)}]
	// Of two switches, each is as likely as the other to be right, unless they are long lists of names.
	isLagging := r.in.textual && r.shared >= minData && r.every.size() > r.in.size()
	if r.every.source == "cases" && r.in.source == "cases" && len(w.having) < 2 && !isLagging {
		return "only one other switch has it"
	}
	// Several lists lack a pseudo-operator. They also lack the newest one, if its author did only half the job.
	e := r.every.enum
	isNewest := e != nil && len(w.having) > 0 && slices.Index(e.constants, constantOf(gap)) >= len(e.constants)-2
	if len(w.lacking) > 1 && !isNewest && (len(w.lacking) > 2 || !r.in.spells()) {
		return "other lists lack it too"
	}
	return ""
}
