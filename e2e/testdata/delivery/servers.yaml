# Between them, these set every field of provider-argocd v0.1.0.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: secrets, namespace: servers, labels: {env: prod}}
spec:
  profiles: [small]
  register:
    argocd:
      providerConfig: argocd
      server: https://secrets.example.com:6443
      namespaces: [shop]
      shard: 0
      tokenSecretRef: {name: token}
      username: argocd
      passwordSecretRef: {name: password, namespace: argocd, key: value}
      tls:
        serverName: kubernetes
        caSecretRef: {name: tls}
        certSecretRef: {name: tls}
        keySecretRef: {name: tls}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: exec, namespace: servers}
spec:
  profiles: [small]
  register:
    argocd:
      server: https://exec.example.com
      exec: {command: login, args: [--quiet], env: {REALM: prod}, installHint: Add login to the image.}
      tls:
        caData: |
          -----BEGIN CERTIFICATE-----
          cGxhY2Vob2xkZXI=
          -----END CERTIFICATE-----
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: aws, namespace: servers}
spec:
  profiles: [small]
  register:
    argocd:
      server: https://aws.example.com
      aws: {clusterName: aws, roleARN: "arn:aws:iam::111122223333:role/argocd"}
