---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: lab
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
        customHAProxyConfigTemplateRef:
          name: lab-load-balancer
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: lab-control-plane-5cb94082
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
          customImage: kindest/node:v1.33.4
          bootstrapTimeout: 15m0s
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: lab-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  replicas: 1
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: lab-control-plane-5cb94082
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
  name: lab-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
  name: lab-workers-5cb94082
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
          customImage: kindest/node:v1.33.4
          bootstrapTimeout: 15m0s
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: lab-workers-3f1d518a
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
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
        kubelet:
          extraArgs:
          - eviction-hard=nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: lab-workers
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  clusterName: lab
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: lab
      cluster.x-k8s.io/deployment-name: lab-workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: lab
        cluster.x-k8s.io/deployment-name: lab-workers
    spec:
      clusterName: lab
      version: v1.33.4+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: lab-workers-3f1d518a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: lab-workers-5cb94082
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: lab-workers
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: lab
    clusterloom.dev/release: edge
    clusterloom.dev/release-series: "3.3"
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/lab
spec:
  clusterName: lab
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: lab-workers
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
