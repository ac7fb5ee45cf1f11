---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: elm
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.244.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/16
  controlPlaneRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIManagedControlPlane
    name: elm-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIManagedCluster
    name: elm
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedCluster
metadata:
  name: elm
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  compartmentId: ocid1.compartment.oc1..examplecompartment
  region: eu-frankfurt-1
  identityRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIClusterIdentity
    name: oci-identity
    namespace: oci-identities
  networkSpec:
    vcn:
      name: elm
      cidr: 10.0.0.0/16
      subnets:
      - name: control-plane-endpoint
        role: control-plane-endpoint
        cidr: 10.0.0.8/29
        type: public
      - name: service-lb
        role: service-lb
        cidr: 10.0.0.32/27
        type: public
      - name: worker
        role: worker
        cidr: 10.0.64.0/20
        type: private
      - name: pod
        role: pod
        cidr: 10.0.128.0/18
        type: private
      networkSecurityGroup:
        list:
        - name: control-plane-endpoint
          role: control-plane-endpoint
          ingressRules:
          - ingressRule:
              description: Kubernetes API
              protocol: "6"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 6443
                  max: 6443
          - ingressRule:
              description: Node registration
              protocol: "6"
              source: 10.0.0.0/16
              sourceType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 12250
                  max: 12250
          - ingressRule:
              description: Path MTU discovery
              protocol: "1"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              icmpOptions:
                type: 3
                code: 4
          egressRules:
          - egressRule:
              description: Outbound
              protocol: all
              destination: 0.0.0.0/0
              destinationType: CIDR_BLOCK
              isStateless: false
        - name: service-lb
          role: service-lb
          ingressRules:
          - ingressRule:
              description: HTTP
              protocol: "6"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 80
                  max: 80
          - ingressRule:
              description: HTTPS
              protocol: "6"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 443
                  max: 443
          - ingressRule:
              description: Path MTU discovery
              protocol: "1"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              icmpOptions:
                type: 3
                code: 4
          egressRules:
          - egressRule:
              description: Node ports
              protocol: "6"
              destination: 10.0.0.0/16
              destinationType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 30000
                  max: 32767
          - egressRule:
              description: Health checks
              protocol: "6"
              destination: 10.0.0.0/16
              destinationType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 10256
                  max: 10256
        - name: worker
          role: worker
          ingressRules:
          - ingressRule:
              description: Inside the VCN
              protocol: all
              source: 10.0.0.0/16
              sourceType: CIDR_BLOCK
              isStateless: false
          - ingressRule:
              description: Path MTU discovery
              protocol: "1"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              icmpOptions:
                type: 3
                code: 4
          egressRules:
          - egressRule:
              description: Outbound
              protocol: all
              destination: 0.0.0.0/0
              destinationType: CIDR_BLOCK
              isStateless: false
        - name: pod
          role: pod
          ingressRules:
          - ingressRule:
              description: Inside the VCN
              protocol: all
              source: 10.0.0.0/16
              sourceType: CIDR_BLOCK
              isStateless: false
          - ingressRule:
              description: Path MTU discovery
              protocol: "1"
              source: 0.0.0.0/0
              sourceType: CIDR_BLOCK
              isStateless: false
              icmpOptions:
                type: 3
                code: 4
          egressRules:
          - egressRule:
              description: Outbound
              protocol: all
              destination: 0.0.0.0/0
              destinationType: CIDR_BLOCK
              isStateless: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedControlPlane
