// Package load finds and reads programs in any of the formats that the engine knows.
package load

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/opvet/opvet/manifest/source"
	"github.com/opvet/opvet/shapes/fixture"
	"github.com/opvet/opvet/shapes/internal/syntax"
	"github.com/opvet/opvet/shapes/pir"
)

// File reads the programs in a file. One of Paddle's is a fixture that expects nothing.
// Errors are of type *source.Error.
func File(path string) ([]*fixture.Fixture, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, source.Errorf(source.Pos{File: path}, "the folder holds no saved model, .pir file or %s file", fixture.Ext)
	}
	limit := int64(syntax.MaxFileSize)
	if extension(path) == fixture.Ext {
		limit = syntax.MaxFixtureSize
	}
	text, err := source.Read(path, limit)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, source.Errorf(source.Pos{File: path}, "%v", failed.Err)
	} else if err != nil {
		return nil, err
	}
	if !isPIR(path, text) {
		return fixture.Parse(path, text)
	}
	program, err := pir.Parse(path, text)
	if err != nil {
		return nil, err
	}
	return []*fixture.Fixture{{Program: program}}, nil
}

func isPIR(path string, text []byte) bool {
	switch extension(path) {
	case fixture.Ext:
		return false
	case ".json", ".pir":
		return true
	}
	text = bytes.TrimSpace(text)
	return bytes.HasPrefix(text, []byte("{")) || bytes.HasPrefix(text, []byte("("))
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Find replaces each folder with the programs under it, in order of name, and completes
// a path as paddle.jit.save takes it, without ".json". A path that yields
// nothing is kept, for File to say what is wrong with it.
func Find(paths []string) []string {
	var files []string
	for _, path := range paths {
		before := len(files)
		if info, err := os.Stat(path); err != nil && exists(path+".json") {
			files = append(files, path+".json")
		} else if err == nil && info.IsDir() {
			files = appendFolder(files, path)
		}
		if len(files) == before {
			files = append(files, path)
		}
	}
	return files
}

// appendFolder passes over hidden folders, and does not follow links to folders.
func appendFolder(files []string, folder string) []string {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return append(files, folder)
	}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			files = appendFolder(files, path)
		case isProgram(path):
			files = append(files, path)
		}
	}
	return files
}

func isProgram(path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return false // opening a pipe would wait for ever
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	switch extension(path) {
	case fixture.Ext, ".pir":
		return true
	case ".json": // a model's folder may hold its settings and its vocabulary too
		return exists(stem+".pdiparams") || startsAsProgram(path)
	case ".pdmodel":
		return !exists(stem + ".json")
	}
	return false
}

func startsAsProgram(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return true // so that the error is reported
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 128))
	return err != nil || bytes.Contains(bytes.ReplaceAll(head, []byte{0}, nil), []byte(`"base_code"`)) // UTF-16 too
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
