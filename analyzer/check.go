package analyzer

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/finding"
	"github.com/opvet/opvet/analyzer/internal/checks"
	"github.com/opvet/opvet/analyzer/internal/fix"
	"github.com/opvet/opvet/analyzer/internal/ignore"
	"github.com/opvet/opvet/analyzer/internal/names"
	"github.com/opvet/opvet/analyzer/internal/table"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/source"
)

// Check reads the tables of the project in dir and reports where they differ. An error means that
// it could not; one that is about a user's file is a *source.Error, with a path relative to dir.
func Check(dir string, options Options) (*Report, error) { return check(dir, options, nil) }

// check reads the texts of the overlay, which are by absolute path, in place of their files.
func check(dir string, options Options, overlay map[string][]byte) (*Report, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(root); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder: name the project's folder, and any other config with --config", dir)
	}
	project := table.NewProject(root)
	project.Tree.Overlay = overlay
	c, err := options.config(project.Tree)
	if err != nil {
		return nil, err
	}
	enabled, err := options.enabled(c)
	if err != nil {
		return nil, err
	}
	report := &Report{Dir: root}
	if report.results, err = checkRegistries(project, c); err != nil {
		return nil, err
	}
	var all []*checks.Finding
	for _, result := range report.results {
		all = append(all, result.Findings...)
	}
	broken := checks.BrokenFiles(project.Code.Broken(), all)
	if len(broken) > 0 {
		enabled[checks.UnusedIgnore.Name] = false // the finding that it excuses may be out of sight
	}
	isDisabled := func(f *checks.Finding) bool { return !enabled[f.Check] }
	report.open = slices.DeleteFunc(ignore.Apply(project, append(all, broken...), enabled), isDisabled)
	slices.SortStableFunc(report.open, func(a, b *checks.Finding) int { return finding.Compare(a.Finding, b.Finding) })

	known, err := report.readBaseline(project.Tree, c, options)
	if err != nil {
		return nil, err
	}
	fresh, fixed := known.Apply(report.open, enabled)
	report.Baselined = len(report.open) - len(fresh)
	released := checks.Release(append(fresh, slices.DeleteFunc(fixed, isDisabled)...))
	fix.Plan(project, released)
	for _, f := range released {
		report.Findings = append(report.Findings, f.Finding)
	}
	slices.SortStableFunc(report.Findings, finding.Compare)
	return report, nil
}

func checkRegistries(project *table.Project, c *config.Config) ([]checks.Result, error) {
	registries, err := c.Expand()
	if err != nil {
		return nil, err
	}
	var results []checks.Result
	for _, item := range registries {
		registry, err := project.Registry(item.Key.Text, item.Value)
		if err != nil {
			return nil, explainFailure(err, project, c)
		}
		results = append(results, checks.Run(registry))
	}
	return results, nil
}

// explainFailure names the cause behind a table that cannot be read.
func explainFailure(err error, project *table.Project, c *config.Config) error {
	if errors.Is(err, table.ErrNoManifest) {
		if c.Pos.File == "" {
			return ErrNothingToCheck
		}
		return source.Errorf(c.Pos, "%v: set `manifest` or `registries`, or run `opvet init`", err)
	}
	if fault, ok := errors.AsType[*source.Error](err); ok && len(project.Code.Broken()) > 0 {
		return source.Errorf(fault.Pos, "%s; the cause may be %v", fault.Message, project.Code.Broken()[0].Err)
	}
	return err
}

func (o Options) config(t *tree.Tree) (*config.Config, error) {
	if o.Config != nil {
		return o.Config, nil
	}
	path := cmp.Or(o.ConfigFile, config.Find(t.Root))
	if path == "" {
		return &config.Config{}, nil
	}
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return config.Read(abs, t.Rel(abs))
}

// enabled returns the set of checks to report.
func (o Options) enabled(c *config.Config) (map[string]bool, error) {
	values := func(texts []string) config.Values {
		var list config.Values
		for _, text := range texts {
			list = append(list, config.Value{Text: text})
		}
		return list
	}
	all := checks.Names()
	for _, name := range slices.Concat(c.Enable, c.Disable, values(o.Enable), values(o.Disable)) {
		if !slices.Contains(all, name.Text) {
			return nil, name.Errorf("there is no check `%s`%s", name.Text, names.Hint(name.Text, all))
		}
	}
	enable, disable := c.Enable.Texts(), slices.Concat(c.Disable.Texts(), o.Disable)
	if len(o.Enable) > 0 {
		enable, disable = o.Enable, o.Disable
	}
	enabled := map[string]bool{}
	for _, name := range all {
		if (len(enable) == 0 || slices.Contains(enable, name)) && !slices.Contains(disable, name) {
			enabled[name] = true
		}
	}
	if len(enabled) == 0 {
		return nil, source.Errorf(c.Pos, "every check is switched off, so nothing could be found")
	}
	return enabled, nil
}
