---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop-eu
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 172.20.0.0/16
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: RKE2ControlPlane
    name: shop-eu-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: shop-eu
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: shop-eu
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  region: eu-west-1
  sshKeyName: ops
  network:
    vpc:
      cidrBlock: 10.20.0.0/16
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
  name: shop-eu-control-plane-99b8a4f3
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
      sshKeyName: ops
      ami:
        id: ami-0a1b2c3d4e5f60000
      rootVolume:
        size: 80
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: shop-eu-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  replicas: 3
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-eu-control-plane-99b8a4f3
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
  name: shop-eu-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  clusterName: shop-eu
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
      unhealthyLessThanOrEqualTo: 40%
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: shop-eu-general-d5e70693
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      sshKeyName: ops
      ami:
        id: ami-0a1b2c3d4e5f60000
      rootVolume:
        size: 80
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: shop-eu-general-3702798a
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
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
  name: shop-eu-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  clusterName: shop-eu
  replicas: 3
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shop-eu
      cluster.x-k8s.io/deployment-name: shop-eu-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shop-eu
        cluster.x-k8s.io/deployment-name: shop-eu-general
    spec:
      clusterName: shop-eu
      version: v1.33.4+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: shop-eu-general-3702798a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-eu-general-d5e70693
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop-eu-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-eu
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-eu
spec:
  clusterName: shop-eu
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: shop-eu-general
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
      unhealthyLessThanOrEqualTo: 40%
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop-us
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 172.20.0.0/16
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: RKE2ControlPlane
    name: shop-us-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: shop-us
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: shop-us
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  region: us-east-2
  sshKeyName: ops
  identityRef:
    kind: AWSClusterRoleIdentity
    name: shop
  network:
    vpc:
      cidrBlock: 10.20.0.0/16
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
    scheme: internal
    additionalListeners:
    - port: 9345
      protocol: TCP
    ingressRules:
    - description: Kubernetes API
      protocol: tcp
      fromPort: 6443
      toPort: 6443
      cidrBlocks:
      - 10.0.0.0/8
    - description: Node registration
      protocol: tcp
      fromPort: 9345
      toPort: 9345
      sourceSecurityGroupRoles:
      - controlplane
      - node
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: shop-us-control-plane-dac1213d
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
      sshKeyName: ops
      ami:
        id: ami-0a1b2c3d4e5f60001
      rootVolume:
        size: 80
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: shop-us-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  replicas: 3
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-us-control-plane-dac1213d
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
  privateRegistriesConfig:
    configs:
      registry.example.com:5000:
        authSecret:
          name: registry-auth
          namespace: clusters
        tls:
          tlsConfigSecret:
            name: registry-ca
            namespace: clusters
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
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: HTTP_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: localhost,127.0.0.1,.svc,.cluster.local,172.20.0.0/16,192.168.0.0/16,169.254.169.254,.internal,.elb.us-east-2.amazonaws.com,10.20.0.0/16,.example.com
          image:
            tag: v1.33.0
  - path: /etc/default/rke2-server
    content: |
      HTTPS_PROXY=http://proxy.example.com:3128
      HTTP_PROXY=http://proxy.example.com:3128
      NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,172.20.0.0/16,192.168.0.0/16,169.254.169.254,.internal,.elb.us-east-2.amazonaws.com,10.20.0.0/16,.example.com
  preRKE2Commands:
  - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
  - set -a; . /etc/default/rke2-server; set +a
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop-us-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
  checks:
    nodeStartupTimeoutSeconds: 900
    unhealthyNodeConditions:
    - type: Ready
      status: "False"
      timeoutSeconds: 300
    - type: Ready
      status: Unknown
      timeoutSeconds: 300
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 40%
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: shop-us-batch-edb86b44
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  template:
    spec:
      instanceType: c6i.4xlarge
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      sshKeyName: ops
      ami:
        id: ami-0a1b2c3d4e5f60001
      rootVolume:
        size: 200
      spotMarketOptions:
        maxPrice: "0.40"
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: shop-us-batch-48abbd21
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  template:
    spec:
      agentConfig:
        nodeLabels:
        - example.com/batch=true
        nodeTaints:
        - example.com/batch:NoSchedule
        kubelet:
          extraArgs:
          - cloud-provider=external
          - max-pods=200
      privateRegistriesConfig:
        configs:
          registry.example.com:5000:
            authSecret:
              name: registry-auth
              namespace: clusters
            tls:
              tlsConfigSecret:
                name: registry-ca
                namespace: clusters
      files:
      - path: /etc/default/rke2-agent
        content: |
          HTTPS_PROXY=http://proxy.example.com:3128
          HTTP_PROXY=http://proxy.example.com:3128
          NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,172.20.0.0/16,192.168.0.0/16,169.254.169.254,.internal,.elb.us-east-2.amazonaws.com,10.20.0.0/16,.example.com
      - path: /etc/motd
        content: |
          batch pool
      preRKE2Commands:
      - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
      - set -a; . /etc/default/rke2-agent; set +a
      - sysctl -w vm.max_map_count=262144
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop-us-batch
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "20"
    cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "1"
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shop-us
      cluster.x-k8s.io/deployment-name: shop-us-batch
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shop-us
        cluster.x-k8s.io/deployment-name: shop-us-batch
    spec:
      clusterName: shop-us
      version: v1.33.4+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: shop-us-batch-48abbd21
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-us-batch-edb86b44
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop-us-batch
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: shop-us-batch
  checks:
    nodeStartupTimeoutSeconds: 900
    unhealthyNodeConditions:
    - type: Ready
      status: "False"
      timeoutSeconds: 300
    - type: Ready
      status: Unknown
      timeoutSeconds: 300
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 40%
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: shop-us-general-cbf91c49
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
      sshKeyName: ops
      ami:
        id: ami-0a1b2c3d4e5f60002
      rootVolume:
        size: 80
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: shop-us-general-3872401d
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  template:
    spec:
      agentConfig:
        kubelet:
          extraArgs:
          - cloud-provider=external
      privateRegistriesConfig:
        configs:
          registry.example.com:5000:
            authSecret:
              name: registry-auth
              namespace: clusters
            tls:
              tlsConfigSecret:
                name: registry-ca
                namespace: clusters
      files:
      - path: /etc/default/rke2-agent
        content: |
          HTTPS_PROXY=http://proxy.example.com:3128
          HTTP_PROXY=http://proxy.example.com:3128
          NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,172.20.0.0/16,192.168.0.0/16,169.254.169.254,.internal,.elb.us-east-2.amazonaws.com,10.20.0.0/16,.example.com
      preRKE2Commands:
      - hostnamectl set-hostname {{ ds.meta_data.local_hostname }}
      - set -a; . /etc/default/rke2-agent; set +a
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop-us-general-us-east-2a
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shop-us
      cluster.x-k8s.io/deployment-name: shop-us-general-us-east-2a
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shop-us
        cluster.x-k8s.io/deployment-name: shop-us-general-us-east-2a
    spec:
      clusterName: shop-us
      version: v1.32.8+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: shop-us-general-3872401d
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-us-general-cbf91c49
      deletion:
        nodeDrainTimeoutSeconds: 600
      failureDomain: us-east-2a
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop-us-general-us-east-2b
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shop-us
      cluster.x-k8s.io/deployment-name: shop-us-general-us-east-2b
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shop-us
        cluster.x-k8s.io/deployment-name: shop-us-general-us-east-2b
    spec:
      clusterName: shop-us
      version: v1.32.8+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: shop-us-general-3872401d
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-us-general-cbf91c49
      deletion:
        nodeDrainTimeoutSeconds: 600
      failureDomain: us-east-2b
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop-us-general-us-east-2c
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shop-us
      cluster.x-k8s.io/deployment-name: shop-us-general-us-east-2c
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shop-us
        cluster.x-k8s.io/deployment-name: shop-us-general-us-east-2c
    spec:
      clusterName: shop-us
      version: v1.32.8+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: shop-us-general-3872401d
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: shop-us-general-cbf91c49
      deletion:
        nodeDrainTimeoutSeconds: 600
      failureDomain: us-east-2c
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop-us-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: shop-us
    env: prod
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/shop-us
spec:
  clusterName: shop-us
  selector:
    matchExpressions:
    - key: cluster.x-k8s.io/deployment-name
      operator: In
      values:
      - shop-us-general-us-east-2a
      - shop-us-general-us-east-2b
      - shop-us-general-us-east-2c
  checks:
    nodeStartupTimeoutSeconds: 900
    unhealthyNodeConditions:
    - type: Ready
      status: "False"
      timeoutSeconds: 300
    - type: Ready
      status: Unknown
      timeoutSeconds: 300
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 40%
