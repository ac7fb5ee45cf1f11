//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// command is a program to time.
type command struct {
	argv []string
	// stdin names a file, if the program reads one.
	stdin string
}

// usage is what one process cost.
type usage struct {
	Wall, CPU time.Duration
	PeakBytes int64
}

func (u usage) String() string {
	return fmt.Sprintf("%.3f / %.3f / %d", u.Wall.Seconds(), u.CPU.Seconds(), u.PeakBytes>>20)
}

// Commands run for at least fewestRounds, and then until timeBudget or mostRounds.
const (
	fewestRounds = 3
	mostRounds   = 31
	timeBudget   = 8 * time.Second
)

// measure runs the commands in turn, so that a change in the machine's load hits all, and returns their medians.
func (w *workspace) measure(commands ...command) []usage {
	samples := make([][]usage, len(commands))
	start := time.Now()
	for round := 0; round < fewestRounds || round < mostRounds && time.Since(start) < timeBudget; round++ {
		for i, c := range commands {
			var sample usage
			launcher := command{argv: append([]string{os.Args[0], launchArgument}, c.argv...), stdin: c.stdin}
			if w.fail(json.Unmarshal(w.output(launcher), &sample)); w.err != nil {
				return nil
			}
			samples[i] = append(samples[i], sample)
		}
	}
	medians := make([]usage, len(commands))
	for i, runs := range samples {
		medians[i] = usage{
			Wall:      median(runs, func(u usage) time.Duration { return u.Wall }),
			CPU:       median(runs, func(u usage) time.Duration { return u.CPU }),
			PeakBytes: median(runs, func(u usage) int64 { return u.PeakBytes }),
		}
	}
	return medians
}

func median[T cmp.Ordered](runs []usage, of func(usage) T) T {
	slices.SortFunc(runs, func(a, b usage) int { return cmp.Compare(of(a), of(b)) })
	return of(runs[len(runs)/2])
}

const launchArgument = "--launch"

// launch runs one program, discards its output and prints its usage. It is a
// process of its own because a child's peak memory starts at its parent's.
func launch() error {
	cmd := exec.Command(os.Args[2], os.Args[3:]...)
	cmd.Stdin, cmd.Stderr = os.Stdin, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return err
	}
	wall := time.Since(start)
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak <<= 10
	}
	return json.NewEncoder(os.Stdout).Encode(usage{wall, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), peak})
}
