package e2e

import (
	"fmt"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// shapeInfrastructures holds the least that each infrastructure needs, and then all else that it takes.
var shapeInfrastructures = map[string][2]string{
	"aws": {`
  infrastructure: {aws: {region: eu-west-1}}
  machine: {type: m6i.large, image: ami-0123}`, `
  infrastructure:
    aws:
      sshKeyName: ops
      identityRef: {kind: AWSClusterRoleIdentity, name: shop}
      vpc: vpc-0123
      subnets: [subnet-1, subnet-2]
      loadBalancer: {scheme: internal, allowedCIDRs: [10.0.0.0/8, "2001:db8::/32"]}
      tags: {team: shop}
  machine: {diskGiB: 80, instanceProfile: nodes}
  node: {sshKeys: [ssh-ed25519 AAAA]}
  pools: {fixed: {zones: [eu-west-1a, eu-west-1b]}}`},
	"vsphere": {`
  infrastructure: {vsphere: {server: vcenter.example.com, datacenter: dc1, network: k8s}}
  machine: {image: ubuntu}
  controlPlane: {endpoint: {host: 192.0.2.10}}`, `
  infrastructure: {vsphere: {identity: vcenter, thumbprint: "01:23", datastore: ssd, folder: f, resourcePool: r, storagePolicy: gold}}
  machine: {cpus: 4, memoryGiB: 16, diskGiB: 60}
  node: {sshKeys: [ssh-ed25519 AAAA], sshUser: ops}
  controlPlane: {endpoint: {host: api.example.com, port: 443, vip: external}}`},
	"metal3": {`
  infrastructure: {metal3: {}}
  machine: {image: "https://images.example.com/a.raw", imageChecksum: "https://images.example.com/a.sha256"}
  controlPlane: {endpoint: {host: 192.0.2.10}}`, `
  infrastructure:
    metal3:
      addressPools:
        v4: {cidr: 192.0.2.0/24, start: 192.0.2.20, end: 192.0.2.99, gateway: 192.0.2.1, dns: [192.0.2.2]}
        v6: {cidr: "2001:db8::/64", start: "2001:db8::10", end: "2001:db8::ff", gateway: "2001:db8::1"}
  machine:
    hostSelector: {site: a}
    interfaces: [{name: eno1, addressPool: v4}, {name: eno1, vlan: 40, mtu: 9000, addressPool: v6}, {name: eno2}]`},
	"docker": {`
  infrastructure: {docker: {}}`, `
  machine: {image: "kindest/node:v1.34.1"}`},
}

// everySetting uses what any self-managed cluster takes.
const everySetting = `
  paused: true
  network: {cni: cilium}
  charts: {cni: {values: {debug: {enabled: true}}}}
  proxy: {http: "http://proxy.example.com:3128", noProxy: [.example.com]}
  registries: [{host: "registry.example.com:5000", authSecret: auth, tlsSecret: ca}]
  mirrors:
  - {from: registry.k8s.io, to: "registry.example.com:5000/k8s"}
  - {from: docker.io, to: "registry.example.com:5000/hub"}
  - {from: ghcr.io, to: "registry.example.com:5000"}
  airgap: true
  healthCheck: {unhealthyAfter: 90s, startupTimeout: 0s, maxUnhealthy: 2}
  node:
    labels: {example.com/tier: "1", node-role.kubernetes.io/any: ""}
    taints: [{key: example.com/tier, value: "1", effect: NoSchedule}]
    kubeletArgs: {max-pods: 200}
    preCommands: ["echo 'a: b'"]
    postCommands: [echo done]
    files:
    - {path: /etc/motd, content: "  {{ .Indented }}", permissions: "644", owner: "root:root"}
    - {path: /etc/token, secretRef: {name: token, key: value}}
    - {path: /etc/empty}
  controlPlane:
    rollout: {maxSurge: 0, drainTimeout: 5m}
  pools:
    fixed: {replicas: 3, rollout: {maxSurge: 25%, maxUnavailable: 1, drainTimeout: 10m, after: "2027-01-31T22:00:00Z"}}
    scaled: {autoscale: {min: 0, max: 5}}`

func clusterIntent(kind, name, spec string) string {
	return fmt.Sprintf("---\napiVersion: clusterloom.dev/v1alpha1\nkind: %s\nmetadata: {name: %s}\nspec:%s\n", kind, name, spec)
}

// shapes returns a plain and a full cluster of each distribution on each of the infrastructures.
func shapes(contract string, infrastructures ...string) string {
	intents := clusterIntent("ClusterProfile", "full", everySetting) +
		clusterIntent("ClusterProfile", "rke2", " {distribution: rke2, version: v1.34.1+rke2r1, contract: "+contract+"}") +
		clusterIntent("ClusterProfile", "kubeadm", " {distribution: kubeadm, version: v1.34.1, contract: "+contract+"}")
	for _, infrastructure := range infrastructures {
		specs := shapeInfrastructures[infrastructure]
		intents += clusterIntent("ClusterProfile", infrastructure, specs[0]) + clusterIntent("ClusterProfile", infrastructure+"-full", specs[1])
		for _, distribution := range []string{"kubeadm", "rke2"} {
			name, profiles := distribution+"-"+infrastructure, distribution+", "+infrastructure
			intents += clusterIntent("WorkloadCluster", name, " {profiles: ["+profiles+"], pools: {plain: {}}}") +
				clusterIntent("WorkloadCluster", name+"-full", " {profiles: ["+profiles+", full, "+infrastructure+"-full]}")
		}
	}
	return intents + clusterIntent("WorkloadCluster", "classy", `
  version: v1.34.1
  contract: `+contract+`
  topology: {class: standard, variables: {region: eu, sizes: {small: 1}}}
  healthCheck: {maxUnhealthy: 2}
  controlPlane: {rollout: {drainTimeout: 5m}, healthCheck: {enabled: false}, node: {labels: {node-role.kubernetes.io/any: ""}}}
  pools: {web: {autoscale: {min: 2, max: 6}, zones: [a, b], variables: {size: 2}, rollout: {maxSurge: 2, drainTimeout: 1m}}}`)
}

func TestClusterShapesAreAccepted(t *testing.T) {
	accept := func(t *testing.T, server *harness.APIServer, objects harness.Objects) {
		t.Helper()
		harness.MustResolve(t, objects)
		server.MustAccept(t, objects)
	}
	t.Run("current providers", func(t *testing.T) {
		server := harness.StartAPIServer(t, "releases/cluster-api/v1.14.0", "releases/bootstrap-kubeadm/v1.14.0", "releases/control-plane-kubeadm/v1.14.0",
			"releases/bootstrap-rke2/v0.25.0", "releases/control-plane-rke2/v0.25.0", "releases/infrastructure-aws/v2.11.1",
			"releases/infrastructure-docker/v1.14.0", "crds/capv-v1.16.1.yaml", "crds/capm3-v1.13.2.yaml", "crds/caaph-v0.6.4.yaml")
		// The IPPool CRD has moved to a provider of its own since this release.
		server.InstallCRDs(t, harness.Load(t, harness.Upstream(t, "releases/infrastructure-metal3/v1.9.3")).
			Where(func(o harness.Object) bool { return o.Name() == "ippools.ipam.metal3.io" }))
		for _, contract := range []string{"v1beta2", "v1beta1"} {
			accept(t, server, harness.RenderText(t, shapes(contract, "aws", "vsphere", "metal3", "docker")))
		}
		for _, example := range []string{"rke2-aws", "on-premises", "mixed", "topology"} {
			accept(t, server, harness.Render(t, harness.Project("examples", example)))
		}
	})
	t.Run("providers from before v1beta2", func(t *testing.T) {
		server := harness.StartAPIServer(t, "releases/cluster-api/v1.9.5", "crds/capi-kubeadm-v1.5.0.yaml", "releases/bootstrap-rke2/v0.12.0",
			"releases/control-plane-rke2/v0.12.0", "releases/infrastructure-metal3/v1.9.3", "crds/caaph-v0.6.4.yaml")
		accept(t, server, harness.RenderText(t, shapes("v1beta1", "metal3")))
	})
}
