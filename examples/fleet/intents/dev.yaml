apiVersion: v1
kind: Namespace
metadata: {name: dev}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: dev}
spec:
  version: v1.34.1+rke2r1         # a version comes here first, then to staging, then to prod
  controlPlane: {replicas: 1}
  pools:
    general: {replicas: 2}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: dev-shop, namespace: dev, labels: {env: dev, team: shop}}
spec:
  profiles: [aws, dev]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: dev-payments, namespace: dev, labels: {env: dev, team: payments}}
spec:
  profiles: [aws, dev]
