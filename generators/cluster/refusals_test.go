package cluster_test

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// expectAtLine fails the test unless the run has a finding that starts with start and holds want.
func expectAtLine(t *testing.T, out pipelinetest.Output, start, want string) {
	t.Helper()
	for line := range strings.Lines(out.Findings()) {
		if strings.HasPrefix(line, start) && strings.Contains(line, want) {
			return
		}
	}
	t.Errorf("want %q at %s, got:\n%s", want, start, out.Findings())
}

func TestSelfManagedRefusals(t *testing.T) {
	const addresses = "infrastructure: {metal3: {addressPools: {a: {cidr: 192.0.2.0/24, "
	for profiles, cases := range map[string]map[string]string{
		"kubeadm, docker": {
			"controlPlane: {replicas: 2}":                              "must be odd",
			"controlPlane: {replicas: 0}":                              "must be odd",
			"controlPlane: {rollout: {maxSurge: 2}}":                   "must be 0 or 1",
			"controlPlane: {replicas: 1, rollout: {maxSurge: 0}}":      "needs at least 3 replicas",
			"controlPlane: {rollout: {maxUnavailable: 1}}":             "one machine at a time",
			"controlPlane: {templateNames: {bootstrap: a}}":            "has no bootstrap template",
			"controlPlane: {endpoint: {host: 192.0.2.1}}":              "kubeadm on docker has no use for it",
			"pools: {p: {autoscale: {min: 5, max: 3}}}":                "5 is above max",
			"pools: {p: {autoscale: {min: 1, max: 3}, replicas: 2}}":   "together with autoscale",
			"pools: {p: {autoscale: {min: 1, max: 1}, zones: [a, b]}}": "cannot be shared among 2 zones",
			"pools: {p: {zones: [a, a]}}":                              "listed twice",
			"pools: {p: {version: v1.35.0}}":                           "newer than the control plane",
			"pools: {p: {version: v1.30.9}}":                           "too old",
			"pools: {p: {rollout: {maxSurge: 0}}}":                     "needs a maxUnavailable",
			"pools: {p: {type: Managed}}":                              "does not support Managed",
			"pools: {p: {class: gpu}}":                                 "has no use for it",
			"pools: {Big: {}}":                                         "is not valid",
			"pools: {control-plane: {}}":                               "is also that of spec.controlPlane",
			"pools: {p: {zones: [a]}, p-a: {}}":                        "the name c-p-a is also that of spec.pools.p",
			"pools: {" + strings.Repeat("p", 62) + ": {}}":             "is too long",
			"version: 1.30":                                            "three numbers",
			"version: v1.34.1+rke2r1":                                  "did you mean v1.34.1?",
			"network: {podCIDR: 10.96.0.0/12}":                         "overlaps network.serviceCIDR",
			"network: {podCIDR: 10.1.0.1/16}":                          "did you mean 10.1.0.0/16?",
			"network: {podCIDR: 10.1.0.0/25}":                          "between a /8 and a /24",
			"network: {serviceCIDR: 11.0.0.0/8}":                       "no larger than a /12",
			`network: {podCIDR: "fd00::/56"}`:                          "must both be IPv4, or both IPv6",
			"network: {cni: canal}":                                    "does not support canal",
			"infrastructure: {aws: {region: eu-west-1}}":               "a cluster has one infrastructure",
			"machine: {type: m6i.large}":                               "has no use for it",
			"machine: {images: [{region: eu, image: a}]}":              "docker has no regions",
			"cloudController: external":                                "has no use for it",
			"healthCheck: {startupTimeout: 10s}":                       "at least 30s",
			"node: {sshKeys: [ssh-ed25519 AAAA]}":                      "runs no SSH server",
			"node: {labels: {kubernetes.io/role: a}}":                  "neither the kubelet nor Cluster API",
			`node: {labels: {a: "b,c=d"}}`:                             "is not valid",
			"node: {taints: [{key: a, effect: NoSchedule}, {key: a, value: b, effect: NoSchedule}]}": "listed twice",
			"node: {kubeletArgs: {node-labels: a=b}}":                                                "use node.labels",
			"node: {kubeletArgs: {--v: 2}}":                                                          "without leading dashes",
			`node: {kubeletArgs: {v: "2 --anonymous-auth"}}`:                                         "would not reach the kubelet intact",
			`node: {kubeletArgs: {v: "{{level}}"}}`:                                                  "would not reach the kubelet intact",
			`node: {preCommands: [""]}`:                                                              "is empty",
			"node: {preCommands: [" + strings.Repeat("a", 10241) + "]}":                              "allows 10240",
			"node: {files: [{path: /a, content: " + strings.Repeat("a", 10241) + "}]}":               "allows 10240",
			"node: {files: [{path: a}]}":                                                             "not an absolute path",
			"node: {files: [{path: /a}, {path: /a}]}":                                                "listed twice",
			"node: {files: [{path: /a, permissions: rw}]}":                                           "not an octal mode",
			`node: {files: [{path: /a, owner: "a #b"}]}`:                                             "not an owner",
			"node: {files: [{path: /a, content: a, secretRef: {name: s, key: k}}]}":                  "together with secretRef",
			`proxy: {http: "proxy:3128"}`:                                                            "must be a URL",
			`proxy: {http: "http://proxy/$(id)"}`:                                                    "must be a URL",
			`proxy: {http: "http://proxy", noProxy: ["a b"]}`:                                        "is not a host",
			"proxy: {noProxy: [a]}":                                                                  "needs http, https or both",
			`registries: [{host: "a'b", authSecret: s}]`:                                             "must be a host",
			"registries: [{host: a}]":                                                                "needs authSecret, tlsSecret or both",
			`mirrors: [{from: registry.k8s.io, to: "m.example.com/$(id)"}]`:                          "spec.mirrors[0].to",
			"charts: {cni: {values: [a]}}":                                                           "must be a map",
			"patches: {a: {target: {kind: AWSCluster}, patch: {spec: {}}}}":                          "spec.patches.a.target",
		},
		"rke2, aws": {
			"version: v1.34.1-rke2r1":                                  "did you mean v1.34.1+rke2r1?",
			"version: v1.34.1":                                         "did you mean v1.34.1+rke2r1?",
			"infrastructure: {aws: {vpcCIDR: 10.42.0.0/20}}":           "overlaps network.podCIDR",
			"network: {podCIDR: 10.0.0.0/14}":                          "the VPC's range 10.0.0.0/16 overlaps",
			"infrastructure: {aws: {vpc: vpc-1}}":                      "is required with vpc",
			"infrastructure: {aws: {apiVersion: v1beta1}}":             "for eks only",
			"pools: {p: {zones: [us-east-2a]}}":                        "not a zone of the region",
			"pools: {p: {machine: {image: null}}}":                     "the id of an AMI",
			"machine: {diskGiB: 4}":                                    "at least 8",
			"machine: {cpus: 4}":                                       "rke2 on aws has no use for it",
			"charts: {cni: {version: 1.0.0}}":                          "takes only values",
			`controlPlane: {rollout: {after: "2027-01-31T22:00:00Z"}}`: "has no such setting",
			`node: {sshKeys: ["ssh-ed25519 AAAA {{user}}"]}`:           "as a template",
			`node: {sshKeys: ["ssh-ed25519 AAAA work: laptop"]}`:       "without quotes",
		},
		"kubeadm, vsphere": {
			"controlPlane: {endpoint: {host: api.example.com}}":              "not an IP address",
			"controlPlane: {endpoint: {host: 10.244.0.9}}":                   "overlaps network.podCIDR",
			"controlPlane: {endpoint: {port: 443}}":                          "must be 6443 with kube-vip",
			"controlPlane: {endpoint: {vip: external, interface: eth0}}":     "it is for kube-vip",
			"infrastructure: {vsphere: {identity: a, identitySecret: b}}":    "together with identitySecret",
			`infrastructure: {vsphere: {thumbprint: "SHA1 Fingerprint=0A"}}`: "hexadecimal",
			"infrastructure: {vsphere: {insecure: true}}":                    "together with thumbprint",
			"machine: {cpus: 1}": "at least 2",
		},
		"rke2, metal3": {
			"machine: {image: edge.raw}":                                           "http:// or https://",
			"machine: {interfaces: [{name: a, addressPool: b}]}":                   `has no "b"`,
			"machine: {interfaces: [{name: a, vlan: 4095}]}":                       "at most 4094",
			"pools: {p: {zones: [a]}}":                                             "has no use for it",
			addresses + "start: 192.0.2.5, end: 192.0.2.20}}}}":                    "would hand out the control plane's endpoint",
			addresses + "start: 192.0.2.30, end: 192.0.2.20}}}}":                   "comes before start",
			addresses + "start: 192.0.2.30, end: 192.0.3.20}}}}":                   "is outside 192.0.2.0/24",
			addresses + "start: 192.0.2.1, end: 192.0.2.5, gateway: 192.0.2.1}}}}": "would hand out its gateway",
		},
		"topology": {
			"infrastructure: {docker: {}}":                     "the ClusterClass decides this",
			"machine: {type: large}":                           "has no use for it",
			"controlPlane: {node: {taints: []}}":               "the ClusterClass decides this",
			"patches: {a: {target: {pool: p}, patch: {a: b}}}": "target kind: Cluster",
			"node: {labels: {a: b}}":                           "only passes on the labels",
			"pools: {p: {version: v1.33.1}}":                   "a topology has one version",
		},
	} {
		for field, want := range cases {
			out := pipelinetest.Run(t, clusterOn("c", profiles, field), shapeProfiles)
			expectAtLine(t, out, "1.yaml:7:", want)
			if !out.Report.Failed() {
				t.Errorf("%s with %.80s is not refused", profiles, field)
			}
		}
	}
}

