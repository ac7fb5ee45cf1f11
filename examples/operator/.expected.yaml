# operator/webhook.yaml:29:1: info: Certificate backup-system/backup-webhook: is left out of the bundle: OLM issues the webhooks' certificates itself
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: backup-operator.v1.2.0
  namespace: placeholder
  annotations:
    capabilities: Seamless Upgrades
    categories: Storage
    olm.skipRange: '>=1.0.0 <1.2.0'
    alm-examples: |-
      [
        {
          "apiVersion": "storage.example.com/v1",
          "kind": "Backup",
          "metadata": {
            "labels": {
              "app.kubernetes.io/part-of": "backup-operator"
            },
            "name": "nightly"
          },
          "spec": {
            "claim": "orders-db",
            "schedule": "0 2 * * *"
          }
        }
      ]
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
  labels:
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
spec:
  displayName: Backup Operator
  description: Copies volumes to object storage on a schedule.
  minKubeVersion: 1.30.0
  maintainers:
  - name: Storage team
    email: storage@example.com
  provider:
    name: Example
    url: https://example.com
  version: 1.2.0
  replaces: backup-operator.v1.1.0
  installModes:
  - type: OwnNamespace
    supported: false
  - type: SingleNamespace
    supported: false
  - type: MultiNamespace
    supported: false
  - type: AllNamespaces
    supported: true
  customresourcedefinitions:
    owned:
    - name: backups.storage.example.com
      version: v1
      displayName: Backup
      description: A volume to copy, and when.
      kind: Backup
    - name: backups.storage.example.com
      version: v1beta1
      displayName: Backup
      description: A volume to copy every night.
      kind: Backup
  webhookdefinitions:
  - type: ConversionWebhook
    generateName: cbackups.kb.io
    deploymentName: backup-operator
    containerPort: 443
    targetPort: 9443
    webhookPath: /convert
    sideEffects: None
    admissionReviewVersions:
    - v1
    conversionCRDs:
    - backups.storage.example.com
  - type: ValidatingAdmissionWebhook
    generateName: validate.storage.example.com
    deploymentName: backup-operator
    containerPort: 443
    targetPort: 9443
    webhookPath: /validate
    sideEffects: None
    admissionReviewVersions:
    - v1
    failurePolicy: Fail
    rules:
    - apiGroups:
      - storage.example.com
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - backups
  relatedImages:
  - name: copy-agent
    image: registry.example.com:5000/hub/rclone/rclone:1.68
  - name: manager
    image: registry.example.com:5000/ghcr/example/backup-operator:v1.2.0
  install:
    strategy: deployment
    spec:
      deployments:
      - name: backup-operator
        label:
          app.kubernetes.io/part-of: backup-operator
        spec:
          selector:
            matchLabels:
              app: backup-operator
          template:
            metadata:
              labels:
                app: backup-operator
            spec:
              serviceAccountName: backup-operator
              containers:
              - name: manager
                image: registry.example.com:5000/ghcr/example/backup-operator:v1.2.0
                env:
                - name: WATCH_NAMESPACE
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.annotations['olm.targetNamespaces']
                - name: RELATED_IMAGE_COPY_AGENT
                  value: registry.example.com:5000/hub/rclone/rclone:1.68
                ports:
                - name: webhook
                  containerPort: 9443
                resources:
                  requests:
                    cpu: 10m
                    memory: 64Mi
      clusterPermissions:
      - serviceAccountName: backup-operator
        rules:
        - apiGroups:
          - storage.example.com
          resources:
          - backups
          verbs:
          - get
          - list
          - watch
          - update
        - apiGroups:
          - batch
          resources:
          - cronjobs
          verbs:
          - get
          - list
          - watch
          - create
          - update
          - delete
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.storage.example.com
  labels:
    app.kubernetes.io/part-of: backup-operator
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
  annotations:
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
spec:
  group: storage.example.com
  names:
    kind: Backup
    plural: backups
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions:
      - v1
      clientConfig:
        service:
          name: backup-webhook
          namespace: backup-system
          path: /convert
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
              claim:
                type: string
              schedule:
                type: string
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
              claim:
                type: string
---
apiVersion: v1
kind: Service
metadata:
  name: backup-webhook
  labels:
    app.kubernetes.io/part-of: backup-operator
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
  annotations:
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
spec:
  selector:
    app: backup-operator
  ports:
  - port: 443
    targetPort: 9443
---
apiVersion: v1
kind: Namespace
metadata:
  name: backups
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
  labels:
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: backups
  namespace: backups
  labels:
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
  annotations:
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
spec: {}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: backup-operator
  namespace: backups
  labels:
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
  annotations:
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
spec:
  sourceType: grpc
  image: registry.example.com:5000/ghcr/example/catalog:stable
  updateStrategy:
    registryPoll:
      interval: 30m0s
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: backup-operator
  namespace: backups
  labels:
    clusterloom.dev/release: storage
    clusterloom.dev/release-series: "1.2"
  annotations:
    clusterloom.dev/generated-by: OperatorBundle/backup-operator
spec:
  name: backup-operator
  channel: stable
  source: backup-operator
  sourceNamespace: backups
  installPlanApproval: Automatic
