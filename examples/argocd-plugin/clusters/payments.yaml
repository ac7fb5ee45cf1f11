apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: payments
  namespace: clusters
  labels: {env: prod}
spec:
  distribution: eks
  version: v1.33.4
  infrastructure:
    aws: {region: eu-west-1}
  machine: {type: m6i.large}
  pools:
    system: {type: Managed, replicas: 2}
  register:
    argocd:
      aws: {roleARN: "arn:aws:iam::111122223333:role/argocd"}
