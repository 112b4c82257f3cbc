package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
	"github.com/opvet/opvet/cmd/opvet/internal/vet"
	"github.com/opvet/opvet/manifest/source"
)

// settingFlags are the flags, here and under go vet, that stand for [analyzer.Settings].
var settingFlags = []vet.Setting{
	{Name: "config", Usage: "read this `file` in place of " + config.FileName},
	{Name: "manifest", List: true, Usage: "paths or `globs` of the operator manifests"},
	{Name: "interface", Usage: "the `name` of the interface that calls for a function; empty for every operator"},
	{Name: "func", List: true, Usage: "`patterns` for the functions' names, such as {Op}Infer"},
	{Name: "register", List: true, Usage: "`names` of the functions or maps that register an operator"},
	{Name: "enable", List: true, Usage: "run only these `checks`"},
	{Name: "disable", List: true, Usage: "leave out these `checks`"},
	{Name: "baseline", Usage: "the `file` of known findings, which are not reported"},
}

// addProjectFlags gives a command the optional DIR and the flags that [newProject] reads.
func addProjectFlags(cmd *cobra.Command) {
	cmd.Args = oneFolder
	cmd.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	for _, setting := range settingFlags {
		if setting.List {
			cmd.Flags().StringArray(setting.Name, nil, setting.Usage)
		} else {
			cmd.Flags().String(setting.Name, "", setting.Usage)
		}
	}
	completeFlag(cmd, "enable", completeChecks)
	completeFlag(cmd, "disable", completeChecks)
}

// hideFindingFlags is for a command on which the choice among findings has no bearing.
func hideFindingFlags(cmd *cobra.Command) {
	for _, name := range []string{"enable", "disable", "baseline"} {
		cmd.Flag(name).Hidden = true
	}
}

func oneFolder(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("got %d arguments, but opvet checks one folder, as a whole", len(args))
	}
	return nil
}

// folderArg returns the folder that args name. Go's habit of writing ./... means the same as `.`.
func folderArg(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return filepath.Clean(strings.TrimSuffix(args[0], "..."))
}

// project is what a command line asks to have checked.
type project struct {
	dir      string // DIR, absolute
	shownDir string // what paths are relative to in text for people
	workDir  string
	roots    []driver.Root
	settings analyzer.Settings
}

func newProject(cmd *cobra.Command, args []string) (*project, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	arg := folderArg(args)
	p := &project{dir: driver.Resolve(workDir, arg), shownDir: workDir, workDir: workDir}
	if info, err := os.Stat(arg); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, but opvet checks a folder, as a whole", arg)
	}
	if inside, _ := filepath.Rel(workDir, p.dir); filepath.IsAbs(arg) && !filepath.IsLocal(inside) {
		p.shownDir = p.dir
	}

	p.settings = analyzer.Settings{Origin: "the command line", Values: map[string]any{}}
	for _, setting := range settingFlags {
		if flag := cmd.Flags().Lookup(setting.Name); flag != nil && flag.Changed {
			values, err := cmd.Flags().GetStringArray(setting.Name)
			if err != nil {
				values = []string{flag.Value.String()}
			}
			for _, value := range values {
				setting.Store(p.settings.Values, value)
			}
		}
	}

	// A folder that was named gives way only to a config above it, not to the module around it.
	p.roots = driver.Roots(p.dir)
	above := len(p.roots[0].Dir) < len(p.dir)
	if cmd.Flags().Changed("config") || arg != "." && above && config.Find(p.roots[0].Dir) == "" {
		p.roots = []driver.Root{{Dir: p.dir}}
	}
	return p, nil
}

// check returns a report for each root. With noBaseline, the reports hold every finding.
func (p *project) check(noBaseline bool) ([]*analyzer.Report, error) {
	return p.run(analyzer.Check, noBaseline)
}

func (p *project) run(check func(string, analyzer.Options) (*analyzer.Report, error), noBaseline bool) ([]*analyzer.Report, error) {
	var reports []*analyzer.Report
	for _, root := range p.roots {
		options, err := p.settings.Options(root.Dir, p.workDir)
		if err != nil {
			return nil, err
		}
		options.NoBaseline = noBaseline
		report, err := check(root.Dir, options)
		if fault, ok := errors.AsType[*source.Error](err); ok && fault.Pos.File != p.settings.Origin {
			return nil, &source.Error{Pos: output.Rebase(fault.Pos, root.Dir, p.shownDir), Message: fault.Message}
		}
		switch {
		case err == nil:
			reports = append(reports, report)
		case !root.Optional || !errors.Is(err, analyzer.ErrNothingToCheck):
			return nil, err
		}
	}
	return reports, nil
}

// repository returns the top of the git repository, to which code hosts take paths to be relative.
// Outside one it returns DIR.
func (p *project) repository() string {
	top, _ := gitTop(p.dir)
	return top
}

func gitTop(start string) (dir string, found bool) {
	for dir := start; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir, true
		}
	}
	return start, false
}
