package analyzer

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer/driver"
)

// Analyzers returns a pass for each check. They share one index, which checks each project once
// for as long as they live, so they suit a driver that runs once and caches nothing, such as
// multichecker or analysistest.
//
// A finding in Go source is reported with the package in its folder. Any other is reported
// with the first package of its project that the driver visits.
func Analyzers() []*analysis.Analyzer {
	var projects sync.Map // of *indexedProject, by root
	index := &analysis.Analyzer{
		Name:             "opvetindex",
		Doc:              "compare the operator tables of the whole project",
		ResultType:       reflect.TypeFor[[]analysis.Diagnostic](),
		RunDespiteErrors: true,
		Run: func(pass *analysis.Pass) (any, error) {
			return packageDiagnostics(pass, &projects), nil
		},
	}
	var passes []*analysis.Analyzer
	for _, check := range append(Checks(), CheckDoc{Name: ErrorCheck, Summary: "The project cannot be checked."}) {
		passes = append(passes, &analysis.Analyzer{
			Name:             strings.ReplaceAll(check.Name, "-", ""),
			Doc:              strings.TrimSpace(check.Summary + "\n\n" + check.Detail),
			Requires:         []*analysis.Analyzer{index},
			RunDespiteErrors: true,
			Run: func(pass *analysis.Pass) (any, error) {
				for _, diagnostic := range pass.ResultOf[index].([]analysis.Diagnostic) {
					if diagnostic.Category == check.Name {
						pass.Report(diagnostic)
					}
				}
				return nil, nil
			},
		})
	}
	return passes
}

// indexedProject holds a project's findings in Go source, by folder.
type indexedProject struct {
	once  sync.Once
	byDir map[string][]Finding
}

func packageDiagnostics(pass *analysis.Pass, projects *sync.Map) []analysis.Diagnostic {
	var loaded []*token.File
	for _, syntax := range pass.Files {
		loaded = append(loaded, pass.Fset.File(syntax.FileStart))
	}
	// cgo's output lies elsewhere, but its line directives lead back to the package's folder.
	source := slices.IndexFunc(pass.Files, func(syntax *ast.File) bool {
		name := pass.Fset.Position(syntax.Package).Filename
		return driver.IsGo(name) && !strings.HasSuffix(name, "_test.go")
	})
	if source < 0 {
		return nil
	}
	dir := filepath.Dir(pass.Fset.Position(pass.Files[source].Package).Filename)
	files := driver.NewFiles(pass.Fset, loaded...)
	var diagnostics []analysis.Diagnostic
	for _, root := range driver.Roots(dir) {
		stored, _ := projects.LoadOrStore(root.Dir, &indexedProject{byDir: map[string][]Finding{}})
		project := stored.(*indexedProject)
		var elsewhere []Finding
		project.once.Do(func() {
			for _, f := range Diagnose(root, Settings{}) {
				if home := filepath.Dir(driver.Resolve(root.Dir, f.Pos.File)); driver.IsGo(f.Pos.File) {
					project.byDir[home] = append(project.byDir[home], f)
				} else {
					elsewhere = append(elsewhere, f)
				}
			}
		})
		for _, f := range append(elsewhere, project.byDir[dir]...) {
			diagnostics = append(diagnostics, files.Diagnostic(root.Dir, f))
		}
	}
	return diagnostics
}
