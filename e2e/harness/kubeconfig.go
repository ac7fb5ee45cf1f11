package harness

import (
	"fmt"
	"path/filepath"
	"testing"
)

// Kubeconfig returns the path of a file that points kubectl or helm at the
// server, whose certificate is its own and so is not verified.
func (s *APIServer) Kubeconfig(t testing.TB) string {
	t.Helper()
	return filepath.Join(Dir(t, Files{"config": fmt.Sprintf(`apiVersion: v1
kind: Config
current-context: e2e
clusters: [{name: e2e, cluster: {server: %q, insecure-skip-tls-verify: true}}]
users: [{name: e2e, user: {token: %q}}]
contexts: [{name: e2e, context: {cluster: e2e, user: e2e}}]
`, s.url, s.token)}), "config")
}
