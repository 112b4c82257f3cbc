package pir

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/go-faster/jx"

	"github.com/opvet/opvet/shapes/internal/syntax"
)

// These wrap the decoder so that an error ends the reading.

func (r *jsonReader) object(member func(key []byte)) {
	members, err := r.d.ObjIter()
	r.check(err)
	for members.Next() {
		member(members.Key())
	}
	r.check(members.Err())
}

// field reads one member of an object and skips the others.
func (r *jsonReader) field(name string, value func()) {
	r.object(func(key []byte) {
		if string(key) == name {
			value()
		} else {
			r.skip()
		}
	})
}

func (r *jsonReader) array(item func()) {
	items, err := r.d.ArrIter()
	r.check(err)
	for n := 1; items.Next(); n++ {
		r.items.Count(r.pos, n)
		item()
	}
	r.check(items.Err())
}

func (r *jsonReader) skip() { r.check(r.d.Skip()) }

func (r *jsonReader) integer() int {
	n, err := r.d.Int()
	r.check(err)
	return n
}

func (r *jsonReader) bytes() []byte {
	text, err := r.d.StrBytes()
	r.check(err)
	return text
}

func (r *jsonReader) raw() []byte {
	raw, err := r.d.Raw()
	r.check(err)
	return raw
}

// within runs read on a value that the decoder has passed.
func (r *jsonReader) within(raw []byte, read func()) {
	outer := r.d
	r.d = jx.GetDecoder()
	r.d.ResetBytes(raw)
	read()
	jx.PutDecoder(r.d)
	r.d = outer
}

// cached returns what parse makes of the next value, and calls it once for each spelling.
func cached[T any](r *jsonReader, seen map[string]T, parse func() T) T {
	raw := r.raw()
	value, ok := seen[string(raw)]
	if !ok {
		r.within(raw, func() { value = parse() })
		seen[string(raw)] = value
	}
	return value
}

func (r *jsonReader) check(err error) {
	if err != nil {
		r.fail(err)
	}
}

// fail looks at the file again, slowly, because the fast decoder does not say where it stopped.
func (r *jsonReader) fail(err error) {
	if bad, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(r.text, &struct{}{})); ok {
		// Where the text ends within a word or a number, encoding/json complains of a space after it.
		if int(bad.Offset) >= len(r.text) && (strings.Contains(bad.Error(), "unexpected end") || strings.Contains(bad.Error(), "character ' '")) {
			syntax.Fail(position(r.pos.File, r.text), "the JSON ends too early: the file is cut off")
		}
		pos := position(r.pos.File, r.text[:max(bad.Offset-1, 0)])
		if strings.HasSuffix(bad.Error(), "exceeded max depth") {
			syntax.TooDeep(pos)
		}
		syntax.Fail(pos, "malformed JSON: %v", bad)
	}
	syntax.Fail(r.pos, "this is not how Paddle writes a program: %v", err)
}
