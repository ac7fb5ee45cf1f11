---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: site-1
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: site-1
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.42.0.0/16
    services:
      cidrBlocks:
      - 10.43.0.0/16
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: RKE2ControlPlane
    name: site-1-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: site-1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: site-1-load-balancer
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: site-1
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
data:
  value: |
    global
      maxconn 4096

    defaults
      mode tcp
      timeout connect 5s
      timeout client 1h
      timeout server 1h

    listen api
      bind *:{{ .FrontendControlPlanePort }}
    {{- range $name, $server := .BackendServers }}
      server {{ $name }} {{ JoinHostPort $server.Address $.BackendControlPlanePort }} check
    {{- end }}

    listen registration
      bind *:9345
    {{- range $name, $server := .BackendServers }}
      server {{ $name }} {{ JoinHostPort $server.Address "9345" }} check
    {{- end }}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  name: site-1
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: site-1
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  backend:
    docker:
      loadBalancer:
        customHAProxyConfigTemplateRef:
          name: site-1-load-balancer
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: site-1-control-plane-5cb94082
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: site-1
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  template:
    spec:
      backend:
        docker:
          customImage: kindest/node:v1.33.4
          bootstrapTimeout: 15m0s
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: site-1-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: site-1
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  replicas: 1
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: site-1-control-plane-5cb94082
  registrationMethod: control-plane-endpoint
  rolloutStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
  serverConfig:
    cni: calico
    disableComponents:
      kubernetesComponents:
      - cloudController
    tlsSan:
    - localhost
    - 127.0.0.1
    - 0.0.0.0
    - host.docker.internal
  agentConfig:
    kubelet:
      extraArgs:
      - eviction-hard=nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: site-1-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: site-1
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  clusterName: site-1
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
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
apiVersion: fleet.cattle.io/v1alpha1
kind: Cluster
metadata:
  name: site-1
  namespace: clusters
  labels:
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  kubeConfigSecret: site-1-kubeconfig
---
apiVersion: cluster.argocd.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: clusters.site-1
  labels:
    env: prod
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/site-1
spec:
  forProvider:
    name: clusters.site-1
    labels:
      env: prod
    config:
      kubeconfigSecretRef:
        name: site-1-kubeconfig
        namespace: clusters
        key: value
  providerConfigRef:
    name: argocd
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: management
  namespace: argocd
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/argocd/management
spec:
  goTemplate: true
  goTemplateOptions:
  - missingkey=error
  generators:
  - git:
      repoURL: https://git.example.com/platform/clusters.git
      revision: main
      directories:
      - path: rendered/*/*
      - path: rendered/_*/*
        exclude: true
      template:
        metadata:
          name: management.{{ index .path.segments 1 }}.{{ index .path.segments 2 }}
          finalizers:
          - resources-finalizer.argocd.argoproj.io/background
        spec:
          project: default
          destination: {}
  - git:
      repoURL: https://git.example.com/platform/clusters.git
      revision: main
      directories:
      - path: rendered/_*/*
      - path: rendered/_operatorbundle/*/install
      - path: rendered/_operatorbundle/*
        exclude: true
  template:
    metadata:
      name: management-{{ index .path.segments 1 | trimAll "_" }}.{{ index .path.segments 2 }}
    spec:
      project: default
      source:
        repoURL: https://git.example.com/platform/clusters.git
        targetRevision: main
        path: '{{ .path.path }}'
      destination:
        server: https://kubernetes.default.svc
        namespace: default
      syncPolicy:
        automated:
          prune: true
          selfHeal: true
        retry:
          limit: 10
          backoff:
            maxDuration: 3m
        syncOptions:
        - ServerSideApply=true
        - PrunePropagationPolicy=background
        - SkipDryRunOnMissingResource=true
  syncPolicy:
    preserveResourcesOnDeletion: true
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: policies
  namespace: argocd
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/argocd/policies
spec:
  goTemplate: true
  goTemplateOptions:
  - missingkey=error
  generators:
  - clusters:
      selector:
        matchLabels:
          env: prod
  template:
    metadata:
      name: policies.{{ .nameNormalized }}
    spec:
      project: default
      source:
        repoURL: https://git.example.com/platform/policies.git
        targetRevision: v4.2.0
        path: base
      destination:
        server: '{{ .server }}'
        namespace: policies
      syncPolicy:
        automated:
          prune: true
          selfHeal: true
        retry:
          limit: 10
          backoff:
            maxDuration: 3m
        syncOptions:
        - ServerSideApply=true
        - CreateNamespace=true
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: priorities-addon
  namespace: clusters
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/clusters/priorities
data:
  manifests.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: batch
    value: -10
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  name: priorities
  namespace: clusters
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/clusters/priorities
spec:
  clusterSelector:
    matchExpressions:
    - key: clusterloom.dev/no-resource-sets
      operator: DoesNotExist
  resources:
  - kind: ConfigMap
    name: priorities-addon
  strategy: Reconcile
---
apiVersion: fleet.cattle.io/v1alpha1
kind: HelmOp
metadata:
  name: cert-manager
  namespace: fleet-default
  labels:
    clusterloom.dev/addon: cert-manager
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/cert-manager
spec:
  helm:
    repo: oci://quay.io/jetstack/charts/cert-manager
    version: v1.18.3
    releaseName: cert-manager
    disablePreProcess: true
    values:
      crds:
        enabled: true
  defaultNamespace: cert-manager
  labels:
    clusterloom.dev/addon: cert-manager
  targets:
  - clusterSelector:
      matchLabels:
        env: prod
---
apiVersion: fleet.cattle.io/v1alpha1
kind: ClusterGroup
metadata:
  name: cert-manager
  namespace: clusters
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/cert-manager
spec:
  selector:
    matchLabels:
      env: prod
---
apiVersion: fleet.cattle.io/v1alpha1
kind: BundleNamespaceMapping
metadata:
  name: cert-manager
  namespace: fleet-default
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/cert-manager
bundleSelector:
  matchLabels:
    clusterloom.dev/addon: cert-manager
namespaceSelector:
  matchExpressions:
  - key: kubernetes.io/metadata.name
    operator: In
    values:
    - clusters
---
apiVersion: fleet.cattle.io/v1alpha1
kind: Bundle
metadata:
  name: issuers
  namespace: fleet-default
  labels:
    clusterloom.dev/addon: issuers
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/issuers
spec:
  resources:
  - name: manifests.yaml
    content: |
      apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata:
        name: self-signed
      spec:
        selfSigned: {}
  dependsOn:
  - selector:
      matchLabels:
        clusterloom.dev/addon: cert-manager
        fleet.cattle.io/bundle-namespace: fleet-default
  targets:
  - clusterSelector:
      matchLabels:
        env: prod
---
apiVersion: fleet.cattle.io/v1alpha1
kind: ClusterGroup
metadata:
  name: issuers
  namespace: clusters
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/issuers
spec:
  selector:
    matchLabels:
      env: prod
---
apiVersion: fleet.cattle.io/v1alpha1
kind: BundleNamespaceMapping
metadata:
  name: issuers
  namespace: fleet-default
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "1.4"
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/issuers
bundleSelector:
  matchLabels:
    clusterloom.dev/addon: issuers
namespaceSelector:
  matchExpressions:
  - key: kubernetes.io/metadata.name
    operator: In
    values:
    - clusters