func TestRefusalsOfAWholeCluster(t *testing.T) {
	for _, test := range []struct{ input, at, want string }{
		{clusterOn("c", "kubeadm, dokcer"), "1.yaml:6:", `no ClusterProfile is named "dokcer", did you mean docker?`},
		{clusterOn("c", "vsphere", "distribution: eks", "version: v1.34.1"), "2.yaml:", "eks runs only on aws"},
		{clusterOn("c", "kubeadm"), "1.yaml:5:", "spec.infrastructure: is required"},
		{clusterOn("c", "kubeadm, vsphere", "controlPlane: {endpoint: null}"), "1.yaml:7:", "is required on vsphere"},
		{clusterOn(strings.Repeat("c", 50), "rke2, docker"), "1.yaml:4:", "-control-plane is too long"},
		{clusterOn(strings.Repeat("c", 47), "kubeadm, aws"), "1.yaml:4:", "-cloud-controller is too long"},
		{clusterOn("a", "rke2, docker", "pools: {b-c: {}}") + clusterOn("a-b", "rke2, docker", "pools: {c: {}}"), "1.yaml:", "collides with the one from WorkloadCluster ns/a"},
	} {
		out := pipelinetest.Run(t, test.input, shapeProfiles)
		expectAtLine(t, out, test.at, test.want)
		if !out.Report.Failed() {
			t.Errorf("not refused:\n%s", test.input)
		}
	}
}

