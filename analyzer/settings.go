package analyzer

import (
	"errors"
	"maps"
	"path/filepath"
	"strings"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/driver"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/source"
)

// Settings are what a driver's own flags or config say: `config`, the path of a config file,
// and any keys of that file, which take the place of its own.
type Settings struct {
	Origin string // where the user wrote them, for errors
	Values map[string]any
}

// Options returns the options that the settings stand for in a check of root. The paths in
// `config`, `baseline` and `manifest` are relative to dir.
func (s Settings) Options(root, dir string) (Options, error) {
	var options Options
	values := maps.Clone(s.Values)
	if value, ok := values["config"]; ok {
		path, _ := value.(string)
		if path == "" {
			return options, source.Errorf(source.Pos{File: s.Origin}, "`config` takes the path of a file")
		}
		options.ConfigFile = driver.Resolve(dir, path)
		delete(values, "config")
	}
	if len(values) == 0 {
		return options, nil
	}
	keys, err := config.FromSettings(s.Origin, values)
	if err != nil {
		return options, err
	}
	if keys.Baseline.Text != "" {
		options.Baseline = driver.Resolve(dir, keys.Baseline.Text)
	}
	for i, glob := range keys.Manifest {
		pattern := strings.TrimPrefix(glob.Text, "!")
		if relative, err := filepath.Rel(root, driver.Resolve(dir, pattern)); err == nil {
			keys.Manifest[i].Text = strings.TrimSuffix(glob.Text, pattern) + filepath.ToSlash(relative)
		}
	}
	options.Enable, options.Disable = keys.Enable.Texts(), keys.Disable.Texts()
	keys.Enable, keys.Disable, keys.Baseline = nil, nil, config.Value{}
	file, err := options.config(tree.New(root))
	if err != nil {
		return options, err
	}
	options.Config = file.Override(keys)
	return options, nil
}

// ErrorCheck is the name under which [Diagnose] reports that it could not check a project.
const ErrorCheck = "error"

// Diagnose checks root for a driver. It reports a failure as a finding, because drivers lose
// an analyzer's error or drop other analyzers' results for it.
func Diagnose(root driver.Root, settings Settings) []Finding {
	options, err := settings.Options(root.Dir, root.Dir)
	if err == nil {
		var report *Report
		if report, err = Check(root.Dir, options); err == nil {
			return report.Findings
		}
	}
	if root.Optional && errors.Is(err, ErrNothingToCheck) {
		return nil
	}
	if fault, ok := errors.AsType[*source.Error](err); ok && fault.Pos.Line > 0 {
		return []Finding{{Check: ErrorCheck, Pos: fault.Pos, Message: fault.Message}}
	}
	return []Finding{{Check: ErrorCheck, Pos: driver.Anchor(root.Dir), Message: err.Error()}}
}
