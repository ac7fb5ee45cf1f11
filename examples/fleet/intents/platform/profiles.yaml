# What every cluster shares.
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: aws}
spec:
  distribution: rke2
  infrastructure:
    aws: {region: eu-west-1}
  machine:
    type: m6i.large
    diskGiB: 80
    images:                       # placeholders: use your own AMIs
    - {version: v1.33.4+rke2r1, region: eu-west-1, image: ami-0a1b2c3d4e5f60331}
    - {version: v1.33.4+rke2r1, region: us-east-2, image: ami-0a1b2c3d4e5f60332}
    - {version: v1.33.4+rke2r1, region: ap-southeast-1, image: ami-0a1b2c3d4e5f60333}
    - {version: v1.34.1+rke2r1, region: eu-west-1, image: ami-0a1b2c3d4e5f60341}
    - {version: v1.34.1+rke2r1, region: us-east-2, image: ami-0a1b2c3d4e5f60342}
    - {version: v1.34.1+rke2r1, region: ap-southeast-1, image: ami-0a1b2c3d4e5f60343}
  register:
    fleet: {}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: us}
spec:
  infrastructure:
    aws: {region: us-east-2}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: asia}
spec:
  infrastructure:
    aws: {region: ap-southeast-1}
