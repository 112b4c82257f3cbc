package sym

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/opvet/opvet/shapes/internal/each"
)

// A Printer writes expressions and conditions in Python's syntax. It names each part that is
// longer than Width and writes it once, in Defs, so the text grows in step with the program.
type Printer struct {
	Width int
	// Defs holds the named parts, each before its first use.
	Defs []Def

	atoms  map[*atom]string
	exprs  map[Expr]string
	serial int
}

// A Def names a part of an expression.
type Def struct{ Name, Text string }

const stringWidth = 200

func (e Expr) String() string {
	p := Printer{Width: stringWidth}
	return p.withDefs(p.Expr(e))
}

func (c Cond) String() string {
	p := Printer{Width: stringWidth}
	return p.withDefs(p.Cond(c))
}

func (p *Printer) withDefs(text string) string {
	if len(p.Defs) == 0 {
		return text
	}
	return text + " where " + strings.Join(each.Of(p.Defs, func(d Def) string { return d.Name + " = " + d.Text }), ", ")
}

// Expr returns e's text.
func (p *Printer) Expr(e Expr) string {
	if e.sum == nil {
		return strconv.FormatInt(e.k, 10)
	}
	text, ok := p.exprs[e]
	if !ok {
		p.prepare(e)
		text = p.line(e)
		if len(e.sum.terms) > 1 && !e.sum.isRemainder() {
			text = p.shortened(text, e.sum.space)
		}
		p.exprs[e] = text
	}
	return text
}

func (p *Printer) prepare(e Expr) {
	if p.atoms == nil {
		p.atoms, p.exprs = map[*atom]string{}, map[Expr]string{}
	}
	walk(e, func(a *atom) bool { return p.atoms[a] != "" }, func(a *atom) {
		if a.kind == symbolAtom {
			p.atoms[a] = a.name
		} else {
			p.atoms[a] = p.shortened(p.atom(a), a.space)
		}
	})
}

func (p *Printer) shortened(text string, s *Space) string {
	if len(text) <= p.Width || p.Width == 0 && len(text) <= stringWidth {
		return text
	}
	for {
		p.serial++
		if name := "t" + strconv.Itoa(p.serial); !s.names[name] {
			p.Defs = append(p.Defs, Def{name, text})
			return name
		}
	}
}

func (p *Printer) atom(a *atom) string {
	args := each.Of(a.args, p.line)
	switch a.kind {
	case divAtom:
		return grouped(args[0]) + " // " + grouped(args[1])
	case productAtom:
		return strings.Join(each.Of(args, grouped), "*")
	case selectAtom:
		// The syntax has no conditional.
		return "(" + grouped(args[1]) + "*" + grouped(args[0]) + " + " + grouped(args[2]) + "*(1 - " + grouped(args[0]) + "))"
	case minAtom:
		return "min(" + strings.Join(args, ", ") + ")"
	case maxAtom:
		return "max(" + strings.Join(args, ", ") + ")"
	}
	text := args[0]
	for _, arg := range args[1:] {
		text = "broadcast(" + text + ", " + arg + ")"
	}
	return text
}

// grouped puts text in parentheses if it has an operator outside any.
func grouped(text string) string {
	depth := 0
	for _, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case depth == 0 && (r == ' ' || r == '*' || r == '-'):
			return "(" + text + ")"
		}
	}
	return text
}

// A piece is a term as it is printed.
type piece struct {
	coef    int64
	text    string
	product bool
}

// remainderOf returns m if terms hold m*(x - c*(x//c)), where x // c is the atom of t.
func remainderOf(t term, terms []term) (m int64, ok bool) {
	c := t.atom.divisor()
	if c == 0 || t.coef%c != 0 {
		return 0, false
	}
	m = -(t.coef / c)
	return m, !slices.ContainsFunc(t.atom.args[0].terms(), func(part term) bool {
		coef, fits := tryMul(m, part.coef)
		return !fits || !slices.Contains(terms, term{coef, part.atom})
	})
}

// remainderQuotient returns the atom x // y if e is x % y, or its negative, for a y that is no constant.
func (e Expr) remainderQuotient() (quotient *atom) {
	for _, factor := range e.sum.terms[len(e.sum.terms)-1].atom.factors() {
		if q := factor.lone(); q.kind == divAtom && q.divisor() == 0 {
			_ = Catch(func() {
				if r := q.args[0].Sub(q.args[1].Mul(factor)); r == e || r == e.Neg() {
					quotient = q
				}
			})
		}
	}
	return quotient
}

func (n *sum) isRemainder() bool {
	_, ok := remainderOf(n.terms[len(n.terms)-1], n.terms)
	return ok
}

