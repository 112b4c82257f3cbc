//go:build !unix

package patch

import "os"

// keepOwner has nothing to do where a new file takes its access rights from its folder.
func keepOwner(*os.File, os.FileInfo) {}
