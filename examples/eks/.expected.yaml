---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: ledger
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: ledger
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/ledger
spec:
  clusterNetwork:
    services:
      cidrBlocks:
      - 10.100.0.0/16
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: AWSManagedControlPlane
    name: ledger-control-plane
  infrastructureRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: AWSManagedControlPlane
    name: ledger-control-plane
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: AWSManagedControlPlane
metadata:
  name: ledger-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: ledger
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/ledger
spec:
  region: us-east-1
  sshKeyName: ""
  eksClusterName: clusters_ledger-control-plane
  version: v1.23
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: EKSConfig
metadata:
  name: ledger-web-5b012927
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: ledger
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/ledger
spec:
  apiRetryAttempts: 5
  containerRuntime: containerd
  dockerConfigJson: '{"log-driver":"json-file"}'
  useMaxPods: false
  dnsClusterIP: 10.100.0.10
  pauseContainer:
    accountNumber: "012345678901"
    version: "3.5"
  kubeletExtraArgs:
    max-pods: "58"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AWSMachinePool
metadata:
  name: ledger-web
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: ledger
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/ledger
spec:
  minSize: 3
  maxSize: 3
  awsLaunchTemplate:
    instanceType: m5.large
    iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: ledger-web
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: ledger
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/ledger
spec:
  clusterName: ledger
  replicas: 3
  template:
    spec:
      clusterName: ledger
      version: v1.23.17
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: EKSConfig
          name: ledger-web-5b012927
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: AWSMachinePool
        name: ledger-web
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: payments
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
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
kind: AWSMachineTemplate
metadata:
  name: payments-ingest-2ba79edc
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      ami:
        eksLookupType: AmazonLinux2023
      cloudInit:
        insecureSkipSecretsManager: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: NodeadmConfigTemplate
metadata:
  name: payments-ingest-9e458ff9
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  template:
    spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: payments-ingest
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  clusterName: payments
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: payments
      cluster.x-k8s.io/deployment-name: payments-ingest
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: payments
        cluster.x-k8s.io/deployment-name: payments-ingest
    spec:
      clusterName: payments
      version: v1.33.4
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: NodeadmConfigTemplate
          name: payments-ingest-9e458ff9
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: payments-ingest-2ba79edc
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: payments-ingest
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  clusterName: payments
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: payments-ingest
  checks:
    nodeStartupTimeoutSeconds: 1200
    unhealthyNodeConditions:
    - type: Ready
      status: "False"
      timeoutSeconds: 300
    - type: Ready
      status: Unknown
      timeoutSeconds: 300
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedMachinePool
metadata:
  name: payments-system
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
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
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: NodeadmConfig
metadata:
  name: payments-web-44136fa3
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachinePool
metadata:
  name: payments-web
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  minSize: 2
  maxSize: 10
  awsLaunchTemplate:
    instanceType: m6i.large
    iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
    ami:
      eksLookupType: AmazonLinux2023
  additionalTags:
    k8s.io/cluster-autoscaler/enabled: "true"
    k8s.io/cluster-autoscaler/clusters_payments-control-plane: owned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: payments-web
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: payments
  annotations:
    cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "10"
    cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "2"
    cluster.x-k8s.io/replicas-managed-by: external-autoscaler
    clusterloom.dev/generated-by: WorkloadCluster/clusters/payments
spec:
  clusterName: payments
  template:
    spec:
      clusterName: payments
      version: v1.33.4
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: NodeadmConfig
          name: payments-web-44136fa3
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachinePool
        name: payments-web