func (p *Printer) pieces(e Expr) (pieces []piece, k int64) {
	if factors, rest, ok := e.factored(); ok {
		return []piece{p.product(factors)}, rest
	}
	terms, k := slices.Clone(e.terms()), e.k
	for len(terms) > 0 {
		t := terms[len(terms)-1]
		terms = terms[:len(terms)-1]
		next := piece{t.coef, p.atoms[t.atom], t.atom.kind == productAtom}
		if m, ok := remainderOf(t, terms); ok {
			x := t.atom.args[0]
			if Catch(func() { k = add(k, mul(-m, x.k)) }) == nil {
				terms = slices.DeleteFunc(terms, func(u term) bool {
					return slices.ContainsFunc(x.terms(), func(part term) bool { return part.atom == u.atom })
				})
				next = piece{coef: m, text: grouped(p.line(x)) + " % " + strconv.FormatInt(t.atom.divisor(), 10)}
			}
		}
		pieces = append(pieces, next)
	}
	slices.Reverse(pieces)
	return pieces, k
}

func (p *Printer) product(factors []Expr) piece {
	last := &factors[len(factors)-1]
	coef := gcd(last.content(), last.k)
	if last.startsNegative() {
		coef = -coef
	}
	*last = last.shrink(coef)
	return piece{coef, strings.Join(each.Of(factors, func(f Expr) string {
		p.prepare(f)
		return grouped(p.line(f))
	}), "*"), true}
}

func (p *Printer) line(e Expr) string {
	// (h + 1) // 2 - 1 reads better as (h - 1) // 2.
	if t, ok := e.single(); ok && t.coef == 1 && e.k != 0 && t.atom.divisor() > 0 && t.atom.args[0].k != 0 && t.atom.height == 1 {
		var folded Expr
		if Catch(func() { folded = t.atom.args[0].plus(mul(e.k, t.atom.divisor())) }) == nil {
			return grouped(p.line(folded)) + " // " + strconv.FormatInt(t.atom.divisor(), 10)
		}
	}
	return joined(p.pieces(e))
}

// joined writes a sum with what is added before what is subtracted.
func joined(pieces []piece, k int64) string {
	if k != 0 || len(pieces) == 0 {
		pieces = append(pieces, piece{coef: k})
	}
	if i := slices.IndexFunc(pieces, func(q piece) bool { return q.coef > 0 }); i > 0 {
		pieces = slices.Concat(pieces[i:i+1], pieces[:i], pieces[i+1:])
	}
	var b strings.Builder
	for i, q := range pieces {
		switch {
		case i > 0 && q.coef < 0:
			b.WriteString(" - ")
		case i > 0:
			b.WriteString(" + ")
		case q.coef < 0:
			b.WriteString("-")
		}
		coef, text := magnitude(q.coef), q.text
		if !q.product && (coef != 1 || i == 0 && q.coef < 0) {
			text = grouped(text)
		}
		switch {
		case text == "":
			text = strconv.FormatUint(coef, 10)
		case coef != 1:
			text = strconv.FormatUint(coef, 10) + "*" + text
		}
		b.WriteString(text)
	}
	return b.String()
}

// Cond returns c's text.
func (p *Printer) Cond(c Cond) string {
	switch {
	case c.IsTrue():
		return "0 == 0"
	case c.IsFalse():
		return "0 == 1"
	case c.op == orOp:
		// The general case reads best before its exceptions.
		args := slices.Clone(c.args)
		slices.SortStableFunc(args, func(a, b Cond) int { return cmp.Or(b.height-a.height, len(b.e.terms())-len(a.e.terms())) })
		return strings.Join(each.Of(args, p.Cond), " or ")
	case c.op == andOp:
		return strings.Join(each.Of(c.args, func(arg Cond) string {
			if arg.op == orOp {
				return "(" + p.Cond(arg) + ")"
			}
			return p.Cond(arg)
		}), " and ")
	}
	p.prepare(c.e)
	relation := [...]string{geOp: " >= ", eqOp: " == ", neOp: " != "}[c.op]
	if q := c.e.remainderQuotient(); q != nil && c.op != geOp {
		return grouped(p.line(q.args[0])) + " % " + grouped(p.line(q.args[1])) + relation + "0"
	}
	pieces, k := p.pieces(c.e)
	var left, right []piece
	for _, q := range pieces {
		if q.coef > 0 {
			left = append(left, q)
		} else {
			q.coef = -q.coef
			right = append(right, q)
		}
	}
	if len(left) == 0 {
		return joined(right, 0) + strings.Replace(relation, ">", "<", 1) + joined(nil, k)
	}
	return joined(left, 0) + relation + joined(right, -k)
}
