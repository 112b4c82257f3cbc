package vet

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/driver"
)

// The go command caches a package's result by its Go files and by the tool's version, and knows
// nothing of manifests. Two rules keep it from replaying a pass that is no longer true:
//
//   - The version that opvet gives is a hash of the project's findings, made anew for each run.
//   - A package of the project is cached only when that hash covers its root, and another process
//     has found the root clean. One that was seen only as a dependency never is.

// cacheKey returns a hash of the main modules' roots and their findings.
func cacheKey() string {
	hash := sha256.New()
	modules, err := exec.Command(filepath.Join(os.Getenv("GOROOT"), "bin", "go"), "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		fmt.Fprint(hash, time.Now()) // a key that never comes back
	}
	seen := map[string]bool{}
	for module := range strings.Lines(string(modules)) {
		if module = strings.TrimRight(module, "\r\n"); module == "" {
			continue // outside any module
		}
		for _, root := range driver.Roots(module) {
			if !seen[root.Dir] {
				seen[root.Dir] = true
				fmt.Fprintf(hash, "%q\n", root.Dir)
				for _, f := range analyzer.Diagnose(root, analyzer.Settings{}) {
					fmt.Fprintln(hash, f.Check, f.Op)
				}
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

// keyCovers reports whether [cacheKey] has checked root, which is one of the package's.
// It has not if the package's module is not a main one, or root is a folder inside that module.
func (u unit) keyCovers(root driver.Root) bool {
	if u.ModulePath == "" || u.ModuleVersion != "" {
		return false
	}
	for dir := u.Dir; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return true
		} else if dir == root.Dir {
			break
		}
	}
	return false
}

// foreign reports whether the package is someone else's: in the standard library, the module cache
// or a vendor folder. opvet has nothing to say of those, whatever their state.
func (u unit) foreign() bool {
	under := func(variable string) bool {
		dir := os.Getenv(variable)
		return dir != "" && strings.HasPrefix(u.Dir, dir+string(filepath.Separator))
	}
	return under("GOROOT") || under("GOMODCACHE") || u.ModuleVersion != "" && strings.Contains(filepath.ToSlash(u.Dir), "/vendor/")
}

func (u unit) allowCaching() error { return os.WriteFile(u.VetxOutput, nil, 0o666) }
