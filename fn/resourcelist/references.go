package resourcelist

import (
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

// references maps each field that names another object to that object's kind. A * stands for every item
// or value. Without a kind here, the field has one beside it.
type references map[string]string

const (
	secret    = "Secret"
	configMap = "ConfigMap"
)

// referencesOf covers the intents, and the manifests that an OperatorBundle consumes.
func referencesOf(o *krm.Object) references {
	if pipeline.IsIntent(o.Ref) {
		return intentReferences(o.Kind)
	}
	switch o.Kind {
	case "Deployment":
		return podReferences("spec.template.spec.")
	case "ServiceAccount":
		return references{"imagePullSecrets.*.name": secret}
	case "RoleBinding", "ClusterRoleBinding":
		return references{"roleRef.name": "", "subjects.*.name": ""}
	case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		return references{"webhooks.*.clientConfig.service.name": "Service"}
	case "CustomResourceDefinition":
		return references{"spec.conversion.webhook.clientConfig.service.name": "Service"}
	case "Role", "ClusterRole":
		return references{"rules.*.resourceNames.*": ""}
	}
	return nil
}

func intentReferences(kind string) references {
	switch kind {
	case "WorkloadCluster", "ClusterProfile":
		return references{
			"spec.topology.class":                           "ClusterClass",
			"spec.infrastructure.aws.identityRef.name":      "",
			"spec.infrastructure.oci.identityRef.name":      "OCIClusterIdentity",
			"spec.infrastructure.vsphere.identity":          "VSphereClusterIdentity",
			"spec.infrastructure.vsphere.identitySecret":    secret,
			"spec.node.files.*.secretRef.name":              secret,
			"spec.controlPlane.node.files.*.secretRef.name": secret,
			"spec.pools.*.node.files.*.secretRef.name":      secret,
			"spec.registries.*.authSecret":                  secret,
			"spec.registries.*.tlsSecret":                   secret,
			"spec.ocne.pullSecret":                          secret,
			"spec.register.argocd.providerConfig":           "ProviderConfig",
			"spec.register.argocd.tokenSecretRef.name":      secret,
			"spec.register.argocd.passwordSecretRef.name":   secret,
			"spec.register.argocd.tls.*.name":               secret,
		}
	case "OCNEOCIQuickCreate", "OKEQuickCreate":
		return references{"spec.identityRef.name": "OCIClusterIdentity", "spec.privateRegistry.credentialSecret.name": secret}
	case "Addon":
		return references{"spec.dependsOn.*": "Addon", "spec.helm.secretName": secret, "spec.git.secretName": secret}
	case "ProviderBundle":
		return references{
			"spec.providers.*.configSecret":               secret,
			"spec.fleetAddon.server.caConfigMap.name":     configMap,
			"spec.fleetAddon.featureGates.configMap.name": configMap,
		}
	case "OperatorBundle":
		return references{"spec.install.catalog.name": "CatalogSource"}
	}
	return nil
}

func podReferences(pod string) references {
	fields := references{
		pod + "serviceAccountName":                           "ServiceAccount",
		pod + "priorityClassName":                            "PriorityClass",
		pod + "imagePullSecrets.*.name":                      secret,
		pod + "volumes.*.configMap.name":                     configMap,
		pod + "volumes.*.secret.secretName":                  secret,
		pod + "volumes.*.projected.sources.*.configMap.name": configMap,
		pod + "volumes.*.projected.sources.*.secret.name":    secret,
		pod + "volumes.*.persistentVolumeClaim.claimName":    "PersistentVolumeClaim",
	}
	for _, container := range []string{pod + "containers.*.", pod + "initContainers.*."} {
		fields[container+"env.*.valueFrom.configMapKeyRef.name"] = configMap
		fields[container+"env.*.valueFrom.secretKeyRef.name"] = secret
		fields[container+"envFrom.*.configMapRef.name"] = configMap
		fields[container+"envFrom.*.secretRef.name"] = secret
	}
	return fields
}
