package table

import (
	"path"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/names"
)

func (b *builder) readPackages(value config.Value) error {
	dirs := b.packages(value.Text)
	if len(dirs) == 0 {
		return b.noPackageError(value, value.Text)
	}
	for _, dir := range dirs {
		if name, pos := b.Code.Package(dir).Clause(); name != "" && dir != "." {
			folder := path.Base(dir)
			b.add(&Entry{Name: folder, Key: names.Key{String: folder}, Pos: pos}, false)
		}
	}
	return nil
}
