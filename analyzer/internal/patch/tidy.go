package patch

import (
	"go/format"
	"slices"
	"sort"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

const byteOrderMark = "\ufeff"

// plain returns Go source as gofmt would save it.
func plain(text string) string {
	return strings.ReplaceAll(strings.TrimPrefix(text, byteOrderMark), "\r\n", "\n")
}

// tidy formats edited Go source, and keeps its line ends and byte order mark. In a file that was not
// formatted before, it formats only the added ranges, and the alignment of the lines around them.
func tidy(original, edited string, added [][2]int) ([]byte, error) {
	text := plain(edited)
	formatted, err := format.Source([]byte(text))
	if err != nil || string(formatted) == text {
		return []byte(edited), err
	}
	before, _ := format.Source([]byte(plain(original)))
	wasFormatted := string(before) == plain(original)

	lines := Lines(".go", strings.TrimPrefix(edited, byteOrderMark))
	out := []byte(edited[:len(edited)-len(strings.TrimPrefix(edited, byteOrderMark))])
	isAdded, isNear := mark(lines, len(out), added)
	starts := []int{0}
	for line := range strings.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	usesTabs := strings.Contains(original, "\n\t") || !strings.Contains(original, "\n ")
	next := 0
	for _, hunk := range udiff.Lines(text, string(formatted)) {
		first, end := sort.SearchInts(starts, hunk.Start), sort.SearchInts(starts, hunk.End)
		old, replacement := lines[first:end], slices.Collect(strings.Lines(hunk.New))
		if strings.HasSuffix(lines[min(first, len(lines)-1)], "\r\n") {
			for i, line := range replacement {
				replacement[i] = strings.Replace(line, "\n", "\r\n", 1)
			}
		}
		switch isOurs := !slices.Contains(isAdded[first:end], false) && first < end && usesTabs; {
		case wasFormatted || isOurs:
		case len(old) != len(replacement):
			continue
		default:
			for i, line := range old {
				isOurs := isAdded[first+i] && usesTabs
				if !isNear[first+i] || !differInAlignment(line, replacement[i], isOurs) {
					replacement[i] = line
				}
			}
		}
		out = append(append(out, strings.Join(lines[next:first], "")...), strings.Join(replacement, "")...)
		next = end
	}
	return append(out, strings.Join(lines[next:], "")...), nil
}

// mark says which lines hold added text, and which are in a paragraph with such a line.
func mark(lines []string, offset int, added [][2]int) (isAdded, isNear []bool) {
	isAdded, isNear = make([]bool, len(lines)), make([]bool, len(lines))
	paragraph := 0
	for i, line := range lines {
		for len(added) > 0 && added[0][1] <= offset {
			added = added[1:]
		}
		isAdded[i] = len(added) > 0 && added[0][0] < offset+len(strings.TrimRight(line, "\r\n"))
		if offset += len(line); strings.TrimSpace(line) == "" || i == len(lines)-1 {
			if slices.Contains(isAdded[paragraph:i+1], true) {
				copy(isNear[paragraph:], slices.Repeat([]bool{true}, i+1-paragraph))
			}
			paragraph = i + 1
		}
	}
	return isAdded, isNear
}

// differInAlignment reports whether two lines are the same but for the width of the gaps between
// their words. Their indentation counts, unless it may change.
func differInAlignment(a, b string, mayIndent bool) bool {
	indent := func(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }
	return slices.Equal(strings.Fields(a), strings.Fields(b)) && (mayIndent || indent(a) == indent(b))
}
