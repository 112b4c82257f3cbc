package shapes

import (
	"slices"

	"github.com/opvet/opvet/shapes/sym"
)

// MaxContents is the most elements that a tensor may have for its contents to be followed.
const MaxContents = 256

// A Tensor is what is known of a tensor: its shape, its element type and perhaps its contents.
// Nothing is known of the zero Tensor, not even its rank.
//
// Tensors are immutable. The methods that need a rank end the rule that calls them
// if there is none, and its results are then unknown; elsewhere, ask Ranked first.
type Tensor struct {
	shape    []sym.Expr
	elements []Number
	spread   *spread
	either   *either
	dtype    DType
	ranked   bool
}

// A spread is what is known of elements that are too many, or of too uncertain a number, to be listed.
type spread struct {
	least, greatest Number
	first, step     Number // of a vector whose elements are evenly spaced
}

// NewTensor returns a tensor of unknown contents. It keeps the slice of sizes.
func NewTensor(dtype DType, shape ...sym.Expr) Tensor {
	return Tensor{shape: slices.Clip(shape), dtype: dtype, ranked: true}
}

// Unranked returns a tensor of which only the element type is known.
func Unranked(dtype DType) Tensor { return Tensor{dtype: dtype} }

// DType returns the element type.
func (t Tensor) DType() DType { return t.dtype }

// Ranked reports whether the rank is known.
func (t Tensor) Ranked() bool { return t.ranked }

// Shape returns the sizes, which must not be changed. Appending to them copies them.
func (t Tensor) Shape() []sym.Expr {
	if !t.ranked {
		panic(stop{unknown: "an operand's rank is unknown", unranked: true})
	}
	return t.shape
}

// Rank returns the number of axes.
func (t Tensor) Rank() int { return len(t.Shape()) }

// Dim returns the size of an axis. Negative axes count from the end.
func (t Tensor) Dim(axis int) sym.Expr { return t.shape[checkedAxis(axis, t.Rank())] }

// Size returns the number of elements.
func (t Tensor) Size() sym.Expr { return sym.Product(t.Shape()...) }

// Like returns a tensor of t's shape and element type, and of unknown contents.
func (t Tensor) Like() Tensor { return t.WithDType(t.dtype) }

// WithDType returns a tensor of t's shape, and of unknown contents.
func (t Tensor) WithDType(dtype DType) Tensor {
	return Tensor{shape: t.shape, dtype: dtype, ranked: t.ranked}
}

// WithShape returns a tensor of t's element type, and of unknown contents.
func (t Tensor) WithShape(shape ...sym.Expr) Tensor { return NewTensor(t.dtype, shape...) }

// WithDim returns a tensor like t but for the size of one axis, and of unknown contents.
func (t Tensor) WithDim(axis int, size sym.Expr) Tensor {
	shape := slices.Clone(t.Shape())
	shape[checkedAxis(axis, len(shape))] = size
	return t.WithShape(shape...)
}

// Reshaped returns the same elements in another shape.
func (t Tensor) Reshaped(shape ...sym.Expr) Tensor {
	reshaped := t.WithShape(shape...).WithContents(t.elements)
	if reshaped.spread = t.spread; t.spread != nil && t.spread.step.Known() && len(shape) != 1 {
		return reshaped.WithExtremes(t.Extremes())
	}
	return reshaped
}

// Count returns the number of elements if it is a constant of at most MaxContents.
func (t Tensor) Count() (int, bool) {
	count := int64(1)
	for _, size := range t.shape {
		n, ok := size.Const()
		if !ok || n < 0 || n > MaxContents || count*n > MaxContents {
			return 0, false
		}
		count *= n
	}
	return int(count), t.ranked
}

// Contents returns the elements in row-major order, which must not be changed,
// or nil if none is known. Some of them may be unknown.
func (t Tensor) Contents() []Number { return t.elements }

// WithContents returns t with these elements, if they are as many as [Tensor.Count] says.
func (t Tensor) WithContents(elements []Number) Tensor {
	t.elements, t.spread = nil, nil
	if n, ok := t.Count(); ok && n == len(elements) && slices.ContainsFunc(elements, Number.Known) {
		t.elements = slices.Clip(elements)
	}
	return t
}

// Extremes returns the least and the greatest element, which a tensor too large for
// contents may still know. They are attained, unless the tensor is empty.
func (t Tensor) Extremes() (least, greatest Number) {
	if t.spread == nil {
		return Number{}, Number{}
	}
	return t.spread.least, t.spread.greatest
}

// WithExtremes returns t with this least and this greatest element. Either may be unknown.
func (t Tensor) WithExtremes(least, greatest Number) Tensor {
	t.spread = nil
	if least.Known() || greatest.Known() {
		t.spread = &spread{least: least, greatest: greatest}
	}
	return t
}

// Progression returns the first element of a vector and the step to each next, if they are evenly spaced integers.
func (t Tensor) Progression() (first, step sym.Expr, ok bool) {
	if t.spread == nil {
		return first, step, false
	}
	first, hasFirst := t.spread.first.Int()
	step, hasStep := t.spread.step.Int()
	return first, step, hasFirst && hasStep
}

// WithProgression returns the vector t with evenly spaced elements. It keeps the extremes.
func (t Tensor) WithProgression(first, step sym.Expr) Tensor {
	least, greatest := t.Extremes()
	t.spread = &spread{least, greatest, Integer(first), Integer(step)}
	return t
}

// mapSizes applies f to every expression in t, and copies only what changes.
func (t Tensor) mapSizes(f func(sym.Expr) sym.Expr) Tensor {
	if t.either != nil {
		return t.either.mapSizes(f)
	}
	number := func(n Number) Number { return n.mapSize(f) }
	t.shape = changed(t.shape, f)
	t.elements = changed(t.elements, number)
	if s := t.spread; s != nil {
		if mapped := (spread{number(s.least), number(s.greatest), number(s.first), number(s.step)}); mapped != *s {
			t.spread = new(mapped)
		}
	}
	return t
}

func changed[T comparable](items []T, f func(T) T) []T {
	shared := true
	for i, item := range items {
		if mapped := f(item); mapped != item {
			if shared {
				items, shared = slices.Clip(slices.Clone(items)), false
			}
			items[i] = mapped
		}
	}
	return items
}

func (t Tensor) equal(u Tensor) bool {
	return t.ranked == u.ranked && t.dtype == u.dtype && slices.Equal(t.shape, u.shape) && slices.Equal(t.elements, u.elements) &&
		(t.spread == u.spread || t.spread != nil && u.spread != nil && *t.spread == *u.spread) && t.either.equal(u.either)
}
