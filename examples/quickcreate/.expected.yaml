# quickcreate/alder.yaml:11:3: info: OCNEOCIQuickCreate clusters/alder: spec.oci: Services of type LoadBalancer stay pending until the VCN exists and the annotation clusterloom.dev/service-subnet holds the OCID of its service-lb subnet
# quickcreate/alder.yaml:13:18: info: OCNEOCIQuickCreate clusters/alder: spec.oci.compartment: the cloud controller signs in as its machine, so this compartment needs a dynamic group and a policy; set the annotation clusterloom.dev/cloud-credentials to InstancePrincipal once it has them
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: alder
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.244.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/16
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    kind: OCNEControlPlane
    name: alder-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCICluster
    name: alder
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCICluster
metadata:
  name: alder
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  compartmentId: ocid1.compartment.oc1..examplecompartment
  region: us-ashburn-1
  identityRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIClusterIdentity
    name: oci-identity
    namespace: oci-identities
  networkSpec:
    vcn:
      name: alder
      cidr: 10.0.0.0/16
      subnets:
      - name: ocne-control-plane-endpoint
        role: control-plane-endpoint
        cidr: 10.0.0.8/29
        type: public
      - name: ocne-control-plane
        role: control-plane
        cidr: 10.0.0.0/29
        type: private
      - name: ocne-service-lb
        role: service-lb
        cidr: 10.0.0.32/27
        type: public
      - name: ocne-worker
        role: worker
        cidr: 10.0.64.0/20
        type: private
      networkSecurityGroup:
        list:
        - name: ocne-control-plane-endpoint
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
              description: Kubernetes API
              protocol: "6"
              destination: 10.0.0.0/29
              destinationType: CIDR_BLOCK
              isStateless: false
              tcpOptions:
                destinationPortRange:
                  min: 6443
                  max: 6443
        - name: ocne-control-plane
          role: control-plane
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
        - name: ocne-service-lb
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
        - name: ocne-worker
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
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIMachineTemplate
metadata:
  name: alder-control-plane-8406209b
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.iad.exampleimage
      shape: VM.Standard.E4.Flex
      shapeConfig:
        ocpus: "2"
        memoryInGBs: "16"
      bootVolumeSizeInGBs: "100"
      metadata:
        ssh_authorized_keys: ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: OCNEControlPlane
metadata:
  name: alder-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  replicas: 3
  version: v1.26.6
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: OCIMachineTemplate
      name: alder-control-plane-8406209b
  controlPlaneConfig:
    clusterConfiguration:
      imageRepository: container-registry.oracle.com/olcne
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      dns:
        imageRepository: container-registry.oracle.com/olcne
        imageTag: v1.9.3
      etcd:
        local:
          imageRepository: container-registry.oracle.com/olcne
          imageTag: 3.5.6
    initConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
          cloud-provider: external
          provider-id: oci://{{ ds["id"] }}
        criSocket: /var/run/crio/crio.sock
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
          cloud-provider: external
          provider-id: oci://{{ ds["id"] }}
        criSocket: /var/run/crio/crio.sock
    imageConfiguration:
      dependencies:
        skipInstall: false
    preOCNECommands:
    - 'echo "role: node" > /etc/motd'
  moduleOperator:
    enabled: true
  verrazzanoPlatformOperator:
    enabled: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: alder-calico-module
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
data:
  calico-module.yaml: |
    apiVersion: platform.verrazzano.io/v1alpha1
    kind: Module
    metadata:
      name: calico
      namespace: default
    spec:
      moduleName: calico
      targetNamespace: default
      values:
        tigeraOperator:
          version: v1.29.0
        installation:
          cni:
            type: Calico
          calicoNetwork:
            bgp: Disabled
            ipPools:
            - cidr: 10.244.0.0/16
              encapsulation: VXLAN
          registry: container-registry.oracle.com
          imagePath: olcne
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: alder-oci-ccm-module
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
data:
  oci-ccm-module.yaml: |
    apiVersion: platform.verrazzano.io/v1alpha1
    kind: Module
    metadata:
      name: oci-ccm
      namespace: default
    spec:
      moduleName: oci-ccm
      targetNamespace: kube-system
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: alder-ccm
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
data:
  ccm.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: oci-cloud-controller-manager
      namespace: kube-system
    stringData:
      cloud-provider.yaml: |
        useInstancePrincipals: true
        compartment: ocid1.compartment.oc1..examplecompartment
        loadBalancer:
          disabled: true
        rateLimiter:
          rateLimitQPSRead: 20
          rateLimitBucketRead: 5
          rateLimitQPSWrite: 20
          rateLimitBucketWrite: 5
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: alder-csi
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
data:
  csi.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: oci-volume-provisioner
      namespace: kube-system
    stringData:
      config.yaml: |
        useInstancePrincipals: true
        compartment: ocid1.compartment.oc1..examplecompartment
        loadBalancer:
          disabled: true
        rateLimiter:
          rateLimitQPSRead: 20
          rateLimitBucketRead: 5
          rateLimitQPSWrite: 20
          rateLimitBucketWrite: 5
---
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata:
  name: alder-resource-set
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: alder
  strategy: Reconcile
  resources:
  - kind: ConfigMap
    name: alder-calico-module
  - kind: ConfigMap
    name: alder-oci-ccm-module
  - kind: ConfigMap
    name: alder-ccm
  - kind: ConfigMap
    name: alder-csi
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: alder-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  clusterName: alder
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 30m0s
  - type: Ready
    status: Unknown
    timeout: 30m0s
  maxUnhealthy: 40%
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIMachineTemplate
metadata:
  name: alder-general-e1c667e4
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    verrazzano.io/node-pool: general
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.iad.exampleimage
      shape: VM.Standard.E4.Flex
      shapeConfig:
        ocpus: "4"
        memoryInGBs: "32"
      metadata:
        ssh_authorized_keys: ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: OCNEConfigTemplate
metadata:
  name: alder-general-dc61e14e
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    verrazzano.io/node-pool: general
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            cloud-provider: external
            provider-id: oci://{{ ds["id"] }}
          criSocket: /var/run/crio/crio.sock
      imageConfiguration:
        dependencies:
          skipInstall: false
      preOCNECommands:
      - 'echo "role: node" > /etc/motd'
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: alder-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    verrazzano.io/node-pool: general
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  clusterName: alder
  replicas: 3
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: alder
        cluster.x-k8s.io/deployment-name: alder-general
    spec:
      clusterName: alder
      version: v1.26.6
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
          kind: OCNEConfigTemplate
          name: alder-general-dc61e14e
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIMachineTemplate
        name: alder-general-e1c667e4
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: alder-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: alder
    verrazzano.io/node-pool: general
    clusterloom.dev/release: platform
    clusterloom.dev/release-series: "3.3"
    example.com/owner: platform
  annotations:
    clusterloom.dev/generated-by: OCNEOCIQuickCreate/clusters/alder
spec:
  clusterName: alder
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: alder-general
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 30m0s
  - type: Ready
    status: Unknown
    timeout: 30m0s
  maxUnhealthy: 40%
