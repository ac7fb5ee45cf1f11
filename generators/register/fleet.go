package register

import (
	"cmp"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/fleet"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const turtlesImportLabel = "cluster-api.cattle.io/rancher-auto-import"

// FleetNamespace returns where Fleet keeps a cluster that is registered with spec and stands in namespace.
func FleetNamespace(spec *v1alpha1.FleetRegistration, namespace string) string {
	if spec.Via == "turtles" {
		namespace = "fleet-default"
	}
	return cmp.Or(spec.Namespace, namespace)
}

func (c Cluster) fleet() []*krm.Object {
	spec, path := c.Spec.Fleet, node.At("spec.register.fleet")
	for field, name := range map[string]string{"namespace": spec.Namespace, "agentNamespace": spec.AgentNamespace} {
		if name != "" {
			c.CheckName(path.Key(field), name, krm.DNSLabel)
		}
	}
	switch spec.Via {
	case "caapf":
		c.refuse(path, "the Fleet add-on provider decides this: remove it, or use via: direct", "namespace", "agentNamespace", "templateValues")
		c.Object.SetLabel(v1alpha1.FleetImportLabel, "true")
		return nil
	case "turtles":
		c.refuse(path, "Rancher decides this: remove it, or use via: direct", "agentNamespace", "templateValues")
		c.Object.SetLabel(turtlesImportLabel, "true")
		return nil
	}
	if spec.TemplateValues != nil && !spec.TemplateValues.IsMap() {
		c.Errorf(path.Key("templateValues"), "must be a mapping")
	}
	fields := node.Map().Str("kubeConfigSecret", c.Name+"-kubeconfig")
	namespace := FleetNamespace(spec, c.Namespace)
	if namespace != c.Namespace {
		fields.Str("kubeConfigSecretNamespace", c.Namespace)
	}
	fields.Str("agentNamespace", spec.AgentNamespace).Set("templateValues", spec.TemplateValues.Clone())
	return []*krm.Object{c.labelled(fleet.APIVersion, "Cluster", namespace, c.Name).Set("spec", fields)}
}
