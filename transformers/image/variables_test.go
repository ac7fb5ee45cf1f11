package image_test

import (
	"slices"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

func TestReferencesWithVariables(t *testing.T) {
	release := v1alpha1.ReleaseSpec{Airgap: true, Images: []v1alpha1.ImagePin{{Name: "ghcr.io/pinned", NewTag: "v11"}}, Mirrors: []v1alpha1.Mirror{
		{From: "ghcr.io", To: "m.test/ghcr"}, {From: "docker.io", To: "m.test/hub"},
	}}
	variables := map[string]string{"SET": "ghcr.io/set:v2", "MOVED": "m.test/ghcr/set:v2", "VERSION": "v3"}
	for _, c := range []struct{ written, want, pulled string }{
		{`${I:="ghcr.io/a:v1"}`, `${I:="m.test/ghcr/a:v1"}`, "m.test/ghcr/a:v1"},
		{"${nginx:-nginx}", "${nginx:-m.test/hub/library/nginx}", "m.test/hub/library/nginx:latest"},
		{"${R=ghcr.io}/a:${T:=v1}", "${R=m.test/ghcr}/a:${T:=v1}", "m.test/ghcr/a:v1"},
		{"ghcr.io/${O:=a}/b:v1", "m.test/ghcr/${O:=a}/b:v1", "m.test/ghcr/a/b:v1"},
		{"nginx:${T:=1}", "m.test/hub/library/nginx:${T:=1}", "m.test/hub/library/nginx:1"},
		{"nginx:${T}", "m.test/hub/library/nginx:${T}", ""},
		{"ghcr.io/pinned:${T}", "m.test/ghcr/pinned:v11", "m.test/ghcr/pinned:v11"},
		{"ghcr.io/pinned:${T:=1}", "m.test/ghcr/pinned:v11", "m.test/ghcr/pinned:v11"},
		{"${SET}", "m.test/ghcr/set:v2", "m.test/ghcr/set:v2"},
		{"${SET:=quay.io/a:v1}", "m.test/ghcr/set:v2", "m.test/ghcr/set:v2"},
		{"${MOVED:=quay.io/a:v1}", "${MOVED:=quay.io/a:v1}", "m.test/ghcr/set:v2"},
		{"${R:=ghcr.io}/a:${VERSION}", "m.test/ghcr/a:v3", "m.test/ghcr/a:v3"},
	} {
		for _, text := range []string{c.written, c.want} {
			l := newLedger(t, release)
			if got := l.Manifests(nil, pod(text), variables); got != pod(c.want) || l.findings() != "" {
				t.Errorf("%s: got:\n%s%s", text, got, l.findings())
			}
			if c.pulled == "" && len(l.Unseen) == 0 || c.pulled != "" && !slices.Equal(l.pulled(), []string{c.pulled}) {
				t.Errorf("%s: listed %v, and could not see %v", text, l.pulled(), l.Unseen)
			}
		}
	}
}
