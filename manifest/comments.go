package manifest

import (
	"strings"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// readComments finds the entries and the interfaces that are commented out.
func (f *File) readComments(lines []string) {
	var owner *Op // the last live entry that starts at or before the comment
	next := 0
	for i := 0; i < len(f.Comments); i++ {
		comment := f.Comments[i]
		if op, length := commentedEntry(f.Comments[i:]); op != nil {
			f.Commented = append(f.Commented, op)
			i += length - 1
			continue
		}
		for ; next < len(f.Ops) && f.Ops[next].FirstLine <= comment.Pos.Line; next++ {
			owner = f.Ops[next]
		}
		if owner != nil {
			owner.addCommentedInterfaces(comment, lines)
		}
	}
}

// commentedEntry reads the entry that starts at the first comment, and says how many it spans.
func commentedEntry(comments []yamlfile.Comment) (*Op, int) {
	head := comments[0]
	key, name, ok := entryHead(head)
	if !ok {
		return nil, 0
	}
	op := &Op{Name: name.text, Pos: name.pos, Backward: key == "backward_op", FirstLine: head.Pos.Line, LastLine: head.Pos.Line}
	for _, comment := range comments[1:] {
		if _, _, another := entryHead(comment); another || !comment.OwnLine || comment.Pos.Line != op.LastLine+1 {
			break
		}
		if strings.TrimSpace(comment.Text) != "" && margin(comment) <= margin(head) {
			break
		}
		op.LastLine++
		switch key, items := keyAndItems(comment); key {
		case "inplace", "view":
			aliases := &op.Inplace
			if key == "view" {
				aliases = &op.View
			}
			for _, it := range items {
				_ = addAlias(aliases, it) // a comment may hold anything
			}
		case "interfaces", "-":
			for _, it := range items {
				_ = op.addInterface(it)
			}
		}
	}
	return op, op.LastLine - op.FirstLine + 1
}

// margin is the column at which a comment's words start.
func margin(comment yamlfile.Comment) int {
	return comment.Pos.Column + len(comment.Text) - len(strings.TrimLeft(comment.Text, "# \t"))
}

func entryHead(comment yamlfile.Comment) (key string, name item, ok bool) {
	key, items := keyAndItems(comment)
	key, listed := strings.CutPrefix(key, "-")
	if !comment.OwnLine || !listed || key != "op" && key != "backward_op" || len(items) != 1 || strings.ContainsAny(items[0].text, " \t") {
		return "", item{}, false
	}
	return key, items[0], true
}

func (op *Op) addCommentedInterfaces(comment yamlfile.Comment, lines []string) {
	key, items := keyAndItems(comment)
	// One interface may also be commented out of a list, or off the end of the line.
	live, listed := op.Key("interfaces")
	inList := listed && live.Pos.Line <= comment.Pos.Line && comment.Pos.Line <= op.LastLine && (key == "-" || key == "")
	for _, other := range op.Keys {
		inList = inList && (other.Pos.Line <= live.Pos.Line || other.Pos.Line > comment.Pos.Line)
	}
	if key != "interfaces" && !inList {
		return
	}
	for _, it := range items {
		if !strings.ContainsAny(it.text, " \t") {
			op.CommentedInterfaces = append(op.CommentedInterfaces, Interface{it.text, it.pos})
		}
	}
	// A comment that starts at the margin still belongs to the entry that it touches.
	if line := comment.Pos.Line; line > op.LastLine && strings.TrimSpace(lines[line-2]) != "" {
		op.LastLine = line
	}
}

// keyAndItems reads a comment as `key : a, b`, `- a` (the key is "-") or `a, b` (the key is empty).
func keyAndItems(comment yamlfile.Comment) (key string, items []item) {
	text, _, _ := strings.Cut(strings.TrimLeft(comment.Text, "# \t"), " #")
	offset := margin(comment) + 1
	value := text
	if before, after, ok := strings.Cut(text, ":"); ok && !strings.HasPrefix(after, ":") {
		key, value = withoutBlanks(before), after
	} else if after, ok := strings.CutPrefix(text, "-"); ok {
		key, value = "-", after
	}
	offset += len(text) - len(value)
	for part := range strings.SplitSeq(value, ",") {
		if word := strings.Trim(part, " \t[]\"'"); word != "" {
			pos := source.Pos{File: comment.Pos.File, Line: comment.Pos.Line, Column: offset + strings.Index(part, word)}
			items = append(items, item{word, pos})
		}
		offset += len(part) + 1
	}
	return key, items
}
