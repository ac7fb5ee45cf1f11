---
apiVersion: v1
kind: Namespace
metadata:
  name: nordics
  annotations:
    example.com/owner: platform
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: Region/nordics
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: nordics-oslo
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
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
    name: nordics-oslo-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: nordics-oslo
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nordics-oslo-load-balancer
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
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
  name: nordics-oslo
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
spec:
  backend:
    docker:
      loadBalancer:
        customHAProxyConfigTemplateRef:
          name: nordics-oslo-load-balancer
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: nordics-oslo-control-plane-5cb94082
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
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
  name: nordics-oslo-control-plane
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
spec:
  replicas: 1
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: nordics-oslo-control-plane-5cb94082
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
  name: nordics-oslo-control-plane
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
spec:
  clusterName: nordics-oslo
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
  name: nordics-oslo-workers-5cb94082
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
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
  name: nordics-oslo-workers-3f1d518a
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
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
  name: nordics-oslo-workers
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
spec:
  clusterName: nordics-oslo
  replicas: 4
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: nordics-oslo
      cluster.x-k8s.io/deployment-name: nordics-oslo-workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: nordics-oslo
        cluster.x-k8s.io/deployment-name: nordics-oslo-workers
    spec:
      clusterName: nordics-oslo
      version: v1.33.4+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: nordics-oslo-workers-3f1d518a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: nordics-oslo-workers-5cb94082
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: nordics-oslo-workers
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-oslo
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-oslo
spec:
  clusterName: nordics-oslo
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: nordics-oslo-workers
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
  name: nordics-turku
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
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
    name: nordics-turku-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: nordics-turku
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nordics-turku-load-balancer
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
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
  name: nordics-turku
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
spec:
  backend:
    docker:
      loadBalancer:
        customHAProxyConfigTemplateRef:
          name: nordics-turku-load-balancer
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: nordics-turku-control-plane-5cb94082
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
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
  name: nordics-turku-control-plane
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
spec:
  replicas: 1
  version: v1.33.4+rke2r1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: nordics-turku-control-plane-5cb94082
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
  name: nordics-turku-control-plane
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
spec:
  clusterName: nordics-turku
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
  name: nordics-turku-workers-5cb94082
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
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
  name: nordics-turku-workers-3f1d518a
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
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
  name: nordics-turku-workers
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
spec:
  clusterName: nordics-turku
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: nordics-turku
      cluster.x-k8s.io/deployment-name: nordics-turku-workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: nordics-turku
        cluster.x-k8s.io/deployment-name: nordics-turku-workers
    spec:
      clusterName: nordics-turku
      version: v1.33.4+rke2r1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: nordics-turku-workers-3f1d518a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: nordics-turku-workers-5cb94082
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: nordics-turku-workers
  namespace: nordics
  labels:
    cluster.x-k8s.io/cluster-name: nordics-turku
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/nordics/nordics-turku
spec:
  clusterName: nordics-turku
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: nordics-turku-workers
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
