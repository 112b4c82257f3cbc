package explain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/sym"
)

// A search looks for sizes that meet a result's requirements, near some targets.
//
// It settles one symbol after another, each as near its target as the requirements on it and
// on those before it allow. Where they tie it to earlier symbols, it also tries to move those.
// Its work is limited in proportion to the program, so it can miss a solution.
type search struct {
	result    *shapes.Result
	conds     []condition
	variables []*variable
	targets   map[string]int64
	sizes     map[string]int64
	settled   int // how many variables are
	budget    int
}

type variable struct {
	name        string
	symbol      sym.Expr
	order       int
	least, most int64
	conds       []condition
}

type condition struct {
	sym.Cond
	variables []*variable // in order
}

// newSearch aims at 1 for each symbol that has no target.
func newSearch(result *shapes.Result, targets map[string]int64) *search {
	s := &search{result: result, targets: map[string]int64{}}
	var aimed, others []*variable
	for _, input := range result.Inputs {
		if !input.Tensor.Ranked() {
			continue
		}
		for _, size := range input.Tensor.Shape() {
			name, isSymbol := size.Name()
			if _, seen := s.targets[name]; !isSymbol || seen {
				continue
			}
			v := &variable{name: name, symbol: size}
			v.least, v.most = size.Simplified().Bounds()
			target, ok := targets[name]
			if ok {
				aimed = append(aimed, v)
			} else {
				others, target = append(others, v), 1
			}
			s.targets[name] = target
			v.least = max(v.least, min(target, v.most, 1)) // an empty tensor is a last resort
		}
	}
	s.variables, s.sizes = slices.Concat(aimed, others), maps.Clone(s.targets)
	for _, requirement := range result.Requirements {
		s.conds = append(s.conds, condition{Cond: requirement.Cond})
	}
	s.budget = s.allowance()
	s.link()
	return s
}

// allowance is how many parts of expressions one search may evaluate.
func (s *search) allowance() int {
	return 1<<14 + 2*len(s.result.Program.Values) + 32*len(s.conds)
}

// link ties conditions and variables to each other.
func (s *search) link() {
	byName := make(map[string]*variable, len(s.variables))
	for i, v := range s.variables {
		v.order, byName[v.name] = i, v
	}
	for i := 0; i < len(s.conds) && s.budget > 0; i++ {
		c := &s.conds[i]
		s.allHold(s.conds[i : i+1]) // to charge for the walk below
		for _, symbol := range c.Symbols() {
			if name, _ := symbol.Name(); byName[name] != nil {
				c.variables = append(c.variables, byName[name])
			}
		}
		slices.SortFunc(c.variables, func(a, b *variable) int { return cmp.Compare(a.order, b.order) })
		for _, v := range c.variables {
			v.conds = append(v.conds, *c)
		}
	}
}

// allHold reports whether no condition is false at the present sizes. It passes over those
// that wait for a variable to be settled, and those that depend on data.
func (s *search) allHold(conds []condition) bool {
	valuation := sym.NewValuation(s.sizes)
	defer func() { s.budget -= 1 + valuation.Steps() }()
	for _, c := range conds {
		s.budget--
		if n := len(c.variables); n > 0 && s.settled > 0 && c.variables[n-1].order >= s.settled {
			continue
		}
		if holds, decided := valuation.Holds(c.Cond); decided && !holds {
			return false
		}
	}
	return true
}

func (s *search) solve() bool {
	defer func() { s.settled = 0 }()
	if s.allHold(s.conds) {
		return true
	}
	for _, v := range s.variables {
		if s.settled++; !s.settle(v) {
			return false
		}
	}
	return s.allHold(s.conds)
}

func (s *search) settle(v *variable) bool {
	start := min(max(s.targets[v.name], v.least), v.most)
	if s.try(v, start, nil, 0) {
		return true
	}
	// An equality may say what v must be, and a broadcast is met by the other size.
	if n, ok := sym.NewValuation(s.sizes).Of(v.symbol.Tidy()); ok && s.try(v, n, nil, 0) {
		return true
	}
	partners := s.partners(v)
	for _, partner := range partners {
		if s.try(v, s.sizes[partner.name], nil, 0) {
			return true
		}
	}
	for distance := int64(1); s.budget > 0; distance++ {
		if distance == nearby && s.leap(v, start, partners) || s.move(v, start, partners, -distance) || s.move(v, start, partners, distance) {
			return true
		}
		s.budget--
	}
	return false
}

const (
	nearby  = 17
	faraway = 1 << 13
)

// leap takes ever longer steps, and then walks back. That finds the band of image sizes
// that flatten to a given length, where steps of 1 for each of two variables cost too much.
func (s *search) leap(v *variable, start int64, partners []*variable) bool {
	for distance := int64(nearby); partners != nil && distance < faraway && s.budget > 0; distance += distance / 12 {
		if s.move(v, start, partners, -distance) || s.move(v, start, partners, distance) {
			for _, moved := range append(partners, v) {
				s.approach(moved)
			}
			return true
		}
	}
	return false
}

func (s *search) approach(v *variable) {
	for s.budget > 0 {
		step := int64(cmp.Compare(s.targets[v.name], s.sizes[v.name]))
		if step == 0 || !s.try(v, s.sizes[v.name]+step, nil, 0) {
			return
		}
	}
}

// move tries an offset on v alone, on each partner alone, and on both.
func (s *search) move(v *variable, start int64, partners []*variable, offset int64) bool {
	return s.try(v, start+offset, nil, 0) || slices.ContainsFunc(partners, func(partner *variable) bool {
		moved := s.sizes[partner.name] + offset
		return s.try(v, start, partner, moved) || s.try(v, start+offset, partner, moved) || s.try(v, moved, partner, moved)
	})
}

const maxPartners = 2

// partners returns the latest of the earlier variables that share a failing condition with v.
func (s *search) partners(v *variable) []*variable {
	var partners []*variable
	for i, c := range v.conds {
		if s.allHold(v.conds[i : i+1]) {
			continue
		}
		for _, other := range slices.Backward(c.variables) {
			if other != v && len(partners) < maxPartners && !slices.Contains(partners, other) {
				partners = append(partners, other)
			}
		}
	}
	return partners
}

// try gives v, and partner if there is one, new sizes, and keeps them if their conditions hold.
func (s *search) try(v *variable, size int64, partner *variable, partnerSize int64) bool {
	if size < v.least || size > v.most {
		return false
	}
	before := s.sizes[v.name]
	s.sizes[v.name] = size
	if partner == nil && s.allHold(v.conds) || partner != nil && s.tryPartner(v, partner, partnerSize) {
		return true
	}
	s.sizes[v.name] = before
	return false
}

func (s *search) tryPartner(v, partner *variable, size int64) bool {
	before := s.sizes[partner.name]
	if s.try(partner, size, nil, 0) && s.allHold(v.conds) {
		return true
	}
	s.sizes[partner.name] = before
	return false
}
