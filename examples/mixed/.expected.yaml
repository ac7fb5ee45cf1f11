# mixed/profiles.yaml:32:5: info: WorkloadCluster clusters/dc2: spec.infrastructure.vsphere: create the Secret clusters/dc2-vsphere-cloud-secret, of type addons.cluster.x-k8s.io/resource-set, to carry the cloud controller's Secret kube-system/vsphere-cloud-secret with the keys vcenter.example.com.username and vcenter.example.com.password
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: billing
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.244.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/16
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: billing-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: billing
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: billing
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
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
  controlPlaneLoadBalancer:
    loadBalancerType: nlb
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: billing-control-plane-d40c24ad
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: billing-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  replicas: 3
  version: v1.34.3
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: billing-control-plane-d40c24ad
  kubeadmConfigSpec:
    clusterConfiguration:
      controllerManager:
        extraArgs:
        - name: cloud-provider
          value: external
    initConfiguration:
      nodeRegistration:
        name: '{{ ds.meta_data.local_hostname }}'
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
    joinConfiguration:
      nodeRegistration:
        name: '{{ ds.meta_data.local_hostname }}'
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
    files:
    - path: /etc/systemd/system/containerd.service.d/http-proxy.conf
      content: |
        [Service]
        Environment=HTTPS_PROXY=http://proxy.example.com:3128
        Environment=NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,10.96.0.0/16,10.244.0.0/16,169.254.169.254,.internal,.elb.eu-west-1.amazonaws.com,10.0.0.0/16,192.0.2.0/24
    users:
    - name: capi
      sudo: ALL=(ALL) NOPASSWD:ALL
      sshAuthorizedKeys:
      - ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
    preKubeadmCommands:
    - systemctl daemon-reload
    - systemctl restart containerd
    postKubeadmCommands:
    - name={{ local_hostname }}; logger "$name has joined, with a name of ${{ '{' }}#name} characters"
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: billing-cni
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: billing
  repoURL: https://docs.tigera.io/calico/charts
  chartName: tigera-operator
  version: v3.31.0
  releaseName: tigera-operator
  namespace: tigera-operator
  valuesTemplate: |
    installation:
      cni:
        type: Calico
      calicoNetwork:
        bgp: Disabled
        ipPools:
        - cidr: 10.244.0.0/16
          encapsulation: VXLAN
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: billing-cloud-controller
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: billing
  repoURL: https://kubernetes.github.io/cloud-provider-aws
  chartName: aws-cloud-controller-manager
  version: 0.0.9
  releaseName: aws-cloud-controller-manager
  namespace: kube-system
  valuesTemplate: |
    hostNetworking: true
    args:
    - --cloud-provider=aws
    - --configure-cloud-routes=false
    nodeSelector:
      node-role.kubernetes.io/control-plane: ""
    tolerations:
    - operator: Exists
    env:
    - name: HTTPS_PROXY
      value: http://proxy.example.com:3128
    - name: NO_PROXY
      value: localhost,127.0.0.1,.svc,.cluster.local,10.96.0.0/16,10.244.0.0/16,169.254.169.254,.internal,.elb.eu-west-1.amazonaws.com,10.0.0.0/16,192.0.2.0/24
    image:
      tag: v1.34.0
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: billing-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  clusterName: billing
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
  name: billing-general-0da431e2
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  template:
    spec:
      instanceType: m6i.large
      iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: billing-general-3f190e46
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          name: '{{ ds.meta_data.local_hostname }}'
          kubeletExtraArgs:
          - name: cloud-provider
            value: external
      files:
      - path: /etc/systemd/system/containerd.service.d/http-proxy.conf
        content: |
          [Service]
          Environment=HTTPS_PROXY=http://proxy.example.com:3128
          Environment=NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,10.96.0.0/16,10.244.0.0/16,169.254.169.254,.internal,.elb.eu-west-1.amazonaws.com,10.0.0.0/16,192.0.2.0/24
      users:
      - name: capi
        sudo: ALL=(ALL) NOPASSWD:ALL
        sshAuthorizedKeys:
        - ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
      preKubeadmCommands:
      - systemctl daemon-reload
      - systemctl restart containerd
      postKubeadmCommands:
      - name={{ local_hostname }}; logger "$name has joined, with a name of ${{ '{' }}#name} characters"
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: billing-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  clusterName: billing
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: billing
      cluster.x-k8s.io/deployment-name: billing-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: billing
        cluster.x-k8s.io/deployment-name: billing-general
    spec:
      clusterName: billing
      version: v1.34.3
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: billing-general-3f190e46
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: billing-general-0da431e2
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: billing-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: billing
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/billing
spec:
  clusterName: billing
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: billing-general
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
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: dc2
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.42.0.0/16
    services:
      cidrBlocks:
      - 10.43.0.0/16
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: RKE2ControlPlane
    name: dc2-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: VSphereCluster
    name: dc2
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereCluster
metadata:
  name: dc2
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  server: vcenter.example.com
  thumbprint: 01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67
  controlPlaneEndpoint:
    host: 192.0.2.20
    port: 6443
  identityRef:
    kind: VSphereClusterIdentity
    name: vcenter
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachineTemplate
metadata:
  name: dc2-control-plane-07c0f03b
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  template:
    spec:
      template: ubuntu-2404
      server: vcenter.example.com
      datacenter: dc2
      numCPUs: 2
      memoryMiB: 8192
      network:
        devices:
        - networkName: k8s
          dhcp4: true
