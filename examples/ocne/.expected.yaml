# ocne/birch.yaml:11:20: info: WorkloadCluster clusters/birch: spec.infrastructure.oci.compartment: the cloud controller signs in as its machine, so this compartment needs a dynamic group and a policy; set infrastructure.oci.cloudCredentials to InstancePrincipal once it has them
# ocne/cedar.yaml:16:17: info: WorkloadCluster clusters/cedar: spec.ocne.pullSecret: create the Secret clusters/registry-auth, of type kubernetes.io/dockerconfigjson: no machine starts without it
# ocne/dogwood.yaml:9:5: info: WorkloadCluster clusters/dogwood: spec.infrastructure.oci.vcn: Services of type LoadBalancer stay pending until the VCN exists and infrastructure.oci.serviceSubnet holds the OCID of its service-lb subnet
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: birch
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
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
    name: birch-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCICluster
    name: birch
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCICluster
metadata:
  name: birch
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  compartmentId: ocid1.compartment.oc1..examplecompartment
  region: eu-frankfurt-1
  identityRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCIClusterIdentity
    name: oci-identity
    namespace: oci-identities
  networkSpec:
    skipNetworkManagement: true
    vcn:
      id: ocid1.vcn.oc1.eu-frankfurt-1.examplevcn
      subnets:
      - name: control-plane-endpoint
        role: control-plane-endpoint
        id: ocid1.subnet.oc1.eu-frankfurt-1.endpoint
        type: public
      - name: control-plane
        role: control-plane
        id: ocid1.subnet.oc1.eu-frankfurt-1.controlplane
      - name: service-lb
        role: service-lb
        id: ocid1.subnet.oc1.eu-frankfurt-1.servicelb
      - name: worker
        role: worker
        id: ocid1.subnet.oc1.eu-frankfurt-1.worker
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIMachineTemplate
metadata:
  name: birch-control-plane-dae1d625
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.eu-frankfurt-1.exampleimage
      shape: VM.Standard.E4.Flex
      shapeConfig:
        ocpus: "2"
        memoryInGBs: "16"
      metadata:
        ssh_authorized_keys: ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: OCNEControlPlane
metadata:
  name: birch-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  replicas: 3
  version: v1.26.6
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: OCIMachineTemplate
      name: birch-control-plane-dae1d625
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
  moduleOperator:
    enabled: true
  verrazzanoPlatformOperator:
    enabled: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: birch-calico-module
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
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
  name: birch-oci-ccm-module
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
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
  name: birch-ccm
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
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
        vcn: ocid1.vcn.oc1.eu-frankfurt-1.examplevcn
        loadBalancer:
          subnet1: ocid1.subnet.oc1.eu-frankfurt-1.servicelb
          securityListManagementMode: All
        rateLimiter:
          rateLimitQPSRead: 20
          rateLimitBucketRead: 5
          rateLimitQPSWrite: 20
          rateLimitBucketWrite: 5
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: birch-csi
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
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
        vcn: ocid1.vcn.oc1.eu-frankfurt-1.examplevcn
        loadBalancer:
          subnet1: ocid1.subnet.oc1.eu-frankfurt-1.servicelb
          securityListManagementMode: All
        rateLimiter:
          rateLimitQPSRead: 20
          rateLimitBucketRead: 5
          rateLimitQPSWrite: 20
          rateLimitBucketWrite: 5
---
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata:
  name: birch-resource-set
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: birch
  strategy: Reconcile
  resources:
  - kind: ConfigMap
    name: birch-calico-module
  - kind: ConfigMap
    name: birch-oci-ccm-module
  - kind: ConfigMap
    name: birch-ccm
  - kind: ConfigMap
    name: birch-csi
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: birch-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  clusterName: birch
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
  name: birch-general-dae1d625
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
    verrazzano.io/node-pool: general
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.eu-frankfurt-1.exampleimage
      shape: VM.Standard.E4.Flex
      shapeConfig:
        ocpus: "2"
        memoryInGBs: "16"
      metadata:
        ssh_authorized_keys: ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: OCNEConfigTemplate
