package config

import (
	"reflect"
	"strings"
)

type schema = map[string]any

// Schema returns a JSON Schema of the config file, made from the types that read it.
func Schema() map[string]any {
	root := schemaOf(reflect.TypeFor[Config]())
	root["$schema"] = "http://json-schema.org/draft-07/schema#"
	root["title"] = FileName
	return root
}

func schemaOf(t reflect.Type) schema {
	switch reflect.Zero(t).Interface().(type) {
	case Value:
		return schema{"type": "string"}
	case int:
		return schema{"type": "integer", "minimum": 0}
	case bool:
		return schema{"type": "boolean"}
	case Map[Value]:
		return oneOrList(mapSchema(t))
	case interface{ isMap() }:
		return mapSchema(t)
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.Slice:
		return oneOrList(schemaOf(t.Elem()))
	default:
		return structSchema(t)
	}
}

func oneOrList(one schema) schema {
	return schema{"anyOf": []schema{one, {"type": "array", "items": one}}}
}

func mapSchema(t reflect.Type) schema {
	value, _ := t.Elem().FieldByName("Value")
	return schema{"type": "object", "additionalProperties": schemaOf(value.Type)}
}

func structSchema(t reflect.Type) schema {
	properties := schema{}
	var sources []schema
	for _, field := range keyFields(t) {
		key, property := field.Tag.Get("yaml"), schemaOf(field.Type)
		property["description"] = field.Tag.Get("doc")
		if allowed, ok := field.Tag.Lookup("enum"); ok {
			property["enum"] = strings.Fields(allowed)
		}
		if _, ok := field.Tag.Lookup("source"); ok {
			sources = append(sources, schema{"required": []string{key}})
		}
		properties[key] = property
	}
	object := schema{"type": "object", "properties": properties, "additionalProperties": false}
	if sources != nil {
		object["oneOf"] = sources
	}
	return object
}
