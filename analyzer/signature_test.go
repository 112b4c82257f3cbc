package analyzer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer"
)

// lookUpProjects returns the cases of the signature check that walk a function's body.
func lookUpProjects(tb testing.TB) []files {
	tb.Helper()
	var projects []files
	for _, c := range readCases(tb) {
		if strings.HasPrefix(c.name, "signature-lookups/") {
			projects = append(projects, c.files)
		}
	}
	return projects
}

// The walk gets code that parses and need not compile.
func FuzzSignature(f *testing.F) {
	projects := lookUpProjects(f)
	for _, project := range projects {
		f.Add(project["ops/norm.go"])
	}
	f.Add("package ops\nfunc inferNorm(op any) error { if op { return 1, 2, 3 }; return }")
	dir := projects[0].write(f)
	f.Fuzz(func(t *testing.T, code string) {
		files{"ops/norm.go": code}.writeTo(t, dir)
		mustCheck(t, dir, analyzer.Options{})
	})
}

// Each helper calls the next several times, so there are more paths than could ever be walked.
func TestSignatureEndsOnHelpersThatBranch(t *testing.T) {
	var code strings.Builder
	code.WriteString("package ops\nimport \"example.com/m/ir\"\nfunc inferNorm(op *ir.Op) { op.Int(\"axes\"); h0(op) }\n")
	for i := range 7 {
		fmt.Fprintf(&code, "func h%d(op *ir.Op) { op.Int(\"axis\"); %s }\n", i, strings.Repeat(fmt.Sprintf("h%d(op);", i+1), 100))
	}
	dir := lookUpProjects(t)[0].with(files{"ops/norm.go": code.String()}).write(t)
	if found := mustCheck(t, dir, analyzer.Options{}).Findings; len(found) != 1 || !strings.Contains(found[0].Message, "`axes`") {
		t.Errorf("want the one fault before the helpers, got %v", found)
	}
}
