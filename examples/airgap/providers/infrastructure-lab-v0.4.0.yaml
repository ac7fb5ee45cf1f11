# Written by "clusterloom vendor". Do not edit: rendering verifies each text's SHA-256.
apiVersion: clusterloom.dev/v1alpha1
kind: ProviderSource
metadata:
  name: infrastructure-lab-v0.4.0
spec:
  type: infrastructure
  name: lab
  version: v0.4.0
  metadata:
    sha256: bf9c44dcb10c2cab34c51e55b596b3c0c4fce5c6ed28d340370d756eeb780925
    text: |
      apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3
      kind: Metadata
      releaseSeries:
      - major: 0
        minor: 3
        contract: v1beta2
  components:
    sha256: 58ece06eb3a22a7998858604d69aef8c4e8c69cc171a65b6cd939ce91830be32
    text: |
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
