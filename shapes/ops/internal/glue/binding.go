package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/shapes"
)

// accessors gives the method of shapes.Ctx that returns an argument as each Go type.
var accessors = map[string]string{
	"shapes.Tensor": "Tensor", "*shapes.Tensor": "Optional", "[]shapes.Tensor": "List",
	"shapes.Array": "Array", "[]shapes.Array": "Arrays", "shapes.Value": "Value",
	"shapes.Number": "Number", "sym.Expr": "Size", "int": "Int", "float64": "Float",
	"[]shapes.Number": "Numbers", "[]sym.Expr": "Sizes", "[]int": "Ints", "[]float64": "Floats",
	"bool": "Bool", "string": "Text", "shapes.DType": "DType",
}

// wrappers gives the format that makes a shapes.Value of a result of each Go type.
var wrappers = map[string]string{
	"shapes.Tensor": "shapes.TensorValue(%s)", "[]shapes.Tensor": "shapes.ListValue(%s)",
	"shapes.Array": "shapes.ArrayValue(%s)", "shapes.Value": "%s",
}

func text(e ast.Expr) string { return types.ExprString(e) }

type field struct{ name, goType string }

func fields(list *ast.FieldList) (all []field) {
	if list == nil {
		return nil
	}
	for _, f := range list.List {
		if f.Names == nil {
			all = append(all, field{"", text(f.Type)})
		}
		for _, name := range f.Names {
			all = append(all, field{name.Name, text(f.Type)})
		}
	}
	return all
}

// binding returns the statements that make an operator of a rule.
func binding(name string, op *manifest.Op, rule *ast.FuncType) (string, error) {
	switch {
	case op == nil:
		return "", errors.New("ops.yaml has no such operator")
	case rule == nil:
		return "", errors.New("its rule must be the name of a function in this package")
	}
	var paramTypes, args, resultTypes, results, values []string
	for _, param := range fields(rule.Params) {
		arg, err := argument(op, param)
		if err != nil {
			return "", err
		}
		paramTypes, args = append(paramTypes, param.goType), append(args, arg)
	}
	for i, result := range fields(rule.Results) {
		if wrappers[result.goType] == "" {
			return "", fmt.Errorf("a rule cannot return %s", result.goType)
		}
		resultTypes, results = append(resultTypes, result.goType), append(results, fmt.Sprint("r", i))
		values = append(values, fmt.Sprintf(wrappers[result.goType], results[i]))
	}
	call := "f(" + list(args) + ")"
	switch {
	case slices.ContainsFunc(resultTypes, func(t string) bool { return t != "shapes.Tensor" }):
		call = fmt.Sprintf("\n%s := %s\nc.ReturnValues(%s)\n", list(results), call, list(values))
	case results != nil:
		call = "c.Return(" + call + ")"
	}
	return fmt.Sprintf("f := rule.(func(%s) (%s))\nreturn &shapes.Operator{\n%sRule: func(c *shapes.Ctx) {%s},\n}",
		list(paramTypes), list(resultTypes), description(name, op), call), nil
}

func list(items []string) string { return strings.Join(items, ", ") }

// description returns the fields of an operator other than its rule.
func description(name string, op *manifest.Op) string {
	var operands, attrs, writes []string
	for _, arg := range op.Args {
		if quoted := fmt.Sprintf("%q", arg.Name); arg.MayBeOperand() {
			operands = append(operands, quoted)
		} else {
			attrs = append(attrs, quoted)
		}
	}
	for i, result := range op.Outputs {
		aliases := slices.Concat(op.Inplace, op.View)
		if at := slices.IndexFunc(aliases, func(a manifest.Alias) bool { return a.Output == result.Name }); at >= 0 && strings.HasSuffix(name, "_") {
			writes = append(writes, fmt.Sprintf("{Result: %d, Operand: %q}", i, aliases[at].Arg))
		}
	}
	return literal("Operands: []string", operands) + literal("Attrs: []string", attrs) + literal("Writes: []shapes.Write", writes)
}

func literal(head string, items []string) string {
	if items == nil {
		return ""
	}
	return head + "{" + list(items) + "},\n"
}

// argument returns the expression that fetches a parameter.
func argument(op *manifest.Op, param field) (string, error) {
	if param.goType == "*shapes.Ctx" {
		return "c", nil
	}
	plain := strings.NewReplacer("_", "").Replace
	i := slices.IndexFunc(op.Args, func(arg manifest.Arg) bool { return strings.EqualFold(plain(arg.Name), plain(param.name)) })
	switch {
	case i < 0:
		return "", fmt.Errorf("ops.yaml gives it no argument %s", param.name)
	case accessors[param.goType] == "":
		return "", fmt.Errorf("a rule cannot take %s as %s", param.name, param.goType)
	}
	arg := op.Args[i]
	return fmt.Sprintf("c.%s(%q%s)", accessors[param.goType], arg.Name, defaultOf(arg, param.goType)), nil
}

func defaultOf(arg manifest.Arg, goType string) string {
	switch {
	case arg.Default == "" || strings.HasPrefix(arg.Type, "Tensor"):
		return ""
	case strings.HasPrefix(goType, "[]"):
		return ", []float64{" + strings.Trim(arg.Default, "{}") + "}"
	case goType != "bool" && (arg.Default == "false" || arg.Default == "true"): // a Scalar
		return map[string]string{"false": ", 0", "true": ", 1"}[arg.Default]
	case arg.Type == "DataType":
		dtype, _ := shapes.ParseDType(strings.ToLower(strings.TrimPrefix(arg.Default, "DataType::")))
		return fmt.Sprintf(", shapes.DType(%d)", dtype)
	}
	return ", " + arg.Default
}
