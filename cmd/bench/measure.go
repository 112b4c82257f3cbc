//go:build linux

package main

import (
	"cmp"
	"fmt"
	"log"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A cost is what one run took.
type cost struct {
	wall      time.Duration
	kilobytes int64 // at its peak
}

// A side is one of the two things that a row compares.
type side struct {
	name string
	run  func() cost
}

// anyStatus is any but 2, which says that a program could not do its job.
const anyStatus = -1

// process is a side that runs a command in dir. A run that ends with another status is no
// measure of the work, so it stops the benchmark, whose inputs then stay for a look.
func process(name, dir string, status int, command ...string) side {
	return side{name, func() cost {
		var stderr strings.Builder
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir, cmd.Stderr = dir, &stderr
		start := time.Now()
		err := cmd.Run()
		wall := time.Since(start)
		if got := cmd.ProcessState.ExitCode(); got < 0 || got != status && (status != anyStatus || got == 2) {
			log.Fatalf("%s in %s: want exit status %d, got %v\n%.2000s", cmd, dir, status, err, &stderr)
		}
		return cost{wall, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss}
	}}
}

// after returns s with a step before each run that is not timed.
func (s side) after(prepare func()) side {
	return side{s.name, func() cost {
		prepare()
		return s.run()
	}}
}

// medians warms each side, and then runs them in turn, so that a busy moment slows both.
func (b *bench) medians(x, y side) (cost, cost) {
	x.run()
	y.run()
	var xs, ys []cost
	for start := time.Now(); len(xs) < 3 || time.Since(start) < b.budget; {
		xs, ys = append(xs, x.run()), append(ys, y.run())
	}
	return median(xs), median(ys)
}

func median(costs []cost) cost {
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	return costs[len(costs)/2]
}

// faster prints a row in which x should be at least so many times as fast as its peer.
func (b *bench) faster(x, peer side, times float64) {
	own, theirs := b.medians(x, peer)
	ratio := float64(theirs.wall) / float64(own.wall)
	row(x.name, own.time(), peer.name, theirs.time(), fmt.Sprintf("%.1fx as fast", ratio), fmt.Sprintf("at least %gx", times), ratio >= times)
}

// within prints a row in which x should take at most so many times as long as its peer.
func (b *bench) within(x, peer side, times float64) {
	own, theirs := b.medians(x, peer)
	ratio := float64(own.wall) / float64(theirs.wall)
	row(x.name, own.time(), peer.name, theirs.time(), fmt.Sprintf("%.2fx", ratio), fmt.Sprintf("at most %gx", times), ratio <= times)
}

// grows prints a row that compares the time and memory of an input of size n with one a tenth as large.
func (b *bench) grows(n int, ofSize func(n int) side) {
	const times = 12
	x := ofSize(n)
	large, small := b.medians(x, ofSize(n/10))
	slower, larger := float64(large.wall)/float64(small.wall), float64(large.kilobytes)/float64(small.kilobytes)
	row(x.name, large.timeAndMemory(), "a tenth of it", small.timeAndMemory(),
		fmt.Sprintf("%.1fx, %.1fx", slower, larger), fmt.Sprintf("at most %dx", times), max(slower, larger) <= times)
}

func row(what, takes, peer, peerTakes, ratio, target string, met bool) {
	if !met {
		target += ": **missed**"
	}
	fmt.Println("|", strings.Join([]string{what, takes, peer, peerTakes, ratio, target}, " | "), "|")
}

func (c cost) time() string {
	if c.wall >= time.Second {
		return fmt.Sprintf("%.3g s", c.wall.Seconds())
	}
	return fmt.Sprintf("%.3g ms", c.wall.Seconds()*1000)
}

func (c cost) timeAndMemory() string { return fmt.Sprintf("%s, %d MB", c.time(), c.kilobytes>>10) }
