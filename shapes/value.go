package shapes

import (
	"slices"
	"strings"

	"github.com/opvet/opvet/shapes/sym"
)

// A Value is a tensor, a list or an array of tensors, or nothing.
type Value struct {
	tensor Tensor
	group  *Array // of a list, only its Items
	kind   Kind
}

// An Array is what is known of tensors that are appended as the program runs.
type Array struct {
	Len sym.Expr
	// Items holds every tensor, where each is known on its own.
	Items []Tensor
	// Each is what they have in common: its sizes are [Varies] where they differ.
	// Of an empty array, only its element type has a meaning.
	Each Tensor
	// Last has the shape of the last tensor, if its rank is known. A loop that keeps
	// its state in an array reads only that one.
	Last Tensor
	// First likewise has the shape of the first, which is known where a loop makes shorter ones later.
	First Tensor

	arrays []Array // of a list that was made of arrays
}

// Varies returns the size that stands where an array's tensors differ.
func Varies() sym.Expr { return sym.Int(-1) }

// TensorValue returns t as a value.
func TensorValue(t Tensor) Value { return Value{tensor: t, kind: KindTensor} }

// ListValue returns a list of tensors as a value.
func ListValue(items []Tensor) Value { return Value{group: &Array{Items: items}, kind: KindList} }

// ArrayValue returns a as a value.
func ArrayValue(a Array) Value { return Value{group: &a, kind: KindArray} }

// Kind says what v is.
func (v Value) Kind() Kind { return v.kind }

// Tensor returns v if it is a tensor, and otherwise the zero Tensor.
func (v Value) Tensor() Tensor { return v.tensor }

// Items returns the tensors of a list, or of an array whose tensors are each known.
func (v Value) Items() []Tensor { return v.Array().Items }

// Array returns v if it is an array.
func (v Value) Array() Array {
	if v.group == nil {
		return Array{}
	}
	return *v.group
}

func (v Value) mapTensors(f func(Tensor) Tensor, length func(sym.Expr) sym.Expr) Value {
	if v.group == nil {
		v.tensor = f(v.tensor)
		return v
	}
	group := *v.group
	group.Len = length(group.Len)
	shared := true
	for i, item := range group.Items {
		if mapped := f(item); !mapped.equal(item) {
			if shared {
				group.Items, shared = slices.Clone(group.Items), false
			}
			group.Items[i] = mapped
		}
	}
	if !shared || group.Len != v.group.Len {
		v.group = new(group)
	}
	return v
}

func (v Value) mapSizes(f func(sym.Expr) sym.Expr) Value {
	v = v.mapTensors(func(t Tensor) Tensor { return t.mapSizes(f) }, f)
	if v.kind == KindArray {
		a := *v.group
		a.Each, a.First, a.Last = a.Each.mapSizes(f), a.First.mapSizes(f), a.Last.mapSizes(f)
		v = ArrayValue(a)
	}
	return v
}

func (v Value) equal(w Value) bool {
	a, b := v.Array(), w.Array()
	return v.kind == w.kind && v.tensor.equal(w.tensor) &&
		a.Len == b.Len && a.Each.equal(b.Each) && a.First.equal(b.First) && a.Last.equal(b.Last) &&
		slices.EqualFunc(a.Items, b.Items, Tensor.equal)
}

// String returns the element type and the shape, as in f32[n, 3].
func (t Tensor) String() string { return TensorValue(t).String() }

func (v Value) String() string { return v.Text(sym.Expr.String) }

// Text returns element types and shapes, with each size as the function writes it.
func (v Value) Text(size func(sym.Expr) string) string {
	var parts []string
	switch {
	case v.kind == KindAbsent:
		return "none"
	case v.kind == KindArray && v.group.Items == nil:
		return "array(" + size(v.group.Len) + " of " + TensorValue(v.group.Each).Text(size) + ")"
	case v.group != nil:
		for _, item := range v.group.Items {
			parts = append(parts, TensorValue(item).Text(size))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case !v.tensor.ranked:
		parts = append(parts, "*")
	}
	for _, e := range v.tensor.shape {
		if e == Varies() {
			parts = append(parts, "?")
		} else {
			parts = append(parts, size(e))
		}
	}
	return v.tensor.dtype.String() + "[" + strings.Join(parts, ", ") + "]"
}
