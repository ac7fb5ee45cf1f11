apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.storage.example.com
  labels: {app.kubernetes.io/part-of: backup-operator}
  annotations:
    cert-manager.io/inject-ca-from: backup-system/backup-webhook
spec:
  group: storage.example.com
  names: {kind: Backup, plural: backups}
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig:
        service: {name: backup-webhook, namespace: backup-system, path: /convert}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        description: A volume to copy, and when.
        type: object
        properties:
          spec:
            type: object
            properties:
              claim: {type: string}
              schedule: {type: string}
  - name: v1beta1
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        description: A volume to copy every night.
        type: object
        properties:
          spec:
            type: object
            properties:
              claim: {type: string}
---
# An object of the operator's own CRD becomes an example in the catalog.
apiVersion: storage.example.com/v1
kind: Backup
metadata:
  name: nightly
  labels: {app.kubernetes.io/part-of: backup-operator}
spec:
  claim: orders-db
  schedule: "0 2 * * *"
