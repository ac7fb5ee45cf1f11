package operator

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

const (
	rbacGroup        = "rbac.authorization.k8s.io"
	certManagerGroup = "cert-manager.io"
)

// manifests are a bundle's input objects, by what becomes of them. Each list is in order of IDs.
type manifests struct {
	consumed []*krm.Object

	base, scorecard                       *krm.Object
	deployments, crds, examples, webhooks []*krm.Object
	// rbac holds roles, bindings and service accounts.
	rbac []*krm.Object
	// carried objects go into the bundle as they are.
	carried []*krm.Object
	// certificates is the set of Secrets that cert-manager would have issued.
	certificates map[string]bool
}

// carriedKinds lists, by group, the other kinds that OLM installs from a bundle.
func carriedKinds(group string) []string {
	switch group {
	case "":
		return []string{"ConfigMap", "Secret", "Service"}
	case "monitoring.coreos.com":
		return []string{"PrometheusRule", "ServiceMonitor"}
	case "policy":
		return []string{"PodDisruptionBudget"}
	case "scheduling.k8s.io":
		return []string{"PriorityClass"}
	case "autoscaling.k8s.io":
		return []string{"VerticalPodAutoscaler"}
	case "networking.k8s.io":
		return []string{"NetworkPolicy"}
	case "console.openshift.io":
		return []string{"ConsoleCLIDownload", "ConsoleLink", "ConsoleQuickStart", "ConsoleYAMLSample"}
	}
	return nil
}

func (b *bundle) collect(inputs []*krm.Object) {
	b.findBase(inputs)
	selector := b.Selector(node.At("spec.manifests.selector"), b.spec.Manifests.Selector)
	var selected []*krm.Object
	owned := map[krm.ID]bool{}
	for _, o := range inputs {
		// Under kpt, an earlier run has marked the manifests local-config.
		isPlain := o.Annotation(krm.GeneratedBy) == "" && (!o.IsLocalConfig() || o.Annotation(krm.ConsumedBy) != "")
		if o != b.base && isPlain && selector.Matches(labels.Set(o.Labels())) {
			selected = append(selected, o)
			if isCRD(o) {
				owned[definedBy(o)] = true
			}
		}
	}
	b.certificates = map[string]bool{}
	for _, o := range selected {
		if owned[kindOf(o)] {
			b.examples = append(b.examples, o)
		} else if reason := b.take(o); reason != "" {
			b.about(o).Warnf(nil, "is left out of the bundle %s, and passes through instead: %s", b.packageName, reason)
			continue
		}
		b.consumed = append(b.consumed, o)
	}
	if len(b.deployments) == 0 {
		b.Errorf(node.At("spec.manifests"), "selects no Deployment: render the operator's manifests together with this intent, and check their labels")
	}
}

// take files o, or says why a bundle cannot hold it.
func (b *bundle) take(o *krm.Object) (reason string) {
	switch group := o.Group(); {
	case o.Is("apps", "Deployment"):
		b.deployments = append(b.deployments, o)
	case isCRD(o):
		if o.Version() != "v1" {
			b.about(o).Errorf(node.At("apiVersion"), "Kubernetes serves only apiextensions.k8s.io/v1: generate the CRD again")
		}
		b.crds = append(b.crds, o)
	case group == rbacGroup, o.Is("", "ServiceAccount"):
		b.rbac = append(b.rbac, o)
	case group == admissionGroup && strings.HasSuffix(o.Kind, "WebhookConfiguration"):
		b.webhooks = append(b.webhooks, o)
	case o.Is("scorecard.operatorframework.io", "Configuration") && b.scorecard == nil:
		b.scorecard = o
	case o.Is("", "Namespace"):
		b.about(o).Infof(nil, "is left out of the bundle: whoever installs the operator chooses its namespace")
	case o.Is(certManagerGroup, "Certificate"), o.Is(certManagerGroup, "Issuer"):
		b.about(o).Infof(nil, "is left out of the bundle: OLM issues the webhooks' certificates itself")
		if secret := o.Spec().Text("secretName"); secret != "" {
			b.certificates[secret] = true
		}
	case o.Is("", "Secret") && !b.mayPublish(o):
		return "anyone who can pull the bundle could read it. If that is meant, list it under spec.manifests.secrets"
	case slices.Contains(carriedKinds(group), o.Kind):
		b.checkCarried(o)
		b.carried = append(b.carried, o)
	case o.Is(olmGroup, csvKind):
		return "to start from it, name it under spec.base"
	default:
		return "OLM cannot install the kind " + o.Kind + ". Let the operator create it, or narrow spec.manifests.selector"
	}
	return ""
}

