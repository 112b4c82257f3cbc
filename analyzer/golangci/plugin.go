// Package golangci makes opvet a module plugin of golangci-lint. Importing it is enough.
//
// golangci-lint works a package at a time and caches by Go files, so the plugin checks the whole
// project before it starts, and has whichever package runs first report every finding.
package golangci

import (
	"fmt"
	"os"
	"sync"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
)

const name = "opvet"

func init() {
	register.Plugin(name, func(settings any) (register.LinterPlugin, error) {
		values, err := register.DecodeSettings[map[string]any](settings)
		return plugin{analyzer.Settings{Origin: "opvet's settings in golangci-lint", Values: values}}, err
	})
}

type plugin struct{ settings analyzer.Settings }

// A result is what the check of one root found.
type result struct {
	root     driver.Root
	findings []analyzer.Finding
}

func (plugin) GetLoadMode() string { return register.LoadModeSyntax }

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	var results []result
	for _, root := range driver.Roots(workDir) {
		if findings := analyzer.Diagnose(root, p.settings); len(findings) > 0 {
			results = append(results, result{root, findings})
		}
	}
	if len(results) == 0 {
		return []*analysis.Analyzer{idle(name)}, nil
	}
	var first sync.Once
	reporter := idle(name)
	reporter.Run = func(pass *analysis.Pass) (_ any, err error) {
		first.Do(func() {
			reportIssues(pass, results)
			err = p.failForHidden(workDir, results)
		})
		return nil, err
	}
	// The analyzers' names are the only part of golangci-lint's cache key that a plugin can change.
	return []*analysis.Analyzer{reporter, idle(fmt.Sprintf("%s_%x", name, fingerprint(workDir, results)))}, nil
}

func idle(name string) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:             name,
		Doc:              "find operators that are declared but not implemented or registered",
		RunDespiteErrors: true,
		Run:              func(*analysis.Pass) (any, error) { return nil, nil },
	}
}
