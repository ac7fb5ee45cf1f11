apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop
spec:
  controlPlane: {replicas: 3}
  pools:                          # a map, so this adds to the base's pools
    batch:
      autoscale: {min: 1, max: 20}
      machine: {type: c6i.4xlarge}
