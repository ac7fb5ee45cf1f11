---
apiVersion: v1
kind: Namespace
metadata: {name: dev, annotations: {argocd.argoproj.io/compare-options: IgnoreExtraneous, argocd.argoproj.io/sync-options: 'Prune=false,Delete=false', helm.sh/resource-policy: keep, kustomize.toolkit.fluxcd.io/prune: disabled}, labels: {clusterloom.dev/release: platform, clusterloom.dev/release-series: "5.2", example.com/owner: platform}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: dev-payments
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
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
    name: dev-payments-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: dev-payments
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: dev-payments
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  region: eu-west-1
  sshKeyName: ""
  network:
    cni:
      cniIngressRules:
      - description: Calico VXLAN
        protocol: udp
        fromPort: 4789
        toPort: 4789
      - description: Calico Typha
        protocol: tcp
        fromPort: 5473
        toPort: 5473
    additionalControlPlaneIngressRules:
    - description: Node registration
      protocol: tcp
      fromPort: 9345
      toPort: 9345
      sourceSecurityGroupRoles:
      - controlplane
      - node
  controlPlaneLoadBalancer:
    loadBalancerType: nlb
    additionalListeners:
    - port: 9345
      protocol: TCP
    ingressRules:
    - description: Kubernetes API
      protocol: tcp
      fromPort: 6443
      toPort: 6443
      cidrBlocks:
      - 0.0.0.0/0
    - description: Node registration
      protocol: tcp
      fromPort: 9345
      toPort: 9345
      natGatewaysIPsSource: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: dev-payments-control-plane-711046be
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
      ami:
        id: ami-0a1b2c3d4e5f60341
      rootVolume:
        size: 80
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: dev-payments-control-plane
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  replicas: 1
  version: v1.34.1+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: dev-payments-control-plane-711046be
  registrationMethod: control-plane-endpoint
  rolloutStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
  serverConfig:
    cni: calico
    cloudProviderName: external
    disableComponents:
      kubernetesComponents:
      - cloudController
  agentConfig:
    kubelet:
      extraArgs:
      - cloud-provider=external
  files:
  - path: /var/lib/rancher/rke2/server/manifests/cloud-controller.yaml
    content: |
      apiVersion: helm.cattle.io/v1
      kind: HelmChart
      metadata:
        name: aws-cloud-controller-manager
        namespace: kube-system
      spec:
        repo: https://kubernetes.github.io/cloud-provider-aws
        chart: aws-cloud-controller-manager
        version: 0.0.9
        targetNamespace: kube-system
        bootstrap: true
        valuesContent: |
          hostNetworking: true
          args:
          - --cloud-provider=aws
          - --configure-cloud-routes=false
          nodeSelector:
            node-role.kubernetes.io/control-plane: "true"
          tolerations:
          - operator: Exists
          image:
            tag: v1.34.0
  preRKE2Commands:
  - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dev-payments-control-plane
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  clusterName: dev-payments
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
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: dev-payments-general-c4ef54a6
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      ami:
        id: ami-0a1b2c3d4e5f60341
      rootVolume:
        size: 80
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: dev-payments-general-3702798a
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  template:
    spec:
      agentConfig:
        kubelet:
          extraArgs:
          - cloud-provider=external
      preRKE2Commands:
      - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: dev-payments-general
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  clusterName: dev-payments
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dev-payments
      cluster.x-k8s.io/deployment-name: dev-payments-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dev-payments
        cluster.x-k8s.io/deployment-name: dev-payments-general
    spec:
      clusterName: dev-payments
      version: v1.34.1+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: dev-payments-general-3702798a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: dev-payments-general-c4ef54a6
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dev-payments-general
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-payments
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  clusterName: dev-payments
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: dev-payments-general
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
  name: dev-payments
  namespace: dev
  labels:
    env: dev
    team: payments
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-payments
spec:
  kubeConfigSecret: dev-payments-kubeconfig
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: dev-shop
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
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
    name: dev-shop-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: dev-shop
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: dev-shop
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  region: eu-west-1
  sshKeyName: ""
  network:
    cni:
      cniIngressRules:
      - description: Calico VXLAN
        protocol: udp
        fromPort: 4789
        toPort: 4789
      - description: Calico Typha
        protocol: tcp
        fromPort: 5473
        toPort: 5473
    additionalControlPlaneIngressRules:
    - description: Node registration
      protocol: tcp
      fromPort: 9345
      toPort: 9345
      sourceSecurityGroupRoles:
      - controlplane
      - node
  controlPlaneLoadBalancer:
    loadBalancerType: nlb
    additionalListeners:
    - port: 9345
      protocol: TCP
    ingressRules:
    - description: Kubernetes API
      protocol: tcp
      fromPort: 6443
      toPort: 6443
      cidrBlocks:
      - 0.0.0.0/0
    - description: Node registration
      protocol: tcp
      fromPort: 9345
      toPort: 9345
      natGatewaysIPsSource: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: dev-shop-control-plane-711046be
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
      ami:
        id: ami-0a1b2c3d4e5f60341
      rootVolume:
        size: 80
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: dev-shop-control-plane
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  replicas: 1
  version: v1.34.1+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: dev-shop-control-plane-711046be
  registrationMethod: control-plane-endpoint
  rolloutStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
  serverConfig:
    cni: calico
    cloudProviderName: external
    disableComponents:
      kubernetesComponents:
      - cloudController
  agentConfig:
    kubelet:
      extraArgs:
      - cloud-provider=external
  files:
  - path: /var/lib/rancher/rke2/server/manifests/cloud-controller.yaml
    content: |
      apiVersion: helm.cattle.io/v1
      kind: HelmChart
      metadata:
        name: aws-cloud-controller-manager
        namespace: kube-system
      spec:
        repo: https://kubernetes.github.io/cloud-provider-aws
        chart: aws-cloud-controller-manager
        version: 0.0.9
        targetNamespace: kube-system
        bootstrap: true
        valuesContent: |
          hostNetworking: true
          args:
          - --cloud-provider=aws
          - --configure-cloud-routes=false
          nodeSelector:
            node-role.kubernetes.io/control-plane: "true"
          tolerations:
          - operator: Exists
          image:
            tag: v1.34.0
  preRKE2Commands:
  - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dev-shop-control-plane
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  clusterName: dev-shop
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
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: dev-shop-general-c4ef54a6
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      ami:
        id: ami-0a1b2c3d4e5f60341
      rootVolume:
        size: 80
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: dev-shop-general-3702798a
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  template:
    spec:
      agentConfig:
        kubelet:
          extraArgs:
          - cloud-provider=external
      preRKE2Commands:
      - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: dev-shop-general
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  clusterName: dev-shop
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dev-shop
      cluster.x-k8s.io/deployment-name: dev-shop-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dev-shop
        cluster.x-k8s.io/deployment-name: dev-shop-general
    spec:
      clusterName: dev-shop
      version: v1.34.1+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: dev-shop-general-3702798a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: dev-shop-general-c4ef54a6
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dev-shop-general
  namespace: dev
  labels:
    cluster.x-k8s.io/cluster-name: dev-shop
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  clusterName: dev-shop
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: dev-shop-general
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
  name: dev-shop
  namespace: dev
  labels:
    env: dev
    team: shop
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/dev/dev-shop
spec:
  kubeConfigSecret: dev-shop-kubeconfig
---
apiVersion: fleet.cattle.io/v1alpha1
kind: HelmOp
metadata:
  name: cert-manager
  namespace: fleet-default
  labels:
    clusterloom.dev/addon: cert-manager
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/cert-manager
spec:
  helm:
    repo: oci://quay.io/jetstack/charts/cert-manager
    version: v1.18.2
    releaseName: cert-manager
    disablePreProcess: true
    values:
      crds:
        enabled: true
  defaultNamespace: cert-manager
  labels:
    clusterloom.dev/addon: cert-manager
  targets:
  - clusterSelector: {}
---
apiVersion: fleet.cattle.io/v1alpha1
kind: ClusterGroup
metadata:
  name: cert-manager
  namespace: dev
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-default/cert-manager
spec:
  selector: {}
---
apiVersion: fleet.cattle.io/v1alpha1
kind: BundleNamespaceMapping
metadata:
  name: cert-manager
  namespace: fleet-default
  labels:
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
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
    - dev
---
apiVersion: fleet.cattle.io/v1alpha1
kind: GitRepo
metadata:
  name: clusters
  namespace: fleet-local
  labels:
    clusterloom.dev/addon: clusters
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "5.2"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: Addon/fleet-local/clusters
spec:
  repo: https://git.example.com/platform/clusters.git
  branch: main
  paths:
  - rendered
  clientSecretName: git-credentials
  keepResources: true
  targets:
  - clusterName: local
