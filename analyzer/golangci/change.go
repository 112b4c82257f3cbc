package golangci

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/yaml.v3"
)

// A change is golangci-lint's choice to show only new issues. It does not tell its plugins.
type change struct {
	Uncommitted bool   `yaml:"new" toml:"new"`
	Revision    string `yaml:"new-from-rev" toml:"new-from-rev"`
	MergeBase   string `yaml:"new-from-merge-base" toml:"new-from-merge-base"`
	Patch       string `yaml:"new-from-patch" toml:"new-from-patch"`
}

// findChange reads the choice from golangci-lint's config and arguments.
func findChange(workDir string, args []string) (change, bool) {
	var config struct{ Issues change }
	if _, none := flagValue(args, "--no-config"); !none {
		// golangci-lint has already reported a config that it cannot read.
		path, unmarshal := configPath(workDir, args), yaml.Unmarshal
		if filepath.Ext(path) == ".toml" {
			unmarshal = toml.Unmarshal
		}
		text, _ := os.ReadFile(path)
		_ = unmarshal(text, &config)
	}
	c := config.Issues
	if value, ok := flagValue(args, "--new", "-n"); ok {
		c.Uncommitted = value != "false"
	}
	for flag, field := range map[string]*string{"--new-from-rev": &c.Revision, "--new-from-merge-base": &c.MergeBase, "--new-from-patch": &c.Patch} {
		if value, ok := flagValue(args, flag); ok {
			*field = value
		}
	}
	return c, c != change{}
}

func configPath(workDir string, args []string) string {
	if path, ok := flagValue(args, "--config", "-c"); ok {
		return path
	}
	var dirs []string
	for dir := workDir; !slices.Contains(dirs, dir); dir = filepath.Dir(dir) {
		dirs = append(dirs, dir)
	}
	if home, err := os.UserHomeDir(); err == nil {
		dirs = append(dirs, home)
	}
	for _, dir := range dirs {
		for _, extension := range []string{".json", ".toml", ".yaml", ".yml"} {
			path := filepath.Join(dir, ".golangci"+extension)
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return ""
}

// flagValue returns what follows the last use of a flag: after an equals sign, or else the next argument.
func flagValue(args []string, spellings ...string) (value string, found bool) {
	for i, arg := range args {
		for _, flag := range spellings {
			if rest, ok := strings.CutPrefix(arg, flag+"="); ok {
				value, found = rest, true
			} else if arg == flag {
				value, found = strings.Join(args[i+1:min(i+2, len(args))], ""), true
			}
		}
	}
	return value, found
}
