apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: store-17, namespace: clusters}
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure:
    metal3: {}
  machine:
    image: https://images.example.com/edge-3.3.raw
    imageChecksum: https://images.example.com/edge-3.3.raw.sha256
    hostSelector: {site: store-17}
  controlPlane:
    replicas: 1
    endpoint: {host: 192.0.2.17}
