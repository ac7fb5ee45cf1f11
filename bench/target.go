//go:build unix

package main

import "fmt"

// target is what a row must reach, as ratios to what it is measured against. Zero sets no bound.
type target struct {
	timesAsFast, mostTime, mostMemory float64
}

func (t target) judge(ours, other usage) (result, goal string, met bool) {
	time := float64(ours.Wall) / float64(other.Wall)
	if t.timesAsFast > 0 {
		result, goal, met = fmt.Sprintf("%.1f× as fast", 1/time), fmt.Sprintf("%g×", t.timesAsFast), 1/time >= t.timesAsFast
	} else {
		result, goal, met = fmt.Sprintf("%.2f× the time", time), fmt.Sprintf("within %g×", t.mostTime), time <= t.mostTime
	}
	if t.mostMemory > 0 {
		memory := float64(ours.PeakBytes) / float64(other.PeakBytes)
		result += fmt.Sprintf(", %.2f× the memory", memory)
		goal += fmt.Sprintf(", within %g×", t.mostMemory)
		met = met && memory <= t.mostMemory
	}
	return result, goal, met
}
