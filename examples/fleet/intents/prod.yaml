apiVersion: v1
kind: Namespace
metadata: {name: prod}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: prod}
spec:
  version: v1.33.4+rke2r1
  machine: {type: m6i.xlarge}
  controlPlane: {replicas: 3}
  pools:
    general:
      replicas: 6
      rollout: {maxSurge: 1, maxUnavailable: 0, drainTimeout: 10m}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-shop-eu, namespace: prod, labels: {env: prod, team: shop}}
spec:
  profiles: [aws, prod]
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-shop-us, namespace: prod, labels: {env: prod, team: shop}}
spec:
  profiles: [aws, prod, us]
  pools:
    general: {replicas: 12}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-shop-asia, namespace: prod, labels: {env: prod, team: shop}}
spec:
  profiles: [aws, prod, asia]
  version: v1.34.1+rke2r1         # the canary
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-payments-eu, namespace: prod, labels: {env: prod, team: payments}}
spec:
  profiles: [aws, prod]
  infrastructure:
    aws:
      identityRef: {kind: AWSClusterRoleIdentity, name: payments}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-payments-us, namespace: prod, labels: {env: prod, team: payments}}
spec:
  profiles: [aws, prod, us]
  infrastructure:
    aws:
      identityRef: {kind: AWSClusterRoleIdentity, name: payments}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-payments-asia, namespace: prod, labels: {env: prod, team: payments}}
spec:
  profiles: [aws, prod, asia]
  infrastructure:
    aws:
      identityRef: {kind: AWSClusterRoleIdentity, name: payments}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-search-eu, namespace: prod, labels: {env: prod, team: search}}
spec:
  profiles: [aws, prod]
  pools:
    general:
      machine: {type: r6i.2xlarge, diskGiB: 500}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-search-us, namespace: prod, labels: {env: prod, team: search}}
spec:
  profiles: [aws, prod, us]
  pools:
    general:
      machine: {type: r6i.2xlarge, diskGiB: 500}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-search-asia, namespace: prod, labels: {env: prod, team: search}}
spec:
  profiles: [aws, prod, asia]
  pools:
    general:
      machine: {type: r6i.2xlarge, diskGiB: 500}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-data-eu, namespace: prod, labels: {env: prod, team: data}}
spec:
  profiles: [aws, prod]
  pools:
    batch:
      autoscale: {min: 1, max: 20}
      machine: {type: c6i.4xlarge, diskGiB: 200}
      node:
        taints:
        - {key: example.com/batch, effect: NoSchedule}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-data-us, namespace: prod, labels: {env: prod, team: data}}
spec:
  profiles: [aws, prod, us]
  pools:
    batch:
      autoscale: {min: 1, max: 20}
      machine: {type: c6i.4xlarge, diskGiB: 200}
      node:
        taints:
        - {key: example.com/batch, effect: NoSchedule}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-data-asia, namespace: prod, labels: {env: prod, team: data}}
spec:
  profiles: [aws, prod, asia]
  pools:
    batch:
      autoscale: {min: 1, max: 20}
      machine: {type: c6i.4xlarge, diskGiB: 200}
      node:
        taints:
        - {key: example.com/batch, effect: NoSchedule}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: prod-tools-eu, namespace: prod, labels: {env: prod, team: tools}}
spec:
  profiles: [aws, prod]
  pools:
    general: {replicas: 3}
---
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: monitoring, namespace: fleet-default}
spec:
  engine: fleet
  clusterSelector:
    matchLabels: {env: prod}
  dependsOn: [cert-manager]
  targetNamespace: monitoring
  helm:
    repo: https://charts.example.com
    chart: metrics-agent
    version: 2.7.1
    template: true                # Fleet fills in ${ } for each cluster
    values:
      cluster: ${ .ClusterName }
      team: ${ .ClusterLabels.team }
