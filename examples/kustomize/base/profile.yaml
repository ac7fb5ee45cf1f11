apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata:
  name: standard
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure:
    aws: {region: eu-west-1}
  machine:
    type: m6i.large
    image: ami-0a1b2c3d4e5f60000
  controlPlane: {replicas: 1}
