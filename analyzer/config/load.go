package config

import (
	"os"
	"path/filepath"
	"reflect"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// FileName is the config's name in the checked folder.
const FileName = ".opvet.yaml"

// Find returns the path of the config in dir, or "" if it has none.
func Find(dir string) string {
	for _, name := range []string{FileName, ".opvet.yml"} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// Read reads the config at path. Its positions carry name.
func Read(path, name string) (*Config, error) {
	text, err := source.Read(path, yamlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(name, text)
}

// Parse reads a config from UTF-8 text. Several YAML documents add up to one config.
func Parse(name string, text []byte) (*Config, error) {
	file, err := yamlfile.Parse(name, text)
	if err != nil {
		return nil, err
	}
	return decodeFile(file)
}

// FromSettings reads a config that another program has decoded from the named file, as
// golangci-lint does with a plugin's settings. Its positions have no lines.
func FromSettings(name string, settings any) (*Config, error) {
	var root yaml.Node
	if err := root.Encode(settings); err != nil {
		return nil, source.Errorf(source.Pos{File: name}, "%v", err)
	}
	forgetPositions(&root)
	return decodeFile(&yamlfile.File{Name: name, Docs: []*yaml.Node{&root}})
}

func forgetPositions(n *yaml.Node) {
	n.Line, n.Column = 0, 0
	for _, child := range n.Content {
		forgetPositions(child)
	}
}

func decodeFile(file *yamlfile.File) (*Config, error) {
	c := &Config{Pos: source.Pos{File: file.Name}}
	for _, root := range file.Docs {
		if yamlfile.IsNull(root) {
			continue
		}
		if err := (decoder{file}).decode(root, "the config", reflect.ValueOf(c).Elem()); err != nil {
			return nil, err
		}
	}
	return c, nil
}
