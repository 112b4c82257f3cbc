package fix

import (
	"regexp"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/manifest"
	"github.com/opvet/opvet/manifest/source"
)

const interfacesKey = "interfaces"

// manifestEntry is an entry that is to list an interface.
type manifestEntry struct {
	*manifestText
	op   *manifest.Op
	name string       // the interface, as other entries write it
	like *manifest.Op // an entry of the same file that lists it, or nil
}

var (
	anchor      = regexp.MustCompile(`(?m)(^\s*-|:|[\[,{])\s+&[^\s,\[\]{}]+`)
	blockScalar = regexp.MustCompile(`(?m):\s+[|>][-+\d]*\s*(#.*)?$`)
	keyAndColon = regexp.MustCompile(`^["']?\w+["']?(\s*:\s*)`)
	// wholeValue is an empty value or an alias, which is replaced as a whole.
	wholeValue = regexp.MustCompile(`^["']?interfaces["']?\s*:( *)(\[\s*\]|""|''|~|null|\*[^\s,\]}]+|)\s*([,}#]|$)`)
)

func (e manifestEntry) source() string {
	return strings.ReplaceAll(strings.Join(e.lines[e.op.FirstLine-1:e.op.LastLine], ""), "\r", "\n")
}

func (e manifestEntry) holds(pos source.Pos) bool {
	return e.op.FirstLine <= pos.Line && pos.Line <= e.op.LastLine
}

// nameKey returns the place of the `op` key.
func (e manifestEntry) nameKey() source.Pos {
	key, ok := e.op.Key("op")
	if !ok {
		key, _ = e.op.Key("backward_op")
	}
	return key.Pos
}

// isFlow reports whether the entry is written in braces.
func (e manifestEntry) isFlow() bool {
	return strings.HasPrefix(strings.TrimLeft(e.source(), "- \t\n"), "{") || strings.Contains(e.line(e.nameKey().Line)[:e.nameKey().Column-1], "{")
}

func (e manifestEntry) declare() []finding.Edit {
	// Other entries may share what has an anchor.
	if anchor.MatchString(e.source()) || !e.holds(e.nameKey()) {
		return nil
	}
	key, listed := e.op.Key(interfacesKey)
	if !listed || !e.holds(key.Pos) {
		return e.addKey()
	}
	if edits := e.uncomment("- "); edits != nil {
		return edits
	}
	if n := len(e.op.Interfaces); n > 0 && e.holds(e.op.Interfaces[n-1].Pos) {
		return e.extend(key.Pos, e.op.Interfaces[n-1])
	}
	line := e.line(key.Pos.Line)
	match := wholeValue.FindStringSubmatchIndex(line[key.Pos.Column-1:])
	if match == nil {
		return nil
	}
	from, to := key.Pos.Column-1+match[2], key.Pos.Column-1+match[5]
	value := " " + e.value(strings.HasPrefix(strings.TrimSpace(line[from:to]), "["))
	if strings.HasPrefix(line[to:], "#") {
		value += " "
	}
	return e.replace(key.Pos.Line, from, to, value)
}

// value lists the interface after those that the entry has from an alias or a merge key.
func (e manifestEntry) value(asList bool) string {
	var all []string
	for _, other := range e.op.Interfaces {
		all = append(all, other.Name)
	}
	value := strings.Join(append(all, e.name), ", ")
	if asList || e.isFlow() && len(all) > 0 {
		return "[" + value + "]"
	}
	return value
}

