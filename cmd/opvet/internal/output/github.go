package output

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/opvet/opvet/analyzer/driver"
)

// GitHub writes the workflow commands that make GitHub Actions annotate each finding's line.
func (fs *Findings) GitHub(w io.Writer) error {
	message := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	for _, f := range fs.list {
		place := "file=" + property.Replace(f.Pos.File)
		if f.Pos.Line > 0 {
			before, _, _ := fs.split(f.Pos)
			place += fmt.Sprintf(",line=%d,col=%d", f.Pos.Line, utf8.RuneCountInString(before)+1)
		}
		if _, err := fmt.Fprintf(w, "::error %s,title=opvet (%s)::%s\n", place, f.Check, message.Replace(driver.Message(f))); err != nil {
			return err
		}
	}
	return nil
}
