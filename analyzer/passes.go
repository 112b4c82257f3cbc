package analyzer

import (
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer/config"
)

// Analyzers returns a pass for each check. They share one index, which checks each project once.
func Analyzers() []*analysis.Analyzer {
	var reports sync.Map // by project folder
	index := &analysis.Analyzer{
		Name:             "opvetindex",
		Doc:              "read the operator tables of the whole project",
		ResultType:       reflect.TypeFor[*Report](),
		RunDespiteErrors: true,
		Run: func(pass *analysis.Pass) (any, error) {
			if len(pass.Files) == 0 {
				return &Report{}, nil
			}
			root := projectRoot(filepath.Dir(pass.Fset.File(pass.Files[0].FileStart).Name()))
			once, _ := reports.LoadOrStore(root, sync.OnceValues(func() (*Report, error) { return Check(root, Options{}) }))
			return once.(func() (*Report, error))()
		},
	}
	var passes []*analysis.Analyzer
	for _, check := range Checks() {
		passes = append(passes, &analysis.Analyzer{
			Name:             strings.ReplaceAll(check.Name, "-", ""),
			Doc:              check.Summary + "\n\n" + check.Detail,
			Requires:         []*analysis.Analyzer{index},
			RunDespiteErrors: true,
			Run: func(pass *analysis.Pass) (any, error) {
				reportInPackage(pass, pass.ResultOf[index].(*Report), check.Name)
				return nil, nil
			},
		})
	}
	return passes
}

// projectRoot returns the nearest folder at or above dir that has a config or a go.mod.
func projectRoot(dir string) string {
	for at := dir; at != filepath.Dir(at); at = filepath.Dir(at) {
		if _, err := os.Stat(filepath.Join(at, "go.mod")); err == nil || config.Find(at) != "" {
			return at
		}
	}
	return dir
}

func reportInPackage(pass *analysis.Pass, report *Report, check string) {
	for _, syntax := range pass.Files {
		file := pass.Fset.File(syntax.FileStart)
		for _, f := range report.Findings {
			if f.Check == check && filepath.Join(report.Dir, f.Pos.File) == file.Name() {
				pos := file.LineStart(f.Pos.Line) + token.Pos(f.Pos.Column-1)
				pass.Report(analysis.Diagnostic{Pos: pos, Category: check, Message: f.Message})
			}
		}
	}
}
