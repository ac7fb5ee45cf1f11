package image_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

func inPlace(t *testing.T, release v1alpha1.ReleaseSpec, text string) (fixture, string) {
	f := newFixture(t, release, text)
	f.ObjectInPlace(f.object)
	return f, string(f.object.Node.Encode())
}

func TestAFileRewrittenInPlaceEqualsAFreshRender(t *testing.T) {
	releases := []v1alpha1.ReleaseSpec{
		{},
		{Mirrors: mirrors},
		{Mirrors: []v1alpha1.Mirror{{From: "ghcr.io", To: "flat.test"}, {From: "docker.io", To: "flat.test"}}},
		{Mirrors: mirrors, Images: []v1alpha1.ImagePin{{Name: "ghcr.io/a/b", NewTag: "v3"}}},
		{Images: []v1alpha1.ImagePin{{Name: "ghcr.io/a/b", NewName: "nginx", NewTag: "v3"}}},
	}
	several := "# The user's own.\n" + pod(upstream+" # kpt-set: ${image}") + "  - image: ghcr.io/a/b:v2\n  - image: ghcr.io/a/b:v3\n  - image: nginx:v3\n  - image: nginx:v4\n"
	for _, written := range []string{several, configMap(several), resourceSet(several), "metadata: {name: c}\n" + fill(documents["catalog"], upstream)} {
		for _, earlier := range releases {
			for _, later := range releases {
				_, once := inPlace(t, earlier, written)
				got, twice := inPlace(t, later, once)
				fresh := newFixture(t, later, written)
				fresh.Object(fresh.object)
				if !node.Equal(got.object.Node, fresh.object.Node) || !slices.Equal(got.Uses, fresh.Uses) {
					t.Fatalf("from:\n%s\ngot:\n%s%v\nwant:\n%s%v", once, twice, got.Uses, fresh.object.Node.Encode(), fresh.Uses)
				}
				if _, again := inPlace(t, later, twice); again != twice {
					t.Fatalf("a second run changed:\n%s\nto:\n%s", twice, again)
				}
				if strings.Contains(written, "# kpt-set") != strings.Contains(twice, " # kpt-set: ${image}\n") {
					t.Fatalf("the user's comment changed:\n%s", twice)
				}
			}
		}
	}
}

func TestATagEditedInPlaceStaysAndFollowsTheMirror(t *testing.T) {
	_, once := inPlace(t, pinned, pod(upstream))
	if want := "kind: Pod\n# clusterloom: image " + mirrored + " was " + upstream + "\nmetadata:"; !strings.Contains(once, want) {
		t.Fatalf("got:\n%s", once)
	}
	edited := strings.Replace(once, "image: "+mirrored, "image: mirror.test:5000/ghcr/a/b:v9", 1)
	_, got := inPlace(t, v1alpha1.ReleaseSpec{Mirrors: []v1alpha1.Mirror{{From: "ghcr.io", To: "new.test"}}}, edited)
	if !strings.Contains(got, "image: new.test/a/b:v9\n") {
		t.Errorf("got:\n%s", got)
	}
}
