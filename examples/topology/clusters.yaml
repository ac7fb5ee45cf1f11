# For teams on ClusterClass: the class says how machines are built, and profiles and pools work as ever.
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata:
  name: classy
spec:
  version: v1.34.1
  network: {podCIDR: 192.168.0.0/16, serviceCIDR: 172.20.0.0/16}
  topology:
    class: aws-kubeadm
    namespace: classes
    variables:
      region: eu-west-1
      workerMachineType: m6i.large
  pools:
    general: {replicas: 3}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: search, namespace: clusters}
spec:
  profiles: [classy]
  pools:
    general:
      zones: [eu-west-1a, eu-west-1b]
    index:
      class: storage-worker
      autoscale: {min: 3, max: 12}
      variables: {workerMachineType: i4i.2xlarge}
      rollout: {maxSurge: 25%, drainTimeout: 15m}
      healthCheck: {unhealthyAfter: 10m}
      node:
        labels: {node-role.kubernetes.io/index: ""}
