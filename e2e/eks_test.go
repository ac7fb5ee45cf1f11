package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// eksScriptSettings holds every setting that the AWS provider v1.5.5 gives to bootstrap.sh, but for the kubelet's.
const eksScriptSettings = `apiRetryAttempts: 5, containerRuntime: containerd, dnsClusterIP: 172.20.0.10, useMaxPods: false,
      dockerConfigJson: '{"debug":true}', pauseContainer: {accountNumber: "012345678901", version: "3.5"}`

const eksCloudInitSettings = `ntp: {servers: [time.example.com]}, mounts: [[/dev/nvme1n1p1, /data]],
      users: [{name: ops, gecos: Ops, groups: wheel, primaryGroup: ops, homeDir: /home/ops, shell: /bin/sh, sudo: ALL=(ALL) ALL,
        inactive: true, lockPassword: true, sshAuthorizedKeys: [ssh-ed25519 AAAA]}],
      diskSetup: {partitions: [{device: /dev/nvme1n1, layout: true, overwrite: false, tableType: gpt}],
        filesystems: [{device: /dev/nvme1n1, filesystem: xfs, label: data, partition: auto, overwrite: false, extraOpts: [-K]}]}`

const eksControlPlaneSettings = `
  eks: {clusterName: adopted, oidcProvider: true, logging: [audit], addons: {coredns: v1.11.4-eksbuild.2}}
  network: {cni: none, podCIDR: 100.64.0.0/16}`

const eksPlacement = `region: eu-west-1, sshKeyName: ops, identityRef: {kind: AWSClusterRoleIdentity, name: shop}, tags: {team: shop},
    vpc: vpc-1, subnets: [subnet-1, subnet-2], loadBalancer: {allowedCIDRs: [192.0.2.0/24]}`

var firstEKSClusters = cloudCluster("first", `
  distribution: eks
  version: v1.23.17
  infrastructure: {aws: {apiVersion: v1beta1, `+eksPlacement+`}}`+eksControlPlaneSettings+`
  machine: {type: m5.large, diskGiB: 40}
  node: {labels: {example.com/tier: "1"}, taints: [{key: example.com/tier, effect: NoExecute}]}
  pools:
    machines: {machine: {eks: {spot: true}}, node: {kubeletArgs: {max-pods: "58"}, eks: {`+eksScriptSettings+`}}}
    group: {type: ScalingGroup, replicas: 0, zones: [eu-west-1a], node: {kubeletArgs: {max-pods: "58"}, eks: {`+eksScriptSettings+`}}}
    managed: {type: Managed, machine: {type: m6g.large, eks: {spot: true}}, rollout: {maxUnavailable: 25%}}`)

// eksClusters returns a plain and a full cluster for each kind of bootstrap config, with every type of pool.
func eksClusters(contract string) (stream string) {
	for minor, settings := range map[int]string{
		32: "postCommands: [date], eks: {bootstrapCommandOverride: /opt/join, serviceIPV6Cidr: 'fd00::/108', " + eksScriptSettings,
		33: "eks: {kubeletConfig: {maxPods: 50}, featureGates: {InstanceIdNodeName: true}",
	} {
		common := fmt.Sprintf("\n  distribution: eks\n  version: v1.%d.4\n  contract: %s", minor, contract)
		stream += cloudCluster(fmt.Sprint("plain-", minor), common+`
  infrastructure: {aws: {region: eu-west-1, vpcCIDR: 10.1.0.0/16, loadBalancer: {scheme: internal}}}
  machine: {type: m6i.large}
  pools:
    machines: {}
    group: {type: ScalingGroup}
    managed: {type: Managed}
    arm: {type: Managed, machine: {type: m7g.large, diskGiB: 40}, node: {taints: [{key: arm, effect: PreferNoSchedule}]}}
    launched: {type: Managed, machine: {eks: {launchTemplate: true}}}`) + cloudCluster(fmt.Sprint("full-", minor), common+`
  infrastructure: {aws: {`+eksPlacement+`}}`+eksControlPlaneSettings+`
  registries: [{host: registry.example.com, authSecret: auth, tlsSecret: ca}]
  mirrors: [{from: docker.io, to: registry.example.com/hub}]
  machine: {type: m6i.large, image: ami-1, diskGiB: 40, eks: {spot: true}}
  node: {`+cloudNode+", "+settings+", "+eksCloudInitSettings+`}}
  pools:
    machines: {autoscale: {min: 2, max: 4}, zones: [eu-west-1a, eu-west-1b], healthCheck: {maxUnhealthy: 1}}
    group: {type: ScalingGroup, autoscale: {min: 0, max: 4}, zones: [eu-west-1a]}
    launched: {type: Managed, autoscale: {min: 1, max: 4}, rollout: {maxUnavailable: 25%}, machine: {eks: {launchTemplate: true}}}`)
	}
	return stream
}

func TestEveryFieldOfEKSConfigIsReachable(t *testing.T) {
	objects := harness.RenderText(t, firstEKSClusters)
	config := objects.OfKind("EKSConfig")[0].Map("spec")
	template := objects.OfKind("EKSConfigTemplate")[0].Map("spec", "template", "spec")
	for _, path := range leafFields(specSchema(t, firstAWSCRDs, "EKSConfig", "v1beta1")) {
		if config.Get(path...) == nil || template.Get(path...) == nil {
			t.Errorf("nothing sets %s in both of:\n%v\n%v", strings.Join(path, "."), config, template)
		}
	}
}
