package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/explain"
	"github.com/opvet/opvet/shapes/sym"
)

// A notation holds the formats of a language for graphs. Nodes and groups go by number.
type notation struct {
	begin, end           string
	node, failedNode     string
	edge                 string
	beginGroup, endGroup string
	lineBreak            string
	entity               string // a character by its code
	backslash            string // Graphviz reads escapes after it has decoded entities
}

// WriteDot draws each program for Graphviz. Parameters and constants are left out unless all is shown.
func (r *Report) WriteDot(w io.Writer) error {
	return r.draw(w, notation{
		begin:      "digraph {\n  node [shape=box]\n",
		end:        "}\n",
		node:       "  n%d [label=\"%s\"]\n",
		failedNode: "  n%d [label=\"%s\", color=red]\n",
		edge:       "  n%d -> n%d\n",
		beginGroup: "  subgraph cluster_%d {\n  label=\"%s\"\n",
		endGroup:   "  }\n",
		lineBreak:  `\n`,
		entity:     "&#%d;",
		backslash:  `\\`,
	})
}

// WriteMermaid is WriteDot for Mermaid.
func (r *Report) WriteMermaid(w io.Writer) error {
	return r.draw(w, notation{
		begin:      "flowchart TD\n",
		node:       "  n%d[\"%s\"]\n",
		failedNode: "  n%d[\"%s\"]\n  style n%[1]d stroke:red\n",
		edge:       "  n%d --> n%d\n",
		beginGroup: "  subgraph g%d [\"%s\"]\n",
		endGroup:   "  end\n",
		lineBreak:  "<br>",
		entity:     "#%d;",
		backslash:  "#92;",
	})
}

type drawing struct {
	notation
	out    *bufio.Writer
	serial int

	*run
	printer *sym.Printer
	nodes   []int // by value: the node that makes it, or 0
	edges   [][2]int
}

func (r *Report) draw(w io.Writer, n notation) error {
	if len(r.runs) == 0 {
		return nil
	}
	d := &drawing{notation: n, out: bufio.NewWriter(w)}
	fmt.Fprint(d.out, n.begin)
	for _, run := range r.runs {
		if len(r.runs) > 1 {
			d.group(run.fixture.Name, func() { d.program(run) })
		} else {
			d.program(run)
		}
	}
	// An edge that is written inside a group would pull both its ends into it.
	for _, edge := range d.edges {
		fmt.Fprintf(d.out, n.edge, edge[0], edge[1])
	}
	fmt.Fprint(d.out, n.end)
	return d.out.Flush()
}

func (d *drawing) program(r *run) {
	d.run, d.printer, d.nodes = r, &sym.Printer{Width: exprWidth}, make([]int, len(r.Program.Values))
	d.ops(r.Program.Ops)
	var lines []string
	for _, def := range d.printer.Defs {
		lines = append(lines, def.Name+" = "+def.Text)
	}
	if lines != nil {
		d.add(d.node, lines, nil)
	}
}

// ops draws a block, and returns the nodes whose values it yields.
func (d *drawing) ops(ops []shapes.Op) (yielded []int) {
	for i := range ops {
		op := &ops[i]
		var from []int
		for _, operand := range explain.Operands(op) {
			from = append(from, d.nodes[operand])
		}
		if op.Name == shapes.OpYield {
			return from
		}
		if isConstant(op) && !d.options.All && !d.failedAt(op) {
			continue
		}
		for k, block := range op.Blocks {
			d.group(blockName(op, k), func() {
				for j, arg := range block.Args {
					d.nodes[arg] = d.add(d.node, d.describe(nil, block.Args[j:j+1]), d.initial(op, j))
				}
				from = append(from, d.ops(block.Ops)...)
			})
		}
		d.op(op, from)
	}
	return nil
}

func (d *drawing) failedAt(op *shapes.Op) bool { return d.Problem != nil && d.Problem.Op == op }

func isConstant(op *shapes.Op) bool {
	return op.Name == shapes.OpParameter || (op.Name == "full" || op.Name == "full_int_array") && len(explain.Operands(op)) == 0
}

// initial returns the node that gives a loop's variable its first value.
func (d *drawing) initial(loop *shapes.Op, variable int) []int {
	if variable+1 >= len(loop.Operands) {
		return nil
	}
	return []int{d.nodes[loop.Operands[variable+1]]}
}

func blockName(op *shapes.Op, index int) string {
	if op.Name == "if" && index < 2 {
		return [...]string{"then", "else"}[index]
	}
	return op.Name
}

func (d *drawing) op(op *shapes.Op, from []int) {
	title, format := op.Name, d.node
	if name, ok := op.Attr("name").(string); ok {
		title += " " + name
	}
	lines := []string{title}
	if op.Layer != "" {
		lines = append(lines, op.Layer)
	}
	lines = d.describe(lines, op.Results)
	if d.failedAt(op) {
		lines, format = append(lines, d.Problem.Message), d.failedNode
	}
	node := d.add(format, lines, from)
	for _, result := range op.Results {
		d.nodes[result] = node
	}
}

func (d *drawing) describe(lines []string, values []shapes.ValueID) []string {
	for _, id := range values {
		if v := d.Value(id); v.Kind() != shapes.KindAbsent {
			lines = append(lines, d.valueName(id)+": "+valueText(d.printer, v))
		}
	}
	return lines
}

func (d *drawing) add(format string, lines []string, from []int) int {
	d.serial++
	fmt.Fprintf(d.out, format, d.serial, d.label(lines...))
	for _, source := range from {
		if source != 0 {
			d.edges = append(d.edges, [2]int{source, d.serial})
		}
	}
	return d.serial
}

func (d *drawing) group(name string, members func()) {
	d.serial++
	fmt.Fprintf(d.out, d.beginGroup, d.serial, d.label(name))
	members()
	fmt.Fprint(d.out, d.endGroup)
}

// label writes by its code each character that could mean something in either language.
func (d *drawing) label(lines ...string) string {
	var label strings.Builder
	for i, line := range lines {
		if i > 0 {
			label.WriteString(d.lineBreak)
		}
		for _, c := range source.Printable(line) {
			switch {
			case c == '\\':
				label.WriteString(d.backslash)
			case unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune(" _.,:/()[]{}+-=?", c):
				label.WriteRune(c)
			default:
				fmt.Fprintf(&label, d.entity, c)
			}
		}
	}
	if label.Len() == 0 {
		return " " // Mermaid refuses an empty label
	}
	return label.String()
}
