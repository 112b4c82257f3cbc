package config

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// decoder fills the config's types from YAML. Unlike yaml.v3's own, it keeps positions and order,
// and its errors speak of the user's keys instead of Go types.
type decoder struct{ file *yamlfile.File }

// decode stores n in into. what names the key that n is the value of.
func (d decoder) decode(n *yaml.Node, what string, into reflect.Value) error {
	switch target := into.Addr().Interface().(type) {
	case *Value:
		return d.scalar(n, what, target)
	case *int:
		number, err := strconv.Atoi(n.Value)
		if *target = number; err != nil || number < 0 {
			return d.file.Errorf(n, "%s takes a whole number from 0 up", what)
		}
		return nil
	case *bool:
		if n.Decode(target) != nil {
			return d.file.Errorf(n, "%s takes true or false", what)
		}
		return nil
	case interface{ isMap() }:
		return d.userMap(n, what, into)
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return d.decode(n, what, into.Elem())
	case reflect.Slice:
		return d.list(n, what, into)
	default:
		return d.fields(n, what, into)
	}
}

func (d decoder) scalar(n *yaml.Node, what string, into *Value) error {
	switch {
	case n.Kind == yaml.MappingNode && n.Style&yaml.FlowStyle != 0:
		return d.file.Errorf(n, "%s takes a string: put a value that starts with { in quotes", what)
	case n.Kind != yaml.ScalarNode:
		return d.file.Errorf(n, "%s takes a string", what)
	case strings.HasPrefix(n.Tag, "!") && !strings.HasPrefix(n.Tag, "!!"):
		return d.file.Errorf(n, "%s takes a string: put a value that starts with ! in quotes", what)
	}
	*into = Value{Text: n.Value, Pos: d.file.Pos(n)}
	return nil
}

func (d decoder) list(n *yaml.Node, what string, into reflect.Value) error {
	items := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode {
		items = n.Content
	}
	if into.IsNil() {
		into.Set(reflect.MakeSlice(into.Type(), 0, len(items)))
	}
	for _, item := range items {
		if yamlfile.IsNull(item) {
			continue
		}
		element := reflect.New(into.Type().Elem()).Elem()
		if err := d.decode(item, what, element); err != nil {
			return err
		}
		into.Set(reflect.Append(into, element))
	}
	return nil
}

func (d decoder) userMap(n *yaml.Node, what string, into reflect.Value) error {
	if n.Kind == yaml.SequenceNode && what == "`except`" {
		for _, item := range n.Content {
			if err := d.userMap(item, what, into); err != nil {
				return err
			}
		}
		return nil
	}
	if n.Kind == yaml.ScalarNode && !yamlfile.IsNull(n) && what == "`except`" {
		return d.file.Errorf(n, "the exception %s needs a reason: write `%s: REASON`", n.Value, n.Value)
	}
	return d.pairs(n, what, func(key, value *yaml.Node) error {
		item := reflect.New(into.Type().Elem()).Elem()
		if err := d.decode(key, "a key of "+what, item.FieldByName("Key")); err != nil {
			return err
		}
		if err := d.decode(value, "`"+key.Value+"`", item.FieldByName("Value")); err != nil {
			return err
		}
		into.Set(reflect.Append(into, item))
		return nil
	})
}

func (d decoder) fields(n *yaml.Node, what string, into reflect.Value) error {
	if pos := into.FieldByName("Pos"); pos.IsValid() {
		pos.Set(reflect.ValueOf(d.file.Pos(n)))
	}
	fields := keyFields(into.Type())
	return d.pairs(n, what, func(key, value *yaml.Node) error {
		at := slices.IndexFunc(fields, func(f reflect.StructField) bool { return f.Tag.Get("yaml") == key.Value })
		if at < 0 {
			return d.file.Errorf(key, "unknown key `%s` in %s%s", key.Value, what, names.Hint(key.Value, keysOf(fields)))
		}
		if err := d.decode(value, "`"+key.Value+"`", into.FieldByIndex(fields[at].Index)); err != nil {
			return err
		}
		if allowed := strings.Fields(fields[at].Tag.Get("enum")); len(allowed) > 0 && !slices.Contains(allowed, value.Value) {
			return d.file.Errorf(value, "`%s` takes %s, not %q", key.Value, strings.Join(allowed, " or "), value.Value)
		}
		return nil
	})
}

func (d decoder) pairs(n *yaml.Node, what string, visit func(key, value *yaml.Node) error) error {
	if n.Kind != yaml.MappingNode && !yamlfile.IsNull(n) {
		return d.file.Errorf(n, "%s takes `key: value` pairs", what)
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		if seen[pair[0].Value] {
			return d.file.Errorf(pair[0], "`%s` is given twice in %s", pair[0].Value, what)
		}
		seen[pair[0].Value] = true
		if err := visit(pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

// keyFields returns the fields of a struct that are keys of the config.
func keyFields(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return f.Tag.Get("yaml") == "-" })
}

func keysOf(fields []reflect.StructField) []string {
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Tag.Get("yaml")
	}
	return keys
}
