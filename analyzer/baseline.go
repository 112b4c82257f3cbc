package analyzer

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/baseline"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/yamlfile"
)

// DefaultBaseline is the baseline in the checked folder that is read when no other is named.
const DefaultBaseline = ".opvet-baseline.json"

// readBaseline sets r.BaselineFile and reads it. Only the default one may be absent.
func (r *Report) readBaseline(t *tree.Tree, c *config.Config, options Options) (baseline.Baseline, error) {
	r.BaselineFile = t.Abs(cmp.Or(c.Baseline.Text, DefaultBaseline))
	named := c.Baseline
	if options.Baseline != "" {
		abs, err := filepath.Abs(options.Baseline)
		if err != nil {
			return nil, err
		}
		r.BaselineFile, named = abs, config.Value{Text: options.Baseline}
	}
	if options.NoBaseline {
		return baseline.Baseline{}, nil
	}
	name := t.Rel(r.BaselineFile)
	text, err := t.Read(name, yamlfile.MaxSize)
	switch {
	case err == nil:
		return baseline.Parse(name, text)
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case named.Text != "":
		return nil, named.Errorf("the baseline %s does not exist: `opvet check --write-baseline` writes it", named.Text)
	}
	return baseline.Baseline{}, nil
}

// WriteBaseline records today's findings in r.BaselineFile, in place of those that it held, and
// returns their number. It refuses to replace a file that is no baseline.
func (r *Report) WriteBaseline() (int, error) {
	if old, err := os.ReadFile(r.BaselineFile); err == nil && !baseline.MayReplace(old) {
		return 0, fmt.Errorf("%s exists and is not a baseline: delete it, or name another file", r.BaselineFile)
	}
	text, err := baseline.Format(r.open)
	if err != nil {
		return 0, err
	}
	if len(text) > yamlfile.MaxSize {
		return 0, fmt.Errorf("a baseline of %d findings would be larger than the limit of %d MiB", len(r.open), yamlfile.MaxSize>>20)
	}
	return len(r.open), os.WriteFile(r.BaselineFile, text, 0o666) //nolint:gosec // a baseline is committed and shared
}
