package output

import (
	"fmt"
	"io"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/manifest/source"
)

// Diff writes the changes, byte for byte, as a patch in git's form with paths relative to base.
func Diff(w io.Writer, base string, changes []analyzer.Change) error {
	for _, change := range changes {
		name := Rebase(source.Pos{File: change.Path}, "", base).File
		from, to := gitName("a/"+name), gitName("b/"+name)
		tab := "" // it ends a name that has a space, for patch(1)
		if strings.Contains(name, " ") {
			tab = "\t"
		}
		if _, err := fmt.Fprintf(w, "diff --git %s %s\n%s", from, to, udiff.Unified(from+tab, to+tab, string(change.Before), string(change.After))); err != nil {
			return err
		}
	}
	return nil
}

// gitName quotes a path that has a control character, a quote or a backslash, as git does.
func gitName(name string) string {
	var escaped strings.Builder
	for _, b := range []byte(name) {
		if b < ' ' || b == '"' || b == '\\' || b == 0x7f {
			fmt.Fprintf(&escaped, `\%03o`, b)
		} else {
			escaped.WriteByte(b)
		}
	}
	if escaped.Len() == len(name) {
		return name
	}
	return `"` + escaped.String() + `"`
}