// addKey gives the entry an `interfaces` key, in the style of the entry that it is like.
func (e manifestEntry) addKey() []finding.Edit {
	if edits := e.uncomment(interfacesKey); edits != nil {
		return edits
	}
	at := e.nameKey()
	colon := ": "
	if match := keyAndColon.FindStringSubmatch(e.line(at.Line)[at.Column-1:]); match != nil && strings.HasPrefix(match[1], " ") {
		colon = " : "
	}
	opening := "" // what stands before the first interface of the other entry
	if e.like != nil {
		opening, _, _ = e.around(e.like.Interfaces[0].Pos, e.like.Interfaces[0].Name)
	}
	line := interfacesKey + colon + e.value(strings.Contains(opening, "["))
	if e.isFlow() {
		before, after, ok := e.around(e.op.Pos, e.op.Name)
		if !ok {
			return nil
		}
		return e.insert(e.op.Pos.Line, len(before+e.op.Name+closingQuote(after)), ", "+line)
	}
	if strings.TrimSpace(opening) == "-" && len(e.op.Interfaces) == 0 {
		line = interfacesKey + strings.TrimSuffix(colon, " ") + "\n" + opening + e.name
	}
	last := e.op.LastLine
	if traits, ok := e.op.Key("traits"); ok && traits.Pos.Line == last && last > at.Line {
		last-- // Paddle's entries end with their traits
	}
	return e.addLine(last, strings.Repeat(" ", at.Column-1)+line)
}

func closingQuote(after string) string {
	if strings.HasPrefix(after, `"`) || strings.HasPrefix(after, "'") {
		return after[:1]
	}
	return ""
}

// uncomment brings back a line that starts with the key or the dash, and names this interface and no
// other: nothing says that the others are implemented.
func (e manifestEntry) uncomment(start string) []finding.Edit {
	commented := e.op.CommentedInterfaces
	at := slices.IndexFunc(commented, func(i manifest.Interface) bool { return i.Is(e.name) })
	if at < 0 || e.isFlow() || blockScalar.MatchString(e.source()) || start == interfacesKey && len(e.op.Interfaces) > 0 {
		return nil
	}
	n := commented[at].Pos.Line
	line := e.line(n)
	words := strings.TrimLeft(line, "# \t")
	value, _, _ := strings.Cut(words, " #")
	if isContent(line) || !strings.HasPrefix(words, start) || strings.Contains(value, ",") || strings.Contains(value, "[") != strings.Contains(value, "]") || !e.holds(commented[at].Pos) {
		return nil
	}
	margin := e.nameKey().Column - 1
	if start == interfacesKey {
		// The line must not come between another key and the rest of its value.
		rest := e.lines[n:e.op.LastLine]
		if next := slices.IndexFunc(rest, isContent); next >= 0 && !slices.ContainsFunc(e.op.Keys, func(k manifest.Key) bool { return k.Pos.Line == n+1+next }) {
			return nil
		}
		if !strings.Contains(value, ": ") {
			return nil
		}
	} else if len(e.op.Interfaces) > 0 {
		item, _, _ := e.around(e.op.Interfaces[0].Pos, "")
		if !strings.HasPrefix(strings.TrimSpace(item), "- ") && strings.TrimSpace(item) != "-" {
			return nil
		}
		margin = len(indentOf(item))
	} else if key, _ := e.op.Key(interfacesKey); strings.HasSuffix(strings.TrimSpace(e.line(key.Pos.Line)), ":") {
		margin = max(margin, len(indentOf(line)))
	} else {
		return nil
	}
	return e.replace(n, 0, len(line)-len(words), strings.Repeat(" ", margin))
}

// extend adds the interface after the entry's last one.
func (e manifestEntry) extend(key source.Pos, last manifest.Interface) []finding.Edit {
	before, after, ok := e.around(last.Pos, last.Name)
	if !ok {
		return nil
	}
	n, end, quote := last.Pos.Line, len(before+last.Name), closingQuote(after)
	value := e.line(key.Line)[key.Column-1:] + "\n" + strings.Join(e.lines[key.Line:n], "")
	_, value, _ = strings.Cut(value, ":")
	isList := strings.HasPrefix(strings.TrimSpace(value), "[")
	switch isAlone := quote == "" || strings.HasSuffix(before, quote); {
	case strings.Trim(before, " \"'") == "-" && isAlone:
		return e.addLine(n, before+e.name+quote)
	case isList && isAlone:
		return e.insert(n, end+len(quote), ", "+quote+e.name+quote)
	case e.isFlow() && !isList && quote == "":
		return e.replace(n, len(before), end, e.value(true))
	}
	// The name may be commented out at the end of the line.
	if strings.Trim(after, " #,") == e.name && quote == "" {
		return e.replace(n, end, len(e.line(n)), ", "+e.name)
	}
	return e.insert(n, end, ", "+e.name)
}
