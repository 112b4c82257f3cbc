package table

import (
	"errors"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// ErrNoManifest is the error for default globs that match nothing.
var ErrNoManifest = errors.New("found no ops.yaml or *_ops.yaml")

func (b *builder) readManifests(glob config.Value) error {
	paths, err := b.files(glob, tree.ThisProject)
	if err != nil {
		return err
	}
	for _, path := range paths {
		file, err := b.manifest(path)
		if err != nil {
			return err
		}
		b.declaredAt(source.Pos{File: path, Line: 1, Column: 1})
		for _, op := range file.Ops {
			if wanted := b.Config.Interface.Text; wanted == "" || op.Declares(wanted) {
				b.addVariants(op, &b.Entries)
			} else {
				b.addVariants(op, &b.Undeclared)
			}
		}
		for _, op := range file.Commented {
			b.addVariants(op, &b.Commented)
		}
	}
	return nil
}

func (b *builder) addVariants(op *manifest.Op, to *Set) {
	for _, name := range op.Variants() {
		lines := Span{op.Pos.File, op.FirstLine, op.LastLine}
		to.Add(&Entry{Name: name, Key: names.Key{String: name}, Table: b.Table, Pos: op.Pos, Lines: lines, Op: op})
	}
}

func (p *Project) manifest(path string) (*manifest.File, error) {
	if file, ok := p.Manifests[path]; ok {
		return file, nil
	}
	text, err := p.Tree.Read(path, yamlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	file, err := manifest.Parse(path, text)
	if err == nil {
		p.Manifests[path] = file
	}
	return file, err
}

func (b *builder) noOperatorsError(glob config.Value) error {
	wanted := b.Config.Interface
	switch {
	case b.Pos == (source.Pos{}) && glob.Default:
		return ErrNoManifest
	case len(b.Undeclared.All) == 0:
		return glob.Errorf("the table `%s` is empty: `manifest: %s` holds no operators", b.Name, glob.Text)
	}
	var listed []string
	for _, e := range b.Undeclared.All {
		for _, other := range e.Op.Interfaces {
			listed = append(listed, other.Short())
		}
	}
	if wanted.Default {
		wanted.Pos = b.Pos
	}
	short := manifest.Interface{Name: wanted.Text}.Short()
	return wanted.Errorf("the table `%s` is empty: no operator lists the interface `%s`, which `interface` in the config can change%s",
		b.Name, short, names.Hint(short, listed))
}
