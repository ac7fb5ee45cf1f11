# Europe takes the profile as it is.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop-eu
  namespace: clusters
spec:
  profiles: [aws-standard]
---
# The US adds a pool for batch work.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop-us
  namespace: clusters
spec:
  profiles: [aws-standard]
  infrastructure:
    aws:
      region: us-east-2
  pools:
    batch:
      autoscale: {min: 1, max: 20}
      node:
        # Strings that a careless writer would turn into a boolean and a number.
        labels: {example.com/batch: "on", example.com/tier: "1.30"}
        files:
        - path: /etc/motd
          content: |
            batch pool
              # not a comment
