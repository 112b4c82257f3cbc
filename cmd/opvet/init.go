package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/discover"
	"github.com/opvet/opvet/cmd/opvet/internal/output"
	"github.com/opvet/opvet/manifest/source"
)

type initFlags struct {
	discover.Options
	force, dryRun bool
}

func newInitCommand() *cobra.Command {
	var flags initFlags
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Find a project's registries and write a config for them",
		Long: `Init looks for lists of names that are meant to agree: enums, maps, switches, register
calls, families of functions, folders of packages and manifests. It writes them to
.opvet.yaml, prints today's differences as suspected bugs, and records those in a
baseline, so that opvet check reports only new ones.`,
		Example: `  opvet init
  opvet init --dry-run path/to/module
  opvet init --force --all`,
		Args:              oneFolder,
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE:              flags.run,
	}
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace the config and the baseline that are there")
	cmd.Flags().BoolVarP(&flags.dryRun, "dry-run", "n", false, "print the config and write nothing; the rest goes to standard error")
	cmd.Flags().BoolVar(&flags.All, "all", false, "keep the lesser rules too, which a short config leaves out")
	return cmd
}

func (f *initFlags) run(cmd *cobra.Command, args []string) error {
	p, err := newProject(cmd, args)
	if err != nil {
		return err
	}
	root := p.dir
	if len(args) == 0 && len(p.roots) == 1 {
		root = p.roots[0].Dir
	}
	shown := func(path string) string { return output.Rebase(source.Pos{File: path}, "", p.shownDir).File }
	configFile := config.Find(root)
	if configFile != "" && !f.force && !f.dryRun {
		return fmt.Errorf("%s exists: --force replaces it, and --dry-run prints what init would write", shown(configFile))
	}
	proposal, err := discover.Propose(root, f.Options)
	if err != nil {
		return err
	}
	summary := output.Proposal{Proposal: proposal, Base: p.shownDir, Root: root}
	if proposal.Config == nil {
		return summary.NothingFound()
	}

	log := cmd.OutOrStdout()
	if f.dryRun {
		_, err = log.Write(proposal.Config)
		log = cmd.ErrOrStderr()
	} else {
		summary.ConfigFile = cmp.Or(configFile, filepath.Join(root, config.FileName))
		summary.BaselineFile, err = f.write(proposal, summary.ConfigFile, shown)
	}
	if err != nil {
		return err
	}
	out := bufio.NewWriter(log)
	if err := summary.Text(out, !color.NoColor && !f.dryRun); err != nil {
		return err
	}
	return out.Flush()
}

// write saves the config and, if there is call for one, the baseline, whose path it returns.
func (f *initFlags) write(proposal *discover.Proposal, configFile string, shown func(string) string) (baseline string, err error) {
	report := proposal.Report
	_, err = os.Lstat(report.BaselineFile)
	exists := err == nil
	if exists && !f.force {
		return "", fmt.Errorf("%s exists: --force replaces it", shown(report.BaselineFile))
	}
	if exists || len(report.All()) > 0 {
		if _, err := report.WriteBaseline(); err != nil {
			return "", err
		}
		baseline = report.BaselineFile
	}
	return baseline, os.WriteFile(configFile, proposal.Config, 0o666) //nolint:gosec // a config is committed and shared
}
