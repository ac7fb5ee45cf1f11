# clusterloom render examples/operator -o /tmp/bundle
apiVersion: clusterloom.dev/v1alpha1
kind: OperatorBundle
metadata:
  name: backup-operator           # the package
spec:
  version: 1.2.0
  channels: [stable, fast]
  defaultChannel: stable
  replaces: 1.1.0
  skipRange: ">=1.0.0 <1.2.0"
  manifests:
    selector:
      matchLabels: {app.kubernetes.io/part-of: backup-operator}
  displayName: Backup Operator
  description: Copies volumes to object storage on a schedule.
  provider: {name: Example, url: "https://example.com"}
  maintainers:
  - {name: Storage team, email: storage@example.com}
  minKubeVersion: 1.30.0
  annotations:
    capabilities: Seamless Upgrades
    categories: Storage
  install:
    namespace: backups
    catalog:
      image: ghcr.io/example/catalog:stable
      pollInterval: 30m
