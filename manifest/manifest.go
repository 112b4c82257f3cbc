// Package manifest reads operator manifests in Paddle's YAML syntax:
//
//	# ops.yaml
//	- op : scale
//	  args : (Tensor x, float factor = 1.0)
//	  output : Tensor(out)
//	  inplace : (x -> out)
//	  interfaces : paddle::dialect::InferSymbolicShapeInterface
//
// Everything that it returns has an exact position, and what is commented out is returned too.
package manifest

import (
	"strings"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// File is one manifest.
type File struct {
	Name      string
	Ops       []*Op // in order; a name may occur twice
	Commented []*Op // entries that exist only in comments, with as much as could be read of them
	Comments  []yamlfile.Comment
}

// Op is an `op` or `backward_op` entry.
type Op struct {
	Name     string
	Pos      source.Pos // of the name
	Backward bool

	// FirstLine and LastLine span the entry, with the comment lines indented under it.
	FirstLine, LastLine int

	Args    []Arg
	Outputs []Output
	Inplace []Alias
	View    []Alias

	Interfaces          []Interface
	CommentedInterfaces []Interface // named only in a comment within the entry

	Keys []Key // each key once, in order
}

// Key is one of an entry's keys. A repeated key has its last position.
type Key struct {
	Name string
	Pos  source.Pos
}

// Arg is an operand or an attribute.
type Arg struct {
	Name     string
	Type     string // without blanks: Tensor, Tensor[], int64_t[], Scalar(int)
	Default  string // as written, with its quotes or braces; empty if there is none
	Optional bool
	Pos      source.Pos // of the name
}

// IsOperand reports whether the argument is a tensor, or a list or array of them, and so no attribute.
func (a Arg) IsOperand() bool { return strings.HasPrefix(a.Type, "Tensor") }

// MayBeOperand is also true of a Scalar or IntArray, an attribute that an operation may take as an operand.
func (a Arg) MayBeOperand() bool {
	return a.IsOperand() || a.Type == "IntArray" || strings.HasPrefix(a.Type, "Scalar") && !strings.HasSuffix(a.Type, "[]")
}

// Output is a result.
type Output struct {
	Name         string // "out" if the manifest gives none
	Type         string // Tensor or Tensor[]
	Size         string // for a list, the expression in braces: x.size()
	Optional     bool
	Intermediate bool
	Pos          source.Pos
}

// Alias says that an output shares memory with an argument.
type Alias struct {
	Arg, Output string
}

// Interface is one item of `interfaces`.
type Interface struct {
	Name string // as written: paddle::dialect::InferSymbolicShapeInterface
	Pos  source.Pos
}

// Is reports whether the interface has this name, comparing the last `::` segment of each.
func (i Interface) Is(name string) bool { return i.Short() == Interface{Name: name}.Short() }

// Short returns the last `::` segment of the name.
func (i Interface) Short() string { return i.Name[strings.LastIndexByte(i.Name, ':')+1:] }

// Declares reports whether the entry lists the interface.
func (op *Op) Declares(name string) bool {
	for _, listed := range op.Interfaces {
		if listed.Is(name) {
			return true
		}
	}
	return false
}

// Key returns the entry's key of that name.
func (op *Op) Key(name string) (Key, bool) {
	for _, key := range op.Keys {
		if key.Name == name {
			return key, true
		}
	}
	return Key{}, false
}

// Variants returns the entry's name, followed by the name of its in-place variant if it has one.
func (op *Op) Variants() []string {
	if len(op.Inplace)+len(op.View) == 0 || strings.HasSuffix(op.Name, "_") {
		return []string{op.Name}
	}
	return []string{op.Name, op.Name + "_"}
}

// Read reads the manifest at path.
func Read(path string) (*File, error) {
	text, err := source.Read(path, yamlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads a manifest from UTF-8 text. Positions carry the given name, and an error is a *source.Error.
func Parse(name string, text []byte) (*File, error) {
	doc, err := yamlfile.Parse(name, text)
	if err != nil {
		return nil, err
	}
	ops, err := readEntries(doc)
	if err != nil {
		return nil, err
	}
	f := &File{Name: name, Ops: ops, Comments: doc.Comments()}
	f.readComments(doc.Lines)
	if len(f.Ops)+len(f.Commented) == 0 {
		return nil, source.Errorf(source.Pos{File: name, Line: 1}, "the manifest is empty: it needs entries such as `- op : relu`")
	}
	return f, nil
}
