// Package driver holds what the ways of running opvet have in common: which folder to check,
// and how a finding becomes a go/analysis diagnostic.
package driver

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/internal/tree"
	"github.com/opvet/opvet/manifest/source"
)

// Root is a folder that is checked as a whole.
type Root struct {
	Dir      string // absolute
	Optional bool   // it is no error if there is nothing to check in it
}

// Roots returns what to check for a run in dir, which is absolute. That is the nearest folder with
// a config, or else the workspace, or else the module, or else dir itself. A workspace in which
// some modules have configs of their own is checked a module at a time.
func Roots(dir string) []Root {
	module := ""
	for _, at := range ancestors(dir) {
		members, isModule := workspaceMembers(at), exists(at, "go.mod")
		if module != "" && (isModule || members != nil) && !slices.Contains(members, module) {
			continue // another module or workspace, which does not include this one
		}
		switch {
		case config.Find(at) != "":
			return []Root{{Dir: at}}
		case slices.ContainsFunc(members, func(member string) bool { return config.Find(member) != "" }):
			roots := make([]Root, len(members))
			for i, member := range members {
				roots[i] = Root{Dir: member, Optional: config.Find(member) == ""}
			}
			return roots
		case members != nil:
			return []Root{{Dir: at}}
		case isModule:
			module = at
		}
	}
	if module == "" {
		module = dir
	}
	return []Root{{Dir: module}}
}

// ancestors returns dir and the folders above it, up to the top of its git repository.
// It stops below a testdata folder, whose contents are no part of the project around it.
func ancestors(dir string) []string {
	dirs := []string{dir}
	for !exists(dir, ".git") {
		parent := filepath.Dir(dir)
		if parent == dir || filepath.Base(parent) == "testdata" {
			break
		}
		dir = parent
		dirs = append(dirs, dir)
	}
	return dirs
}

// workspaceMembers returns the module folders that dir's go.work uses, or nil if it is no workspace.
func workspaceMembers(dir string) []string {
	uses, found := tree.WorkspaceUses(dir)
	if !found || os.Getenv("GOWORK") == "off" {
		return nil
	}
	members := []string{}
	for _, use := range uses {
		members = append(members, Resolve(dir, use))
	}
	return members
}

// Anchor returns the place for a finding that a driver cannot show at its own: the first line of
// root's go.mod, or of its workspace's first. The file need not exist.
func Anchor(root string) source.Pos {
	anchor := source.Pos{File: "go.mod", Line: 1, Column: 1}
	if members := workspaceMembers(root); len(members) > 0 && !exists(root, "go.mod") {
		anchor.File = filepath.Join(members[0], "go.mod")
	}
	return anchor
}

// Resolve returns the absolute path of a file that is named relative to dir, or absolutely.
func Resolve(dir, file string) string {
	if file = filepath.FromSlash(file); filepath.IsAbs(file) {
		return filepath.Clean(file)
	}
	return filepath.Join(dir, file)
}

func exists(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}
