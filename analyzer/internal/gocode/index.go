package gocode

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode/utf8"
)

// index says which files mention an exported name. A check asks about a few names and is quicker
// without one; a survey asks about many, and would otherwise search every file for each.
type index struct {
	dirs  map[string]bool
	seed  maphash.Seed
	files map[uint64][]*File // by the hash of a word that may be exported
}

// surveyNesting is enough for a loop over a list within a wrapper. Names that come from farther are
// seldom a registry's, and following them all would take most of a survey's time.
const surveyNesting = 8

// Survey parses and returns every Go file of the project, and prepares for questions about many
// names. From then on, a name that takes long to work out is unresolved, and files of data are passed over.
func (c *Code) Survey() []*File {
	dirs := c.Tree.Dirs("**")
	c.index = &index{dirs: map[string]bool{}, seed: maphash.MakeSeed(), files: map[uint64][]*File{}}
	c.maxNesting = surveyNesting
	files := c.Files(dirs)
	for _, dir := range dirs {
		c.index.dirs[dir] = true
	}
	for _, f := range files {
		c.index.add(f)
	}
	return files
}

// isSurveyedData reports whether, in a survey, a file is large and nearly all numbers, as a character table is.
func (f *File) isSurveyedData() bool {
	const minSize, samples = 64 << 10, 1024
	if len(f.Text) < minSize || f.Package.code.index == nil {
		return false
	}
	others := 0
	for i := range samples {
		if !strings.ContainsRune("0123456789abcdefxABCDEF\\,:{} \t\r\n", rune(f.Text[i*len(f.Text)/samples])) {
			others++
		}
	}
	return 20*others < samples
}

func (x *index) add(f *File) {
	text := f.Text
	for at := 0; at < len(text); at++ {
		if b := text[at]; (b < 'A' || b > 'Z') && b < utf8.RuneSelf || at > 0 && isWordByte(text[at-1]) {
			continue
		}
		start := at
		for at < len(text) && isWordByte(text[at]) {
			at++
		}
		word := maphash.Bytes(x.seed, text[start:at])
		if files := x.files[word]; len(files) == 0 || files[len(files)-1] != f {
			x.files[word] = append(files, f)
		}
	}
}

func isWordByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '_' || b >= utf8.RuneSelf
}

// filesNaming returns the project's files that have an exported object's name and pass a test.
func (c *Code) filesNaming(o *Object, test func(*File) bool) []*File {
	if dir := o.File.Package.Dir; c.index == nil || !c.index.dirs[dir] {
		return c.filesWhere(c.Tree.Project(dir), func(f *File) bool { return f.hasWord(o.Name) && test(f) })
	}
	return slices.DeleteFunc(slices.Clone(c.index.files[maphash.String(c.index.seed, o.Name)]), func(f *File) bool { return !test(f) })
}