metadata:
  name: birch-general-1c8bc3dd
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
    verrazzano.io/node-pool: general
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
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
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: birch-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
    verrazzano.io/node-pool: general
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  clusterName: birch
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: birch
        cluster.x-k8s.io/deployment-name: birch-general
    spec:
      clusterName: birch
      version: v1.26.6
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
          kind: OCNEConfigTemplate
          name: birch-general-1c8bc3dd
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIMachineTemplate
        name: birch-general-dae1d625
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: birch-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: birch
    verrazzano.io/node-pool: general
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/birch
spec:
  clusterName: birch
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: birch-general
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 30m0s
  - type: Ready
    status: Unknown
    timeout: 30m0s
  maxUnhealthy: 1
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: cedar
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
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
    name: cedar-control-plane
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: OCICluster
    name: cedar
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCICluster
metadata:
  name: cedar
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  compartmentId: ocid1.compartment.oc1..examplecompartment
  region: eu-frankfurt-1
  networkSpec:
    vcn:
      name: cedar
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
  name: cedar-control-plane-b269f958
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.eu-frankfurt-1.exampleimage
      shape: VM.Standard2.2
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: OCNEControlPlane
metadata:
  name: cedar-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  replicas: 3
  version: v1.26.6
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: OCIMachineTemplate
      name: cedar-control-plane-b269f958
  controlPlaneConfig:
    clusterConfiguration:
      imageRepository: registry.example.com/oracle/olcne
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      dns:
        imageRepository: registry.example.com/oracle/olcne
        imageTag: v1.9.3
      etcd:
        local:
          imageRepository: registry.example.com/oracle/olcne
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
        skipInstall: true
      proxy:
        httpProxy: http://proxy.example.com:3128
        httpsProxy: http://proxy.example.com:3128
        noProxy: localhost,127.0.0.1,.svc,.cluster.local,10.96.0.0/16,10.244.0.0/16,169.254.169.254,.oraclevcn.com,10.0.0.0/16,.example.com
    files:
    - path: /etc/containers/registries.conf.d/50-clusterloom.conf
      content: |
        [[registry]]
        prefix = "container-registry.oracle.com"
        location = "registry.example.com/oracle"
        [[registry]]
        prefix = "ghcr.io"
        location = "registry.example.com/ghcr"
        [[registry]]
        prefix = "k8s.gcr.io"
        location = "registry.example.com/k8s"
    - path: /etc/crio/auth.json
      permissions: "0600"
      contentFrom:
        secret:
          name: registry-auth
          key: .dockerconfigjson
    - path: /etc/crio/crio.conf.d/50-clusterloom.conf
      content: |
        [crio.image]
        pause_image = "registry.example.com/oracle/olcne/pause:3.9"
        global_auth_file = "/etc/crio/auth.json"
        pause_image_auth_file = "/etc/crio/auth.json"
  moduleOperator:
    enabled: true
    image:
      repository: registry.example.com/ghcr/verrazzano/module-operator
      tag: v1.7.0-20230710145827-e5c07e3c
  verrazzanoPlatformOperator:
    enabled: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cedar-calico-module
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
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
          registry: registry.example.com/oracle/olcne
        calicoctl:
          registry: registry.example.com/oracle/olcne
        installation:
          cni:
            type: Calico
          calicoNetwork:
            bgp: Disabled
            ipPools:
            - cidr: 10.244.0.0/16
              encapsulation: VXLAN
          registry: registry.example.com/oracle
          imagePath: olcne
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cedar-oci-ccm-module
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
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
      values:
        global:
          oci:
            registry: registry.example.com/ghcr/oracle
          csi:
            registry: registry.example.com/k8s/sig-storage
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cedar-ccm
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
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
          subnet1: ocid1.subnet.oc1.eu-frankfurt-1.servicelb
          securityListManagementMode: All
        rateLimiter:
          rateLimitQPSRead: 20
          rateLimitBucketRead: 5
          rateLimitQPSWrite: 20
          rateLimitBucketWrite: 5
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cedar-csi
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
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
          subnet1: ocid1.subnet.oc1.eu-frankfurt-1.servicelb
          securityListManagementMode: All
        rateLimiter:
          rateLimitQPSRead: 20
          rateLimitBucketRead: 5
          rateLimitQPSWrite: 20
          rateLimitBucketWrite: 5
---
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata:
  name: cedar-resource-set
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: cedar
  strategy: Reconcile
  resources:
  - kind: ConfigMap
    name: cedar-calico-module
  - kind: ConfigMap
    name: cedar-oci-ccm-module
  - kind: ConfigMap
    name: cedar-ccm
  - kind: ConfigMap
    name: cedar-csi
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: cedar-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  clusterName: cedar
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
  name: cedar-general-b269f958
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
    verrazzano.io/node-pool: general
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.eu-frankfurt-1.exampleimage
      shape: VM.Standard2.2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: OCNEConfigTemplate
