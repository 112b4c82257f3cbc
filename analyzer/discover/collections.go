package discover

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/opvet/opvet/analyzer/internal/gocode"
)

// collectionLeads returns the maps, arrays, lists and sets that have several names.
func (s *survey) collectionLeads() []*list {
	const minWrites = 3
	var leads []*list
	writes := map[string]int{}
	for _, f := range s.files {
		for _, at := range s.notes[f].collections {
			if s.isCollection(f, at) {
				leads = append(leads, s.leadsAt(f, at)...)
			}
		}
		for _, at := range s.notes[f].writes {
			if !s.isFixed(gocode.Ref{File: f, Expr: at.sample}) && len(s.picks(gocode.Ref{File: f, Expr: at.sample}, nil)) == 0 {
				continue
			}
			for _, l := range s.leadsAt(f, at) {
				// Even one entry of an enum may be the other half of a table.
				isHalf := isSetup(at.decl) && s.enums[gocode.Ref{File: f, Expr: at.sample}.Object()] != nil
				if writes[l.values[0]]++; writes[l.values[0]] == minWrites || isHalf {
					leads = append(leads, l)
				}
			}
		}
	}
	return leads
}

// isCollection leaves out structs, and calls that compute something.
func (s *survey) isCollection(f *gocode.File, at place) bool {
	switch value := at.value.(type) {
	case *ast.CompositeLit:
		return len(gocode.Ref{File: f, Expr: value}.FieldNames()) == 0
	case *ast.CallExpr:
		isVarying := func(arg ast.Expr) bool { return !s.isFixed(gocode.Ref{File: f, Expr: arg}) }
		return !slices.ContainsFunc(value.Args[1:], isVarying)
	}
	return false
}

// isFixed reports whether an expression is a name that is known before the program runs.
func (s *survey) isFixed(r gocode.Ref) bool {
	switch e := r.Expr.(type) {
	case *ast.BasicLit:
		return mayName(e)
	case *ast.CallExpr:
		return len(e.Args) == 1 && (mayName(e) || kindOf(r.To(e.Fun)) == gocode.Type) && s.isFixed(r.To(e.Args[0]))
	}
	return mayName(r.Expr) && kindOf(r) == gocode.Const
}

func kindOf(r gocode.Ref) gocode.Kind {
	if o := r.Object(); o != nil {
		return o.Kind
	}
	return gocode.External
}

// leadsAt returns a lead for each way to read names from a collection.
func (s *survey) leadsAt(f *gocode.File, at place) []*list {
	sample := gocode.Ref{File: f, Expr: at.sample}
	var picks []gocode.Pick
	if pair, keyed := at.sample.(*ast.KeyValueExpr); keyed {
		// A bare name that nothing declares is the field of a struct from outside.
		key := sample.To(pair.Key).Object()
		if s.isFixed(sample.To(pair.Key)) || key != nil && (key.Kind == gocode.External || key.Kind == gocode.Var && isGlobal(key)) {
			picks = append(picks, gocode.Pick{})
		}
		if fields := sample.To(pair.Key).FieldNames(); isGlobal(key) && len(fields) > 0 {
			picks = append(picks, gocode.Pick{Field: fields[0]})
		}
		if mayName(pair.Value) && s.enums[sample.To(pair.Value).Object()] != nil {
			picks = append(picks, gocode.Pick{Field: gocode.ValueField})
		}
	} else if s.isFixed(sample) || mayName(at.sample) && (kindOf(sample) == gocode.Func || isGlobal(sample.Object())) {
		picks = append(picks, gocode.Pick{})
	} else if picks = s.picks(sample, at.value); len(picks) == 0 && isConstruction(sample) {
		picks = append(picks, gocode.Pick{Field: gocode.TypeField})
	}
	if len(picks) == 0 {
		return nil
	}
	owner, path := s.pathTo(f, at)
	var leads []*list
	for _, pick := range picks {
		if owner != nil {
			l := &list{title: path[strings.LastIndexByte(path, '.')+1:], owner: owner}
			l.spec = spec{source: "keys", values: []string{path}, field: pick.Field, arg: pick.Arg}
			leads = append(leads, l)
		}
	}
	return leads
}

// isConstruction reports whether an element is a literal of one of the project's types, or a call of one of its functions.
func isConstruction(element gocode.Ref) bool {
	switch e := element.Expr.(type) {
	case *ast.UnaryExpr:
		return isConstruction(element.To(e.X))
	case *ast.CompositeLit:
		return kindOf(element.To(e.Type)) == gocode.Type
	case *ast.CallExpr:
		return kindOf(element.To(e.Fun)) == gocode.Func || spelling(e.Fun) == "new"
	}
	return false
}

// picks returns the fields or arguments of an element that hold a name: the first string, and the first enum member.
func (s *survey) picks(element gocode.Ref, collection ast.Expr) []gocode.Pick {
	var picks []gocode.Pick
	taken := map[bool]bool{}
	offer := func(value ast.Expr, pick gocode.Pick) {
		if !s.isFixed(element.To(value)) {
			return
		}
		o := element.To(value).Object()
		if isText := o == nil || o.Value().IsString; !taken[isText] {
			taken[isText], picks = true, append(picks, pick)
		}
	}
	switch e := element.Expr.(type) {
	case *ast.UnaryExpr:
		return s.picks(element.To(e.X), collection)
	case *ast.CallExpr:
		for i, arg := range e.Args[:min(len(e.Args), maxNameArg+1)] {
			offer(arg, gocode.Pick{Arg: &i})
		}
	case *ast.CompositeLit:
		fields := element.FieldNames()
		if e.Type == nil {
			fields = element.To(&ast.IndexExpr{X: collection}).FieldNames()
		}
		for i, part := range e.Elts {
			if pair, keyed := part.(*ast.KeyValueExpr); keyed && (fields == nil || slices.Contains(fields, spelling(pair.Key))) {
				offer(pair.Value, gocode.Pick{Field: spelling(pair.Key)})
			} else if i < len(fields) {
				offer(part, gocode.Pick{Field: fields[i]})
			}
		}
	}
	return picks
}

// pathTo returns the variable, field or function that holds a collection, and how a config names it.
func (s *survey) pathTo(f *gocode.File, at place) (owner *gocode.Object, path string) {
	fn := f.Declares(at.decl)
	if at.target == nil {
		if fn == nil {
			return nil, ""
		}
		return fn, symbolOf(fn)
	}
	root, fields := gocode.Ref{File: f, Expr: at.target}.Place()
	switch {
	case root == nil:
		return nil, ""
	case root.Kind == gocode.Field || root.File.Package.Lookup(root.Name) == root:
		path = symbolOf(root)
	case fn == nil || !slices.Contains(fn.Declarations(), fn):
		return nil, ""
	default:
		path = symbolOf(fn) + "." + root.Name
	}
	return root, strings.Join(slices.Concat([]string{path}, fields, at.fields), ".")
}
