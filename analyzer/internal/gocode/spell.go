package gocode

import (
	"go/ast"
	"strings"
)

// spellers are the standard functions with which registries respell names.
var spellers = map[string]func(args []string) (string, bool){
	"strings.ToLower": func(args []string) (string, bool) { return strings.ToLower(args[0]), true },
	"strings.ToUpper": func(args []string) (string, bool) { return strings.ToUpper(args[0]), true },
	"fmt.Sprintf":     sprintf,
}

// spelled returns the result of a call to a speller whose arguments are all known strings.
func (ev *eval) spelled(r Ref, call *ast.CallExpr) Name {
	callee := r.To(call.Fun).Object()
	if callee == nil || callee.Kind != External || len(call.Args) == 0 || call.Ellipsis.IsValid() {
		return Name{}
	}
	spell := spellers[callee.Owner+"."+callee.Name]
	if spell == nil {
		return Name{}
	}
	ev.joined = true
	var args []string
	for _, arg := range call.Args {
		name := ev.name(r.To(arg))
		if !name.IsString {
			return Name{}
		}
		args = append(args, name.String)
	}
	if text, ok := spell(args); ok && len(text) <= maxName {
		return Name{String: text, IsString: true}
	}
	return Name{}
}

// sprintf knows only the verbs that leave a string as it is.
func sprintf(args []string) (string, bool) {
	parts := strings.Split(strings.ReplaceAll(args[0], "%v", "%s"), "%s")
	if len(parts) != len(args) || strings.Count(args[0], "%") != len(parts)-1 {
		return "", false
	}
	for i := 1; i < len(parts); i++ {
		parts[i] = args[i] + parts[i]
	}
	return strings.Join(parts, ""), true
}
