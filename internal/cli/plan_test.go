package cli

import "testing"

func TestPlanHonoursNoColor(t *testing.T) {
	for _, c := range []struct {
		noColor, term string
		want          bool
	}{{"", "xterm", true}, {"1", "xterm", false}, {"", "dumb", false}} {
		t.Setenv("NO_COLOR", c.noColor)
		t.Setenv("TERM", c.term)
		if wantsColour() != c.want {
			t.Errorf("NO_COLOR=%s TERM=%s: want %v", c.noColor, c.term, c.want)
		}
	}
}
