---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: search
  namespace: clusters
  labels:
    cluster.x-k8s.io/cluster-name: search
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    clusterloom.dev/generated-by: WorkloadCluster/clusters/search
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 172.20.0.0/16
  topology:
    classRef:
      name: aws-kubeadm
      namespace: classes
    version: v1.34.1
    controlPlane:
      replicas: 3
    workers:
      machineDeployments:
      - name: general-eu-west-1a
        class: default-worker
        failureDomain: eu-west-1a
        replicas: 2
      - name: general-eu-west-1b
        class: default-worker
        failureDomain: eu-west-1b
        replicas: 1
      - name: index
        class: storage-worker
        metadata:
          labels:
            node-role.kubernetes.io/index: ""
          annotations:
            cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "12"
            cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "3"
        deletion:
          nodeDrainTimeoutSeconds: 900
        healthCheck:
          enabled: true
          checks:
            nodeStartupTimeoutSeconds: 1200
            unhealthyNodeConditions:
            - type: Ready
              status: "False"
              timeoutSeconds: 600
            - type: Ready
              status: Unknown
              timeoutSeconds: 600
          remediation:
            triggerIf:
              unhealthyLessThanOrEqualTo: 40%
        rollout:
          strategy:
            type: RollingUpdate
            rollingUpdate:
              maxSurge: 25%
        variables:
          overrides:
          - name: workerMachineType
            value: i4i.2xlarge
    variables:
    - name: region
      value: eu-west-1
    - name: workerMachineType
      value: m6i.large
