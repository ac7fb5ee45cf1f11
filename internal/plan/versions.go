package plan

import (
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const poolTooNew = "the pool would be newer than its control plane, so no machine could join"

func controlPlaneRows(version node.Path) []row {
	return []row{
		downgradeRow(version), skipRow(version), leavesPoolsBehindRow(version), replicasTypeRow(),
		rejects(spec("replicas"), "a control plane needs at least one machine").
			onlyIf(func(_ *edit, d value.Difference) bool { return d.To == int64(0) }),
		scales(spec("replicas")),
	}
}

// workerRows lets a pool skip minor versions, because its machines are replaced and not upgraded.
func workerRows(version node.Path) []row {
	return []row{
		downgradeRow(version), replicasTypeRow(),
		rejects([]node.Path{version}, poolTooNew).
			onlyIf(func(e *edit, d value.Difference) bool {
				return minorsAbove(d.To, e.comparison.after.controlPlaneVersion(e.after.cluster)) > 0
			}),
		scales(append(spec("replicas"), paths("metadata.annotations", minSizeAnnotation+" "+maxSizeAnnotation)...)),
	}
}

func downgradeRow(version node.Path) row {
	return rejects([]node.Path{version}, "Kubernetes cannot be downgraded").onlyIf(func(_ *edit, d value.Difference) bool {
		from, to := parseVersion(d.From), parseVersion(d.To)
		return from != nil && to != nil && to.LessThan(from)
	})
}

func skipRow(version node.Path) row {
	return rejects([]node.Path{version}, "a control plane rises one minor version at a time").onlyIf(func(e *edit, d value.Difference) bool {
		return minorsAbove(d.To, d.From) > 1 && !value.As[bool](e.to, "spec", chainedUpgrades)
	})
}

func leavesPoolsBehindRow(version node.Path) row {
	return rejects([]node.Path{version}, "a pool would be more than three minor versions behind, or two before v1.28").
		onlyIf(func(e *edit, d value.Difference) bool {
			return minorsAbove(d.To, d.From) > 0 && slices.ContainsFunc(e.comparison.after.pools[e.after.cluster], func(pool *Object) bool {
				return minorsAbove(d.To, pool.version()) > maxSkew(d.To)
			})
		})
}

// maxSkew returns how many minor versions Kubernetes lets a node lag behind a control plane of the given version.
func maxSkew(version any) int {
	if minorsAbove(version, "v1.28") < 0 {
		return 2
	}
	return 3
}

// parseVersion returns nil for what is not a version.
func parseVersion(v any) *semver.Version {
	version, err := semver.NewVersion(value.As[string](v))
	if err != nil {
		return nil
	}
	return version
}

// minorsAbove returns by how many minor versions a is newer than b, or 0 if either is unknown.
func minorsAbove(a, b any) int {
	newer, older := parseVersion(a), parseVersion(b)
	if newer == nil || older == nil {
		return 0
	}
	const minorsInMajor = 1000
	return (int(newer.Major())-int(older.Major()))*minorsInMajor + int(newer.Minor()) - int(older.Minor())
}

// version returns the Kubernetes version of a control plane or pool.
func (o *Object) version() string { return value.As[string](o.decode(), o.rule().version...) }

func (s *side) controlPlaneVersion(cluster string) string {
	if o := s.controlPlanes[cluster]; o != nil {
		return o.version()
	}
	return ""
}

// newMachineWarnings returns what keeps a roll, or a pool's growth, from doing what it seems to.
func (e *edit) newMachineWarnings() []string {
	var warnings []string
	rule := e.after.rule()
	if rule.version == nil {
		return nil
	}
	from, to := value.As[string](e.from, rule.version...), value.As[string](e.to, rule.version...)
	bootstrap := e.comparison.after.referent(e.after, bootstrapGroup)
	kubeadm := e.after.Kind == "KubeadmControlPlane" || bootstrap != nil && bootstrap.Kind == "KubeadmConfigTemplate"
	if from != to && e.keepsImage() {
		switch {
		case value.As[bool](e.to, "spec", "agentConfig", "airGapped"),
			value.As[bool](bootstrap.decode(), "spec", "template", "spec", "agentConfig", "airGapped"):
			warnings = append(warnings, "the version changes but the machine image does not, and an air-gapped node runs the RKE2 that is in its image")
		case kubeadm:
			warnings = append(warnings, "the version changes but the machine image does not, and a kubeadm node runs the kubelet that is in its image")
		}
	}
	if kind, group := e.machineGroup(); from != to && kind == "OCIManagedMachinePool" && value.Get(group, "nodeSourceViaImage", "imageId") == nil {
		warnings = append(warnings, "the provider keeps the image that it looked up for the old version, and v0.12 refuses the change; name the new version's image")
	}
	if kubeadm && rule.role == workers && minorsAbove(e.comparison.after.controlPlaneVersion(e.after.cluster), to) > 0 {
		warnings = append(warnings, "new machines will wait: kubeadm joins them only at the control plane's minor version")
	}
	return warnings
}

// keepsImage reports whether the machines have the same pinned image on both sides.
func (e *edit) keepsImage() bool {
	image := e.comparison.after.pinnedImage(e.after)
	return image != "" && image == e.comparison.before.pinnedImage(e.before)
}

func (s *side) pinnedImage(pool *Object) string {
	template := s.referent(pool, infrastructureGroup)
	if template == nil {
		return ""
	}
	fields := template.decode()
	for _, path := range template.rule().image {
		if image := value.As[string](fields, path...); image != "" {
			return image
		}
	}
	return ""
}
