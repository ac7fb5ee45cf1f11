apiVersion: apps/v1
kind: Deployment
metadata:
  name: backup-operator
  namespace: backup-system
  labels: {app.kubernetes.io/part-of: backup-operator}
spec:
  selector:
    matchLabels: {app: backup-operator}
  template:
    metadata:
      labels: {app: backup-operator}
    spec:
      serviceAccountName: backup-operator
      containers:
      - name: manager
        image: controller:latest  # the Release pins this
        env:
        - {name: WATCH_NAMESPACE, value: ""}
        - {name: RELATED_IMAGE_COPY_AGENT, value: "rclone/rclone:1.68"}
        ports:
        - {name: webhook, containerPort: 9443}
        resources:
          requests: {cpu: 10m, memory: 64Mi}
        volumeMounts:
        - {name: certificate, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}
      volumes:
      - name: certificate
        secret: {secretName: backup-webhook-tls}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: backup-operator
  namespace: backup-system
  labels: {app.kubernetes.io/part-of: backup-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: backup-operator
  labels: {app.kubernetes.io/part-of: backup-operator}
rules:
- {apiGroups: [storage.example.com], resources: [backups], verbs: [get, list, watch, update]}
- {apiGroups: [batch], resources: [cronjobs], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: backup-operator
  labels: {app.kubernetes.io/part-of: backup-operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: backup-operator}
subjects:
- {kind: ServiceAccount, name: backup-operator, namespace: backup-system}
