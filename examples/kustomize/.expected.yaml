---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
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
    name: shop-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: shop
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: shop
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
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
  name: shop-control-plane-6a9e10d1
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
      ami:
        id: ami-0a1b2c3d4e5f60000
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: shop-control-plane
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
spec:
  replicas: 1
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-control-plane-6a9e10d1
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
            tag: v1.33.0
  preRKE2Commands:
  - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop-control-plane
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
spec:
  clusterName: shop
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
  name: shop-general-2bcf686f
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      ami:
        id: ami-0a1b2c3d4e5f60000
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: shop-general-3702798a
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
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
  name: shop-general
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
spec:
  clusterName: shop
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shop
      cluster.x-k8s.io/deployment-name: shop-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shop
        cluster.x-k8s.io/deployment-name: shop-general
    spec:
      clusterName: shop
      version: v1.33.4+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: shop-general-3702798a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-general-2bcf686f
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop-general
  namespace: default
  labels:
    cluster.x-k8s.io/cluster-name: shop
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/default/shop
spec:
  clusterName: shop
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: shop-general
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
