# on-premises/vsphere.yaml:8:5: info: WorkloadCluster clusters/dc1: spec.infrastructure.vsphere: create the Secret clusters/dc1-vsphere-cloud-secret, of type addons.cluster.x-k8s.io/resource-set, to carry the cloud controller's Secret kube-system/vsphere-cloud-secret with the keys vcenter.example.com.username and vcenter.example.com.password
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: dc1
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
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
    name: dc1-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: VSphereCluster
    name: dc1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: VSphereCluster
metadata:
  name: dc1
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  server: vcenter.example.com
  thumbprint: 01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67
  controlPlaneEndpoint:
    host: 192.0.2.10
    port: 6443
  identityRef:
    kind: Secret
    name: vcenter-credentials
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: VSphereMachineTemplate
metadata:
  name: dc1-control-plane-af869687
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  template:
    spec:
      template: ubuntu-2404-kube-v1.34.1
      server: vcenter.example.com
      datacenter: dc1
      datastore: ssd
      resourcePool: prod
      folder: clusters
      numCPUs: 4
      memoryMiB: 16384
      diskGiB: 60
      cloneMode: fullClone
      network:
        devices:
        - networkName: k8s
          dhcp4: true
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: dc1-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  replicas: 3
  version: v1.34.1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: VSphereMachineTemplate
        name: dc1-control-plane-af869687
  kubeadmConfigSpec:
    clusterConfiguration:
      controllerManager:
        extraArgs:
        - name: cloud-provider
          value: external
    initConfiguration:
      nodeRegistration:
        name: '{{ local_hostname }}'
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
    joinConfiguration:
      nodeRegistration:
        name: '{{ local_hostname }}'
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
    files:
    - path: /etc/kubernetes/manifests/kube-vip.yaml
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
              value: 192.0.2.10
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
              path: /etc/kubernetes/admin.conf
              type: File
          - name: hosts
            hostPath:
              path: /etc/kube-vip.hosts
              type: File
    - path: /etc/kube-vip.hosts
      content: |
        127.0.0.1 localhost kubernetes
    preKubeadmCommands:
    - echo "127.0.0.1 {{ local_hostname }}" >> /etc/hosts
    - 'if [ -f /run/kubeadm/kubeadm.yaml ]; then sed -i ''s| path: /etc/kubernetes/admin.conf| path: /etc/kubernetes/super-admin.conf|'' /etc/kubernetes/manifests/kube-vip.yaml; fi'
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: dc1-cni
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dc1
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
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  name: dc1-vsphere-cloud-secret
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dc1
  strategy: Reconcile
  resources:
  - kind: Secret
    name: dc1-vsphere-cloud-secret
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: dc1-cloud-controller
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dc1
  repoURL: https://kubernetes.github.io/cloud-provider-vsphere
  chartName: vsphere-cpi
  version: 1.34.0
  releaseName: vsphere-cpi
  namespace: kube-system
  valuesTemplate: |
    config:
      enabled: true
      vcenter: vcenter.example.com
      datacenter: dc1
      region: ""
      zone: ""
      secret:
        create: false
        name: vsphere-cloud-secret
      thumbprint: 01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67
    daemonset:
      tolerations:
      - operator: Exists
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dc1-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  clusterName: dc1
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
kind: VSphereMachineTemplate
metadata:
  name: dc1-workers-af869687
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  template:
    spec:
      template: ubuntu-2404-kube-v1.34.1
      server: vcenter.example.com
      datacenter: dc1
      datastore: ssd
      resourcePool: prod
      folder: clusters
      numCPUs: 4
      memoryMiB: 16384
      diskGiB: 60
      cloneMode: fullClone
      network:
        devices:
        - networkName: k8s
          dhcp4: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: dc1-workers-723d4078
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          name: '{{ local_hostname }}'
          kubeletExtraArgs:
          - name: cloud-provider
            value: external
      preKubeadmCommands:
      - echo "127.0.0.1 {{ local_hostname }}" >> /etc/hosts
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: dc1-workers
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  clusterName: dc1
  replicas: 5
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dc1
      cluster.x-k8s.io/deployment-name: dc1-workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dc1
        cluster.x-k8s.io/deployment-name: dc1-workers
    spec:
      clusterName: dc1
      version: v1.34.1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: dc1-workers-723d4078
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: VSphereMachineTemplate
        name: dc1-workers-af869687
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dc1-workers
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dc1
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dc1
spec:
  clusterName: dc1
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: dc1-workers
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
  name: dev
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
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
    name: dev-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: dev
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  name: dev
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  backend:
    docker: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: dev-control-plane-40cd91a7
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  template:
    spec:
      backend:
        docker:
          customImage: kindest/node:v1.34.1
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: dev-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  replicas: 1
  version: v1.34.1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: dev-control-plane-40cd91a7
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
        - name: eviction-hard
          value: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: eviction-hard
          value: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: dev-cni
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dev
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
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dev-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  clusterName: dev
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
  name: dev-workers-40cd91a7
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  template:
    spec:
      backend:
        docker:
          customImage: kindest/node:v1.34.1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: dev-workers-50817e3b
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
          - name: eviction-hard
            value: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: dev-workers
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  clusterName: dev
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dev
        cluster.x-k8s.io/deployment-name: dev-workers
    spec:
      clusterName: dev
      version: v1.34.1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: dev-workers-50817e3b
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: dev-workers-40cd91a7
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dev-workers
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dev
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dev
spec:
  clusterName: dev
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: dev-workers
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
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: factory
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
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
    name: factory-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: Metal3Cluster
    name: factory
