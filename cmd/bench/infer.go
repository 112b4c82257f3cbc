//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

func (b *bench) inferring(name string, status int, args ...string) side {
	return process(name, "", status, append([]string{b.opvet, "infer"}, args...)...)
}

func (b *bench) infer() {
	b.within(b.inferring("`infer` on one small fixture", 0, layers.write(b.folder(), 3)), process("a Go program that does nothing", "", 0, b.idle), 3)
	if !given("models") || !has("taskset") {
		return
	}
	models, err := filepath.Glob(filepath.Join(b.models, "*.json"))
	must(err)
	oneCore := []string{"--cpu-list", "0"}
	paddle := side{"Paddle's load and shape pass", func() cost {
		wall, err := time.ParseDuration(output("taskset", append(append(oneCore, "testdata/recorder/record", "--time"), models...)...))
		must(err)
		return cost{wall: wall}
	}}
	alone := func(name string, args ...string) side {
		return process(name, "", 0, append(append([]string{"taskset", oneCore[0], oneCore[1], b.opvet, "infer"}, args...), models...)...)
	}
	what := fmt.Sprintf(" on %d models, one core", len(models))
	b.faster(alone("`infer`"+what), paddle, 40)
	b.faster(alone("`infer --format json`"+what, "--format", "json"), paddle, 40)
	b.faster(b.inferring(fmt.Sprintf("`infer` on them, %d cores", runtime.NumCPU()), 0, models...), alone("one core"), 0.75*float64(runtime.NumCPU()))
}

func (b *bench) inferFeatures() {
	const times = 5
	program := layers.write(b.folder(), 30_000)
	plain := b.inferring("`infer`", 0, program)
	for _, flags := range []string{"--format json", "--format dot", "--all", "--why v10000"} {
		b.within(b.inferring("`infer "+flags+"`, 30,000 operations", 0, append(strings.Fields(flags), program)...), plain, times)
	}
	unet := blocks.write(b.folder(), 3000)
	b.within(b.inferring("the nearest size that runs, 3,000 operations", 1, unet, "--input", "v0=1,8,1000,777"), b.inferring("`infer`", 0, unet), times)
}

func (b *bench) inferGrowth() {
	growth := func(c chain, n int, what string) {
		b.grows(n, func(n int) side { return b.inferring("`infer`, "+what, 0, c.write(b.folder(), n)) })
	}
	growth(layers, 1_000_000, "a million operations")
	growth(asJSON, 1_000_000, "a million operations of PIR JSON")
	growth(requirements, 20_000, "10,000 requirements")
	for _, c := range []chain{printed, growing, merges, broadcasts, unknowns} {
		growth(c, 100_000, "100,000 operations: "+c.name)
	}
}
