package image_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
	"github.com/clusterloom/clusterloom/transformers/image"
)

var pinned = v1alpha1.ReleaseSpec{Mirrors: mirrors, Images: []v1alpha1.ImagePin{
	{Name: "redis", NewTag: "8"},
	{Name: "quay.io/a/tagged", NewTag: "v2"},
	{Name: "quay.io/a/renamed", NewName: "ghcr.io/b/renamed"},
	{Name: "quay.io/a/digested", Digest: otherDigest},
	{Name: "quay.io/a/both", NewTag: "v2", Digest: otherDigest},
	{Name: "quay.io/a/repacked", DropDigest: true},
	{Name: "mirror.test:5000/ghcr/late", NewTag: "v2"},
}}

var references = map[string]string{
	"nginx":                           "mirror.test:5000/hub/library/nginx",
	"bitnami/nginx:1.25":              "mirror.test:5000/hub/bitnami/nginx:1.25",
	"index.docker.io/nginx:1":         "mirror.test:5000/hub/library/nginx:1",
	"docker.io/library/redis:7":       "mirror.test:5000/hub/library/redis:8",
	"old.test:5000/a/b:v1@" + digest:  "mirror.test:5000/old/a/b:v1@" + digest,
	"old.test:5001/a/b:v1":            "old.test:5001/a/b:v1",
	"localhost/a":                     "localhost/a",
	"GHCR.io/a@" + digest:             "mirror.test:5000/ghcr/a@" + digest,
	"ghcr.io/rancher/fleet:v1":        "mirror.test:5000/rancher/fleet:v1",
	"ghcr.io/rancher-sandbox/x:v1":    "mirror.test:5000/ghcr/rancher-sandbox/x:v1",
	"ghcr.io.test/a:v1":               "ghcr.io.test/a:v1",
	"ghcr.io/late:v1":                 "mirror.test:5000/ghcr/late:v2",
	"quay.io/a/tagged:v1@" + digest:   "quay.io/a/tagged:v2",
	"quay.io/a/tagged/below:v1":       "quay.io/a/tagged/below:v1",
	"quay.io/a/renamed:v1@" + digest:  "mirror.test:5000/ghcr/b/renamed:v1@" + digest,
	"quay.io/a/digested:v1":           "quay.io/a/digested@" + otherDigest,
	"quay.io/a/both@" + digest:        "quay.io/a/both:v2@" + otherDigest,
	"quay.io/a/repacked:v1@" + digest: "quay.io/a/repacked:v1",
	"${IMAGE:=ghcr.io/a:v1}":          "${IMAGE:=mirror.test:5000/ghcr/a:v1}",
	"ghcr.io/a:${TAG}":                "mirror.test:5000/ghcr/a:${TAG}",
	"${IMAGE}":                        "${IMAGE}",

	"mirror.test:5000/hub/library/redis:7": "mirror.test:5000/hub/library/redis:8",
}

func TestPinsThenMirrors(t *testing.T) {
	for written, want := range references {
		for _, text := range []string{written, want} {
			if l := newLedger(t, pinned); l.Image(nil, text) != want || l.findings() != "" {
				t.Errorf("%s became %s, want %s\n%s", text, l.Image(nil, text), want, l.findings())
			}
		}
	}
}

func TestShortNamesStayShortButAreListedInFull(t *testing.T) {
	l := newLedger(t, v1alpha1.ReleaseSpec{Images: pinned.Images})
	if got := l.Image(nil, "redis:7") + " " + l.Image(nil, "nginx"); got != "redis:8 nginx" {
		t.Errorf("got %s", got)
	}
	if want := []string{"docker.io/library/nginx:latest", "docker.io/library/redis:8"}; !slices.Equal(l.pulled(), want) {
		t.Errorf("listed %v", l.pulled())
	}
}

// Guessing a source would tell users to copy a stranger's image over their own.
func TestAnImageInTheMirrorIsItsOwnSource(t *testing.T) {
	l := newLedger(t, pinned)
	const own = "mirror.test:5000/hub/team/app:v1"
	l.Image(nil, own)
	l.Image(nil, l.Image(nil, "redis:7"))
	want := []image.Use{{Source: own, Pulled: own}, {Source: "docker.io/library/redis:8", Pulled: "mirror.test:5000/hub/library/redis:8"}}
	if !slices.Equal(l.Uses, want) {
		t.Errorf("got %v", l.Uses)
	}
}

func TestAClusterOverridesTheRelease(t *testing.T) {
	l := newLedger(t, v1alpha1.ReleaseSpec{Mirrors: mirrors, Airgap: true})
	l.Override([]v1alpha1.Mirror{{From: "registry.k8s.io", To: "site.test/k8s/"}}, new(false))
	got := []string{l.Image(nil, "ghcr.io/a:v1"), l.Repository("registry.k8s.io"), l.Repository("registry.k8s.io/coredns")}
	if want := []string{"ghcr.io/a:v1", "site.test/k8s", "site.test/k8s/coredns"}; !slices.Equal(got, want) || l.findings() != "" {
		t.Errorf("got %v\n%s", got, l.findings())
	}
}

