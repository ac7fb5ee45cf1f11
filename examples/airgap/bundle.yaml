# The provider "lab" is made up. Its releases are in .releases, a clusterctl
# repository. After changing a version, run this here:
#   clusterloom vendor . --from .releases --prune
apiVersion: clusterloom.dev/v1alpha1
kind: ProviderBundle
metadata:
  name: management
spec:
  installer: operator
  chart: {version: 1.2.0}         # render -o writes a Helm chart
  providers:
  - type: infrastructure
    name: lab
    version: v0.4.0
    extraVersions: [v0.3.2]       # kept as a ConfigMap, but not installed
    contract: v1beta2             # v0.4.0 was published without its release series
    configSecret: lab-credentials # holds LAB_API_TOKEN
    features: {machinePool: true}
