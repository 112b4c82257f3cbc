package gocode

import (
	"go/ast"
	"go/build/constraint"
	"path"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/tree"
)

// The go command keeps its own lists of these in an internal package.
var (
	unixSystems = strings.Fields("aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris")
	systems     = append(strings.Fields("js nacl plan9 wasip1 windows zos"), unixSystems...)
	processors  = strings.Fields("386 amd64 arm arm64 loong64 mips mipsle mips64 mips64le ppc64 ppc64le riscv64 s390x sparc64 wasm")
)

// maxFreeTags bounds the search for a build. Files with more tags than this are taken never to meet.
const maxFreeTags = 10

// constraints returns what a build must satisfy to hold the file.
func (f *File) constraints() []constraint.Expr {
	var all []constraint.Expr
	for _, group := range f.Syntax.Comments {
		if group.Pos() > f.Syntax.Package {
			break
		}
		for _, comment := range group.List {
			if expr, err := constraint.Parse(comment.Text); err == nil {
				all = append(all, expr)
			}
		}
	}
	stem, _, _ := strings.Cut(path.Base(f.Path), ".")
	words := strings.Split(stem, "_")[1:]
	for _, known := range [][]string{processors, systems} {
		if last := len(words) - 1; last >= 0 && slices.Contains(known, words[last]) {
			all, words = append(all, &constraint.TagExpr{Tag: words[last]}), words[:last]
		}
	}
	return all
}

// IsForSomeBuilds reports whether a file's name alone keeps it out of some builds.
func IsForSomeBuilds(name string) bool {
	return tree.IsGoTest(name) || len((&File{Path: name, Syntax: &ast.File{}}).constraints()) > 0
}

// ignored reports whether the file is kept out of every build, as generators are.
func (f *File) ignored() bool {
	return f.Syntax != nil && slices.ContainsFunc(f.constraints(), func(expr constraint.Expr) bool { return expr.String() == "ignore" })
}

// Together reports whether one run of one build can make both entries.
func Together(a, b *Env) bool {
	if a.supersedes(b) || b.supersedes(a) {
		return false
	}
	var all []constraint.Expr
	program := ""
	for _, site := range slices.Concat(a.sites(), b.sites()) {
		all = append(all, site.File.constraints()...)
		if site.File.Syntax.Name.Name == "main" {
			if program != "" && program != site.File.Package.Dir {
				return false
			}
			program = site.File.Package.Dir
		}
	}
	for _, x := range a.sites() {
		if slices.ContainsFunc(b.sites(), x.excludes) {
			return false
		}
	}
	return satisfiable(all)
}

// supersedes reports whether an entry updates the other, or is in a list that takes the place of the other's.
func (e *Env) supersedes(other *Env) bool {
	for ; e != nil; e = e.outer {
		for step := other; step != nil && e.replaced != nil; step = step.outer {
			if step.replaced == e.replaced && step.replacement != e.replacement {
				return true
			}
		}
		if e.amends {
			return true
		}
	}
	return false
}

// Covers reports whether every build that holds f also holds one of the files.
func Covers(files []*File, f *File) bool {
	all := f.constraints()
	for _, other := range files {
		required := other.constraints()
		if other == f || len(required) == 0 {
			return true
		}
		holds := required[0]
		for _, next := range required[1:] {
			holds = &constraint.AndExpr{X: holds, Y: next}
		}
		all = append(all, &constraint.NotExpr{X: holds})
	}
	return !satisfiable(all)
}

// excludes reports whether two sites are in different branches of one if or switch.
func (s Site) excludes(other Site) bool {
	shared := 0
	for shared < min(len(s.Stack), len(other.Stack)) && s.Stack[shared] == other.Stack[shared] {
		shared++
	}
	if shared == 0 || shared == len(s.Stack) || shared == len(other.Stack) {
		return false
	}
	if branch, ok := s.Stack[shared-1].(*ast.IfStmt); ok {
		return min(s.Stack[shared].Pos(), other.Stack[shared].Pos()) >= branch.Body.Pos()
	}
	_, inCase := s.Stack[shared].(*ast.CaseClause)
	return inCase || s.returnsBefore(other, shared) || other.returnsBefore(s, shared)
}

// returnsBefore reports whether s is in the body of an `if` that ends by returning, with other after it.
func (s Site) returnsBefore(other Site, shared int) bool {
	branch, ok := s.Stack[shared].(*ast.IfStmt)
	if !ok || len(branch.Body.List) == 0 || other.Stack[shared].Pos() < branch.End() || !slices.Contains(s.Stack, ast.Node(branch.Body)) {
		return false
	}
	_, returns := branch.Body.List[len(branch.Body.List)-1].(*ast.ReturnStmt)
	return returns
}

func satisfiable(all []constraint.Expr) bool {
	var free []string
	for _, expr := range all {
		expr.Eval(func(tag string) bool { // Eval visits every tag
			if tag != "unix" && !slices.Contains(systems, tag) && !slices.Contains(processors, tag) && !slices.Contains(free, tag) {
				free = append(free, tag)
			}
			return false
		})
	}
	if len(free) > maxFreeTags {
		return false
	}
	implied := map[string]string{"android": "linux", "ios": "darwin", "illumos": "solaris"}
	for _, system := range systems {
		for _, processor := range processors {
			for chosen := range 1 << len(free) {
				isSet := func(tag string) bool {
					if at := slices.Index(free, tag); at >= 0 {
						return chosen>>at&1 == 1
					}
					return tag == system || tag == processor || tag == implied[system] || tag == "unix" && slices.Contains(unixSystems, system)
				}
				if !slices.ContainsFunc(all, func(expr constraint.Expr) bool { return !expr.Eval(isSet) }) {
					return true
				}
			}
		}
	}
	return false
}
