package syntax

import "github.com/opvet/opvet/manifest/source"

// The limits that docs/limits.md states.
const (
	MaxFileSize    = 512 << 20
	MaxFixtureSize = 64 << 20 // a fixture says far more in a byte
	maxCount       = 2_000_000
	maxItems       = 25_000_000 // of all the lists in a file
	MaxPrograms    = 100_000
	maxNesting     = 100
	maxRank        = 64
)

// CheckCount fails if there are too many of something.
func CheckCount(pos source.Pos, n int, what string) {
	if n > maxCount {
		Fail(pos, "there are more than the limit of %d %s", maxCount, what)
	}
}

// Items counts the items of all the lists in a file, which bounds the memory that it takes.
type Items int

// Count adds the nth item of a list.
func (i *Items) Count(pos source.Pos, n int) {
	CheckCount(pos, n, "items in a list")
	if *i++; *i > maxItems {
		Fail(pos, "the file's lists have more than the limit of %d items in all", maxItems)
	}
}

// CheckRank fails if a declared rank is too high.
func CheckRank(pos source.Pos, rank int) {
	if rank > maxRank {
		Fail(pos, "the rank is above the limit of %d", maxRank)
	}
}

// failure is the panic by which a reader gives up.
type failure struct{ err error }

// Fail stops a reader that has deferred Recover.
func Fail(pos source.Pos, format string, args ...any) {
	panic(failure{source.Errorf(pos, format, args...)})
}

// Recover turns a Fail into an error. It must be deferred directly.
func Recover(err *error) {
	switch caught := recover().(type) {
	case nil:
	case failure:
		*err = caught.err
	default:
		panic(caught)
	}
}

// Nesting counts how deep a reader has recursed.
type Nesting int

// Enter goes one level down, and fails at pos if that is too deep.
func (n *Nesting) Enter(pos source.Pos) {
	if *n++; *n > maxNesting {
		TooDeep(pos)
	}
}

// TooDeep fails for nesting past the limit.
func TooDeep(pos source.Pos) { Fail(pos, "nested deeper than the limit of %d levels", maxNesting) }

// Leave undoes Enter.
func (n *Nesting) Leave() { *n-- }
