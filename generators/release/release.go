// Package release resolves the Release kind.
package release

import (
	"fmt"
	"maps"
	"reflect"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/label"
)

// KindName is the kind of a Release.
const KindName = "Release"

// Release is a resolved Release.
type Release struct {
	*generators.Intent
	Spec v1alpha1.ReleaseSpec
	// OutputLabels go on every output object.
	OutputLabels label.Set
}

// Kind returns the Release kind.
func Kind() generators.Kind {
	return generators.Kind{
		APIVersion: v1alpha1.APIVersion, Name: KindName, Spec: reflect.TypeFor[v1alpha1.ReleaseSpec](),
		Resolver: func(*generators.Repository) generators.Resolver { return resolve },
	}
}

func resolve(in *generators.Intent) generators.Resolved {
	r := &Release{Intent: in}
	generators.DecodeSpec(in, &r.Spec)
	in.CheckLabels(node.At("spec.labels"), r.Spec.Labels)
	for key := range r.Spec.Labels {
		if domain, _, _ := strings.Cut(key, "/"); domain == v1alpha1.Group || domain == krm.ClusterGroup {
			in.Errorf(node.At("spec.labels").Key(key), "labels under %s/ are reserved", domain)
		}
	}
	labels := map[string]string{}
	// An overlay's name prefix is for the clusters, and does not make this another release.
	if name := in.Object.OriginalName(); in.CheckName(node.At("metadata.name"), name, krm.LabelValue) {
		labels[label.Release] = name
	}
	if r.Spec.Version != "" {
		if version, err := semver.NewVersion(r.Spec.Version); err != nil {
			in.Errorf(node.At("spec.version"), "%q is not a version such as 3.3.1", r.Spec.Version)
		} else {
			labels[label.Series] = fmt.Sprintf("%d.%d", version.Major(), version.Minor())
		}
	}
	maps.Copy(labels, r.Spec.Labels)
	r.OutputLabels = label.NewSet(labels)
	return r
}
