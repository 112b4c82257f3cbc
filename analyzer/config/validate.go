package config

import (
	"reflect"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/manifest/source"
)

func (r Registry) validate(name Value) error {
	if len(r.Tables) == 0 || len(r.Rules) == 0 {
		return name.Errorf("the registry `%s` needs `tables`, and `rules` such as `- {every: A, in: B}`", name.Text)
	}
	for _, table := range r.Tables {
		if err := table.Value.validate(table.Key); err != nil {
			return err
		}
	}
	tables := r.Tables.Keys()
	for _, rule := range r.Rules {
		if err := rule.validate(tables); err != nil {
			return err
		}
	}
	return r.validateSignature()
}

func (r Rule) validate(tables []string) error {
	if len(r.Every) == 0 || len(r.In) == 0 {
		return source.Errorf(r.Pos, "a rule needs both `every` and `in`")
	}
	for _, table := range slices.Concat(r.Every, r.In) {
		if !slices.Contains(tables, table.Text) {
			return table.Errorf("the registry has no table `%s`%s", table.Text, names.Hint(table.Text, tables))
		}
	}
	if !slices.ContainsFunc(r.Every, func(v Value) bool { return !slices.Contains(r.In.Texts(), v.Text) }) {
		return r.Every[0].Errorf("the rule can never fail: `%s` is on both of its sides", r.Every[0].Text)
	}
	for _, exception := range r.Except {
		if strings.TrimSpace(exception.Value.Text) == "" {
			return exception.Key.Errorf("the exception %s needs a reason: write `%[1]s: REASON`", exception.Key.Text)
		}
	}
	return nil
}

// validate holds a table to one source, and to the options that the source's tag lists.
func (t Table) validate(name Value) error {
	var sources, used []reflect.StructField
	var options []string
	fields := keyFields(reflect.TypeFor[Table]())
	for _, field := range fields {
		if takes, ok := field.Tag.Lookup("source"); ok {
			sources, options = append(sources, field), append(options, strings.Fields(takes)...)
			if reflect.ValueOf(t).FieldByIndex(field.Index).Len() > 0 {
				used = append(used, field)
			}
		}
	}
	if len(used) == 0 {
		return name.Errorf("the table `%s` needs a source: one of %s", name.Text, strings.Join(keysOf(sources), ", "))
	}
	if len(used) > 1 {
		return name.Errorf("the table `%s` has the sources %s: make a table of each, and list them in the rule",
			name.Text, strings.Join(keysOf(used), " and "))
	}
	for _, field := range fields {
		key, value := field.Tag.Get("yaml"), reflect.ValueOf(t).FieldByIndex(field.Index)
		if slices.Contains(options, key) && !value.IsZero() && !slices.Contains(strings.Fields(used[0].Tag.Get("source")), key) {
			return name.Errorf("in the table `%s`, `%s` does not go with `%s`", name.Text, key, used[0].Tag.Get("yaml"))
		}
	}
	return nil
}

// Source returns the key of the table's source, such as "keys", and its values.
func (t Table) Source() (string, Values) {
	for _, field := range keyFields(reflect.TypeFor[Table]()) {
		if _, ok := field.Tag.Lookup("source"); ok {
			if values, _ := reflect.ValueOf(t).FieldByIndex(field.Index).Interface().(Values); len(values) > 0 {
				return field.Tag.Get("yaml"), values
			}
		}
	}
	return "", nil
}