metadata:
  name: cedar-general-829b4f7a
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
    verrazzano.io/node-pool: general
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  template:
    spec:
      clusterConfiguration:
        imageRepository: registry.example.com/oracle/olcne
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            cloud-provider: external
            provider-id: oci://{{ ds["id"] }}
          criSocket: /var/run/crio/crio.sock
      imageConfiguration:
        dependencies:
          skipInstall: true
        proxy:
          httpProxy: http://proxy.example.com:3128
          httpsProxy: http://proxy.example.com:3128
          noProxy: localhost,127.0.0.1,.svc,.cluster.local,10.96.0.0/16,10.244.0.0/16,169.254.169.254,.oraclevcn.com,10.0.0.0/16,.example.com
      files:
      - path: /etc/containers/registries.conf.d/50-clusterloom.conf
        content: |
          [[registry]]
          prefix = "container-registry.oracle.com"
          location = "registry.example.com/oracle"
          [[registry]]
          prefix = "ghcr.io"
          location = "registry.example.com/ghcr"
          [[registry]]
          prefix = "k8s.gcr.io"
          location = "registry.example.com/k8s"
      - path: /etc/crio/auth.json
        permissions: "0600"
        contentFrom:
          secret:
            name: registry-auth
            key: .dockerconfigjson
      - path: /etc/crio/crio.conf.d/50-clusterloom.conf
        content: |
          [crio.image]
          pause_image = "registry.example.com/oracle/olcne/pause:3.9"
          global_auth_file = "/etc/crio/auth.json"
          pause_image_auth_file = "/etc/crio/auth.json"
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: cedar-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
    verrazzano.io/node-pool: general
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  clusterName: cedar
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-general
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: cedar
        cluster.x-k8s.io/deployment-name: cedar-general
    spec:
      clusterName: cedar
      version: v1.26.6
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
          kind: OCNEConfigTemplate
          name: cedar-general-829b4f7a
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: OCIMachineTemplate
        name: cedar-general-b269f958
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: cedar-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: cedar
    verrazzano.io/node-pool: general
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/cedar
spec:
  clusterName: cedar
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: cedar-general
  nodeStartupTimeout: 20m0s
  unhealthyConditions:
  - type: Ready
    status: "False"
    timeout: 30m0s
  - type: Ready
    status: Unknown
    timeout: 30m0s
  maxUnhealthy: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: dogwood
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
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
    name: dogwood-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: OCICluster
    name: dogwood
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCICluster
metadata:
  name: dogwood
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  compartmentId: ocid1.compartment.oc1..examplecompartment
  region: eu-frankfurt-1
  networkSpec:
    vcn:
      name: dogwood
      cidr: 10.0.0.0/16
      subnets:
      - name: control-plane-endpoint
        role: control-plane-endpoint
        cidr: 10.0.0.8/29
        type: public
      - name: control-plane
        role: control-plane
        cidr: 10.0.0.0/29
        type: private
      - name: service-lb
        role: service-lb
        cidr: 10.0.0.32/27
        type: public
      - name: worker
        role: worker
        cidr: 10.0.64.0/20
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
        - name: control-plane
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
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: dogwood-ccm
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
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
  name: dogwood-cloud-controller
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
data:
  cloud-controller.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: oci-cloud-controller-manager
      namespace: kube-system
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: oci-cloud-controller-manager
    rules:
    - apiGroups:
      - ""
      resources:
      - nodes
      verbs:
      - get
      - list
      - watch
      - patch
      - update
      - delete
    - apiGroups:
      - ""
      resources:
      - services
      - persistentvolumes
      verbs:
      - get
      - list
      - watch
      - patch
    - apiGroups:
      - ""
      resources:
      - nodes/status
      - services/status
      verbs:
      - get
      - patch
      - update
    - apiGroups:
      - ""
      resources:
      - serviceaccounts
      verbs:
      - get
      - list
      - watch
    - apiGroups:
      - ""
      resources:
      - events
      verbs:
      - create
      - patch
      - update
    - apiGroups:
      - ""
      resources:
      - secrets
      verbs:
      - get
    - apiGroups:
      - ""
      resources:
      - configmaps
      verbs:
      - get
      - list
      - watch
      resourceNames:
      - extension-apiserver-authentication
    - apiGroups:
      - coordination.k8s.io
      resources:
      - leases
      verbs:
      - get
      - create
      - update
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: oci-cloud-controller-manager
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: oci-cloud-controller-manager
    subjects:
    - kind: ServiceAccount
      name: oci-cloud-controller-manager
      namespace: kube-system
    ---
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: oci-cloud-controller-manager
      namespace: kube-system
    spec:
      selector:
        matchLabels:
          app.kubernetes.io/name: oci-cloud-controller-manager
      template:
        metadata:
          labels:
            app.kubernetes.io/name: oci-cloud-controller-manager
        spec:
          serviceAccountName: oci-cloud-controller-manager
          hostNetwork: true
          priorityClassName: system-cluster-critical
          nodeSelector:
            node-role.kubernetes.io/control-plane: ""
          tolerations:
          - operator: Exists
          containers:
          - name: oci-cloud-controller-manager
            image: ghcr.io/oracle/cloud-provider-oci:v1.34.0
            command:
            - /usr/local/bin/oci-cloud-controller-manager
            - --cloud-provider=oci
            - --cloud-config=/etc/oci/cloud-provider.yaml
            volumeMounts:
            - name: config
              mountPath: /etc/oci
              readOnly: true
          volumes:
          - name: config
            secret:
              secretName: oci-cloud-controller-manager
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  name: dogwood-resource-set
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dogwood
  strategy: Reconcile
  resources:
  - kind: ConfigMap
    name: dogwood-ccm
  - kind: ConfigMap
    name: dogwood-cloud-controller
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIMachineTemplate
metadata:
  name: dogwood-control-plane-d0e41a13
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.eu-frankfurt-1.kubeadmimage
      shape: VM.Standard.E5.Flex
      shapeConfig:
        ocpus: "2"
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: dogwood-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  replicas: 3
  version: v1.34.1
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OCIMachineTemplate
        name: dogwood-control-plane-d0e41a13
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controllerManager:
        extraArgs:
        - name: cloud-provider
          value: external
    initConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
        - name: provider-id
          value: oci://{{ ds["id"] }}
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
        - name: provider-id
          value: oci://{{ ds["id"] }}
    preKubeadmCommands:
    - swapoff -a && sed -i '/[[:space:]]swap[[:space:]]/d' /etc/fstab
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  name: dogwood-cni
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  clusterSelector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dogwood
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
  name: dogwood-control-plane
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  clusterName: dogwood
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
kind: OCIMachineTemplate
metadata:
  name: dogwood-general-d0e41a13
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  template:
    spec:
      compartmentId: ocid1.compartment.oc1..examplecompartment
      imageId: ocid1.image.oc1.eu-frankfurt-1.kubeadmimage
      shape: VM.Standard.E5.Flex
      shapeConfig:
        ocpus: "2"
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: dogwood-general-c6745035
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
          - name: cloud-provider
            value: external
          - name: provider-id
            value: oci://{{ ds["id"] }}
      preKubeadmCommands:
      - swapoff -a && sed -i '/[[:space:]]swap[[:space:]]/d' /etc/fstab
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: dogwood-general-1
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  clusterName: dogwood
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-general-1
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dogwood
        cluster.x-k8s.io/deployment-name: dogwood-general-1
    spec:
      clusterName: dogwood
      version: v1.34.1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: dogwood-general-c6745035
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OCIMachineTemplate
        name: dogwood-general-d0e41a13
      failureDomain: "1"
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: dogwood-general-2
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  clusterName: dogwood
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-general-2
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: dogwood
        cluster.x-k8s.io/deployment-name: dogwood-general-2
    spec:
      clusterName: dogwood
      version: v1.34.1
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: dogwood-general-c6745035
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OCIMachineTemplate
        name: dogwood-general-d0e41a13
      failureDomain: "2"
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: dogwood-general
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: dogwood
  annotations:
    clusterloom.dev/generated-by: WorkloadCluster/clusters/dogwood
spec:
  clusterName: dogwood
  selector:
    matchExpressions:
    - key: cluster.x-k8s.io/deployment-name
      operator: In
      values:
      - dogwood-general-1
      - dogwood-general-2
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