---
apiVersion: ipam.metal3.io/v1alpha1
kind: IPPool
metadata:
  name: factory-nodes
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  clusterName: factory
  namePrefix: factory-nodes
  prefix: 24
  pools:
  - start: 198.51.100.20
    end: 198.51.100.99
  gateway: 198.51.100.1
---
apiVersion: ipam.metal3.io/v1alpha1
kind: IPPool
metadata:
  name: factory-storage
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  clusterName: factory
  namePrefix: factory-storage
  prefix: 24
  pools:
  - start: 203.0.113.20
    end: 203.0.113.99
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3Cluster
metadata:
  name: factory
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  controlPlaneEndpoint:
    host: 198.51.100.10
    port: 6443
  cloudProviderEnabled: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3DataTemplate
metadata:
  name: factory-control-plane-1e696f7d
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  clusterName: factory
  metaData:
    objectNames:
    - key: name
      object: machine
    - key: local-hostname
      object: machine
    - key: local_hostname
      object: machine
  networkData:
    links:
      ethernets:
      - id: eno1
        macAddress:
          fromHostInterface: eno1
        mtu: 1500
        type: phy
    networks:
      ipv4:
      - id: eno1
        link: eno1
        ipAddressFromIPPool: factory-nodes
        routes:
        - network: 0.0.0.0
          gateway:
            string: 198.51.100.1
    services:
      dns:
      - 198.51.100.2
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3MachineTemplate
metadata:
  name: factory-control-plane-e91cd74c
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  template:
    spec:
      image:
        url: https://images.example.com/ubuntu-2404-kube-v1.34.3.qcow2
        checksum: https://images.example.com/ubuntu-2404-kube-v1.34.3.qcow2.sha256
        checksumType: sha256
        diskFormat: qcow2
      hostSelector:
        matchLabels:
          site: factory
      dataTemplate:
        name: factory-control-plane-1e696f7d
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: factory-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  replicas: 3
  version: v1.34.3
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: Metal3MachineTemplate
        name: factory-control-plane-e91cd74c
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 0
  kubeadmConfigSpec:
    clusterConfiguration:
      imageRepository: registry.example.com/k8s
      dns:
        imageRepository: registry.example.com/k8s/coredns
    initConfiguration:
      nodeRegistration:
        name: '{{ ds.meta_data.name }}'
        kubeletExtraArgs:
        - name: node-labels
          value: metal3.io/uuid={{ ds.meta_data.uuid }}
    joinConfiguration:
      nodeRegistration:
        name: '{{ ds.meta_data.name }}'
        kubeletExtraArgs:
        - name: node-labels
          value: metal3.io/uuid={{ ds.meta_data.uuid }}
    files:
    - path: /etc/kubernetes/manifests/kube-vip.yaml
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
            image: registry.example.com/ghcr/kube-vip/kube-vip:v0.9.2
            args:
            - manager
            env:
            - name: address
              value: 198.51.100.10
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
              path: /etc/kubernetes/admin.conf
              type: File
          - name: hosts
            hostPath:
              path: /etc/kube-vip.hosts
              type: File
    - path: /etc/kube-vip.hosts
      content: |
        127.0.0.1 localhost kubernetes
    - path: /etc/containerd/certs.d/ghcr.io/hosts.toml
      content: |
        server = "https://registry.example.com/v2/ghcr"
        capabilities = ["pull", "resolve"]
        override_path = true
        ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
        [host."https://registry.example.com/v2/ghcr"]
        capabilities = ["pull", "resolve"]
        override_path = true
        ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
    - path: /etc/containerd/certs.d/quay.io/hosts.toml
      content: |
        server = "https://registry.example.com/v2/quay"
        capabilities = ["pull", "resolve"]
        override_path = true
        ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
        [host."https://registry.example.com/v2/quay"]
        capabilities = ["pull", "resolve"]
        override_path = true
        ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
    - path: /etc/containerd/certs.d/registry.k8s.io/hosts.toml
      content: |
        server = "https://registry.example.com/v2/k8s"
        capabilities = ["pull", "resolve"]
        override_path = true
        ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
        [host."https://registry.example.com/v2/k8s"]
        capabilities = ["pull", "resolve"]
        override_path = true
        ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
    - path: /etc/containerd/certs.d/registry.example.com/ca.crt
      permissions: "0600"
      contentFrom:
        secret:
          name: registry-ca
          key: ca.crt
    - path: /etc/registry-auth/registry.example.com/username
      permissions: "0600"
      contentFrom:
        secret:
          name: registry-auth
          key: username
    - path: /etc/registry-auth/registry.example.com/password
      permissions: "0600"
      contentFrom:
        secret:
          name: registry-auth
          key: password
    users:
    - name: capi
      sudo: ALL=(ALL) NOPASSWD:ALL
      sshAuthorizedKeys:
      - ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
    preKubeadmCommands:
    - 'if [ -f /run/kubeadm/kubeadm.yaml ]; then sed -i ''s| path: /etc/kubernetes/admin.conf| path: /etc/kubernetes/super-admin.conf|'' /etc/kubernetes/manifests/kube-vip.yaml; fi'
    - sed -i -E "s#^( *sandbox(_image)? *= *).*#\1'$(kubeadm config images list --image-repository registry.example.com/k8s --kubernetes-version v1.34.3 | grep /pause:)'#" /etc/containerd/config.toml
    - chmod 600 /etc/containerd/config.toml && printf '\n[plugins."io.containerd.%s".registry.configs."registry.example.com".auth]\nauth = "%s"\n' "$(grep -q '^version *= *[3-9]' /etc/containerd/config.toml && echo cri.v1.images || echo grpc.v1.cri)" "$(printf '%s:%s' "$(cat '/etc/registry-auth/registry.example.com/username')" "$(cat '/etc/registry-auth/registry.example.com/password')" | base64 -w0)" >> /etc/containerd/config.toml
    - systemctl restart containerd
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: factory-cni
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: factory
  repoURL: oci://registry.example.com/charts
  chartName: cilium
  version: 1.18.2
  releaseName: cilium
  namespace: kube-system
  valuesTemplate: |
    ipam:
      mode: kubernetes
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3DataTemplate
metadata:
  name: factory-line-9efe8cb7
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  clusterName: factory
  metaData:
    objectNames:
    - key: name
      object: machine
    - key: local-hostname
      object: machine
    - key: local_hostname
      object: machine
  networkData:
    links:
      ethernets:
      - id: eno1
        macAddress:
          fromHostInterface: eno1
        mtu: 1500
        type: phy
      - id: eno2
        macAddress:
          fromHostInterface: eno2
        mtu: 9000
        type: phy
      vlans:
      - id: eno2.40
        macAddress:
          fromHostInterface: eno2
        mtu: 9000
        vlanID: 40
        vlanLink: eno2
    networks:
      ipv4:
      - id: eno1
        link: eno1
        ipAddressFromIPPool: factory-nodes
        routes:
        - network: 0.0.0.0
          gateway:
            string: 198.51.100.1
      - id: eno2.40
        link: eno2.40
        ipAddressFromIPPool: factory-storage
    services:
      dns:
      - 198.51.100.2
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3MachineTemplate
metadata:
  name: factory-line-5eade735
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  template:
    spec:
      image:
        url: https://images.example.com/ubuntu-2404-kube-v1.34.3.qcow2
        checksum: https://images.example.com/ubuntu-2404-kube-v1.34.3.qcow2.sha256
        checksumType: sha256
        diskFormat: qcow2
      hostSelector:
        matchLabels:
          site: factory
      dataTemplate:
        name: factory-line-9efe8cb7
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: factory-line-40b40b2a
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          name: '{{ ds.meta_data.name }}'
          kubeletExtraArgs:
          - name: node-labels
            value: metal3.io/uuid={{ ds.meta_data.uuid }}
      files:
      - path: /etc/containerd/certs.d/ghcr.io/hosts.toml
        content: |
          server = "https://registry.example.com/v2/ghcr"
          capabilities = ["pull", "resolve"]
          override_path = true
          ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
          [host."https://registry.example.com/v2/ghcr"]
          capabilities = ["pull", "resolve"]
          override_path = true
          ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
      - path: /etc/containerd/certs.d/quay.io/hosts.toml
        content: |
          server = "https://registry.example.com/v2/quay"
          capabilities = ["pull", "resolve"]
          override_path = true
          ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
          [host."https://registry.example.com/v2/quay"]
          capabilities = ["pull", "resolve"]
          override_path = true
          ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
      - path: /etc/containerd/certs.d/registry.k8s.io/hosts.toml
        content: |
          server = "https://registry.example.com/v2/k8s"
          capabilities = ["pull", "resolve"]
          override_path = true
          ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
          [host."https://registry.example.com/v2/k8s"]
          capabilities = ["pull", "resolve"]
          override_path = true
          ca = "/etc/containerd/certs.d/registry.example.com/ca.crt"
      - path: /etc/containerd/certs.d/registry.example.com/ca.crt
        permissions: "0600"
        contentFrom:
          secret:
            name: registry-ca
            key: ca.crt
      - path: /etc/registry-auth/registry.example.com/username
        permissions: "0600"
        contentFrom:
          secret:
            name: registry-auth
            key: username
      - path: /etc/registry-auth/registry.example.com/password
        permissions: "0600"
        contentFrom:
          secret:
            name: registry-auth
            key: password
      users:
      - name: capi
        sudo: ALL=(ALL) NOPASSWD:ALL
        sshAuthorizedKeys:
        - ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
      preKubeadmCommands:
      - sed -i -E "s#^( *sandbox(_image)? *= *).*#\1'$(kubeadm config images list --image-repository registry.example.com/k8s --kubernetes-version v1.34.3 | grep /pause:)'#" /etc/containerd/config.toml
      - chmod 600 /etc/containerd/config.toml && printf '\n[plugins."io.containerd.%s".registry.configs."registry.example.com".auth]\nauth = "%s"\n' "$(grep -q '^version *= *[3-9]' /etc/containerd/config.toml && echo cri.v1.images || echo grpc.v1.cri)" "$(printf '%s:%s' "$(cat '/etc/registry-auth/registry.example.com/username')" "$(cat '/etc/registry-auth/registry.example.com/password')" | base64 -w0)" >> /etc/containerd/config.toml
      - systemctl restart containerd
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: factory-line
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: factory
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/factory
spec:
  clusterName: factory
  replicas: 4
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: factory
      cluster.x-k8s.io/deployment-name: factory-line
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: factory
        cluster.x-k8s.io/deployment-name: factory-line
        node-role.kubernetes.io/worker: ""
    spec:
      clusterName: factory
      version: v1.34.3
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: factory-line-40b40b2a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: Metal3MachineTemplate
        name: factory-line-5eade735
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: store-17
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: store-17
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/store-17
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
    name: store-17-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: Metal3Cluster
    name: store-17
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3Cluster
metadata:
  name: store-17
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: store-17
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/store-17
spec:
  controlPlaneEndpoint:
    host: 192.0.2.17
    port: 6443
  cloudProviderEnabled: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3DataTemplate
metadata:
  name: store-17-control-plane-cee6b96e
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: store-17
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/store-17
spec:
  clusterName: store-17
  metaData:
    objectNames:
    - key: name
      object: machine
    - key: local-hostname
      object: machine
    - key: local_hostname
      object: machine
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3MachineTemplate
metadata:
  name: store-17-control-plane-63659a91
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: store-17
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/store-17
spec:
  template:
    spec:
      image:
        url: https://images.example.com/edge-3.3.raw
        checksum: https://images.example.com/edge-3.3.raw.sha256
        checksumType: sha256
        diskFormat: raw
      hostSelector:
        matchLabels:
          site: store-17
      dataTemplate:
        name: store-17-control-plane-cee6b96e
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: store-17-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: store-17
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/store-17
spec:
  replicas: 1
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: Metal3MachineTemplate
        name: store-17-control-plane-63659a91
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
  agentConfig:
    nodeLabels:
    - metal3.io/uuid={{ ds.meta_data.uuid }}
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
            value: 192.0.2.17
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
  preRKE2Commands:
  - hostnamectl set-hostname {{ ds.meta_data.name }}
