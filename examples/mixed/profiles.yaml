apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: kubeadm}
spec:
  distribution: kubeadm
  version: v1.34.3
  pools:
    general: {replicas: 2}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: rke2}
spec:
  distribution: rke2
  version: v1.34.1+rke2r1
  pools:
    general: {replicas: 2}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: aws}
spec:
  infrastructure:
    aws: {region: eu-west-1}
  machine: {type: m6i.large}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: vsphere}
spec:
  infrastructure:
    vsphere:
      server: vcenter.example.com
      thumbprint: "01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67"
      identity: vcenter
      datacenter: dc2
      network: k8s
  machine: {image: ubuntu-2404}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: docker}
spec:
  infrastructure:
    docker: {}
  controlPlane: {replicas: 1}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: proxied}
spec:
  proxy: {https: "http://proxy.example.com:3128", noProxy: [192.0.2.0/24]}
  node:
    sshKeys: [ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com]
    postCommands:                 # cloud-init expands its own variable, and leaves the rest alone
    - 'name={{ local_hostname }}; logger "$name has joined, with a name of ${#name} characters"'
