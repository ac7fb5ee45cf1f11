//go:build unix

package main

import "fmt"

// target is what a row must reach, as ratios to what it is measured against. Zero sets no bound.
type target struct {
	timesAsFast, mostTime, mostMemory float64
}

// judge returns the ratios, each with its bound, and with any that misses it in bold.
func (t target) judge(ours, other usage) string {
	time, memory := float64(ours.Wall)/float64(other.Wall), float64(ours.PeakBytes)/float64(other.PeakBytes)
	result := fmt.Sprintf("%.0f× the time", time)
	switch {
	case t.timesAsFast > 0:
		result = verdict(1/time >= t.timesAsFast, "%.1f× as fast (%g)", 1/time, t.timesAsFast)
	case t.mostTime > 0:
		result = verdict(time <= t.mostTime, "%.1f× the time (%g)", time, t.mostTime)
	}
	if t.mostMemory > 0 {
		result += ", " + verdict(memory <= t.mostMemory, "%.2f× the memory (%g)", memory, t.mostMemory)
	}
	return result
}

func verdict(met bool, format string, ratio, bound float64) string {
	if !met {
		format = "**missed: " + format + "**"
	}
	return fmt.Sprintf(format, ratio, bound)
}
