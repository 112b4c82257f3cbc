package pir

import (
	"math"
	"strconv"
	"strings"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/syntax"
)

func (r *textReader) attributes(op *shapes.Op) {
	r.attrBuf = r.attrBuf[:0]
	r.List("{", "}", func() {
		length := strings.IndexAny(r.Rest(), ":,}\n")
		if length <= 0 {
			r.Expected("an attribute")
		}
		name := strings.TrimSpace(r.Skip(length))
		r.Expect(":")
		if isBookkeeping(name) {
			r.skipValue()
		} else {
			r.attrBuf = addAttr(op, r.attrBuf, shapes.Attr{Name: name, Value: r.attrValue()})
		}
	})
	op.Attrs = r.attrSlab.Clone(r.attrBuf)
}

// isBookkeeping picks out the attributes that JSON keeps apart from an operator's own.
func isBookkeeping(name string) bool {
	switch name {
	case "stop_gradient", "persistable", "is_persistable", "trainable", "need_clip", "is_parameter", "is_distributed":
		return true
	}
	return false
}

// attrValue returns nil for a kind of attribute that has no bearing on shapes.
func (r *textReader) attrValue() any {
	kind := ""
	if r.Accept("(") {
		kind = r.qualifiedName("an attribute's type")
		r.Expect(")")
	}
	switch r.Peek() {
	case '"':
		return strings.ReplaceAll(r.Quoted(), `\"`, `"`)
	case '[':
		var items []any
		r.List("[", "]", func() { items = append(items, r.attrValue()) })
		return syntax.List(items)
	}
	if number := r.Number(); number != nil {
		r.skipValue() // the imaginary part of a complex number
		if f, isFloat := number.(float64); isFloat {
			number = unrounded(f)
		}
		if f, _ := syntax.Float(number); kind == "Float" {
			return float64(float32(f))
		} else if kind == "Double" {
			return f
		}
		return number
	}
	return bareWord(r.skipValue())
}

// unrounded undoes Paddle's printing of six digits where a simple fraction prints so.
// A scale of 0.333333 would make 2 of 9.
func unrounded(printed float64) float64 {
	const maxDenominator = 128
	sixDigits := func(f float64) string { return strconv.FormatFloat(f, 'e', 5, 64) }
	text := sixDigits(printed)
	if exact, _ := strconv.ParseFloat(text, 64); exact != printed || strings.Contains(text, "000e") || math.Abs(printed) >= 100 {
		return printed
	}
	for denominator := 2.0; denominator <= maxDenominator; denominator++ {
		if fraction := math.Round(printed*denominator) / denominator; math.Abs(fraction/printed-1) < 1e-5 && sixDigits(fraction) == text {
			return fraction
		}
	}
	return printed
}

func bareWord(word string) any {
	switch word {
	case "true", "false":
		return word == "true"
	case "NCHW", "NHWC", "NCDHW", "NDHWC":
		return word
	}
	if dtype, ok := shapes.ParseDType(word); ok || word == "Undefined" || word == "Undefined(ALL_DTYPE)" {
		return dtype
	}
	return nil
}

// skipValue takes the text up to a comma or closing bracket that is not inside brackets of its own.
func (r *textReader) skipValue() string {
	rest, depth := r.Rest(), 0
	for i := range len(rest) {
		switch rest[i] {
		case '(', '[', '{', '<':
			depth++
		case ')', ']', '}', '>':
			depth--
		}
		if depth < 0 || depth == 0 && rest[i] == ',' || rest[i] == '\n' {
			return strings.TrimSpace(r.Skip(i))
		}
	}
	return r.Skip(len(rest))
}

func (r *textReader) declaredType() *shapes.Type {
	if r.Accept("<<NULL TYPE>>") {
		return &shapes.Type{}
	}
	if strings.HasPrefix(r.Rest(), "vec[") {
		t := &shapes.Type{Kind: shapes.KindList}
		r.Expect("vec")
		r.List("[", "]", func() { t.Items = append(t.Items, r.declaredType()) })
		return t
	}
	start := r.Rest()
	r.qualifiedName("a type")
	name := start[:len(start)-len(r.Rest())]
	if !r.Accept("<") {
		return &shapes.Type{} // a stack, or some other value with no shape
	}
	before := r.Scanner
	body := r.skipValue()
	for r.Accept(",") { // how a distributed tensor is spread
		r.skipValue()
	}
	spelling := start[:len(start)-len(r.Rest())]
	r.Expect(">")
	t, ok := r.types[spelling]
	if !ok {
		if t, ok = tensorType(name, body); !ok {
			before.Expected("sizes and an element type, such as -1x3xf32")
		}
		syntax.CheckRank(before.Pos(), len(t.Sizes))
		r.types[spelling] = t
	}
	return t
}

// tensorType reads the "-1x3xf32" of tensor<-1x3xf32>.
func tensorType(name, body string) (*shapes.Type, bool) {
	t := &shapes.Type{Kind: shapes.KindTensor}
	if strings.HasSuffix(name, "tensor_array") {
		t.Kind, t.Unranked = shapes.KindArray, true
	}
	for body != "" && body[0] <= '9' {
		digits, rest, _ := strings.Cut(body, "x")
		size, err := strconv.Atoi(digits)
		if err != nil {
			return nil, false
		}
		t.Sizes, body = append(t.Sizes, size), rest
	}
	t.DType = elementType(body)
	return t, body != ""
}
