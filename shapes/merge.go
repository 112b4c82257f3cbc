package shapes

import "github.com/opvet/opvet/shapes/sym"

// A picker makes one size of the two that stand at the same place in two values, if it can.
type picker func(a, b sym.Expr) (sym.Expr, bool)

func pickCommon(a, b sym.Expr) (sym.Expr, bool) { return a, sym.Eq(a, b).IsTrue() }

// Common returns what two tensors have in common. Sizes that differ are [Varies].
func Common(a, b Tensor) Tensor { return picker(pickCommon).tensors(a, b) }

// values merges two values place by place. Sizes that cannot be picked are Varies.
func (pick picker) values(a, b Value) Value {
	switch {
	case a.kind != b.kind:
		return TensorValue(Tensor{})
	case a.group == nil:
		a.tensor = pick.tensors(a.tensor, b.tensor)
		return a
	}
	x, y := a.group, b.group
	merged := Array{Len: pick.size(x.Len, y.Len), Each: Common(x.Each, y.Each), First: pick.tensors(x.First, y.First), Last: pick.tensors(x.Last, y.Last)}
	if len(x.Items) == len(y.Items) {
		for i := range x.Items {
			merged.Items = append(merged.Items, pick.tensors(x.Items[i], y.Items[i]))
		}
	} else if a.kind == KindList {
		return TensorValue(Tensor{})
	}
	switch {
	case x.Len.Is(0):
		merged.Each, merged.First, merged.Last = y.Each, y.First, y.Last
	case y.Len.Is(0):
		merged.Each, merged.First, merged.Last = x.Each, x.First, x.Last
	}
	return Value{group: &merged, kind: a.kind}
}

func (pick picker) tensors(a, b Tensor) Tensor {
	dtype := a.dtype
	if dtype != b.dtype {
		dtype = UnknownDType
	}
	if !a.ranked || !b.ranked || len(a.shape) != len(b.shape) {
		return Unranked(dtype)
	}
	merged := NewTensor(dtype, zip(a.shape, b.shape, pick.size)...).WithContents(zip(a.elements, b.elements, pick.number))
	leastA, greatestA := a.Extremes()
	leastB, greatestB := b.Extremes()
	return merged.WithExtremes(pick.number(leastA, leastB), pick.number(greatestA, greatestB))
}

func (pick picker) size(a, b sym.Expr) sym.Expr {
	if a != Varies() && b != Varies() {
		if e, ok := pick(a, b); ok {
			return e
		}
	}
	return Varies()
}

func (pick picker) number(a, b Number) Number {
	x, isIntA := a.Int()
	if y, isIntB := b.Int(); isIntA && isIntB {
		if e, ok := pick(x, y); ok {
			return Integer(e)
		}
	} else if a == b {
		return a
	}
	return Number{}
}

// zip returns nil for slices of different lengths.
func zip[T any](a, b []T, f func(a, b T) T) []T {
	if len(a) != len(b) {
		return nil
	}
	zipped := make([]T, len(a))
	for i := range a {
		zipped[i] = f(a[i], b[i])
	}
	return zipped
}