metadata:
  name: elm-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  version: v1.33.1
  clusterType: ENHANCED_CLUSTER
  clusterPodNetworkOptions:
  - cniType: OCI_VCN_IP_NATIVE
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedMachinePool
metadata:
  name: elm-batch
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  version: v1.33.1
  nodeShape: VM.Standard.E5.Flex
  nodeShapeConfig:
    ocpus: "2"
    memoryInGBs: "16"
  nodeSourceViaImage: {}
  nodePoolNodeConfig:
    nodePoolPodNetworkOptionDetails:
      cniType: OCI_VCN_IP_NATIVE
      vcnIpNativePodNetworkOptions:
        subnetNames:
        - pod
        nsgNames:
        - pod
  nodePoolCyclingDetails:
    isNodeCyclingEnabled: true
    maximumSurge: 50%
  nodeEvictionNodePoolSettings:
    evictionGraceDuration: PT20M
    isForceDeleteAfterGraceDuration: true
  nodeMetadata:
    user_data: IyEvYmluL2Jhc2gKY3VybCAtLWZhaWwgLUggIkF1dGhvcml6YXRpb246IEJlYXJlciBPcmFjbGUiIC1MMCBodHRwOi8vMTY5LjI1NC4xNjkuMjU0L29wYy92Mi9pbnN0YW5jZS9tZXRhZGF0YS9va2VfaW5pdF9zY3JpcHQgfCBiYXNlNjQgLS1kZWNvZGUgPiAvdmFyL3J1bi9va2UtaW5pdC5zaApiYXNoIC92YXIvcnVuL29rZS1pbml0LnNoIC0ta3ViZWxldC1leHRyYS1hcmdzICctLXJlZ2lzdGVyLXdpdGgtdGFpbnRzPWV4YW1wbGUuY29tL2JhdGNoOk5vU2NoZWR1bGUnCg==
  initialNodeLabels:
  - key: example.com/batch
    value: "true"
  - key: name
    value: batch
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: elm-batch
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  clusterName: elm
  replicas: 2
  template:
    spec:
      clusterName: elm
      version: v1.33.1
      bootstrap:
        dataSecretName: ""
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIManagedMachinePool
        name: elm-batch
      nodeDrainTimeout: 20m0s
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIVirtualMachinePool
metadata:
  name: elm-burst
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  initialVirtualNodeLabels:
  - key: name
    value: burst
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: elm-burst
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  clusterName: elm
  replicas: 1
  template:
    spec:
      clusterName: elm
      version: v1.33.1
      bootstrap:
        dataSecretName: ""
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIVirtualMachinePool
        name: elm-burst
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedMachinePool
metadata:
  name: elm-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  version: v1.33.1
  nodeShape: VM.Standard.E5.Flex
  nodeShapeConfig:
    ocpus: "2"
    memoryInGBs: "16"
  nodeSourceViaImage: {}
  nodePoolNodeConfig:
    nodePoolPodNetworkOptionDetails:
      cniType: OCI_VCN_IP_NATIVE
      vcnIpNativePodNetworkOptions:
        subnetNames:
        - pod
        nsgNames:
        - pod
  nodePoolCyclingDetails:
    isNodeCyclingEnabled: true
  nodeEvictionNodePoolSettings:
    evictionGraceDuration: PT1H
    isForceDeleteAfterGraceDuration: false
  initialNodeLabels:
  - key: name
    value: general
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: elm-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: elm
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/elm
spec:
  clusterName: elm
  replicas: 3
  template:
    spec:
      clusterName: elm
      version: v1.33.1
      bootstrap:
        dataSecretName: ""
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIManagedMachinePool
        name: elm-general
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: fir
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: fir
  annotations:
    clusterloom.dev/endpoint: public
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: OKEQuickCreate/clusters/fir
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.244.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/16
  controlPlaneRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIManagedControlPlane
    name: fir-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIManagedCluster
    name: fir
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedCluster
metadata:
  name: fir
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: fir
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OKEQuickCreate/clusters/fir
spec:
  compartmentId: ocid1.compartment.oc1..examplecompartment
  region: us-ashburn-1
  identityRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIClusterIdentity
    name: oci-identity
    namespace: oci-identities
  networkSpec:
    skipNetworkManagement: true
    vcn:
      id: ocid1.vcn.oc1.iad.examplevcn
      subnets:
      - name: control-plane-endpoint
        role: control-plane-endpoint
        id: ocid1.subnet.oc1.iad.endpoint
        type: public
      - name: service-lb
        role: service-lb
        id: ocid1.subnet.oc1.iad.servicelb
      - name: worker
        role: worker
        id: ocid1.subnet.oc1.iad.worker
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedControlPlane
metadata:
  name: fir-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: fir
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OKEQuickCreate/clusters/fir
spec:
  version: v1.33.1
  clusterType: ENHANCED_CLUSTER
  clusterPodNetworkOptions:
  - cniType: FLANNEL_OVERLAY
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedMachinePool
metadata:
  name: fir-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: fir
  annotations:
    clusterloom.dev/generated-by: OKEQuickCreate/clusters/fir
spec:
  version: v1.33.1
  nodeShape: VM.Standard.E4.Flex
  nodeShapeConfig:
    ocpus: "2"
  nodeSourceViaImage:
    bootVolumeSizeInGBs: 100
  sshPublicKey: ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
  nodePoolNodeConfig:
    nodePoolPodNetworkOptionDetails:
      cniType: FLANNEL_OVERLAY
  nodePoolCyclingDetails:
    isNodeCyclingEnabled: true
  nodeEvictionNodePoolSettings:
    evictionGraceDuration: PT1H
    isForceDeleteAfterGraceDuration: false
  nodeMetadata:
    user_data: IyEvYmluL2Jhc2gKaWYgWyAteCAvdXNyL2xpYmV4ZWMvb2NpLWdyb3dmcyBdOyB0aGVuIC91c3IvbGliZXhlYy9vY2ktZ3Jvd2ZzIC15OyBmaQpjdXJsIC0tZmFpbCAtSCAiQXV0aG9yaXphdGlvbjogQmVhcmVyIE9yYWNsZSIgLUwwIGh0dHA6Ly8xNjkuMjU0LjE2OS4yNTQvb3BjL3YyL2luc3RhbmNlL21ldGFkYXRhL29rZV9pbml0X3NjcmlwdCB8IGJhc2U2NCAtLWRlY29kZSA+IC92YXIvcnVuL29rZS1pbml0LnNoCmJhc2ggL3Zhci9ydW4vb2tlLWluaXQuc2gK
  initialNodeLabels:
  - key: name
    value: general
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: fir-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: fir
  annotations:
    clusterloom.dev/generated-by: OKEQuickCreate/clusters/fir
spec:
  clusterName: fir
  replicas: 3
  template:
    spec:
      clusterName: fir
      version: v1.33.1
      bootstrap:
        dataSecretName: ""
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIManagedMachinePool
        name: fir-general
