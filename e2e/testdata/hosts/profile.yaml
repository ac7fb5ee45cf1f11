# What the shops share.
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata:
  name: aws-standard
spec:
  distribution: rke2
  version: v1.33.4+rke2r1 # Upgraded by the platform team.
  infrastructure:
    aws:
      region: eu-west-1
  machine:
    type: m6i.large
    image: ami-0a1b2c3d4e5f60000
  controlPlane:
    replicas: 3
  pools:
    general: {replicas: 3}
