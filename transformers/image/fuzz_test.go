package image_test

import (
	"strings"
	"testing"

	"github.com/distribution/reference"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// Whatever Release is accepted, a second run changes nothing, and a mirror keeps the version.
func FuzzReference(f *testing.F) {
	for written := range references {
		f.Add(written, "ghcr.io/rancher", "docker.io/hub/", "nginx", "quay.io/a/b")
	}
	f.Fuzz(func(t *testing.T, written, from, to, name, newName string) {
		release := v1alpha1.ReleaseSpec{Mirrors: []v1alpha1.Mirror{{From: from, To: to}, mirrors[0], mirrors[2]}}
		l := newLedger(t, release)
		moved := l.Image(nil, written)
		if before, err := reference.ParseNormalizedNamed(written); err == nil && !l.report.Failed() {
			after, err := reference.ParseNormalizedNamed(moved)
			if err != nil || version(before) != version(after) {
				t.Fatalf("%q became %q: %v", written, moved, err)
			}
		}

		release.Images = []v1alpha1.ImagePin{{Name: name, NewName: newName, NewTag: "v9"}, pinned.Images[0]}
		l = newLedger(t, release)
		once := l.Image(nil, written)
		if twice := newLedger(t, release).Image(nil, once); twice != once && !l.report.Failed() {
			t.Fatalf("%q became %q, and then %q", written, once, twice)
		}
	})
}

func version(named reference.Named) string { return strings.TrimPrefix(named.String(), named.Name()) }

// Editing text gives the objects that editing nodes gives, and touches nothing but the references.
func FuzzManifests(f *testing.F) {
	for _, document := range documents {
		f.Add(fill(document, upstream))
	}
	release := v1alpha1.ReleaseSpec{Mirrors: []v1alpha1.Mirror{{From: "ghcr.io", To: "moved-here.test/ghcr.io"}}}
	f.Fuzz(func(t *testing.T, text string) {
		l := newLedger(t, release)
		edited := l.Manifests(nil, text, nil)
		if l.report.Failed() || strings.Contains(text, "moved-here") {
			return
		}
		if undone := strings.ReplaceAll(edited, "moved-here.test/", ""); !strings.EqualFold(undone, text) {
			t.Fatalf("%q became %q", text, edited)
		}
		if twice := newLedger(t, release).Manifests(nil, edited, nil); twice != edited {
			t.Fatalf("%q became %q, and then %q", text, edited, twice)
		}
		want, err := read.Parse(read.Document{Text: text})
		if err != nil || want.Text("apiVersion") == "" || want.Text("kind") == "" || len(read.Split(text)) > 1 {
			return
		}
		newLedger(t, release).Object(krm.FromNode(want))
		got, err := read.Parse(read.Document{Text: edited})
		// An alias shares its text with places that hold no image.
		if err != nil || !node.Equal(got, want) && !strings.Contains(text, "*") {
			t.Fatalf("%q became %q: %v", text, edited, err)
		}
	})
}
