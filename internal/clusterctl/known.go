package clusterctl

import (
	"slices"
	"strings"
)

// published lists the GitHub repositories of well-known providers, each with the types that it releases.
var published = [...]struct{ name, types, repository string }{
	{CoreName, Core, "kubernetes-sigs/cluster-api"},
	{"kubeadm", "bootstrap controlPlane", "kubernetes-sigs/cluster-api"},
	{"rke2", "bootstrap controlPlane", "rancher/cluster-api-provider-rke2"},
	{"ocne", "bootstrap controlPlane", "verrazzano/cluster-api-provider-ocne"},
	{"canonical-kubernetes", "bootstrap controlPlane", "canonical/cluster-api-k8s"},
	{"k0sproject-k0smotron", "bootstrap controlPlane infrastructure", "k0sproject/k0smotron"},
	{"microk8s", "bootstrap", "canonical/cluster-api-bootstrap-provider-microk8s"},
	{"microk8s", "controlPlane", "canonical/cluster-api-control-plane-provider-microk8s"},
	{"talos", "bootstrap", "siderolabs/cluster-api-bootstrap-provider-talos"},
	{"talos", "controlPlane", "siderolabs/cluster-api-control-plane-provider-talos"},
	{"kamaji", "controlPlane", "clastix/cluster-api-control-plane-provider-kamaji"},
	{"aws", "infrastructure", "kubernetes-sigs/cluster-api-provider-aws"},
	{"azure", "infrastructure", "kubernetes-sigs/cluster-api-provider-azure"},
	{"cloudstack", "infrastructure", "kubernetes-sigs/cluster-api-provider-cloudstack"},
	{"digitalocean", "infrastructure", "kubernetes-sigs/cluster-api-provider-digitalocean"},
	{"docker", "infrastructure", "kubernetes-sigs/cluster-api"},
	{"gcp", "infrastructure", "kubernetes-sigs/cluster-api-provider-gcp"},
	{"harvester-harvester", "infrastructure", "rancher-sandbox/cluster-api-provider-harvester"},
	{"hetzner", "infrastructure", "syself/cluster-api-provider-hetzner"},
	{"ibmcloud", "infrastructure", "kubernetes-sigs/cluster-api-provider-ibmcloud"},
	{"kubevirt", "infrastructure", "kubernetes-sigs/cluster-api-provider-kubevirt"},
	{"linode-linode", "infrastructure", "linode/cluster-api-provider-linode"},
	{"metal3", "infrastructure", "metal3-io/cluster-api-provider-metal3"},
	{"nutanix", "infrastructure", "nutanix-cloud-native/cluster-api-provider-nutanix"},
	{"oci", "infrastructure", "oracle/cluster-api-provider-oci"},
	{"openstack", "infrastructure", "kubernetes-sigs/cluster-api-provider-openstack"},
	{"proxmox", "infrastructure", "ionos-cloud/cluster-api-provider-proxmox"},
	{"tinkerbell-tinkerbell", "infrastructure", "tinkerbell/cluster-api-provider-tinkerbell"},
	{"vcluster", "infrastructure", "loft-sh/cluster-api-provider-vcluster"},
	{"vsphere", "infrastructure", "kubernetes-sigs/cluster-api-provider-vsphere"},
	{"helm", "addon", "kubernetes-sigs/cluster-api-addon-provider-helm"},
	{"rancher-fleet", "addon", "rancher/cluster-api-addon-provider-fleet"},
	{"in-cluster", "ipam", "kubernetes-sigs/cluster-api-ipam-provider-in-cluster"},
	{"metal3", "ipam", "metal3-io/ip-address-manager"},
	{"nutanix", "ipam", "nutanix-cloud-native/cluster-api-ipam-provider-nutanix"},
	{"nutanix", "runtimeExtension", "nutanix-cloud-native/cluster-api-runtime-extensions-nutanix"},
}

// Repository returns the address of a well-known provider's GitHub repository, or "".
func (p Provider) Repository() string {
	for _, known := range published {
		if known.name == p.Name && slices.Contains(strings.Fields(known.types), p.Type) {
			return "https://github.com/" + known.repository
		}
	}
	return ""
}

// KnownNames returns the names of the well-known providers of one type.
func KnownNames(providerType string) []string {
	var names []string
	for _, known := range published {
		if slices.Contains(strings.Fields(known.types), providerType) {
			names = append(names, known.name)
		}
	}
	return names
}
