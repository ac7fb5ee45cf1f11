apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: cert-manager, namespace: fleet-default}
spec:
  engine: fleet
  clusterSelector: {}
  targetNamespace: cert-manager
  helm:
    repo: oci://quay.io/jetstack/charts
    chart: cert-manager
    version: v1.18.2
    values:
      crds: {enabled: true}
