package discover

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// readLeads reads every collection, switch and series of calls that may list operators.
func (s *survey) readLeads() {
	known := s.vocabulary()
	taken := make([]*notes, len(s.files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range s.files {
		group.Go(func() error {
			taken[i] = takeNotes(f, known)
			return nil
		})
	}
	_ = group.Wait()
	s.notes = map[*gocode.File]*notes{}
	for i, f := range s.files {
		s.notes[f] = taken[i]
		for _, name := range taken[i].limits {
			s.limits[name] = true
		}
	}

	registrars, others := s.callLeads()
	s.readAll(slices.Concat(s.collectionLeads(), registrars, s.switchLeads()))
	s.readAll(s.guardedCalls(others))
	for _, f := range s.files {
		for _, o := range f.Objects() {
			if e := s.enums[o]; e != nil && len(e.constants) >= minStrings && !s.notes[f].generated {
				s.use(e)
			}
		}
	}
}

func (s *survey) readAll(leads []*list) {
	seen := map[string]bool{}
	for _, l := range leads {
		id := fmt.Sprint(l.source, l.values, l.field, l.on, *cmp.Or(l.arg, new(-1)))
		if seen[id] {
			continue
		}
		if seen[id] = true; !s.read(l) || l.isOfLanguage() {
			continue
		}
		if l.source != "cases" {
			l.role = l.roleOf()
		}
		// A map and the function that fills it are one list.
		entries := l.table.Entries.All
		if id = fmt.Sprint(entries[0].Pos, entries[0].Key, entries[len(entries)-1].Pos, len(entries)); !seen[id] {
			seen[id], s.lists = true, append(s.lists, l)
		}
	}
}
