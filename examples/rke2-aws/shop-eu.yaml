apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop-eu
  namespace: clusters
  labels:                       # copied to the cluster's objects
    env: prod
spec:
  profiles: [aws-standard]
