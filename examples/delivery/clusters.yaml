apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: site-1
  namespace: clusters
  labels: {env: prod}
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure:
    docker: {}
  controlPlane: {replicas: 1}
  register:
    fleet: {via: direct}          # a Fleet Cluster; caapf and turtles set their import label instead
    argocd:                       # a Crossplane Cluster that reads Cluster API's kubeconfig Secret
      providerConfig: argocd
