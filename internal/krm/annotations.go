package krm

import "strings"

// Annotations that hosts and clusterloom itself give meaning to.
const (
	// GeneratedBy holds KIND/NAMESPACE/NAME, or KIND/NAME, of the intent that yielded an object.
	GeneratedBy = "clusterloom.dev/generated-by"
	// LocalConfig marks input that is not for a cluster.
	LocalConfig = "config.kubernetes.io/local-config"
	// ConsumedBy is on a plain object that clusterloom marked local-config because an intent consumes it.
	ConsumedBy = "clusterloom.dev/consumed-by"
	// Function is on the object that tells kustomize to run a function.
	Function = "config.kubernetes.io/function"
	// ArgoSyncOptions holds Argo CD's options for one object.
	ArgoSyncOptions = "argocd.argoproj.io/sync-options"

	previousNames = "internal.config.kubernetes.io/previousNames"
)

// IsLocalConfig reports whether o is marked as input only.
func (o *Object) IsLocalConfig() bool {
	value := o.Annotation(LocalConfig)
	return value != "" && value != "false"
}

// OriginalName returns the name that o has in its file, before any overlay's prefix or suffix.
func (o *Object) OriginalName() string {
	if first, _, _ := strings.Cut(o.Annotation(previousNames), ","); first != "" {
		return first
	}
	return o.Name
}

// Keep stops Helm, Fleet, Argo CD and Flux from deleting o, and returns o.
func (o *Object) Keep() *Object {
	return o.SetAnnotation("argocd.argoproj.io/compare-options", "IgnoreExtraneous").
		SetAnnotation(ArgoSyncOptions, "Prune=false,Delete=false").
		SetAnnotation("helm.sh/resource-policy", "keep").
		SetAnnotation("kustomize.toolkit.fluxcd.io/prune", "disabled")
}

// IsToolAnnotation reports whether key belongs to kustomize, kpt or kubectl, and not to the user.
func IsToolAnnotation(key string) bool {
	domain, _, _ := strings.Cut(key, "/")
	for _, tool := range []string{"config.kubernetes.io", "config.k8s.io", "kpt.dev", "kubectl.kubernetes.io"} {
		if domain == tool || strings.HasSuffix(domain, "."+tool) {
			return true
		}
	}
	return false
}
