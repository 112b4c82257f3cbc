package golangci

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/opvet/opvet/analyzer/driver"
)

// fingerprint identifies a run that has findings. golangci-lint stores them all with the package
// that reported them, so it may replay them only for the same packages in the same state:
// replaying some packages and not others would lose the findings, or repeat them.
func fingerprint(workDir string, results []result) []byte {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %v\n", workDir, os.Args, results)
	for _, root := range driver.Roots(workDir) {
		_ = filepath.WalkDir(root.Dir+string(filepath.Separator), func(path string, entry fs.DirEntry, _ error) error {
			switch {
			case entry == nil:
			case entry.IsDir() && filepath.Clean(path) != root.Dir && isOutsideBuild(entry.Name()):
				return filepath.SkipDir
			case !entry.IsDir() && isBuildInput(entry.Name()):
				if info, err := entry.Info(); err == nil {
					fmt.Fprintln(hash, path, info.Size(), info.ModTime().UnixNano())
				}
			}
			return nil
		})
	}
	return hash.Sum(nil)[:12]
}

func isOutsideBuild(dir string) bool {
	return strings.HasPrefix(dir, ".") || dir == "testdata" || dir == "node_modules"
}

func isBuildInput(file string) bool {
	return driver.IsGo(file) || file == "go.mod" || file == "go.work" || strings.HasPrefix(file, ".golangci.")
}
