apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop
spec:
  profiles: [standard]
  pools:
    general: {replicas: 2}
