package plan

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	capv  = "kubernetes-sigs/cluster-api-provider-vsphere v1.16.1: "
	capm3 = "metal3-io/cluster-api-provider-metal3 v1.13.2: "
)

func onPremisesRules() []*rule {
	frozen := []row{rejects(spec("template.spec"), templateFrozen)}
	return []*rule{{
		group: infrastructureGroup, kinds: "DockerMachineTemplate DevMachineTemplate", rows: frozen,
		source: capi + "test/infrastructure/docker/internal/webhooks",
		image:  paths("spec.template.spec", "customImage backend.docker.customImage"),
	}, {
		group: infrastructureGroup, kinds: "VSphereMachineTemplate", rows: frozen,
		source: capv + "internal/webhooks/vspheremachinetemplate.go", image: spec("template.spec.template"),
		moves: moves("spec.template.spec", "guestSoftPowerOffTimeout", "guestSoftPowerOffTimeoutSeconds", "namingStrategy", "naming",
			"failureDomain", "", "network.preferredAPIServerCidr", ""),
		defaults: presets("spec.template.spec", "powerOffMode", `"hard"`, "network.devices.*.dhcp4 network.devices.*.dhcp6", "false"),
	}, {
		group: infrastructureGroup, kinds: "Metal3Cluster", rows: []row{endpointRow()}, source: capm3 + "internal/webhooks/v1beta2",
		adjust: []adjustment{func(_ *Object, fields value.Map) {
			if disabled, isSet := value.Take(fields, "spec", "noCloudProvider").(bool); isSet && value.Get(fields, "spec", "cloudProviderEnabled") == nil {
				value.Set(fields, node.Path{"spec", "cloudProviderEnabled"}, !disabled)
			}
		}},
		defaults: presets("spec", "controlPlaneEndpoint.port", "6443"),
	}, {
		group: infrastructureGroup, kinds: "Metal3MachineTemplate", source: capm3 + "internal/webhooks/v1beta2",
		rows: []row{inert(spec("template.spec"), editedInPlace)}, image: spec("template.spec.image.url"),
		moves:    moves("spec.template.spec", "image.format", "image.diskFormat"),
		defaults: presets("spec", "nodeReuse", "false"),
	}, {
		group: infrastructureGroup, kinds: "Metal3DataTemplate", source: capm3 + "internal/webhooks/v1beta2/metal3datatemplate_webhook.go",
		rows: []row{rejects(spec("metaData networkData"), templateFrozen)},
		moves: moves("spec.metaData", "ipAddressesFromIPPool", "ipAddressesFromPool", "prefixesFromIPPool", "prefixesFromPool",
			"gatewaysFromIPPool", "gatewaysFromPool", "dnsServersFromIPPool", "dnsServersFromPool"),
		defaults: slices.Concat(
			presets("spec.networkData.links", "bonds.*.mtu ethernets.*.mtu vlans.*.mtu", "1500"),
			presets("spec.metaData", "indexes.*.step", "1",
				"ipAddressesFromPool.*.apiGroup prefixesFromPool.*.apiGroup gatewaysFromPool.*.apiGroup dnsServersFromPool.*.apiGroup", `"ipam.metal3.io"`,
				"ipAddressesFromPool.*.kind prefixesFromPool.*.kind gatewaysFromPool.*.kind dnsServersFromPool.*.kind", `"IPPool"`)),
	}}
}
