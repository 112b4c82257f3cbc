package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
	"github.com/opvet/opvet/analyzer/internal/names"
)

func (b *builder) readCases(value config.Value) error {
	symbols, err := b.members(value)
	if err != nil {
		return err
	}
	for _, s := range symbols {
		fn := s.Function()
		if fn == nil || len(s.rest) > 0 {
			return value.Errorf("`%s` is not a function or method, which `cases` takes", value.Text)
		}
		switches := fn.Switches()
		if len(switches) == 0 {
			return value.Errorf("`%s` has no switch on an expression", value.Text)
		}
		chosen, err := b.chooseSwitch(switches, value)
		if err != nil {
			return err
		}
		b.declaredAt(chosen.Pos())
		b.addCode(b.Code.Labels(chosen), nil)
	}
	return nil
}

func (b *builder) chooseSwitch(switches []*gocode.Switch, value config.Value) (*gocode.Switch, error) {
	on := b.Config.On
	if on.Text == "" {
		return slices.MaxFunc(switches, func(x, y *gocode.Switch) int { return cmp.Compare(x.Largest, y.Largest) }), nil
	}
	squeeze := func(s string) string { return strings.TrimSuffix(strings.ReplaceAll(s, " ", ""), ".(type)") }
	var tags []string
	for _, group := range switches {
		if squeeze(group.On) == squeeze(on.Text) {
			return group, nil
		}
		tags = append(tags, group.On)
	}
	return nil, on.Errorf("`%s` has no switch on `%s`%s", value.Text, on.Text, names.Hint(on.Text, tags))
}
