apiVersion: v1
kind: Namespace
metadata: {name: staging}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: staging}
spec:
  version: v1.34.1+rke2r1
  controlPlane: {replicas: 3}
  pools:
    general: {replicas: 3}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: staging-shop-eu, namespace: staging, labels: {env: staging, team: shop}}
spec:
  profiles: [aws, staging]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: staging-shop-us, namespace: staging, labels: {env: staging, team: shop}}
spec:
  profiles: [aws, staging, us]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: staging-payments-eu, namespace: staging, labels: {env: staging, team: payments}}
spec:
  profiles: [aws, staging]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: staging-search-eu, namespace: staging, labels: {env: staging, team: search}}
spec:
  profiles: [aws, staging]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: staging-data-eu, namespace: staging, labels: {env: staging, team: data}}
spec:
  profiles: [aws, staging]
  pools:
    batch:
      autoscale: {min: 1, max: 4}
      machine: {type: c6i.4xlarge, diskGiB: 200}
      node:
        taints:
        - {key: example.com/batch, effect: NoSchedule}
