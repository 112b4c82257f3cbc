package manifest

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

func readEntries(doc *yamlfile.File) ([]*Op, error) {
	var ops []*Op
	for _, root := range doc.Docs {
		if root.Kind != yaml.SequenceNode {
			return nil, doc.Errorf(root, "a manifest is a list of entries, each starting with `- op : NAME`")
		}
		for _, node := range root.Content {
			op, err := readEntry(doc, node)
			if err != nil {
				return nil, err
			}
			ops = append(ops, op)
		}
	}
	return ops, nil
}

func readEntry(doc *yamlfile.File, node *yaml.Node) (*Op, error) {
	if node.Kind != yaml.MappingNode {
		return nil, doc.Errorf(node, "an entry is a mapping that starts with `- op : NAME`")
	}
	op := &Op{FirstLine: node.Line, LastLine: lastLine(doc.Lines, node.Line)}
	values, index := map[string]*yaml.Node{}, map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key := Key{strings.TrimSpace(pair[0].Value), doc.Pos(pair[0])}
		if i, repeated := index[key.Name]; repeated {
			op.Keys[i] = key
		} else {
			index[key.Name], op.Keys = len(op.Keys), append(op.Keys, key)
		}
		values[key.Name] = pair[1]
	}
	name := values["op"]
	if name == nil {
		name, op.Backward = values["backward_op"], true
	}
	if name == nil {
		return nil, doc.Errorf(node, "the entry has no `op` or `backward_op` key")
	}
	if name.Kind != yaml.ScalarNode || name.Value == "" || strings.ContainsAny(name.Value, ",()") || strings.ContainsFunc(name.Value, unicode.IsSpace) {
		return nil, doc.Errorf(name, "%q is not an operator name", name.Value)
	}
	op.Name, op.Pos = name.Value, doc.Pos(name)

	// Flags follow the arguments and outputs that they mark.
	for _, field := range []struct {
		key  string
		read func(item) error
	}{
		{"args", op.addArg},
		{"output", op.addOutput},
		{"optional", op.markOptional},
		{"intermediate", op.markIntermediate},
		{"inplace", func(it item) error { return addAlias(&op.Inplace, it) }},
		{"view", func(it item) error { return addAlias(&op.View, it) }},
		{"interfaces", op.addInterface},
	} {
		items, err := readItems(doc, field.key, values[field.key])
		if err != nil {
			return nil, err
		}
		for _, it := range items {
			if err := field.read(it); err != nil {
				return nil, err
			}
		}
	}
	return op, nil
}

// lastLine returns the last line that is indented under the one that starts an entry.
func lastLine(lines []string, first int) int {
	if first > len(lines) {
		return first
	}
	last, margin := first, indent(lines[first-1])
	if !strings.HasPrefix(lines[first-1][margin:], "-") && first > 1 && strings.TrimSpace(lines[first-2]) == "-" {
		margin = indent(lines[first-2])
	}
	for i := first; i < len(lines); i++ {
		switch depth := indent(lines[i]); {
		case depth == len(lines[i]):
		case depth > margin:
			last = i + 1
		case lines[i][depth] != '#':
			return last
		}
	}
	return last
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func (op *Op) addArg(it item) error {
	declaration, value, hasDefault := strings.Cut(it.text, "=")
	declaration, value = strings.TrimSpace(declaration), strings.TrimSpace(value)
	at := strings.LastIndexAny(declaration, " \t\n])") + 1
	arg := Arg{Name: declaration[at:], Type: withoutBlanks(declaration[:at]), Default: value}
	if arg.Type == "" || !isIdentifier(arg.Name) || hasDefault && value == "" {
		return source.Errorf(it.pos, "%s: argument %q is not `TYPE NAME` or `TYPE NAME = DEFAULT`", op.Name, it.text)
	}
	arg.Pos = it.at(at)
	op.Args = append(op.Args, arg)
	return nil
}

func (op *Op) addOutput(it item) error {
	rest, size, _ := strings.Cut(it.text, "{")
	kind, name, named := strings.Cut(rest, "(")
	out := Output{Name: "out", Type: withoutBlanks(kind), Size: strings.TrimSpace(strings.TrimSuffix(size, "}")), Pos: it.pos}
	if named {
		out.Name, out.Pos = strings.TrimSuffix(withoutBlanks(name), ")"), it.at(len(kind)+1+indent(name))
		out.Name, _, _ = strings.Cut(out.Name, "@") // a suffix such as @SparseCooTensor picks a tensor kind
	}
	if !isIdentifier(strings.TrimSpace(strings.Split(kind, "[")[0])) || !isIdentifier(out.Name) {
		return source.Errorf(it.pos, "%s: output %q is not `TYPE(NAME)` or `TYPE[](NAME){SIZE}`", op.Name, it.text)
	}
	op.Outputs = append(op.Outputs, out)
	return nil
}

// markOptional lets a name that fits nothing pass, since Paddle's own manifests have some.
func (op *Op) markOptional(it item) error {
	for i := range op.Args {
		op.Args[i].Optional = op.Args[i].Optional || op.Args[i].Name == it.text
	}
	for i := range op.Outputs {
		op.Outputs[i].Optional = op.Outputs[i].Optional || op.Outputs[i].Name == it.text
	}
	return nil
}

func (op *Op) markIntermediate(it item) error {
	for i := range op.Outputs {
		op.Outputs[i].Intermediate = op.Outputs[i].Intermediate || op.Outputs[i].Name == it.text
	}
	return nil
}

// addAlias reads `(x -> out)`, or several pairs that share their parentheses.
func addAlias(aliases *[]Alias, it item) error {
	for pair := range strings.SplitSeq(strings.Trim(it.text, "()"), ",") {
		arg, output, _ := strings.Cut(withoutBlanks(pair), "->")
		if arg == "" || output == "" {
			return source.Errorf(it.pos, "%q is not `(ARGUMENT -> OUTPUT)`", it.text)
		}
		*aliases = append(*aliases, Alias{arg, output})
	}
	return nil
}

func (op *Op) addInterface(it item) error {
	if strings.ContainsAny(it.text, " \t\n") {
		return source.Errorf(it.pos, "%s: %q is not an interface name: separate names with commas", op.Name, it.text)
	}
	op.Interfaces = append(op.Interfaces, Interface{it.text, it.pos})
	return nil
}

func withoutBlanks(s string) string { return strings.Join(strings.Fields(s), "") }
