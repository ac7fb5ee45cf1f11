apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: small}
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure: {docker: {}}
  controlPlane: {replicas: 1}
