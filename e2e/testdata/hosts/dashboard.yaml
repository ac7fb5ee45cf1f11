# Not an intent: it passes through with the Release applied.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dashboard
  namespace: clusters
spec:
  selector:
    matchLabels: {app: dashboard}
  template:
    metadata:
      labels: {app: dashboard}
    spec:
      containers:
      - name: dashboard
        image: ghcr.io/example/dashboard:v1 # Mirrored by the Release.
