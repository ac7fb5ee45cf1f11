// Package e2e tests the clusterloom binary against real hosts and API servers.
package e2e

import (
	"os"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

func TestMain(m *testing.M) {
	os.Exit(harness.Main(m))
}
