{{- /*
Written for speed: no include, toYaml or nindent. A template's name ends in the
hash of its spec as JSON with sorted keys, so each such spec is built once, as JSON.
*/}}
{{- $v := .Values }}
{{- $keep := `
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled` }}
{{- $checks := `
  checks:
    nodeStartupTimeoutSeconds: 1200
    unhealthyNodeConditions:
    - type: Ready
      status: "False"
      timeoutSeconds: 300
    - type: Ready
      status: Unknown
      timeoutSeconds: 300` }}
{{- $hostname := "hostnamectl set-hostname {{ ds.meta_data.local_hostname }}" }}
{{- $machine := `{"template":{"spec":{"ami":{"id":%q},"iamInstanceProfile":"%s.cluster-api-provider-aws.sigs.k8s.io","instanceType":%q,"rootVolume":{"size":%v},"sshKeyName":%q}}}` }}
{{- $bootstrap := `{"template":{"spec":{"agentConfig":{"kubelet":{"extraArgs":["cloud-provider=external"]},"nodeLabels":["example.com/pool=%s"]},"preRKE2Commands":[%q]}}}` }}
{{- $pools := list "batch" "general" }}
{{- range $c := $v.clusters }}
{{- $meta := printf `
  namespace: %[2]s
  labels:
    cluster.x-k8s.io/cluster-name: %[1]s
    env: %[3]s
    team: %[4]s
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/%[2]s/%[1]s` $c.name $c.namespace $c.env $c.team }}
{{- $cp := print $c.name "-control-plane" }}
{{- $cpSpec := printf $machine $c.image "control-plane" $v.controlPlane.type $v.controlPlane.diskGiB $v.sshKeyName }}
{{- $cpTemplate := printf "%s-%.8s" $cp (sha256sum $cpSpec) }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: {{ $c.name }}{{ $meta }}
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - {{ $v.podCIDR }}
    services:
      cidrBlocks:
      - {{ $v.serviceCIDR }}
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: RKE2ControlPlane
    name: {{ $cp }}
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: {{ $c.name }}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: {{ $c.name }}{{ $meta }}{{ $keep }}
spec:
  region: {{ $c.region }}
  sshKeyName: {{ $v.sshKeyName }}
  network:
    vpc:
      cidrBlock: {{ $c.vpc }}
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
  name: {{ $cpTemplate }}{{ $meta }}{{ $keep }}
spec: {{ $cpSpec }}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata:
  name: {{ $cp }}{{ $meta }}{{ $keep }}
spec:
  replicas: {{ $v.controlPlane.replicas }}
  version: {{ $c.version }}
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: {{ $cpTemplate }}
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
            tag: {{ printf "%.5s" $c.version }}.0
  preRKE2Commands:
  - {{ $hostname }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: {{ $cp }}{{ $meta }}
spec:
  clusterName: {{ $c.name }}
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
  {{- $checks }}
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 40%
{{- range $name := $pools }}
{{- $p := index $c $name }}
{{- $pool := print $c.name "-" $name }}
{{- $machineSpec := printf $machine $c.image "nodes" $p.type $p.diskGiB $v.sshKeyName }}
{{- $machineTemplate := printf "%s-%.8s" $pool (sha256sum $machineSpec) }}
{{- $bootstrapSpec := printf $bootstrap $name $hostname }}
{{- $bootstrapTemplate := printf "%s-%.8s" $pool (sha256sum $bootstrapSpec) }}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: {{ $machineTemplate }}{{ $meta }}{{ $keep }}
spec: {{ $machineSpec }}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata:
  name: {{ $bootstrapTemplate }}{{ $meta }}{{ $keep }}
spec: {{ $bootstrapSpec }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: {{ $pool }}{{ $meta }}
spec:
  clusterName: {{ $c.name }}
  replicas: {{ $p.replicas }}
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: {{ $c.name }}
      cluster.x-k8s.io/deployment-name: {{ $pool }}
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: {{ $c.name }}
        cluster.x-k8s.io/deployment-name: {{ $pool }}
    spec:
      clusterName: {{ $c.name }}
      version: {{ $c.version }}
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: RKE2ConfigTemplate
          name: {{ $bootstrapTemplate }}
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: {{ $machineTemplate }}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: {{ $pool }}{{ $meta }}
spec:
  clusterName: {{ $c.name }}
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: {{ $pool }}
  {{- $checks }}
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: {{ if lt $p.replicas 3.0 }}1{{ else }}40%{{ end }}
{{- end }}
{{- end }}
