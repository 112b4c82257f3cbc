package output

import (
	"io"
	"net/url"
	"strings"
	"unicode/utf16"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/manifest/source"
)

// The log is built from maps, because the SARIF packages for Go link a schema validator whose
// initialization every run of opvet would pay for.
type object = map[string]any

// SARIF writes a SARIF 2.1.0 log.
func (fs *Findings) SARIF(w io.Writer, version string) error {
	var rules []object
	for _, check := range analyzer.Checks() {
		rules = append(rules, object{
			"id":               check.Name,
			"shortDescription": sarifText(check.Summary),
			"fullDescription":  sarifText(check.Detail),
			"help":             sarifText(check.Detail + "\n\n" + check.Silence),
		})
	}
	results := []object{}
	for _, f := range fs.list {
		text := f.Message
		if f.Advice != "" {
			text += "\nFix: " + f.Advice
		}
		related := []object{}
		for i, place := range f.Related {
			related = append(related, object{"id": i + 1, "physicalLocation": fs.sarifLocation(place.Pos), "message": sarifText(place.Message)})
		}
		result := object{
			"ruleId":           f.Check,
			"level":            "error",
			"message":          sarifText(text),
			"locations":        []object{{"physicalLocation": fs.sarifLocation(f.Pos)}},
			"relatedLocations": related,
			"properties":       object{"op": f.Op, "registry": f.Registry},
		}
		if len(f.Edits) > 0 {
			result["fixes"] = []object{fs.sarifFix(f)}
		}
		results = append(results, result)
	}
	return WriteJSON(w, object{
		"$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "opvet", "version": version, "rules": rules}},
			"columnKind": "utf16CodeUnits",
			"results":    results,
		}},
	}, "  ")
}

func (fs *Findings) sarifLocation(pos source.Pos) object {
	location := object{"artifactLocation": sarifArtifact(pos.File)}
	if pos.Line > 0 {
		location["region"] = object{"startLine": pos.Line, "startColumn": fs.sarifColumn(pos)}
	}
	return location
}

func sarifArtifact(file string) object {
	return object{"uri": (&url.URL{Path: file}).String(), "uriBaseId": "%SRCROOT%"}
}

func (fs *Findings) sarifColumn(pos source.Pos) int {
	before, _, _ := fs.split(pos)
	return len(utf16.Encode([]rune(before))) + 1
}

func (fs *Findings) sarifFix(f analyzer.Finding) object {
	var changes []object
	for _, file := range editedFiles(f) {
		var replacements []object
		for _, edit := range f.Edits {
			if edit.Start.File == file {
				replacements = append(replacements, object{
					"deletedRegion": object{
						"startLine": edit.Start.Line, "startColumn": fs.sarifColumn(edit.Start),
						"endLine": edit.End.Line, "endColumn": fs.sarifColumn(edit.End),
					},
					"insertedContent": object{"text": edit.NewText},
				})
			}
		}
		changes = append(changes, object{"artifactLocation": sarifArtifact(file), "replacements": replacements})
	}
	return object{"description": sarifText(f.Advice), "artifactChanges": changes}
}

// sarifText keeps text from being read as a placeholder, {0}, or as a link, [text](target).
func sarifText(text string) object {
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return object{"text": strings.ReplaceAll(strings.ReplaceAll(text, "{", "{{"), "}", "}}")}
}
