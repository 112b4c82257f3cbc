package pir

import (
	"math"
	"strconv"
	"strings"

	"github.com/go-faster/jx"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/syntax"
)

// attributes adds a list of attributes to op.
func (r *jsonReader) attributes(op *shapes.Op) {
	r.attrBuf = append(r.attrBuf[:0], op.Attrs...)
	r.array(func() {
		switch r.d.Next() {
		case jx.Object:
			r.attrBuf = addAttr(op, r.attrBuf, cached(r, r.attrs, r.attribute))
		case jx.String: // a parameter has three flags and its name, by position
			r.attrBuf = append(r.attrBuf, shapes.Attr{Name: "name", Value: string(r.bytes())})
		default:
			r.skip()
		}
	})
	if len(r.attrBuf) > len(op.Attrs) {
		op.Attrs = r.attrSlab.Clone(r.attrBuf)
	}
}

func (r *jsonReader) attribute() shapes.Attr {
	var attr shapes.Attr
	r.object(func(key []byte) {
		switch string(key) {
		case "N":
			attr.Name = string(r.bytes())
		case "AT":
			attr.Value = r.attrValue()
		default:
			r.skip()
		}
	})
	return attr
}

// attrValue returns nil for a kind of attribute that has no bearing on shapes.
func (r *jsonReader) attrValue() any {
	var value any
	r.tagged(func(tag []byte) {
		switch string(tag) {
		case "a_bool", "a_i32", "a_i64", "a_index", "a_str", "a_tensorname", "a_layout":
			value = r.literal()
		case "a_f32", "a_f64":
			value = r.float()
		case "a_dtype":
			value, _ = shapes.ParseDType(string(r.bytes()))
		case "a_intarray":
			value = r.integers()
		case "a_array":
			var items []any
			r.array(func() { items = append(items, r.attrValue()) })
			value = syntax.List(items)
		case "a_scalar", "a_c64", "a_c128": // the first number is the value, or its real part
			r.array(func() {
				item := r.literal()
				if _, isDType := item.(string); !isDType && value == nil {
					value = item
				}
			})
		default:
			r.skip()
		}
	})
	return value
}

func (r *jsonReader) declaredType() *shapes.Type {
	t := &shapes.Type{}
	r.tagged(func(tag []byte) {
		switch string(tag) {
		case "t_dtensor", "t_selected_rows", "t_sparse_coo_tensor", "t_sparse_csr_tensor":
			t.Kind = shapes.KindTensor
			r.tensorType(t)
		case "t_dense_tensor_array":
			t.Kind = shapes.KindArray
			r.tensorType(t)
		case "t_vec":
			t.Kind = shapes.KindList
			r.array(func() { t.Items = append(t.Items, r.declaredType()) })
		case "t_dist_dtensor": // the whole tensor's type, then how it is spread
			r.array(func() {
				if t.Kind == shapes.KindAbsent {
					t = r.declaredType()
				} else {
					r.skip()
				}
			})
		default:
			r.skip()
		}
	})
	return t
}

// tensorType reads [element type, sizes, …].
func (r *jsonReader) tensorType(t *shapes.Type) {
	index := 0
	r.array(func() {
		switch index++; index {
		case 1:
			r.field("#", func() {
				_, name, _ := strings.Cut(string(r.bytes()), ".t_")
				t.DType = elementType(name)
			})
		case 2:
			t.Sizes = r.integers()
			syntax.CheckRank(r.pos, len(t.Sizes))
		default:
			r.skip()
		}
	})
}

// tagged reads {"#": "dialect.tag", "D": data}, and calls data with the decoder at the data, if any.
func (r *jsonReader) tagged(data func(tag []byte)) {
	r.Enter(r.pos)
	var tag, early []byte
	r.object(func(key []byte) {
		switch name := string(key); {
		case name == "#":
			tag = r.bytes()
			for i, c := range tag {
				if c == '.' {
					tag = tag[i+1:]
					break
				}
			}
		case name != "D" && name != "VD":
			r.skip()
		case tag == nil:
			early = r.raw()
		default:
			data(tag)
		}
	})
	if early != nil {
		r.within(early, func() { data(tag) })
	}
	r.Leave()
}

// literal reads a bool, string, int or float64.
func (r *jsonReader) literal() any {
	switch r.d.Next() {
	case jx.String:
		return string(r.bytes())
	case jx.Bool:
		b, err := r.d.Bool()
		r.check(err)
		return b
	case jx.Number:
		number := strings.TrimSpace(string(r.raw()))
		if n, err := strconv.Atoi(number); err == nil {
			return n
		}
		f, _ := strconv.ParseFloat(number, 64) // out of range gives an infinity
		return f
	}
	r.skip()
	return nil
}

func (r *jsonReader) float() float64 {
	switch value := r.literal(); value {
	case "INF":
		return math.Inf(1)
	case "-INF":
		return math.Inf(-1)
	default:
		if f, ok := syntax.Float(value); ok {
			return f
		}
		return math.NaN()
	}
}

func (r *jsonReader) integers() []int {
	ints := make([]int, 0, 4)
	r.array(func() { ints = append(ints, r.integer()) })
	return ints
}