---
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata:
  name: dc2-vsphere-cloud-secret
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dc2
  strategy: Reconcile
  resources:
  - kind: Secret
    name: dc2-vsphere-cloud-secret
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: RKE2ControlPlane
metadata:
  name: dc2-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  replicas: 3
  version: v1.34.1+rke2r1
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachineTemplate
      name: dc2-control-plane-07c0f03b
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: VSphereMachineTemplate
    name: dc2-control-plane-07c0f03b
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
    additionalUserData:
      config: |
        users:
        - name: capi
          sudo: ALL=(ALL) NOPASSWD:ALL
          ssh_authorized_keys:
          - ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
  files:
  - path: /var/lib/rancher/rke2/agent/pod-manifests/kube-vip.yaml
    content: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: kube-vip
        namespace: kube-system
      spec:
        hostNetwork: true
        priorityClassName: system-node-critical
        containers:
        - name: kube-vip
          image: ghcr.io/kube-vip/kube-vip:v0.9.2
          args:
          - manager
          env:
          - name: address
            value: 192.0.2.20
          - name: cp_enable
            value: "true"
          - name: cp_namespace
            value: kube-system
          - name: port
            value: "6443"
          - name: vip_arp
            value: "true"
          - name: vip_leaderelection
            value: "true"
          - name: vip_leaseduration
            value: "15"
          - name: vip_renewdeadline
            value: "10"
          - name: vip_retryperiod
            value: "2"
          - name: vip_subnet
            value: "32"
          securityContext:
            capabilities:
              add:
              - NET_ADMIN
              - NET_RAW
          volumeMounts:
          - name: kubeconfig
            mountPath: /etc/kubernetes/admin.conf
            readOnly: true
          - name: hosts
            mountPath: /etc/hosts
            readOnly: true
        volumes:
        - name: kubeconfig
          hostPath:
            path: /etc/rancher/rke2/rke2.yaml
            type: File
        - name: hosts
          hostPath:
            path: /etc/kube-vip.hosts
            type: File
  - path: /etc/kube-vip.hosts
    content: |
      127.0.0.1 localhost kubernetes
  - path: /var/lib/rancher/rke2/server/manifests/cloud-controller.yaml
    content: |
      apiVersion: helm.cattle.io/v1
      kind: HelmChart
      metadata:
        name: vsphere-cpi
        namespace: kube-system
      spec:
        repo: https://kubernetes.github.io/cloud-provider-vsphere
        chart: vsphere-cpi
        version: 1.34.0
        targetNamespace: kube-system
        bootstrap: true
        valuesContent: |
          config:
            enabled: true
            vcenter: vcenter.example.com
            datacenter: dc2
            region: ""
            zone: ""
            secret:
              create: false
              name: vsphere-cloud-secret
            thumbprint: 01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67
          daemonset:
            tolerations:
            - operator: Exists
  - path: /etc/default/rke2-server
    content: |
      HTTPS_PROXY=http://proxy.example.com:3128
      NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,10.43.0.0/16,10.42.0.0/16,192.0.2.20,vcenter.example.com,192.0.2.0/24
  preRKE2Commands:
  - echo "127.0.0.1 {{ local_hostname }}" >> /etc/hosts
  - hostnamectl set-hostname {{ local_hostname }}
  - set -a; . /etc/default/rke2-server; set +a
  postRKE2Commands:
  - name={{ local_hostname }}; logger "$name has joined, with a name of ${{ '{' }}#name} characters"
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: dc2-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  clusterName: dc2
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 5m0s
  - type: Ready
    status: Unknown
    timeout: 5m0s
  maxUnhealthy: 40%
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachineTemplate
metadata:
  name: dc2-general-07c0f03b
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  template:
    spec:
      template: ubuntu-2404
      server: vcenter.example.com
      datacenter: dc2
      numCPUs: 2
      memoryMiB: 8192
      network:
        devices:
        - networkName: k8s
          dhcp4: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: RKE2ConfigTemplate
