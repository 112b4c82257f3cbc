package vet

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"go/token"
	"os"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/tools/go/analysis"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/manifest/source"
)

// output is the form in which the go command asked for results.
type output struct{ json, fix, diff bool }

func (o output) write(u unit, fset *token.FileSet, diagnostics []analysis.Diagnostic, fixer *analyzer.Fixer) (failed bool, err error) {
	var stdout bytes.Buffer
	switch {
	case len(diagnostics) == 0:
		return false, nil
	case o.json:
		err = json.NewEncoder(&stdout).Encode(jsonTree(u, fset, diagnostics))
	case o.fix && diagnostics[0].Category != analyzer.ErrorCheck:
		err = o.writeFixes(&stdout, u, fixer)
	default:
		for _, d := range diagnostics {
			fmt.Fprintf(os.Stderr, "%s: %s\n", source.Printable(fset.Position(d.Pos).String()), d.Message)
		}
		return true, nil
	}
	if err != nil {
		return false, err
	}
	if u.Stdout != "" {
		return false, os.WriteFile(u.Stdout, stdout.Bytes(), 0o666)
	}
	_, err = stdout.WriteTo(os.Stdout)
	return false, err
}

// jsonTree files every check under one analyzer, as go vet prints analyzers in a random order.
func jsonTree(u unit, fset *token.FileSet, diagnostics []analysis.Diagnostic) any {
	type object = map[string]any
	var list []object
	for _, d := range diagnostics {
		position := source.Printable(fset.Position(d.Pos).String())
		entry := object{"category": d.Category, "posn": position, "end": position, "message": d.Message}
		for _, fix := range d.SuggestedFixes {
			var edits []object
			for _, edit := range fix.TextEdits {
				file := fset.File(edit.Pos)
				edits = append(edits, object{
					"filename": file.Name(), "start": file.Offset(edit.Pos), "end": file.Offset(edit.End), "new": string(edit.NewText),
				})
			}
			entry["suggested_fixes"] = []object{{"message": fix.Message, "edits": edits}}
		}
		list = append(list, entry)
	}
	return object{u.ID: object{"opvet": list}}
}

// writeFixes hands the fixed files to the go command, which writes them, or else prints their diffs.
func (o output) writeFixes(stdout *bytes.Buffer, u unit, fixer *analyzer.Fixer) error {
	changes, err := fixer.Changes()
	if err != nil {
		return err
	}
	if o.diff {
		for _, change := range changes {
			stdout.WriteString(udiff.Unified(change.Path+" (old)", change.Path+" (new)", string(change.Before), string(change.After)))
		}
		return nil
	}
	var archive bytes.Buffer
	fixed := zip.NewWriter(&archive)
	for _, change := range changes {
		entry, err := fixed.Create(change.Path)
		if err != nil {
			return err
		}
		if _, err := entry.Write(change.After); err != nil {
			return err
		}
	}
	if err := fixed.Close(); err != nil {
		return err
	}
	return os.WriteFile(u.FixArchive, archive.Bytes(), 0o666)
}
