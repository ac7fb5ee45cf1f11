package cli

import (
	"os"
	"runtime/debug"
)

// TuneCollector trades memory for time, unless the user has set GOGC.
func TuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
}
