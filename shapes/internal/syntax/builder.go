package syntax

import (
	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes"
)

// A Builder assembles a program and knows which of its values are in scope.
type Builder struct {
	Program *shapes.Program
	visible []bool
	ops     int
	ids     Slab[shapes.ValueID]
}

// NewBuilder returns a builder with room for about size operations.
func NewBuilder(file string, size int) *Builder {
	size = min(size, maxCount*2/3)
	return &Builder{
		Program: &shapes.Program{
			File:   file,
			Ops:    make([]shapes.Op, 0, size),
			Values: make([]shapes.Declaration, 1, size+size/2+1),
		},
		visible: append(make([]bool, 0, size+size/2+1), true),
	}
}

// Declare adds a value, which is out of scope until its operation is added.
func (b *Builder) Declare(name string, t *shapes.Type) shapes.ValueID {
	CheckCount(source.Pos{File: b.Program.File}, len(b.visible), "values")
	b.Program.Values = append(b.Program.Values, shapes.Declaration{Name: name, Type: t})
	b.visible = append(b.visible, false)
	return shapes.ValueID(len(b.visible) - 1)
}

// InScope reports whether the next operation may use v.
func (b *Builder) InScope(v shapes.ValueID) bool { return b.visible[v] }

// IDs returns a lasting copy of ids.
func (b *Builder) IDs(ids ...shapes.ValueID) []shapes.ValueID { return b.ids.Clone(ids) }

// Add appends op to the innermost open block.
func (b *Builder) Add(op *shapes.Op) {
	b.ops++
	CheckCount(source.Pos{File: b.Program.File}, b.ops, "operations")
	b.Program.Ops = append(b.Program.Ops, *op)
	b.show(op.Results)
}

// Block returns the operations that body adds. They alone see args and their own results.
func (b *Builder) Block(args []shapes.ValueID, body func()) shapes.Block {
	outer := b.Program.Ops
	b.Program.Ops = nil
	b.show(args)
	body()
	block := shapes.Block{Args: args, Ops: b.Program.Ops}
	b.Program.Ops = outer
	b.hide(args)
	for i := range block.Ops {
		b.hide(block.Ops[i].Results)
	}
	return block
}

func (b *Builder) show(values []shapes.ValueID) {
	for _, v := range values {
		b.visible[v] = true
	}
}

func (b *Builder) hide(values []shapes.ValueID) {
	for _, v := range values {
		b.visible[v] = v == shapes.Absent
	}
}

// A Slab hands out many short slices from a few allocations.
type Slab[T any] struct {
	free  []T
	chunk int
}

// Clone returns a copy of items, or nil if there are none.
func (s *Slab[T]) Clone(items []T) []T {
	n := len(items)
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.chunk = min(2*s.chunk+8, 1024)
		s.free = make([]T, max(n, s.chunk))
	}
	clone := s.free[:n:n]
	s.free = s.free[n:]
	copy(clone, items)
	return clone
}

// List turns the items of an attribute into a slice of their one type. Integers
// among floats become floats. It returns nil for any other mixture.
func List(items []any) any {
	if ints, ok := sliceOf[int](items); ok {
		return ints
	}
	if bools, ok := sliceOf[bool](items); ok {
		return bools
	}
	if texts, ok := sliceOf[string](items); ok {
		return texts
	}
	floats := make([]float64, len(items))
	for i, item := range items {
		var ok bool
		if floats[i], ok = Float(item); !ok {
			return nil
		}
	}
	return floats
}

// Float converts an int or a float64.
func Float(number any) (float64, bool) {
	if n, ok := number.(int); ok {
		return float64(n), true
	}
	f, ok := number.(float64)
	return f, ok
}

func sliceOf[T any](items []any) ([]T, bool) {
	var slice []T
	for i, item := range items {
		value, ok := item.(T)
		if !ok {
			return nil, false
		}
		if i == 0 {
			slice = make([]T, len(items))
		}
		slice[i] = value
	}
	return slice, true
}
