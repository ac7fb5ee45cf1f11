# The ways to register and deliver that the examples do not show.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: direct, namespace: east, labels: {env: prod}}
spec:
  profiles: [small]
  register:
    fleet: {namespace: fleet-default, agentNamespace: agent, templateValues: {zone: a, racks: [1, 2]}}
    argocd: {name: east, project: platform, shard: 1, annotations: {example.com/owner: platform}}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: caapf, namespace: west, labels: {env: prod}}
spec:
  profiles: [small]
  register: {fleet: {via: caapf}, argocd: {}}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: turtles, namespace: west, labels: {env: prod}}
spec:
  profiles: [small]
  register: {fleet: {via: turtles}, argocd: {}}
---
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: git, namespace: fleet-default}
spec:
  engine: fleet
  clusterSelector:
    matchExpressions: [{key: env, operator: In, values: [prod]}]
  keepResources: true
  targetNamespace: policies
  git: {repo: "git@git.example.com:platform/policies.git", revision: v1.0.0, path: base, secretName: git}
---
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: archive, namespace: fleet-default}
spec:
  engine: fleet
  clusterSelector: {}
  helm: {chart: "https://charts.example.com/agent-1.0.0.tgz", secretName: charts, values: {prompt: "${HOME}"}}
---
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: chart, namespace: argocd}
spec:
  engine: argocd
  project: platform
  clusterSelector: {}
  keepResources: true
  helm: {repo: "oci://registry.example.com/charts", chart: agent, version: 1.0.0, values: {alert: "{{ $value }}"}}
---
apiVersion: clusterloom.dev/v1alpha1
kind: Addon
metadata: {name: once, namespace: east}
spec:
  engine: resourceSet
  strategy: ApplyOnce
  clusterSelector: {matchLabels: {env: prod}}
  manifests:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
apiVersion: clusterloom.dev/v1alpha1
kind: ProviderBundle
metadata: {name: main}
spec:
  installer: turtles
  fleetAddon: {}
  providers:
  - {type: addon, name: rancher-fleet, version: v0.8.1, contract: v1beta1}
