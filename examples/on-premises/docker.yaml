apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: dev, namespace: clusters}
spec:
  distribution: kubeadm
  version: v1.34.1
  infrastructure:
    docker: {}
  network: {cni: calico}        # the default. With kubeadm it is a HelmChartProxy, as is the cloud controller
  controlPlane: {replicas: 1}
  pools:
    workers: {replicas: 2}
