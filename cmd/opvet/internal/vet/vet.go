// Package vet speaks the protocol of `go vet -vettool`.
//
// go vet starts its tool once for each package and caches the result by that package's Go files,
// but drift is a fact about a whole project and its manifests. So the first process of a run checks
// the project and reports every finding, the others leave at once, and none lets itself be cached.
package vet

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
)

// A unit is the go command's description of one package.
type unit struct {
	ID, Dir, ImportPath string
	ModuleVersion       string
	VetxOnly            bool   // the package is only a dependency of those that were asked for
	VetxOutput          string // once this file exists, the go command caches the result
	Stdout              string // the file that stands for standard output, since Go 1.26
	FixArchive          string // the zip file for fixed sources
}

// Setting is a flag that overrides the config key of its name.
type Setting struct {
	Name, Usage string
	List        bool // it may be repeated, and takes values separated by commas
}

// Store adds one use of the flag to values.
func (s Setting) Store(values map[string]any, text string) {
	if !s.List {
		values[s.Name] = text
		return
	}
	list, _ := values[s.Name].([]string)
	continues := false
	for part := range strings.SplitSeq(text, ",") {
		if continues { // the comma is inside a glob's braces
			list[len(list)-1] += "," + part
		} else {
			list = append(list, part)
		}
		last := list[len(list)-1]
		continues = strings.Count(last, "{") > strings.Count(last, "}")
	}
	values[s.Name] = list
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
	args, u := c.args, c.unit
	switch args[0] {
	case "-V=full":
		// Nothing that depends on opvet's version is ever cached, so this need not change.
		_, err := fmt.Println("opvet version 1")
		return false, err
	case "-flags":
		return false, describeFlags(settings)
	}
	if u.VetxOnly {
		if u.foreign() {
			return false, os.WriteFile(u.VetxOutput, nil, 0o666)
		}
		return false, nil
	}
	roots, err := claimRoots(u, args[len(args)-1])
	if err != nil || len(roots) == 0 {
		return false, err
	}
	out, values, err := parseFlags(args[:len(args)-1], settings)
	if err != nil {
		return false, err
	}
	fset := token.NewFileSet()
	files := driver.NewFiles(fset)
	var diagnostics []analysis.Diagnostic
	for _, root := range roots {
		for _, f := range analyzer.Diagnose(root, analyzer.Settings{Origin: "go vet's flags", Values: values}) {
			diagnostics = append(diagnostics, files.Diagnostic(root.Dir, f))
		}
	}
	return out.write(u, fset, diagnostics)
}

// foreign reports whether the package is someone else's: in the standard library, the module cache
// or a vendor folder. Any other could be asked for later, and must not be remembered as clean.
func (u unit) foreign() bool {
	under := func(variable string) bool {
		dir := os.Getenv(variable)
		return dir != "" && strings.HasPrefix(u.Dir, dir+string(filepath.Separator))
	}
	return under("GOROOT") || under("GOMODCACHE") || u.ModuleVersion != "" && strings.Contains(filepath.ToSlash(u.Dir), "/vendor/")
}

// claimRoots returns the package's roots that no other process of this run has taken. A claim is a
// folder in the go command's work folder, which holds each unit's own and lasts for just one run.
func claimRoots(u unit, unitFile string) ([]driver.Root, error) {
	if u.ModuleVersion != "" && u.foreign() {
		return nil, nil // a dependency that a pattern such as `all` brought in
	}
	work := filepath.Dir(filepath.Dir(unitFile))
	if !strings.HasPrefix(filepath.Base(work), "go-build") {
		return driver.Roots(u.Dir), nil // another program is speaking the protocol
	}
	var roots []driver.Root
	for _, root := range driver.Roots(u.Dir) {
		root.Optional = root.Optional || u.foreign()
		switch err := os.Mkdir(filepath.Join(work, fmt.Sprintf("opvet-%x", sha256.Sum256([]byte(root.Dir)))), 0o777); {
		case err == nil:
			roots = append(roots, root)
		case !errors.Is(err, fs.ErrExist):
			return nil, err
		}
	}
	return roots, nil
}

func describeFlags(settings []Setting) error {
	type description struct {
		Name, Usage string
		Bool        bool
	}
	flags := []description{{Name: "json", Usage: "print JSON", Bool: true}}
	for _, setting := range settings {
		flags = append(flags, description{Name: setting.Name, Usage: setting.Usage})
	}
	return json.NewEncoder(os.Stdout).Encode(flags)
}

func parseFlags(args []string, settings []Setting) (output, map[string]any, error) {
	var out output
	flags := flag.NewFlagSet("opvet", flag.ContinueOnError)
	flags.BoolVar(&out.json, "json", false, "")
	flags.BoolVar(&out.fix, "fix", false, "")
	flags.BoolVar(&out.diff, "diff", false, "")
	values := map[string]any{}
	for _, setting := range settings {
		flags.Func(setting.Name, setting.Usage, func(value string) error {
			setting.Store(values, value)
			return nil
		})
	}
	err := flags.Parse(args)
	return out, values, err
}
