apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: dc1, namespace: clusters}
spec:
  distribution: kubeadm
  version: v1.34.1
  infrastructure:
    vsphere:
      server: vcenter.example.com
      thumbprint: "01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67"
      identitySecret: vcenter-credentials
      datacenter: dc1
      datastore: ssd
      network: k8s
      resourcePool: prod
      folder: clusters
  machine: {image: ubuntu-2404-kube-v1.34.1, cpus: 4, memoryGiB: 16, diskGiB: 60}
  controlPlane:
    replicas: 3
    endpoint: {host: 192.0.2.10, vip: kube-vip}       # the default; external leaves it to you
  pools:
    workers: {replicas: 5}
