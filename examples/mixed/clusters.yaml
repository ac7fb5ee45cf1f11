# Profiles combine: one names the distribution, another the place, and a third a policy.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: billing, namespace: clusters}
spec:
  profiles: [kubeadm, aws, proxied]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: dc2, namespace: clusters}
spec:
  profiles: [rke2, vsphere, proxied]
  contract: v1beta1
  controlPlane:
    endpoint: {host: 192.0.2.20}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: lab, namespace: clusters}
spec:
  profiles: [rke2, docker]
  mirrors:
  - {from: docker.io, to: registry.example.com/docker}
  airgap: true
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: sandbox, namespace: clusters}
spec:
  profiles: [kubeadm, docker]
  contract: v1beta1