// checkCarried warns of the settings with which an operator would disturb a whole cluster.
func (b *bundle) checkCarried(o *krm.Object) {
	const noEviction = "forbids every eviction, so nodes cannot be drained, and OLM's object validator refuses it"
	switch budget := o.Kind == "PodDisruptionBudget"; {
	case budget && strings.TrimSuffix(o.Spec().Text("maxUnavailable"), "%") == "0":
		b.about(o).Warnf(node.At("spec.maxUnavailable"), noEviction)
	case budget && o.Spec().Text("minAvailable") == "100%":
		b.about(o).Warnf(node.At("spec.minAvailable"), noEviction)
	case o.Kind == "PriorityClass" && o.Node.Get("globalDefault").IsTrue():
		b.about(o).Warnf(node.At("globalDefault"), "sets the priority of every pod in the cluster, and OLM's object validator refuses it")
	}
}

func (b *bundle) mayPublish(secret *krm.Object) bool {
	allowed := b.spec.Manifests.Secrets
	return secret.Node.Get("data").Len()+secret.Node.Get("stringData").Len() == 0 ||
		slices.Contains(allowed, secret.Name) || slices.Contains(allowed, secret.OriginalName())
}

func (b *bundle) findBase(inputs []*krm.Object) {
	if b.spec.Base == "" {
		return
	}
	var names []string
	for _, o := range inputs {
		switch {
		case !o.Is(olmGroup, csvKind) || o.Annotation(krm.GeneratedBy) != "":
		case o.Name != b.spec.Base && o.OriginalName() != b.spec.Base:
			names = append(names, o.Name)
		case b.base != nil:
			b.Errorf(node.At("spec.base"), "two ClusterServiceVersions have this name: remove the one%s", b.Where(o.Node))
		default:
			b.base = o
			b.consumed = append(b.consumed, o)
		}
	}
	if b.base == nil {
		b.Errorf(node.At("spec.base"), "the input has no ClusterServiceVersion named %s%s", b.spec.Base, suggest.DidYouMean(b.spec.Base, names))
	}
}

// baseSpec is nil without a base.
func (b *bundle) baseSpec() *node.Node {
	if b.base == nil {
		return nil
	}
	return b.base.Spec()
}

func isCRD(o *krm.Object) bool { return o.Is("apiextensions.k8s.io", "CustomResourceDefinition") }

func kindOf(o *krm.Object) krm.ID { return krm.ID{Group: o.Group(), Kind: o.Kind} }

func definedBy(crd *krm.Object) krm.ID {
	return krm.ID{Group: crd.Spec().Text("group"), Kind: crd.Spec().Text("names", "kind")}
}

// clean returns a copy of o without its status, and without what hosts, servers and cert-manager add to metadata.
func clean(o *krm.Object, namespace string) *krm.Object {
	copied := krm.New(o.APIVersion, o.Kind, namespace, o.Name)
	copied.Node.Get("metadata").
		Set("labels", o.Node.Get("metadata", "labels").Clone().OrNil()).
		Set("annotations", ownAnnotations(o))
	for key, value := range o.Node.Fields() {
		if key != "status" && copied.Node.Get(key) == nil {
			copied.Node.Add(node.Str(key), value.Clone())
		}
	}
	return copied
}

// bundled returns o as a bundle holds it: OLM chooses the namespace.
func bundled(o *krm.Object) *krm.Object {
	copied := clean(o, "")
	if isCRD(o) {
		conversionOf(copied).Get("clientConfig").Delete("caBundle")
	}
	return copied
}

// ownAnnotations returns a copy of the annotations that the user meant for o, or nil.
func ownAnnotations(o *krm.Object) *node.Node {
	annotations := node.Map()
	for key, value := range o.Node.Get("metadata", "annotations").Fields() {
		if !krm.IsToolAnnotation(key) && key != krm.ConsumedBy && key != "deployment.kubernetes.io/revision" && !strings.HasPrefix(key, certManagerGroup+"/inject-") {
			annotations.Add(node.Str(key), node.Str(value.Text()).From(value))
		}
	}
	return annotations.OrNil()
}
