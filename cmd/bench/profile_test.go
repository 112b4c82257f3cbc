//go:build linux

package main

import (
	"fmt"
	"io"
	"testing"

	"github.com/opvet/opvet/analyzer"
	"github.com/opvet/opvet/analyzer/config"
	"github.com/opvet/opvet/analyzer/discover"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/report"
)

// These run the benchmark's inputs in this process, for -cpuprofile and -memprofile.

func BenchmarkCheck(b *testing.B) {
	check := func(b *testing.B, dir string, options analyzer.Options) {
		b.Helper()
		b.ReportAllocs()
		for b.Loop() {
			if _, err := analyzer.Check(dir, options); err != nil {
				b.Fatal(err)
			}
		}
	}
	for _, layout := range layouts {
		b.Run(layout.name, func(b *testing.B) {
			check(b, project{10_000, layout.perFile, 100 * layout.perFile, layout.drifted}.write(b.TempDir()), analyzer.Options{})
		})
	}
	b.Run("own rules", func(b *testing.B) { check(b, "../..", analyzer.Options{}) })
	b.Run("Go's source", func(b *testing.B) {
		c, err := config.Parse(config.FileName, []byte(goSourceConfig+exportedList))
		must(err)
		check(b, goSource(), analyzer.Options{Config: c})
	})
}

func BenchmarkInit(b *testing.B) {
	dir := goSource()
	for b.Loop() {
		if _, err := discover.Propose(dir, discover.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFix(b *testing.B) {
	dir := project{operators: 10_000, perFile: 10, perPackage: 1000, drifted: true}.write(b.TempDir())
	for b.Loop() {
		var fixer analyzer.Fixer
		if _, err := fixer.Fix(dir, analyzer.Options{}); err != nil || fixer.Fixed != 1000 {
			b.Fatalf("fixed %d: %v", fixer.Fixed, err)
		}
	}
}

func BenchmarkInfer(b *testing.B) {
	for _, c := range chains {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(c.name, "/", n), func(b *testing.B) {
				files := []string{c.write(b.TempDir(), n)}
				b.ReportAllocs()
				for b.Loop() {
					if failed, err := report.Files(io.Discard, files, report.Options{Registry: ops.Paddle()}, (*report.Report).WriteText); failed || err != nil {
						b.Fatal(failed, err)
					}
				}
			})
		}
	}
}