func TestFindingsQuoteNoCredential(t *testing.T) {
	out := pipelinetest.Run(t, shapeProfiles, clusterOn("c", "kubeadm, metal3", `proxy: {http: "http://ops:planted@proxy"}`,
		`machine: {image: "https://ops:planted@example.com/a.raw"}`, `node: {sshKeys: ["-----BEGIN PRIVATE KEY----- planted"]}`))
	if findings := out.Findings(); strings.Count(findings, "error:") != 3 || strings.Contains(findings, "planted") {
		t.Errorf("want three errors without the credential, got:\n%s", findings)
	}
}

func TestSelfManagedWarnings(t *testing.T) {
	for field, want := range map[string]string{
		"pools: {p: {version: v1.33.4}}":                    "can neither grow nor heal",
		"node: {sshUser: ops}":                              "has no effect without node.sshKeys",
		"pools: {p: }":                                      "write {} for a pool with the defaults",
		"machine: {image: ubuntu-2404-kube-v1.33.4}":        "seems to be for another version",
		`infrastructure: {vsphere: {thumbprint: ""}}`:       "does not check the vCenter's certificate",
		"mirrors: [{from: quay.io/a, to: m.example.com/b}]": "cannot follow the mirror",
	} {
		expectAtLine(t, renderShape(t, "kubeadm, vsphere", field), "1.yaml:7:", want)
	}
}

func TestEveryShapeTakesTheDefaultsSpeltOut(t *testing.T) {
	for _, profiles := range []string{"kubeadm, docker", "rke2, metal3", "topology"} {
		spelt := renderShape(t, profiles, "cloudController: managed", "airgap: false", "mirrors: []", "node: {sshKeys: []}", "pools: {p: {zones: []}}")
		if spelt.Findings() != "" || spelt.Stream() != renderShape(t, profiles, "pools: {p: {}}").Stream() {
			t.Errorf("%s gives other objects, or the findings %q", profiles, spelt.Findings())
		}
	}
}

func TestATopologyWarnsThatAirgapStopsAtItsClass(t *testing.T) {
	const release = "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\n" +
		"spec: {version: 1.0.0, airgap: true, mirrors: [{from: quay.io, to: m.example.com/q}]}\n"
	expectParts(t, pipelinetest.Render(t, clusterOn("c", "topology"), shapeProfiles, release).Findings(), "the ClusterClass configures the nodes")
}

func TestAPoolsImageIsOnlyShadowedByAnEntryThatFits(t *testing.T) {
	for region, want := range map[string]bool{"eu-west-1": true, "us-east-2": false} {
		findings := renderShape(t, "rke2, aws", "machine: {images: [{region: "+region+", image: ami-2}]}", "pools: {p: {machine: {image: ami-3}}}").Findings()
		if strings.Contains(findings, "comes before this image") != want {
			t.Errorf("an entry for %s gives the findings %q", region, findings)
		}
	}
}
