apiVersion: clusterloom.dev/v1alpha1
kind: ProviderBundle
metadata:
  name: airgap
spec:
  installer: none
  providers:
  - {type: core, name: cluster-api, version: v1.9.5}
  - {type: infrastructure, name: metal3, version: v1.9.3}
  - {type: bootstrap, name: rke2, version: v0.14.0}
  - {type: controlPlane, name: rke2, version: v0.14.0}
  - {type: addon, name: rancher-fleet, version: v0.8.1, contract: v1beta1}
---
apiVersion: clusterloom.dev/v1alpha1
kind: Release
metadata:
  name: edge
spec:
  version: 1.0.0
  mirrors:
  - {from: ghcr.io, to: registry.example.com/ghcr}
  - {from: quay.io, to: registry.example.com/quay}
  - {from: docker.io, to: registry.example.com/hub}
  - {from: registry.k8s.io, to: registry.example.com/k8s}
  - {from: registry.rancher.com, to: registry.example.com/rancher}
