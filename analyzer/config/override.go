package config

import "reflect"

// Override returns a copy of c in which each top-level key that other sets has other's value.
func (c *Config) Override(other *Config) *Config {
	result := *c
	into, from := reflect.ValueOf(&result).Elem(), reflect.ValueOf(other).Elem()
	for _, field := range keyFields(into.Type()) {
		if value := from.FieldByIndex(field.Index); !value.IsZero() {
			into.FieldByIndex(field.Index).Set(value)
		}
	}
	return &result
}
