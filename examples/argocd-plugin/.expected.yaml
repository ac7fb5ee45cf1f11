---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: payments
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
    env: prod
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  clusterNetwork:
    services:
      cidrBlocks:
      - 172.20.0.0/16
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: AWSManagedControlPlane
    name: payments-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSManagedCluster
    name: payments
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedCluster
metadata:
  name: payments
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: AWSManagedControlPlane
metadata:
  name: payments-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  region: eu-west-1
  sshKeyName: ""
  eksClusterName: clusters_payments-control-plane
  version: v1.33
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedMachinePool
metadata:
  name: payments-system
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  scaling:
    minSize: 2
    maxSize: 2
  amiType: AL2023_x86_64_STANDARD
  instanceType: m6i.large
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: payments-system
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  clusterName: payments
  replicas: 2
  template:
    spec:
      clusterName: payments
      version: v1.33.4
      bootstrap:
        dataSecretName: ""
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSManagedMachinePool
        name: payments-system
---
apiVersion: cluster.argocd.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: clusters.payments
  labels:
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  forProvider:
    name: clusters.payments
    labels:
      env: prod
    config:
      kubeconfigSecretRef:
        name: payments-user-kubeconfig
        namespace: clusters
        key: value
      awsAuthConfig:
        clusterName: clusters_payments-control-plane
        roleARN: arn:aws:iam::111122223333:role/argocd
