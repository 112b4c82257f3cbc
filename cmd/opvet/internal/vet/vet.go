// Package vet speaks the protocol of `go vet -vettool`.
//
// go vet starts its tool once for each package, but drift is a fact about a whole project. So the
// first process of a run checks the project and reports every finding, and the others report
// nothing. cache.go says when the go command may skip those others.
package vet

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
)

// A unit is the go command's description of one package.
type unit struct {
	ID, Dir, ImportPath       string
	ModulePath, ModuleVersion string
	VetxOnly                  bool   // the package is only a dependency of those that were asked for
	VetxOutput                string // once this file exists, the go command caches the result
	Stdout                    string // the file that stands for standard output, since Go 1.26
	FixArchive                string // the zip file for fixed sources
}

// Call is one call from the go command.
type Call struct {
	args []string
	unit unit
}

// Parse returns the call that args make, or nil if they are not the go command's.
func Parse(args []string) *Call {
	call := &Call{args: args}
	if slices.Equal(args, []string{"-V=full"}) || slices.Equal(args, []string{"-flags"}) {
		return call
	}
	if len(args) == 0 || filepath.Ext(args[len(args)-1]) != ".cfg" {
		return nil
	}
	text, err := os.ReadFile(args[len(args)-1])
	if err != nil || json.Unmarshal(text, &call.unit) != nil || call.unit.ImportPath == "" {
		return nil
	}
	return call
}

// Answer answers the call. It reports whether to exit with a failing status.
func (c *Call) Answer(settings []Setting) (failed bool, err error) {
	u := c.unit
	switch {
	case c.args[0] == "-V=full":
		_, err := fmt.Println("opvet version", cacheKey())
		return false, err
	case c.args[0] == "-flags":
		return false, describeFlags(settings)
	case u.VetxOnly && u.foreign():
		return false, u.allowCaching()
	case u.VetxOnly, u.foreign() && u.ModuleVersion != "": // a pattern such as `all` brings in dependencies
		return false, nil
	}
	out, values, err := parseFlags(c.args[:len(c.args)-1], settings)
	if err != nil {
		return false, err
	}
	fset := token.NewFileSet()
	files := driver.NewFiles(fset)
	var diagnostics []analysis.Diagnostic
	cacheable := len(values) == 0
	given, fixer := analyzer.Settings{Origin: "go vet's flags", Values: values}, analyzer.Fixer{OnlyGo: true}
	var fault error
	for _, root := range driver.Roots(u.Dir) {
		root.Optional = root.Optional || u.foreign()
		foundClean, err := c.once(root, func() bool {
			findings := analyzer.Diagnose(root, given)
			if out.fix && slices.ContainsFunc(findings, func(f analyzer.Finding) bool { return len(f.Edits) > 0 }) {
				fault = fix(&fixer, root, given)
			}
			for _, f := range findings {
				diagnostics = append(diagnostics, files.Diagnostic(root.Dir, f))
			}
			return len(findings) == 0
		})
		if err = errors.Join(err, fault); err != nil {
			return false, err
		}
		cacheable = cacheable && foundClean && u.keyCovers(root)
	}
	if cacheable {
		return false, u.allowCaching()
	}
	return out.write(u, fset, diagnostics, &fixer)
}

func fix(fixer *analyzer.Fixer, root driver.Root, settings analyzer.Settings) error {
	options, err := settings.Options(root.Dir, root.Dir)
	if err == nil {
		_, err = fixer.Fix(root.Dir, options)
	}
	return err
}

// once calls check, unless another process of this run has checked root, and reports whether another
// has found it clean. They meet in the go command's work folder, which lasts for just one run.
func (c *Call) once(root driver.Root, check func() (clean bool)) (foundClean bool, err error) {
	work := filepath.Dir(filepath.Dir(c.args[len(c.args)-1]))
	if !strings.HasPrefix(filepath.Base(work), "go-build") {
		check() // some other program is speaking the protocol
		return false, nil
	}
	file, err := lockedfile.Edit(filepath.Join(work, fmt.Sprintf("opvet-%x", sha256.Sum256([]byte(root.Dir)))))
	if err != nil {
		return false, err
	}
	defer file.Close()
	verdict, err := io.ReadAll(file)
	if err == nil && len(verdict) == 0 {
		_, err = fmt.Fprint(file, check())
	}
	return string(verdict) == "true", err
}
