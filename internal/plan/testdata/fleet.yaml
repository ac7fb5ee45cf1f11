# One small cluster for each family of rules.
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: kubeadm, namespace: ns}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: kubeadm}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: kubeadm}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: kubeadm, namespace: ns}
spec: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: kubeadm, namespace: ns}
spec:
  replicas: 3
  version: v1.33.4
  machineTemplate:
    spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: kubeadm}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata: {name: kubeadm, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: kubeadm-a, namespace: ns}
spec:
  clusterName: kubeadm
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: kubeadm-a}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: kubeadm-a}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata: {name: kubeadm-a, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: {name: kubeadm-a, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: kubeadm-b, namespace: ns}
spec:
  clusterName: kubeadm
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OtherMachinePool, name: kubeadm-b}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: kubeadm-b}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OtherMachinePool
metadata: {name: kubeadm-b, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata: {name: kubeadm-b, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: kubeadm, namespace: ns}
spec: {clusterName: kubeadm}
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata: {name: kubeadm, namespace: ns}
spec: {}
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata: {name: kubeadm-cni, namespace: ns, labels: {cluster.x-k8s.io/cluster-name: kubeadm}}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: rke2, namespace: ns}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: Metal3Cluster, name: rke2}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: RKE2ControlPlane, name: rke2}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3Cluster
metadata: {name: rke2, namespace: ns}
spec: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: RKE2ControlPlane
metadata: {name: rke2, namespace: ns}
spec:
  replicas: 3
  version: v1.33.4
  machineTemplate:
    spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: Metal3MachineTemplate, name: rke2}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3MachineTemplate
metadata: {name: rke2, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: rke2-a, namespace: ns}
spec:
  clusterName: rke2
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: VSphereMachineTemplate, name: rke2-a}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: RKE2ConfigTemplate, name: rke2-a}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: VSphereMachineTemplate
metadata: {name: rke2-a, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: RKE2ConfigTemplate
metadata: {name: rke2-a, namespace: ns}
spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: Metal3DataTemplate
metadata: {name: rke2, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: other, namespace: ns}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OtherCluster, name: other}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: OtherControlPlane, name: other}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OtherCluster
metadata: {name: other, namespace: ns}
spec: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: OtherControlPlane
metadata: {name: other, namespace: ns}
spec:
  replicas: 3
  version: v1.33.4
  machineTemplate:
    spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OtherMachineTemplate, name: other}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OtherMachineTemplate
metadata: {name: other, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: other-a, namespace: ns}
spec:
  clusterName: other
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: other-a}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: OtherConfigTemplate, name: other-a}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata: {name: other-a, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: OtherConfigTemplate
metadata: {name: other-a, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: ocne, namespace: ns}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OCICluster, name: ocne}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: OCNEControlPlane, name: ocne}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCICluster
metadata: {name: ocne, namespace: ns}
spec: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: OCNEControlPlane
metadata: {name: ocne, namespace: ns}
spec:
  replicas: 3
  version: v1.33.4
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCIMachineTemplate, name: ocne}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIMachineTemplate
metadata: {name: ocne, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: ocne-a, namespace: ns}
spec:
  clusterName: ocne
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OCIMachineTemplate, name: ocne-a}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: OCNEConfigTemplate, name: ocne-a}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIMachineTemplate
metadata: {name: ocne-a, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: OCNEConfigTemplate
metadata: {name: ocne-a, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: eks, namespace: ns}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: eks}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: eks}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedCluster
metadata: {name: eks, namespace: ns}
spec: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: AWSManagedControlPlane
metadata: {name: eks, namespace: ns}
spec: {version: v1.34}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: eks-managed, namespace: ns}
spec:
  clusterName: eks
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: eks-managed}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: NodeadmConfig, name: eks-managed}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedMachinePool
metadata: {name: eks-managed, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: NodeadmConfig
metadata: {name: eks-managed, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: eks-group, namespace: ns}
spec:
  clusterName: eks
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachinePool, name: eks-group}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: EKSConfig, name: eks-group}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachinePool
metadata: {name: eks-group, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: EKSConfig
metadata: {name: eks-group, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: oke, namespace: ns}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OCIManagedCluster, name: oke}
  controlPlaneRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OCIManagedControlPlane, name: oke}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedCluster
metadata: {name: oke, namespace: ns}
spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedControlPlane
metadata: {name: oke, namespace: ns}
spec: {version: v1.33.4}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: oke-managed, namespace: ns}
spec:
  clusterName: oke
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OCIManagedMachinePool, name: oke-managed}
      bootstrap: {dataSecretName: ""}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIManagedMachinePool
metadata: {name: oke-managed, namespace: ns}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: oke-virtual, namespace: ns}
spec:
  clusterName: oke
  replicas: 5
  template:
    spec:
      version: v1.33.4
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OCIVirtualMachinePool, name: oke-virtual}
      bootstrap: {dataSecretName: ""}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: OCIVirtualMachinePool
metadata: {name: oke-virtual, namespace: ns}
spec: {}
---
apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: CoreProvider
metadata: {name: core, namespace: ns}
spec: {}
---
apiVersion: turtles-capi.cattle.io/v1alpha1
kind: CAPIProvider
metadata: {name: core, namespace: ns}
spec: {}
---
apiVersion: v1
kind: Secret
metadata: {name: token, namespace: ns}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: classy, namespace: ns}
spec:
  topology:
    classRef: {name: standard}
    version: v1.33.4
    controlPlane: {replicas: 3}
    variables: [{name: zone, value: a}]
    workers:
      machineDeployments:
      - {name: a, class: small, replicas: 5}
      - {name: b, class: large, replicas: 7}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {name: standard, namespace: ns}
spec:
  controlPlane:
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard}
    machineInfrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: standard}}
  variables:
  - {name: tier, schema: {openAPIV3Schema: {type: string, default: basic}}}
  workers:
    machineDeployments:
    - class: small
      bootstrap: {templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: standard}}
      infrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: standard}}
    - class: large
      bootstrap: {templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: standard}}
      infrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: large}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata: {name: standard, namespace: ns}
spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata: {name: large, namespace: ns}
spec: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: {name: standard, namespace: ns}
spec: {}
