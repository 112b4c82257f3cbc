//go:build unix

package patch

import (
	"os"
	"syscall"
)

// keepOwner matters to root, as in a container. Anyone else may give a file only to their own groups.
func keepOwner(file *os.File, original os.FileInfo) {
	if stat, ok := original.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
