package read

import (
	"strings"
	"testing"
)

func TestInputMustFitInTheMemoryAllowed(t *testing.T) {
	for text, fits := range map[string]bool{
		strings.Repeat("- a\n", 2000):        true,
		strings.Repeat("- a\n", 3000):        false,
		"a: " + strings.Repeat("b", 200_000): false,
	} {
		size := tally{memory: 1 << 20}
		if _, message := size.add(text); strings.Contains(message, "does not fit in the 1 MiB") == fits {
			t.Errorf("%d bytes gave %q", len(text), message)
		}
	}
}
