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
		results = append(results, object{
			"ruleId":           f.Check,
			"level":            "error",
			"message":          sarifText(text),
			"locations":        []object{{"physicalLocation": fs.sarifLocation(f.Pos)}},
			"relatedLocations": related,
			"properties":       object{"op": f.Op, "registry": f.Registry},
		})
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
	location := object{"artifactLocation": object{"uri": (&url.URL{Path: pos.File}).String(), "uriBaseId": "%SRCROOT%"}}
	if pos.Line > 0 {
		before, _, _ := fs.split(pos)
		location["region"] = object{"startLine": pos.Line, "startColumn": len(utf16.Encode([]rune(before))) + 1}
	}
	return location
}

// sarifText keeps text from being read as a placeholder, {0}, or as a link, [text](target).
func sarifText(text string) object {
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return object{"text": strings.ReplaceAll(strings.ReplaceAll(text, "{", "{{"), "}", "}}")}
}
