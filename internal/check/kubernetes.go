package check

import (
	"slices"
	"strings"
	"sync"

	admissionregistration "k8s.io/api/admissionregistration/v1"
	apps "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batch "k8s.io/api/batch/v1"
	certificates "k8s.io/api/certificates/v1"
	coordination "k8s.io/api/coordination/v1"
	core "k8s.io/api/core/v1"
	discovery "k8s.io/api/discovery/v1"
	flowcontrol "k8s.io/api/flowcontrol/v1"
	networking "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	policy "k8s.io/api/policy/v1"
	rbac "k8s.io/api/rbac/v1"
	resource "k8s.io/api/resource/v1"
	scheduling "k8s.io/api/scheduling/v1"
	storage "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/runtime"
	apischema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/clusterloom/clusterloom/internal/schema"
)

// isBuiltIn reports whether the API server itself serves a group. A CRD's group must hold a dot.
func isBuiltIn(group string) bool {
	name, isKubernetes := strings.CutSuffix(group, ".k8s.io")
	return !strings.Contains(group, ".") || isKubernetes && slices.Contains([]string{
		"admissionregistration", "apiextensions", "apiregistration", "authentication", "authorization", "certificates",
		"coordination", "discovery", "events", "flowcontrol.apiserver", "internal.apiserver", "networking", "node",
		"rbac.authorization", "resource", "scheduling", "storage", "storagemigration",
	}, name)
}

// stableKinds holds the schema of each kind in Kubernetes' stable APIs.
var stableKinds = sync.OnceValue(func() map[apischema.GroupVersionKind]func() *schema.Schema {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(
		admissionregistration.AddToScheme, apps.AddToScheme, autoscalingv1.AddToScheme, autoscalingv2.AddToScheme, batch.AddToScheme,
		certificates.AddToScheme, coordination.AddToScheme, core.AddToScheme, discovery.AddToScheme, flowcontrol.AddToScheme,
		networking.AddToScheme, nodev1.AddToScheme, policy.AddToScheme, rbac.AddToScheme, resource.AddToScheme,
		scheduling.AddToScheme, storage.AddToScheme)
	_ = builder.AddToScheme(scheme) // These only list types, which cannot fail.
	kinds := map[apischema.GroupVersionKind]func() *schema.Schema{}
	for kind, goType := range scheme.AllKnownTypes() {
		if _, isObject := goType.FieldByName("ObjectMeta"); isObject {
			kinds[kind] = sync.OnceValue(func() *schema.Schema { return schema.OfResource(goType) })
		}
	}
	return kinds
})
