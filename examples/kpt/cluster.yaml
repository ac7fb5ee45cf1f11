apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: lab
  namespace: clusters
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure:
    docker: {}
  controlPlane: {replicas: 1}
  pools:
    workers: {replicas: 2} # edit, and render again
