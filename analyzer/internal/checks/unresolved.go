package checks

import "go/ast"

var unresolved = &Check{
	Doc: Doc{
		Name:    "unresolved",
		Summary: "an entry's name cannot be worked out without running the code",
		Detail: "Names resolve through constants, conversions, concatenation, loops over literal lists and wrappers. " +
			"Any other entry, or a Go file that does not parse, may stand for operators that seem absent, " +
			"so their findings are held back and listed under this one.",
		Bad:  example(reluEntry, reluFunc+inInit("\tRegister(configuredName(), ReluOpInferSymbolicShape)\n")),
		Good: goodRelu,
		Silence: "Put `//opvet:ignore unresolved REASON` on or above the entry. The findings that it held back are then reported: " +
			"name the operators that it does stand for in the rule's `except`.",
	},
	run: findUnresolved,
}

func findUnresolved(p *pass) []*Finding {
	var findings []*Finding
	for _, t := range p.Tables {
		for _, e := range t.Unresolved {
			f := at(e, "", "cannot work out which operator `%s` names", e.Name)
			f.Subject, f.Advice = e.Pos.File+": "+e.Name, "write the name as a literal or a constant, or range over a literal list"
			switch e.Go.Key.Expr.(type) {
			case *ast.CompositeLit:
				f.Advice = "say which field holds the name, with the table's `field`"
			case *ast.CallExpr:
				if t.Source == "keys" && !e.Go.HasValue() {
					f.Advice = "say which argument holds the name, with the table's `arg`"
				}
			}
			findings = append(findings, f)
		}
	}
	return findings
}
