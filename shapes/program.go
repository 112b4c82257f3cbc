package shapes

// A Program is a list of operations over numbered values. Readers build it and
// inference never changes it, so it may be inferred from several goroutines at once,
// and its operations may share attributes and types.
type Program struct {
	File string
	Ops  []Op
	// Values is indexed by ValueID. Element 0 stands for Absent.
	Values []Declaration
	// Strict makes an argument that its operator lacks an error. It suits programs
	// that people type; exported ones carry attributes of no concern to shapes.
	Strict bool
}

// A ValueID is an index into Program.Values.
type ValueID int32

// Absent stands for an optional operand that is not given, or a result that is not kept.
const Absent ValueID = 0

// A Declaration is what a file says about a value.
type Declaration struct {
	Name string // the file's own id, without the % sign
	Type *Type  // nil where the file declares none
}

// A Type is a value's declared type. Its sizes are believed only for inputs and
// parameters, because exported files declare wrong sizes for computed values.
type Type struct {
	Kind     Kind
	DType    DType
	Unranked bool
	Sizes    []int     // negative where dynamic
	Symbols  []string  // nil, or for each size its symbol's name or ""
	Contents []float64 // nil, or every element of a constant in row-major order
	Items    []*Type   // of a list
}

// Kind tells tensors from collections of them.
type Kind uint8

// The kinds of value.
const (
	KindAbsent Kind = iota // no value, or one that has no shape
	KindTensor
	KindList  // a fixed number of tensors
	KindArray // tensors that are appended as the program runs
)

// An Op is one operation. Paddle's operators go by their bare names ("conv2d");
// those of other dialects keep their prefix ("builtin.combine").
type Op struct {
	Name     string
	Operands []ValueID
	Results  []ValueID
	Attrs    []Attr
	Blocks   []Block // the two branches of an "if", or the body of a "while"
	Layer    string  // the part of the model that it belongs to, where the file says
	// Line and Column count from 1, and are 0 where unknown.
	Line, Column int32
}

// The operations that give a program its structure. The engine runs them itself.
const (
	OpParameter = "builtin.parameter" // its result is of the declared type; attribute "name"
	OpCombine   = "builtin.combine"   // tensors to a list
	OpSplit     = "builtin.split"     // a list to tensors
	OpYield     = "cf.yield"          // ends a block
)

// A Block is a nested list of operations.
type Block struct {
	Args []ValueID
	Ops  []Op
}

// An Attr is a named argument of an operation. Value is a bool, int, float64 or string,
// a slice of one of those, a DType, or a ValueID for an operand that is passed by name.
// An empty list may be a slice of any type.
type Attr struct {
	Name  string
	Value any
}

// Attr returns the value of the named attribute, or nil.
func (op *Op) Attr(name string) any {
	for i := range op.Attrs {
		if op.Attrs[i].Name == name {
			return op.Attrs[i].Value
		}
	}
	return nil
}
