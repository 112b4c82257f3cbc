package table

import (
	"bytes"
	"path"
	"strings"
)

// syntax is as much of a language as it takes to find its comments.
type syntax struct {
	// Each pair opens and closes. Longer openers come first.
	comment, quote [][2]string
	afterBlank     bool // a comment starts only at the start of a word
}

func syntaxOf(file string) syntax {
	slashes := [][2]string{{"//", "\n"}, {"/*", "*/"}}
	hash := [][2]string{{"#", "\n"}}
	quotes := [][2]string{{`"`, `"`}, {"'", "'"}}
	longQuotes := append([][2]string{{`"""`, `"""`}, {"'''", "'''"}}, quotes...)
	extension := strings.ToLower(path.Ext(file))
	if base := path.Base(file); base == "CMakeLists.txt" || base == "Makefile" || base == "BUILD" {
		extension = ".mk"
	}
	switch extension {
	case ".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx", ".cu", ".cuh", ".inc", ".inl", ".def", ".m", ".mm", ".metal", ".cl", ".s":
		return syntax{comment: append(slashes, [2]string{"#if 0", "#e"}), quote: quotes} // up to #else, #elif or #endif
	case ".go", ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts":
		return syntax{comment: slashes, quote: append(quotes, [2]string{"`", "`"})}
	case ".java", ".kt", ".scala", ".cs", ".swift", ".dart", ".rs", ".zig", ".php", ".proto", ".fbs", ".td", ".mlir",
		".y", ".g4", ".grammar", ".jsonc", ".json5", ".jsonnet", ".cue", ".glsl", ".wgsl", ".scss":
		return syntax{comment: slashes, quote: longQuotes}
	case ".py", ".pyi", ".bzl", ".bazel", ".star", ".toml", ".graphql", ".r", ".jl", ".ex", ".cmake":
		return syntax{comment: hash, quote: longQuotes}
	case ".yaml", ".yml", ".sh", ".bash", ".zsh", ".ps1", ".rb", ".pl", ".mk", ".cfg", ".conf", ".ini", ".pbtxt":
		return syntax{comment: hash, quote: quotes, afterBlank: true}
	case ".tf", ".hcl", ".thrift":
		return syntax{comment: append(slashes, hash...), quote: quotes}
	case ".sql":
		return syntax{comment: [][2]string{{"--", "\n"}, {"/*", "*/"}}, quote: quotes}
	case ".lua", ".hs":
		return syntax{comment: [][2]string{{"--[[", "]]"}, {"{-", "-}"}, {"--", "\n"}}, quote: quotes}
	case ".html", ".htm", ".xml", ".svg":
		return syntax{comment: [][2]string{{"<!--", "-->"}}}
	case ".css":
		return syntax{comment: slashes[1:], quote: quotes}
	}
	return syntax{}
}

// comments returns the start and end offset of each comment.
func (s syntax) comments(text []byte) [][2]int {
	var opens [256]bool
	for _, pair := range append(s.comment[:len(s.comment):len(s.comment)], s.quote...) {
		opens[pair[0][0]] = true
	}
	var spans [][2]int
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++ // as in the regular expression /https:\/\//
			continue
		}
		if !opens[text[i]] {
			continue
		}
		if pair, ok := opener(s.comment, text[i:]); ok && (!s.afterBlank || i == 0 || text[i-1] <= ' ') {
			inside, _, _ := bytes.Cut(text[i+len(pair[0]):], []byte(pair[1]))
			end := i + len(pair[0]) + len(inside)
			spans, i = append(spans, [2]int{i, end}), end+len(pair[1])-1
		} else if pair, ok := opener(s.quote, text[i:]); ok {
			i += quoteLength(text[i:], pair) - 1
		}
	}
	return spans
}

func opener(pairs [][2]string, text []byte) ([2]string, bool) {
	for _, pair := range pairs {
		if bytes.HasPrefix(text, []byte(pair[0])) {
			return pair, true
		}
	}
	return [2]string{}, false
}

// maxQuote keeps the search for a closing quote short on a file that is one long line.
const maxQuote = 1 << 16

// quoteLength returns the length of the string that starts text. A quote that its line does not
// close, such as an apostrophe, is one character.
func quoteLength(text []byte, pair [2]string) int {
	oneLine := pair[0] == `"` || pair[0] == "'"
	for i := len(pair[0]); i < min(len(text), maxQuote) && (!oneLine || text[i] != '\n'); i++ {
		if text[i] == '\\' {
			i++
		} else if bytes.HasPrefix(text[i:], []byte(pair[1])) {
			return i + len(pair[1])
		}
	}
	return 1
}