func TestCharts(t *testing.T) {
	for _, test := range []struct{ repository, want, finding string }{
		{"oci://ghcr.io/charts", "oci://mirror.test:5000/ghcr/charts", ""},
		{"https://mirror.test:5000/charts", "https://mirror.test:5000/charts", ""},
		{"oci://quay.io/charts", "oci://quay.io/charts", "error: Intent: airgap is on, but the chart repository oci://quay.io/charts"},
		{"https://me:hunter2@charts.test", "https://me:hunter2@charts.test", "warning: Intent: airgap is on, and mirrors reach only oci://"},
		{"https://charts.test?token=hunter2", "https://charts.test?token=hunter2", "warning: Intent: airgap is on, and mirrors reach only oci://"},
	} {
		l := newLedger(t, v1alpha1.ReleaseSpec{Mirrors: mirrors, Airgap: true})
		got := l.Chart(nil, test.repository, "cilium", "1.18.0")
		if got != test.want || !strings.HasPrefix(l.findings(), test.finding) || (test.finding == "") != (l.findings() == "") {
			t.Errorf("%s became %s\n%s", test.repository, got, l.findings())
		}
		if len(l.Unseen) != 1 || strings.Contains(l.Unseen[0]+l.findings(), "hunter2") {
			t.Errorf("%s: unseen is %q", test.repository, l.Unseen)
		}
	}
}

func release(spec string) string {
	return "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\nspec: " + spec + "\n"
}

func TestMistakesInARelease(t *testing.T) {
	for spec, want := range map[string]string{
		"{mirrors: [{from: 'https://ghcr.io', to: m.test}]}":                       `spec.mirrors[0].from: "https://ghcr.io" is a URL: write ghcr.io`,
		"{mirrors: [{from: ghcr.io, to: mirror/ghcr}]}":                            `spec.mirrors[0].to: "mirror/ghcr" does not start with a registry`,
		"{mirrors: [{from: '*.gcr.io', to: m.test}]}":                              "has a wildcard",
		"{mirrors: [{from: ghcr.io, to: 'me:hunter2@m.test'}]}":                    "to: a mirror is a registry or a path in it: leave out the user",
		"{mirrors: [{from: 'ghcr.io/a:v1', to: m.test}]}":                          "use lower case, and no tag",
		"{mirrors: [{from: a.test, to: m.test}, {from: a.test/, to: n.test}]}":     "spec.mirrors[1].from: a.test is already mirrored to m.test",
		"{mirrors: [{from: m.test/a, to: n.test}, {from: a.test, to: m.test}]}":    "spec.mirrors[0].from: images are mirrored to m.test, so this would move them again",
		"{mirrors: [{from: quay.io/a/b, to: m.test}]}":                             "names no image",
		"{images: [{name: 'nginx:1', newTag: '2'}]}":                               "has a tag or digest: write nginx",
		"{images: [{name: Nginx, newTag: '2'}]}":                                   "is not an image name",
		"{images: [{name: nginx, newTag: 'v1+x'}]}":                                "is not a tag",
		"{images: [{name: nginx, digest: abc}]}":                                   "is not a digest",
		"{images: [{name: nginx}]}":                                                "this pin changes nothing",
		"{images: [{name: nginx, dropDigest: true, digest: '" + digest + "'}]}":    "cannot both set and drop",
		"{images: [{name: quay.io/a/b, dropDigest: true}]}":                        "has no tag, so the Release cannot drop its digest",
		"{images: [{name: a, newTag: x}, {name: docker.io/library/a, newTag: z}]}": "spec.images[1].name: spec.images[0] already pins",
		"{images: [{name: a, newName: b}, {name: b, newTag: z}]}":                  "spec.images[1] changes b again",
		"{airgap: true}": "2.yaml:8:12: error: Pod p: spec.containers[0].image: airgap is on, but quay.io/a/b@" + digest + " is outside the mirrors: add a mirror from quay.io",
	} {
		pipelinetest.Refuse(t, want, release(spec), pod("quay.io/a/b@"+digest))
	}
}

func TestAirgapAllowsARegistryThatIsItsOwnMirror(t *testing.T) {
	spec := release("{airgap: true, mirrors: [{from: own.test, to: own.test}, {from: own.test/old, to: own.test/new}]}")
	for written, want := range map[string]string{"own.test/a:v1": "own.test/a:v1", "own.test/old/a:v1": "own.test/new/a:v1"} {
		if got := pipelinetest.Render(t, spec, pod(written)).Stream(); !strings.Contains(got, "image: "+want) {
			t.Errorf("got:\n%s", got)
		}
	}
	pipelinetest.Refuse(t, "is not a complete image name", spec, pod("${IMAGE}"))
}

func TestOnlyPinsThatMatchNothingAreWarnedOf(t *testing.T) {
	spec := release("{images: [{name: a, newName: b}, {name: c, newTag: v2}]}")
	for _, written := range []string{"a", "b"} {
		got := pipelinetest.Render(t, spec, pod(written)).Findings()
		if strings.Count(got, "matches no image") != 1 || !strings.Contains(got, "warning: Release r: spec.images[1].name: c matches no image") {
			t.Errorf("got:\n%s", got)
		}
	}
}
