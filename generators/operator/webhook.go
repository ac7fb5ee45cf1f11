package operator

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const admissionGroup = "admissionregistration.k8s.io"

// resolveWebhooks builds the webhook definitions, in order of their names, and notes which Deployments serve them.
func (b *bundle) resolveWebhooks() {
	b.servers = map[*krm.Object]bool{}
	named := map[string]*node.Node{}
	for _, configuration := range b.webhooks {
		scope := b.about(configuration)
		for i, webhook := range configuration.Node.Get("webhooks").Items() {
			at, name := node.At("webhooks").Index(i), webhook.Text("name")
			if first := named[name]; first != nil {
				scope.Errorf(at.Key("name"), "OLM needs a name of its own for each webhook, and %s is taken%s", name, scope.Where(first))
			}
			named[name] = webhook
			b.definitions = append(b.definitions, b.admissionWebhook(scope, at, configuration.Kind, webhook))
		}
	}
	b.definitions = append(b.definitions, b.conversionWebhooks()...)
	b.definitions = slices.DeleteFunc(b.definitions, func(definition *node.Node) bool { return definition == nil })
	slices.SortStableFunc(b.definitions, func(x, y *node.Node) int { return cmp.Compare(x.Text("generateName"), y.Text("generateName")) })
}

func (b *bundle) admissionWebhook(scope *finding.Scope, at node.Path, kind string, webhook *node.Node) *node.Node {
	if webhook.Text("name") == "" {
		scope.Errorf(at, "a webhook needs a name")
	}
	if webhook.Get("namespaceSelector").Len() > 0 {
		scope.Warnf(at.Key("namespaceSelector"), "OLM cannot carry this: the webhook is called for every namespace that the operator watches")
	}
	if webhook.Get("matchConditions").Len() > 0 {
		scope.Warnf(at.Key("matchConditions"), "OLM cannot carry this: the webhook is also called for requests that fail these conditions")
	}
	for i, rule := range webhook.Get("rules").Items() {
		if has(rule.Get("apiGroups"), "*", olmGroup) || has(rule.Get("apiGroups"), admissionGroup) &&
			has(rule.Get("resources"), "*", "mutatingwebhookconfigurations", "validatingwebhookconfigurations") {
			scope.Errorf(at.Key("rules").Index(i), "OLM refuses a webhook for all groups, for %s or for webhook configurations: narrow the rule", olmGroup)
		}
	}
	definition := node.Map().
		Str("type", strings.TrimSuffix(kind, "WebhookConfiguration")+"AdmissionWebhook").
		Str("generateName", webhook.Text("name"))
	if !b.route(definition, scope, at.Key("clientConfig"), webhook.Get("clientConfig")) {
		return nil
	}
	definition.Str("sideEffects", cmp.Or(webhook.Text("sideEffects"), "None")).
		Set("admissionReviewVersions", reviewVersions(webhook.Get("admissionReviewVersions")))
	for _, field := range []string{"failurePolicy", "matchPolicy", "objectSelector", "timeoutSeconds", "reinvocationPolicy", "rules"} {
		if value := webhook.Get(field); !value.IsNull() {
			definition.Set(field, value.Clone())
		}
	}
	return definition
}

func has(list *node.Node, texts ...string) bool {
	for _, item := range list.Items() {
		if slices.Contains(texts, item.Text()) {
			return true
		}
	}
	return false
}

func reviewVersions(written *node.Node) *node.Node {
	return cmp.Or(written.Clone().OrNil(), node.Strs("v1beta1"))
}

// conversionOf returns a CRD's conversion webhook, or nil.
func conversionOf(crd *krm.Object) *node.Node { return crd.Spec().Get("conversion", "webhook").OrNil() }

// conversionWebhooks has one definition for all the CRDs that share an endpoint.
func (b *bundle) conversionWebhooks() []*node.Node {
	var definitions []*node.Node
	byEndpoint := map[string]*node.Node{}
	for _, crd := range b.crds {
		webhook := conversionOf(crd)
		// OLM leaves a CRD that calls a URL as it is.
		if webhook == nil || webhook.Text("clientConfig", "url") != "" {
			continue
		}
		definition := node.Map().Str("type", "ConversionWebhook").Str("generateName", "c.kb.io")
		if !b.route(definition, b.about(crd), node.At("spec.conversion.webhook.clientConfig"), webhook.Get("clientConfig")) {
			continue
		}
		definition.Str("sideEffects", "None").Set("admissionReviewVersions", reviewVersions(webhook.Get("conversionReviewVersions")))
		endpoint := string(definition.AppendJSON(nil))
		if byEndpoint[endpoint] == nil {
			byEndpoint[endpoint] = definition.Set("conversionCRDs", node.List())
			definitions = append(definitions, definition)
		}
		byEndpoint[endpoint].Get("conversionCRDs").Append(node.Str(crd.Name))
	}
	for _, definition := range definitions {
		var plurals strings.Builder
		for _, name := range definition.Get("conversionCRDs").Items() {
			plural, _, _ := strings.Cut(name.Value, ".")
			plurals.WriteString(plural)
		}
		definition.Str("generateName", "c"+plurals.String()+".kb.io")
	}
	return definitions
}

// route adds where a webhook is served: OLM makes a Service of its own from the ports and the Deployment.
func (b *bundle) route(definition *node.Node, scope *finding.Scope, at node.Path, client *node.Node) bool {
	reference := client.Get("service")
	name, port := reference.Text("name"), cmp.Or(reference.Text("port"), "443")
	if name == "" {
		scope.Errorf(at, "OLM can call a webhook only through a Service of the operator's: name one, or keep this object out of spec.manifests.selector")
		return false
	}
	at = at.Key("service")
	i := slices.IndexFunc(b.carried, func(o *krm.Object) bool { return o.Kind == "Service" && o.Name == name })
	if i < 0 {
		scope.Errorf(at.Key("name"), "the bundle's manifests have no Service %s, so the webhook's Deployment and port are unknown: add it", name)
		return false
	}
	service := b.carried[i]
	server := b.selectedBy(service)
	if server == nil {
		scope.Errorf(at.Key("name"), "the Service %s selects none of the bundle's Deployments: check its selector%s", name, scope.Where(service.Node))
		return false
	}
	for _, candidate := range service.Spec().Get("ports").Items() {
		if candidate.Text("port") == port {
			b.servers[server] = true
			definition.Str("deploymentName", server.Name).
				Set("containerPort", candidate.Get("port").Clone()).
				Set("targetPort", cmp.Or(candidate.Get("targetPort"), candidate.Get("port")).Clone()).
				Str("webhookPath", reference.Text("path"))
			return true
		}
	}
	scope.Errorf(at.Key("port"), "the Service %s has no port %s", name, port)
	return false
}

func (b *bundle) selectedBy(service *krm.Object) *krm.Object {
	selector := service.Spec().Get("selector").TextMap()
	for _, d := range b.deployments {
		pod := d.Spec().Get("template", "metadata", "labels").TextMap()
		if len(selector) > 0 && labels.SelectorFromValidatedSet(selector).Matches(labels.Set(pod)) {
			return d
		}
	}
	return b.deploymentNamed(strings.TrimSuffix(service.Name, "-service"))
}