metadata:
  name: dc2-general-0e4d45a5
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  template:
    spec:
      agentConfig:
        kubelet:
          extraArgs:
          - cloud-provider=external
        additionalUserData:
          config: |
            users:
            - name: capi
              sudo: ALL=(ALL) NOPASSWD:ALL
              ssh_authorized_keys:
              - ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
      files:
      - path: /etc/default/rke2-agent
        content: |
          HTTPS_PROXY=http://proxy.example.com:3128
          NO_PROXY=localhost,127.0.0.1,.svc,.cluster.local,10.43.0.0/16,10.42.0.0/16,192.0.2.20,vcenter.example.com,192.0.2.0/24
      preRKE2Commands:
      - echo "127.0.0.1 {{ local_hostname }}" >> /etc/hosts
      - hostnamectl set-hostname {{ local_hostname }}
      - set -a; . /etc/default/rke2-agent; set +a
      postRKE2Commands:
      - name={{ local_hostname }}; logger "$name has joined, with a name of ${{ '{' }}#name} characters"
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: dc2-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  clusterName: dc2
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dc2
      cluster.x-k8s.io/deployment-name: dc2-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dc2
        cluster.x-k8s.io/deployment-name: dc2-general
    spec:
      clusterName: dc2
      version: v1.34.1+rke2r1
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: RKE2ConfigTemplate
          name: dc2-general-0e4d45a5
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: VSphereMachineTemplate
        name: dc2-general-07c0f03b
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: dc2-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc2
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc2
spec:
  clusterName: dc2
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: dc2-general
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 5m0s
  - type: Ready
    status: Unknown
    timeout: 5m0s
  maxUnhealthy: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: lab
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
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
    name: lab-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: lab
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: lab-load-balancer
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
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
  name: lab
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  backend:
    docker:
      loadBalancer:
        imageRepository: registry.example.com/docker/kindest
        customHAProxyConfigTemplateRef:
          name: lab-load-balancer
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: lab-control-plane-69c4754d
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  template:
    spec:
      backend:
        docker:
          customImage: registry.example.com/docker/kindest/node:v1.34.1
          bootstrapTimeout: 15m0s
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: lab-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  replicas: 1
  version: v1.34.1+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: lab-control-plane-69c4754d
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
    airGapped: true
    kubelet:
      extraArgs:
      - eviction-hard=nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
  privateRegistriesConfig:
    mirrors:
      docker.io:
        endpoint:
        - https://registry.example.com
        rewrite:
          ^(.*)$: docker/$1
  files:
  - path: /etc/rancher/rke2/config.yaml.d/50-airgap.yaml
    content: |
      disable-default-registry-endpoint: true
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: lab-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  clusterName: lab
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
kind: DevMachineTemplate
metadata:
  name: lab-general-69c4754d
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  template:
    spec:
      backend:
        docker:
          customImage: registry.example.com/docker/kindest/node:v1.34.1
          bootstrapTimeout: 15m0s
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: lab-general-9db33a51
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  template:
    spec:
      agentConfig:
        airGapped: true
        kubelet:
          extraArgs:
          - eviction-hard=nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
      privateRegistriesConfig:
        mirrors:
          docker.io:
            endpoint:
            - https://registry.example.com
            rewrite:
              ^(.*)$: docker/$1
      files:
      - path: /etc/rancher/rke2/config.yaml.d/50-airgap.yaml
        content: |
          disable-default-registry-endpoint: true
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: lab-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  clusterName: lab
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: lab
      cluster.x-k8s.io/deployment-name: lab-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: lab
        cluster.x-k8s.io/deployment-name: lab-general
    spec:
      clusterName: lab
      version: v1.34.1+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: lab-general-9db33a51
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: lab-general-69c4754d
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: lab-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  clusterName: lab
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: lab-general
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
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: sandbox
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.244.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/16
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: sandbox-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: DockerCluster
    name: sandbox
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerCluster
metadata:
  name: sandbox
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerMachineTemplate
metadata:
  name: sandbox-control-plane-bd8999f2
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  template:
    spec:
      customImage: kindest/node:v1.34.3
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: sandbox-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  replicas: 1
  version: v1.34.3
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachineTemplate
      name: sandbox-control-plane-bd8999f2
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
        - 0.0.0.0
        - host.docker.internal
    initConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
          eviction-hard: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
          eviction-hard: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: sandbox-cni
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: sandbox
  repoURL: https://docs.tigera.io/calico/charts
  chartName: tigera-operator
  version: v3.31.0
  releaseName: tigera-operator
  namespace: tigera-operator
  valuesTemplate: |
    installation:
      cni:
        type: Calico
      calicoNetwork:
        bgp: Disabled
        ipPools:
        - cidr: 10.244.0.0/16
          encapsulation: VXLAN
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: sandbox-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  clusterName: sandbox
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 5m0s
  - type: Ready
    status: Unknown
    timeout: 5m0s
  maxUnhealthy: 1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerMachineTemplate
metadata:
  name: sandbox-general-bd8999f2
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  template:
    spec:
      customImage: kindest/node:v1.34.3
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfigTemplate
metadata:
  name: sandbox-general-a6b9a975
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            eviction-hard: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: sandbox-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  clusterName: sandbox
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: sandbox
      cluster.x-k8s.io/deployment-name: sandbox-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: sandbox
        cluster.x-k8s.io/deployment-name: sandbox-general
    spec:
      clusterName: sandbox
      version: v1.34.3
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: KubeadmConfigTemplate
          name: sandbox-general-a6b9a975
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: DockerMachineTemplate
        name: sandbox-general-bd8999f2
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: sandbox-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: sandbox
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/sandbox
spec:
  clusterName: sandbox
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: sandbox-general
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 5m0s
  - type: Ready
    status: Unknown
    timeout: 5m0s
  maxUnhealthy: 1
