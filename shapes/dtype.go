package shapes

// DType is the type of a tensor's elements.
type DType uint8

// The element types. The zero DType is an unknown one.
const (
	UnknownDType DType = iota
	Bool
	Uint8
	Uint16
	Uint32
	Uint64
	Int8
	Int16
	Int32
	Int64
	Float8E4M3
	Float8E5M2
	BFloat16
	Float16
	Float32
	Float64
	Complex64
	Complex128
)

var dtypes = [...]struct {
	short, long string
	bytes       int
}{
	UnknownDType: {"?", "undefined", 0},
	Bool:         {"bool", "bool", 1},
	Uint8:        {"u8", "uint8", 1},
	Uint16:       {"u16", "uint16", 2},
	Uint32:       {"u32", "uint32", 4},
	Uint64:       {"u64", "uint64", 8},
	Int8:         {"i8", "int8", 1},
	Int16:        {"i16", "int16", 2},
	Int32:        {"i32", "int32", 4},
	Int64:        {"i64", "int64", 8},
	Float8E4M3:   {"f8e4m3fn", "float8_e4m3fn", 1},
	Float8E5M2:   {"f8e5m2", "float8_e5m2", 1},
	BFloat16:     {"bf16", "bfloat16", 2},
	Float16:      {"f16", "float16", 2},
	Float32:      {"f32", "float32", 4},
	Float64:      {"f64", "float64", 8},
	Complex64:    {"c64", "complex64", 8},
	Complex128:   {"c128", "complex128", 16},
}

// ParseDType reads a short name, such as "f32", or Paddle's long one, "float32".
func ParseDType(name string) (DType, bool) {
	for d := range dtypes {
		if name == dtypes[d].short || name == dtypes[d].long {
			return DType(d), true
		}
	}
	return UnknownDType, false
}

// String returns the short name.
func (d DType) String() string { return dtypes[d].short }

// Bytes returns the size of one element, or 0 for an unknown type.
func (d DType) Bytes() int { return dtypes[d].bytes }

// IsInteger reports whether d is a signed or unsigned integer type. Bool is not one.
func (d DType) IsInteger() bool { return Uint8 <= d && d <= Int64 }

// IsFloat reports whether d is a real floating-point type.
func (d DType) IsFloat() bool { return Float8E4M3 <= d && d <= Float64 }

// IsComplex reports whether d is a complex type.
func (d DType) IsComplex() bool { return d == Complex64 || d == Complex128 }

// Or returns d, or fallback where d is unknown.
func (d DType) Or(fallback DType) DType {
	if d == UnknownDType {
		return fallback
	}
	return d
}
