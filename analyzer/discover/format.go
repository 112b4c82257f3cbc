package discover

import (
	"bytes"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/analyzer/internal/table"
)

const header = `Lists of names that must agree. "opvet check" reports where they differ, and
"opvet list" shows them side by side. Delete any rule that is not meant to hold.
Where one name is meant to differ, give the rule "except: {NAME: the reason}".`

// format writes the config. It builds YAML nodes, so whatever a project's names hold stays text.
func format(short *shorthand, registries []*registry) ([]byte, error) {
	root := &yaml.Node{Kind: yaml.MappingNode}
	if short != nil {
		declared, functions, registered := short.config.Tables[0].Value, short.config.Tables[1].Value, short.config.Tables[2].Value
		put(root, "manifest", texts(declared.Manifest.Texts()...)).HeadComment = "Each operator that lists the interface needs a function and a registration."
		put(root, "interface", texts(declared.Interface.Text))
		put(root, "func", texts(functions.Name.Texts()...))
		put(root, "register", texts(registered.Register.Texts()...))
	}
	if len(registries) > 0 {
		all := &yaml.Node{Kind: yaml.MappingNode}
		for i, g := range registries {
			key := put(all, g.name, g.node())
			if key.HeadComment = g.comment(); i > 0 {
				key.HeadComment = "\n" + key.HeadComment
			}
		}
		put(root, "registries", all)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(&yaml.Node{Kind: yaml.DocumentNode, HeadComment: header, Content: []*yaml.Node{root}})
	// The encoder indents empty lines.
	return bytes.ReplaceAll(text.Bytes(), []byte("\n  \n"), []byte("\n\n")), err
}

// put adds a pair to a mapping, unless the value is nil, and returns the key.
func put(mapping *yaml.Node, key string, value *yaml.Node) *yaml.Node {
	node := texts(key)
	if value != nil {
		mapping.Content = append(mapping.Content, node, value)
	}
	return node
}

// texts returns one string, a list of several, or nil for none.
func texts(all ...string) *yaml.Node {
	if len(all) == 0 || all[0] == "" {
		return nil
	}
	node := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, text := range all {
		scalar := &yaml.Node{}
		if scalar.SetString(text); scalar.Style == yaml.LiteralStyle {
			scalar.Style = yaml.DoubleQuotedStyle
		}
		node.Content = append(node.Content, scalar)
	}
	if len(all) == 1 {
		return node.Content[0]
	}
	return node
}

func (l *list) pattern() string {
	if l.enum != nil && len(l.enum.pattern) > 0 {
		return l.enum.pattern[0].String()
	}
	return l.name
}

// hasIdentifiers reports whether a `name` would bear on a list.
func (l *list) hasIdentifiers() bool {
	return l.source == "text" || slices.ContainsFunc(l.names.All, func(e *table.Entry) bool { return e.Key.Ident != "" })
}

// sharedPattern returns the `name` that the registry can state once, or "".
func (g *registry) sharedPattern() string {
	at := slices.IndexFunc(g.lists, func(l *list) bool { return l.enum != nil })
	if at < 0 || slices.ContainsFunc(g.lists, func(l *list) bool { return l.pattern() == "" && l.hasIdentifiers() }) {
		return ""
	}
	return g.lists[at].pattern()
}

func (g *registry) node() *yaml.Node {
	node, tables := &yaml.Node{Kind: yaml.MappingNode}, &yaml.Node{Kind: yaml.MappingNode}
	shared := g.sharedPattern()
	put(node, "name", texts(shared))
	for _, l := range g.lists {
		put(tables, g.titles[l], l.node(shared, g.excluded[l]))
	}
	put(node, "tables", tables)
	rules := &yaml.Node{Kind: yaml.SequenceNode}
	for _, r := range g.rules {
		rule := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		put(rule, "every", texts(g.titles[r.every]))
		put(rule, "in", texts(g.titlesOf(r.targets())...))
		rules.Content = append(rules.Content, rule)
	}
	put(node, "rules", rules)
	return node
}

func (l *list) node(sharedPattern string, exclude []string) *yaml.Node {
	const maxLine = 80
	node := &yaml.Node{Kind: yaml.MappingNode}
	put(node, l.source, texts(l.values...))
	put(node, "interface", texts(l.iface))
	put(node, "field", texts(l.field))
	if l.arg != nil {
		put(node, "arg", &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(*l.arg)})
	}
	put(node, "on", texts(l.on))
	put(node, "match", texts(l.match))
	if l.pattern() != sharedPattern {
		put(node, "name", texts(l.pattern()))
	}
	put(node, "only", texts(l.only))
	put(node, "implements", texts(l.implements))
	put(node, "like", texts(l.like))
	if l.repeats() {
		put(node, "duplicates", texts("allow"))
	}
	if excluded := texts(exclude...); excluded != nil {
		put(node, "exclude", excluded)
		if excluded.LineComment = "markers, which need no entry"; l.table.Implements() {
			excluded.LineComment = "helpers, which need no entry"
		}
		return node
	}
	length := 0
	for _, text := range append([]string{l.field, l.on, l.match, l.name}, l.values...) {
		length += len(text)
	}
	if length < maxLine {
		node.Style = yaml.FlowStyle
	}
	return node
}
