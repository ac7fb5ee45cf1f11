apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: backup-operator
  labels: {app.kubernetes.io/part-of: backup-operator}
  annotations:
    cert-manager.io/inject-ca-from: backup-system/backup-webhook
webhooks:
- name: validate.storage.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  clientConfig:
    service: {name: backup-webhook, namespace: backup-system, path: /validate}
  rules:
  - {apiGroups: [storage.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [backups]}
---
apiVersion: v1
kind: Service
metadata:
  name: backup-webhook
  namespace: backup-system
  labels: {app.kubernetes.io/part-of: backup-operator}
spec:
  selector: {app: backup-operator}
  ports:
  - {port: 443, targetPort: 9443}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: backup-webhook
  namespace: backup-system
  labels: {app.kubernetes.io/part-of: backup-operator}
spec:
  secretName: backup-webhook-tls
  dnsNames: [backup-webhook.backup-system.svc]
  issuerRef: {kind: ClusterIssuer, name: internal}
