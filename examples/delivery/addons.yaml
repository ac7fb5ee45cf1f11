# A chart, through Fleet.
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: cert-manager, namespace: fleet-default}
spec:
  engine: fleet
  clusterSelector:
    matchLabels: {env: prod}
  targetNamespace: cert-manager
  helm:
    repo: oci://quay.io/jetstack/charts
    chart: cert-manager
    version: v1.18.2
    values:
      crds: {enabled: true}
---
# Inline objects, once that chart is ready.
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: issuers, namespace: fleet-default}
spec:
  engine: fleet
  clusterSelector:
    matchLabels: {env: prod}
  dependsOn: [cert-manager]
  manifests:
  - apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: self-signed}
    spec:
      selfSigned: {}
---
# A directory in git, through Argo CD.
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: policies, namespace: argocd}
spec:
  engine: argocd
  clusterSelector:
    matchLabels: {env: prod}
  targetNamespace: policies
  git:
    repo: https://git.example.com/platform/policies.git
    revision: v4.2.0
    path: base
---
# Through Cluster API itself, which needs no registration.
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: priorities, namespace: clusters}
spec:
  engine: resourceSet
  clusterSelector: {}
  manifests:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: batch}
    value: -10
---
# The rendered tree itself: an Application for each of its directories.
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: management, namespace: argocd}
spec:
  engine: argocd
  target: management
  git:
    repo: https://git.example.com/platform/clusters.git
    branch: main
    path: rendered
