apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata:
  name: standard
spec:
  distribution: rke2
  infrastructure:
    aws: {sshKeyName: ops}
  network: {podCIDR: 192.168.0.0/16, serviceCIDR: 172.20.0.0/16, cni: calico}
  controlPlane:
    replicas: 3
    machine: {type: m6i.large, diskGiB: 80}
  machine: {type: m6i.xlarge}
  pools:
    batch:
      node:
        labels: {example.com/pool: batch}
    general:
      node:
        labels: {example.com/pool: general}
