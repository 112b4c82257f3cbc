package patch

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Change is the bytes of one file before and after it is fixed.
type Change struct {
	Path          string // absolute, with symbolic links resolved
	Before, After []byte
}

// encodings are the ways in which a file that opvet has read may have been saved.
var encodings = []encoding.Encoding{
	encoding.Nop, unicode.UTF8BOM,
	unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// NewChange returns the change of a file from one text to another, in the encoding that it has.
func NewChange(path string, before, after []byte) (Change, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return Change{}, err
	}
	saved, err := os.ReadFile(resolved)
	if err != nil {
		return Change{}, err
	}
	for _, e := range encodings {
		if encoded, err := e.NewEncoder().Bytes(before); err == nil && bytes.Equal(encoded, saved) {
			after, err = e.NewEncoder().Bytes(after)
			return Change{resolved, saved, after}, err
		}
	}
	return Change{}, fmt.Errorf("%s has changed since opvet read it, or is not valid UTF-8 or UTF-16", path)
}

// Write saves the changes. It prepares a copy of every file before it replaces any, so a failure
// leaves each file whole, and nearly always leaves all of them as they were.
func Write(changes []Change) error {
	copies := make([]string, len(changes))
	defer func() {
		for _, name := range copies {
			if name != "" {
				_ = os.Remove(name)
			}
		}
	}()
	var group errgroup.Group
	group.SetLimit(16) // the time goes in waiting for the disk
	failures := make([]error, len(changes))
	for i, change := range changes {
		group.Go(func() error {
			copies[i], failures[i] = change.prepare()
			return nil
		})
	}
	_ = group.Wait()
	if err := errors.Join(failures...); err != nil {
		return fmt.Errorf("no file was changed: %w", err)
	}
	for i, change := range changes {
		if err := os.Rename(copies[i], change.Path); err != nil {
			return fmt.Errorf("%d of %d files were fixed: %w", i, len(changes), err)
		}
		copies[i] = ""
	}
	return nil
}

// prepare writes the new bytes beside the file, with its permissions, and returns the copy's name.
func (c Change) prepare() (string, error) {
	info, err := os.Stat(c.Path)
	if err != nil {
		return "", err
	}
	if info.Mode()&0o222 == 0 {
		return "", fmt.Errorf("%s is read-only", c.Path)
	}
	if saved, err := os.ReadFile(c.Path); err != nil || !bytes.Equal(saved, c.Before) {
		return "", errors.Join(fmt.Errorf("%s has changed since opvet read it", c.Path), err)
	}
	// The go command passes over a name that starts with a dot, should a crash leave one.
	file, err := os.CreateTemp(filepath.Dir(c.Path), ".opvet-*")
	if err != nil {
		return "", err
	}
	keepOwner(file, info)
	_, err = file.Write(c.After)
	return file.Name(), errors.Join(err, file.Chmod(info.Mode()), file.Sync(), file.Close())
}
