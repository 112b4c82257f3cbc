package checks

import "strings"

// silence says how to excuse a finding of a check that compares tables.
func silence(check string) string {
	return "Put `//opvet:ignore " + check + " REASON` on or above the Go line, or `# opvet:ignore " + check +
		" REASON` in or above the manifest entry. For a name or a glob of names, use the rule's `except`."
}

// example makes a small project of a manifest and a Go file, in txtar form.
func example(manifest, code string) string {
	return "-- ops.yaml --\n" + strings.TrimSpace(manifest) + "\n-- ops.go --\npackage ops\n\n" + strings.TrimSpace(code) + "\n"
}

// The parts that the examples share.
const (
	reluEntry = "- op : relu\n  interfaces : InferSymbolicShapeInterface\n"
	tanhEntry = "- op : tanh\n  interfaces : InferSymbolicShapeInterface\n"
	reluFunc  = "func ReluOpInferSymbolicShape(c *Context) error { return c.SameShape() }\n\n"
	tanhFunc  = "func TanhOpInferSymbolicShape(c *Context) error { return c.SameShape() }\n\n"
	reluCall  = "\tRegister(\"relu\", ReluOpInferSymbolicShape)\n"
	tanhCall  = "\tRegister(\"tanh\", TanhOpInferSymbolicShape)\n"
)

func inInit(calls string) string { return "func init() {\n" + calls + "}" }

var (
	goodRelu     = example(reluEntry, reluFunc+inInit(reluCall))
	goodReluTanh = example(reluEntry+tanhEntry, reluFunc+tanhFunc+inInit(reluCall+tanhCall))
)
