package yamlfile

import (
	"slices"

	"gopkg.in/yaml.v3"
)

const (
	maxDepth     = 100
	maxExpansion = 16 << 20 // bytes that aliases may add to a file
	nodeCost     = 8        // what a node counts for, besides its text
)

// expander replaces aliases and merge keys by what they stand for. Decoding into a yaml.Node
// bypasses the library's own guard against alias bombs, so the limits are kept here.
type expander struct {
	file     *File
	expanded int
}

// expand rewrites n in place. alias is the outermost alias that led to n, if any.
func (e *expander) expand(n *yaml.Node, depth int, alias *yaml.Node) (*yaml.Node, error) {
	if depth > maxDepth {
		return nil, e.file.Errorf(n, "nested deeper than the limit of %d levels, or an alias contains itself", maxDepth)
	}
	if n.Kind == yaml.AliasNode {
		if alias == nil {
			alias = n
		}
		return e.expand(n.Alias, depth+1, alias)
	}
	if alias != nil {
		if e.expanded += nodeCost + len(n.Value); e.expanded > maxExpansion {
			return nil, e.file.Errorf(alias, "aliases expand to more than the limit of %d MiB", maxExpansion>>20)
		}
	}
	for i, child := range n.Content {
		expanded, err := e.expand(child, depth+1, alias)
		if err != nil {
			return nil, err
		}
		n.Content[i] = expanded
	}
	if n.Kind == yaml.MappingNode && slices.ContainsFunc(n.Content, isMergeKey) {
		return n, e.merge(n)
	}
	return n, nil
}

func isMergeKey(n *yaml.Node) bool { return n.Tag == "!!merge" }

// merge gives a mapping the keys that it lacks from its `<<` values, of which the first wins.
func (e *expander) merge(n *yaml.Node) error {
	var own, parents []*yaml.Node
	has := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case !isMergeKey(key):
			own, has[key.Value] = append(own, key, value), true
		case value.Kind == yaml.SequenceNode:
			parents = append(parents, value.Content...)
		default:
			parents = append(parents, value)
		}
	}
	for _, parent := range parents {
		if parent.Kind != yaml.MappingNode {
			return e.file.Errorf(parent, "`<<` takes a mapping or a list of mappings")
		}
		for pair := range slices.Chunk(parent.Content, 2) {
			if !has[pair[0].Value] {
				own, has[pair[0].Value] = append(own, pair...), true
			}
		}
	}
	n.Content = own
	return nil
}
