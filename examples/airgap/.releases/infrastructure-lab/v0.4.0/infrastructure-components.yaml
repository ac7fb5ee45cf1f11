apiVersion: v1
kind: Namespace
metadata:
  labels:
    cluster.x-k8s.io/provider: infrastructure-lab
    pod-security.kubernetes.io/enforce: restricted
  name: lab-system
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: labclusters.infrastructure.cluster.x-k8s.io
spec:
  group: infrastructure.cluster.x-k8s.io
  names:
    kind: LabCluster
    plural: labclusters
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              rack:
                type: string
            type: object
        type: object
    served: true
    storage: true
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lab-controller-manager
  namespace: lab-system
spec:
  selector:
    matchLabels:
      control-plane: lab
  template:
    metadata:
      labels:
        control-plane: lab
    spec:
      containers:
      - args:
        - --feature-gates=MachinePool=${EXP_MACHINE_POOL:=false},PowerSaving=${LAB_POWER_SAVING:=false}
        - --v=${LAB_LOG_LEVEL:=0}
        env:
        - name: LAB_API_TOKEN
          value: ${LAB_API_TOKEN}
        image: registry.example.org/lab/controller:v0.4.0
        name: manager
