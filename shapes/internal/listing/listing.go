// Package listing prints programs for the readers' tests.
package listing

import (
	"fmt"
	"strings"

	"github.com/opvet/opvet/shapes"
)

// Of returns one line for each operation, with values by number and everything that a reader sets but positions and names.
func Of(p *shapes.Program) string {
	var out strings.Builder
	list(&out, p, p.Ops, "")
	return out.String()
}

func list(out *strings.Builder, p *shapes.Program, ops []shapes.Op, indent string) {
	for _, op := range ops {
		fmt.Fprintf(out, "%s%v = %s%v", indent, op.Results, op.Name, op.Operands)
		for _, attr := range op.Attrs {
			fmt.Fprintf(out, " %s=%T(%[2]v)", attr.Name, attr.Value)
		}
		for _, result := range op.Results {
			if t := p.Values[result].Type; t != nil && op.Name != "while" { // printed PIR omits a loop's types
				out.WriteString(" : " + typeOf(t))
			}
		}
		if op.Layer != "" {
			out.WriteString(" in " + op.Layer)
		}
		out.WriteString("\n")
		for _, block := range op.Blocks {
			fmt.Fprintf(out, "%sblock%v\n", indent, block.Args)
			list(out, p, block.Ops, indent+"  ")
		}
	}
}

func typeOf(t *shapes.Type) string {
	switch t.Kind {
	case shapes.KindAbsent:
		return "none"
	case shapes.KindArray:
		return "array of " + t.DType.String()
	case shapes.KindList:
		var items []string
		for _, item := range t.Items {
			items = append(items, typeOf(item))
		}
		return fmt.Sprint(items)
	}
	text := fmt.Sprintf("%v%v", t.DType, t.Sizes)
	if t.Unranked {
		text += "*"
	}
	if t.Symbols != nil {
		text += fmt.Sprintf("%q", t.Symbols)
	}
	if t.Contents != nil {
		text += fmt.Sprint(t.Contents)
	}
	return text
}
