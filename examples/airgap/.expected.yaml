---
apiVersion: v1
kind: Namespace
metadata:
  name: lab-system
  labels:
    cluster.x-k8s.io/provider: infrastructure-lab
    pod-security.kubernetes.io/enforce: restricted
    clusterloom.dev/release: site
    clusterloom.dev/release-series: "2.0"
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: ProviderBundle/management
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: v0.4.0
  namespace: lab-system
  labels:
    provider-components: infrastructure-lab
    provider.cluster.x-k8s.io/version: v0.4.0
    clusterloom.dev/release: site
    clusterloom.dev/release-series: "2.0"
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
    clusterloom.dev/generated-by: ProviderBundle/management
data:
  components: |
    apiVersion: v1
    kind: Namespace
    metadata:
      labels:
        cluster.x-k8s.io/provider: infrastructure-lab
        pod-security.kubernetes.io/enforce: restricted
      name: lab-system
    ---
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      labels:
        cluster.x-k8s.io/v1beta2: v1alpha1
      name: labclusters.infrastructure.cluster.x-k8s.io
    spec:
      group: infrastructure.cluster.x-k8s.io
      names:
        kind: LabCluster
        plural: labclusters
      scope: Namespaced
      versions:
      - name: v1alpha1
        schema:
          openAPIV3Schema:
            properties:
              spec:
                properties:
                  rack:
                    type: string
                type: object
            type: object
        served: true
        storage: true
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: lab-controller-manager
      namespace: lab-system
    spec:
      selector:
        matchLabels:
          control-plane: lab
      template:
        metadata:
          labels:
            control-plane: lab
        spec:
          containers:
          - args:
            - --feature-gates=MachinePool=${EXP_MACHINE_POOL:=false},PowerSaving=${LAB_POWER_SAVING:=false}
            - --v=${LAB_LOG_LEVEL:=0}
            env:
            - name: LAB_API_TOKEN
              value: ${LAB_API_TOKEN}
            image: mirror.example.com:5000/example/lab/controller:v0.4.0
            name: manager
  metadata: |
    apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3
    kind: Metadata
    releaseSeries:
    - major: 0
      minor: 3
      contract: v1beta2
    - major: 0
      minor: 4
      contract: v1beta2
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: v0.3.2
  namespace: lab-system
  labels:
    provider-components: infrastructure-lab
    provider.cluster.x-k8s.io/version: v0.3.2
    clusterloom.dev/release: site
    clusterloom.dev/release-series: "2.0"
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
    clusterloom.dev/generated-by: ProviderBundle/management
data:
  components: |
    apiVersion: v1
    kind: Namespace
    metadata:
      labels:
        cluster.x-k8s.io/provider: infrastructure-lab
        pod-security.kubernetes.io/enforce: restricted
      name: lab-system
    ---
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      labels:
        cluster.x-k8s.io/v1beta2: v1alpha1
      name: labclusters.infrastructure.cluster.x-k8s.io
    spec:
      group: infrastructure.cluster.x-k8s.io
      names:
        kind: LabCluster
        plural: labclusters
      scope: Namespaced
      versions:
      - name: v1alpha1
        schema:
          openAPIV3Schema:
            properties:
              spec:
                properties:
                  rack:
                    type: string
                type: object
            type: object
        served: true
        storage: true
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: lab-controller-manager
      namespace: lab-system
    spec:
      selector:
        matchLabels:
          control-plane: lab
      template:
        metadata:
          labels:
            control-plane: lab
        spec:
          containers:
          - args:
            - --feature-gates=MachinePool=${EXP_MACHINE_POOL:=false}
            - --v=${LAB_LOG_LEVEL:=0}
            env:
            - name: LAB_API_TOKEN
              value: ${LAB_API_TOKEN}
            image: mirror.example.com:5000/example/lab/controller:v0.3.2
            name: manager
  metadata: |
    apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3
    kind: Metadata
    releaseSeries:
    - major: 0
      minor: 3
      contract: v1beta2
---
apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: InfrastructureProvider
metadata:
  name: lab
  namespace: lab-system
  labels:
    clusterloom.dev/release: site
    clusterloom.dev/release-series: "2.0"
  annotations:
    clusterloom.dev/generated-by: ProviderBundle/management
spec:
  version: v0.4.0
  fetchConfig:
    selector:
      matchLabels:
        provider-components: infrastructure-lab
  configSecret:
    name: lab-credentials
    namespace: lab-system
  manager:
    featureGates:
      MachinePool: true
