package table

import (
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/gocode"
)

func (b *builder) readEnum(value config.Value) error {
	symbols, err := b.symbols(value)
	if err != nil {
		return err
	}
	for _, s := range symbols {
		if s.Kind != gocode.Type && s.Kind != gocode.Const || len(s.rest) > 0 {
			return value.Errorf("`%s` is not a type, which `enum` takes, or a constant that stands for its block", value.Text)
		}
		b.declaredAt(s.Pos())
		list := s.Constants
		if s.Kind == gocode.Const {
			list = s.Block
		}
		constants := list()
		members := map[*gocode.Object]bool{}
		for _, constant := range constants {
			_, _, members[constant] = b.Patterns.Cut(constant.Name)
		}
		for _, constant := range slices.Concat(constants, gocode.CommentedConstants(constants)) {
			// A second name for a member is no operator of its own: no switch could list both.
			if members[constant.AliasOf()] {
				continue
			}
			if e := b.identifier(constant.Name, constant.Pos()); e != nil {
				e.Object, e.Key.Enum = constant, true
				if !constant.File.IsComment() {
					e.Key.String = constant.Value().String
				}
				b.add(e, constant.File.IsComment())
			}
		}
	}
	return nil
}
